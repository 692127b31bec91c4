import { type EmbeddedShader, findShaders } from '@lanewise/scripts';
import { UsageError } from '../exit.js';
import type { Input } from './file.js';

/** The one shader of a script that a command is to work on: its only one, or the one that holds `line`. */
export function shaderInScript({ name, content }: Input, line: number | undefined): EmbeddedShader {
  const { shaders, obstacles } = findShaders(String(content), name);
  const lineOf = ({ sources }: EmbeddedShader, offset: number): number => sources.locate(offset).line;
  const known = shaders.filter(({ kind }) => kind === 'whole' || kind === 'alone');
  const chosen = known.filter(
    (shader) =>
      line === undefined || (lineOf(shader, shader.start) <= line && line <= lineOf(shader, shader.end)),
  );
  if (chosen.length === 1) return chosen[0];
  if (known.length === 0) {
    const reason = shaders.length > 0 ? 'it has only fragments' : obstacles[0]?.message;
    throw new UsageError(`${name} has no shader whose whole text is known${reason ? `: ${reason}` : ''}`);
  }
  const lines = known.map((shader) => lineOf(shader, shader.start)).join(', ');
  throw new UsageError(`choose one of the shaders in ${name} with --line; they start on the lines ${lines}`);
}
