import { readFileSync, rmSync, statSync } from 'node:fs';
import type { CompileResult, SourceMap } from '@lanewise/compiler';
import type { InputPath } from '../input/find.js';
import type { Outcomes } from '../output/outcomes.js';
import { type Data, isStream, jsonText, writeFiles, writeStdout } from '../output/write.js';
import type { Compiled } from './compile.js';
import { destinationOf, type OptFlags } from './flags.js';

/** Reports on one input and writes its files. Returns what `--json` adds about it, or `undefined` if it failed. */
export function deliver(
  entry: InputPath,
  compiled: Compiled,
  flags: OptFlags,
  outcomes: Outcomes,
): object | undefined {
  try {
    if ('error' in compiled) throw compiled.error;
    const { input, result } = compiled;
    if (!outcomes.judge(input, result.diagnostics) || result.code === undefined) return undefined;
    return write({ ...result, code: result.code }, destinationOf(entry, flags).path, flags);
  } catch (error) {
    outcomes.fail(entry.path, error);
    return undefined;
  }
}

function write(
  { code, map, names, bindings }: CompileResult<string | Uint32Array>,
  path: string | undefined,
  flags: OptFlags,
): object {
  const isBeside = path !== undefined && map !== undefined && !isStream(path);
  const whole = map && !isBeside ? `${code}${inlineComment(map)}` : code;
  const files: [string, Data][] = [];
  if (path !== undefined) files.push([path, whole]);
  if (isBeside) files.push([`${path}.map`, JSON.stringify(map)]);
  if (flags.names !== undefined) files.push([flags.names, jsonText(names ?? {})]);
  writeFiles(files);
  if (path !== undefined && !isBeside) removeStaleMap(`${path}.map`);
  if (path !== undefined) return { names, bindings };
  if (flags.json) return { code: typeof code === 'string' ? code : [...code], map, names, bindings };
  writeStdout(whole);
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
