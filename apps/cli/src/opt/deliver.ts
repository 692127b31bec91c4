import { readFileSync, rmSync, statSync } from 'node:fs';
import type { CompileResult, SourceMap } from '@lanewise/compiler';
import type { InputPath } from '../input/find.js';
import type { Outcomes } from '../output/outcomes.js';
import { type Data, isStream, jsonText, writeFiles, writeStdout } from '../output/write.js';
import type { Compiled } from './compile.js';
import { destinationOf, type OptFlags } from './flags.js';

interface Output extends CompileResult<string | Uint32Array> {
  /** `undefined` for stdout. */
  readonly path: string | undefined;
}

/**
 * Reports on inputs whose outputs belong together, and writes the files of all or of none. Returns what `--json` adds
 * about each, or `undefined` if one failed.
 */
export function deliver(
  all: readonly (readonly [InputPath, Compiled])[],
  flags: OptFlags,
  outcomes: Outcomes,
): object[] | undefined {
  let current = '';
  try {
    const outputs = all.flatMap(([entry, compiled]): Output[] => {
      current = entry.path;
      if ('error' in compiled) throw compiled.error;
      const { input, result } = compiled;
      if (!outcomes.judge(input, result.diagnostics) || result.code === undefined) return [];
      return [{ ...result, code: result.code, path: destinationOf(entry, flags).path }];
    });
    if (outputs.length < all.length) return undefined;
    writeFiles(outputs.flatMap((output) => filesOf(output, flags)));
    return outputs.map((output) => finish(output, flags));
  } catch (error) {
    outcomes.fail(current, error);
    return undefined;
  }
}

const hasMapBeside = ({ path, map }: Output): boolean =>
  path !== undefined && map !== undefined && !isStream(path);

const dataOf = (output: Output): Data =>
  output.map && !hasMapBeside(output) ? `${output.code}${inlineComment(output.map)}` : output.code;

function filesOf(output: Output, flags: OptFlags): [string, Data][] {
  const { path, map, names } = output;
  const files: [string, Data][] = [];
  if (path !== undefined) files.push([path, dataOf(output)]);
  if (hasMapBeside(output)) files.push([`${path}.map`, JSON.stringify(map)]);
  if (flags.names !== undefined) files.push([flags.names, jsonText(names ?? {})]);
  return files;
}

/** What is left to do once the files are written. Returns what `--json` adds. */
function finish(output: Output, flags: OptFlags): object {
  const { path, code, map, names, bindings } = output;
  if (path !== undefined) {
    if (!hasMapBeside(output)) removeStaleMap(`${path}.map`);
    return { names, bindings };
  }
  if (flags.json) return { code: typeof code === 'string' ? code : [...code], map, names, bindings };
  writeStdout(dataOf(output));
  return {};
}

const inlineComment = (map: SourceMap): string =>
  `\n//# sourceMappingURL=data:application/json;base64,${Buffer.from(JSON.stringify(map)).toString('base64')}\n`;

/** The map of an earlier output would send a debugger to the wrong lines. Anything else of that name stays. */
function removeStaleMap(path: string): void {
  if (
    statSync(path, { throwIfNoEntry: false })?.isFile() &&
    readFileSync(path, 'utf8').startsWith('{"version":3,')
  )
    rmSync(path);
}
