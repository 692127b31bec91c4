import { partType, type Type } from '@lanewise/ir';
import { pathTo, type WordUse, wordsWorthFixing } from '@lanewise/passes';
import { compileToIr } from '../compile.js';
import { chosenEntryPoints } from '../names.js';
import type { Source } from '../options.js';
import { beforeKernelPasses } from '../pipelines.js';
import type { Expectation } from './expectations.js';

/** One 32-bit word of a uniform buffer that `expect` would fix. */
export interface UniformWord {
  /** The binding's name and place. */
  readonly name: string;
  readonly group: number;
  readonly binding: number;
  /** In bytes, from the start of the binding. */
  readonly offset: number;
  /** The members and indices that lead to it, such as `['outShape', 1]`. */
  readonly path: readonly (string | number)[];
  readonly type: 'i32' | 'u32' | 'f32';
  readonly use: WordUse;
}

export interface WorthOptions {
  /** The default is every entry point. */
  readonly entryPoint?: string | undefined;
  readonly fixUniformity?: boolean | undefined;
}

/** The words of uniform buffers that a shader would run faster for expecting, by binding and then by offset. */
export function worthExpecting(
  source: Source,
  { entryPoint, fixUniformity }: WorthOptions = {},
): UniformWord[] {
  const { shader, analyses } = compileToIr(source, { level: 3, fixUniformity, passes: beforeKernelPasses() });
  const words = new Map<string, UniformWord>();
  for (const entry of chosenEntryPoints(shader.module, entryPoint)) {
    for (const [{ name, group = 0, binding = 0, type }, uses] of wordsWorthFixing(entry, analyses)) {
      for (const [offset, use] of uses) {
        const { path, scalar } = pathTo(type, offset);
        const word = { name, group, binding, offset, path: namedPath(type, path), use };
        words.set(`${name} ${offset}`, { ...word, type: scalar.name as UniformWord['type'] });
      }
    }
  }
  return [...words.values()].sort(
    (a, b) => a.group - b.group || a.binding - b.binding || a.offset - b.offset,
  );
}

function namedPath(root: Type, indices: readonly number[]): (string | number)[] {
  let type = root;
  return indices.map((index) => {
    const step = type.kind === 'struct' ? type.members[index].name : index;
    type = partType(type, index);
    return step;
  });
}

/** The value of `expect` that gives each of `words` the bits that `bitsOf` reads for it. It survives JSON. */
export function expectationOf(
  words: readonly UniformWord[],
  bitsOf: (word: UniformWord) => number,
): Expectation {
  type Parts = Record<string | number, unknown>;
  const expectation: Parts = {};
  for (const word of words) {
    const { buffer } = Uint32Array.of(bitsOf(word));
    const steps = [word.name, ...word.path];
    let parts = expectation;
    for (const [depth, step] of steps.slice(0, -1).entries()) {
      if (!Object.hasOwn(parts, step)) parts[step] = typeof steps[depth + 1] === 'number' ? [] : {};
      parts = parts[step] as Parts;
    }
    parts[steps[steps.length - 1]] = new { i32: Int32Array, u32: Uint32Array, f32: Float32Array }[word.type](
      buffer,
    )[0];
  }
  return expectation as Expectation;
}
