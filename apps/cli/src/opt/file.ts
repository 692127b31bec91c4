import { readFileSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, extname, join, relative, sep } from 'node:path';
import { type CompileOptions, type CompileResult, check, type SourceMap } from '@lanewise/compiler';
import { CompileError } from '@lanewise/ir';
import { isProjectSource } from '@lanewise/wgsl';
import { UsageError } from '../exit.js';
import { extensions, type Format, formatOfName, type Input } from '../input/file.js';
import type { InputPath } from '../input/find.js';
import type { ProjectFlags, Settled } from '../options/settle.js';
import type { Outcomes, ReportFlags } from '../output/outcomes.js';
import { fileKey } from '../output/overwrite.js';
import { type Data, isStream, writeFiles, writeStdout } from '../output/write.js';

export interface OptFlags extends ReportFlags, Omit<ProjectFlags, keyof ReportFlags> {
  outDir?: string;
  inPlace?: boolean;
  format?: Format;
  names?: string;
  expect?: string[];
  coarsen?: number | number[];
  printAfter?: string[];
  timePasses?: boolean;
  listPasses?: boolean;
  jobs?: number;
  watch?: boolean;
  quiet?: boolean;
  pipeline?: boolean;
  entryPoints?: string[];
  bind?: CompileOptions['bindings'];
  samplerOffset?: number;
  pushConstants?: CompileOptions['pushConstants'];
  drawOffsets?: CompileOptions['drawOffsets'];
  allowContraction?: boolean;
  imageFormat?: CompileOptions['imageFormats'];
}

/** Where one input's output goes; stdout when there is no path. */
interface Destination {
  path: string | undefined;
  target: Format;
}

/** Whether each input has an output of its own. */
export const takesMany = ({ output, outDir, inPlace }: OptFlags): boolean =>
  outDir !== undefined || (inPlace === true && output === undefined);

export function destinationOf(input: InputPath, flags: OptFlags): Destination {
  const { outDir, target } = flags;
  if (outDir === undefined) {
    const output = takesMany(flags) ? input.path : flags.output;
    const path = output === '-' ? undefined : output;
    return { path, target: target ?? formatOfName(path ?? '') ?? 'wgsl' };
  }
  if (input.path === '-') throw new UsageError('stdin has no name to give a file in --out-dir; use -o');
  const stem = join(outDir, dirname(input.relative), basename(input.relative, extname(input.relative)));
  return { path: stem + extensions[target ?? 'wgsl'], target: target ?? 'wgsl' };
}

/** The options of `compile` that the flags stand for. */
/** A map finds its sources from its own folder. */
const fromFolderOf = (output: string, source: string): string =>
  relative(dirname(output), source).replaceAll(sep, '/');

export function optionsFor(
  input: Input,
  { path, target }: Destination,
  flags: Settled<OptFlags>,
): CompileOptions {
  const { level, passes, fastMath, scratch, keepNames, fixUniformity, portable, verifyIr, sourceMap } = flags;
  return {
    ...{ level, passes, fastMath, scratch, keepNames, fixUniformity, portable, verifyIr, sourceMap, target },
    constants: flags.constant,
    coarsen: flags.coarsen,
    plugins: flags.plugins,
    bindings: flags.bind,
    samplerOffset: flags.samplerOffset,
    pushConstants: flags.pushConstants,
    drawOffsets: flags.drawOffsets,
    allowContraction: flags.allowContraction,
    imageFormats: flags.imageFormat,
    minify: flags['minify=all'] ? 'all' : flags.minify,
    format: input.format === 'ir' ? 'ir' : undefined,
    fileName: sourceMap && path ? fromFolderOf(path, input.name) : input.name,
  };
}

/** What came of one input. A shader that was refused has a result with no code. */
export type Compiled =
  | { readonly input: Input; readonly result: CompileResult<string | Uint32Array | undefined> }
  | { readonly error: unknown };

/** Compiles one input with `compile`, which is given the options that the flags stand for. */
export function compileInput(
  entry: InputPath,
  input: Input,
  flags: Settled<OptFlags>,
  compile: (options: CompileOptions) => CompileResult<string | Uint32Array>,
): Compiled {
  try {
    const destination = destinationOf(entry, flags);
    const result = compile(optionsFor(input, destination, flags));
    return {
      input,
      result: destination.path === undefined ? result : forFile(result, input, destination.path),
    };
  } catch (error) {
    if (!(error instanceof CompileError)) return { error };
    return { input, result: { code: undefined, diagnostics: error.diagnostics } };
  }
}

/** Fits the result of a shader that uses other files to the file that it will be written to, if it may be. */
function forFile<Result extends Pick<CompileResult, 'map'>>(
  result: Result,
  input: Input,
  path: string,
): Result {
  if (!isProjectSource(input.source) || isStream(path)) return result;
  const key = fileKey(path);
  if (input.reads.some((read) => read.text !== undefined && fileKey(read.path) === key))
    throw new UsageError(`the output would replace ${path}, which ${input.name} uses`);
  if (key === fileKey(input.name) && !check(String(input.content)).ok)
    throw new UsageError(
      `the output would replace ${path}, and lose its imports and conditions; name another file`,
    );
  const { map } = result;
  if (!map) return result;
  const sources = map.sources.map((name) => (name.startsWith('<') ? name : fromFolderOf(path, name)));
  return { ...result, map: { ...map, sources } };
}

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
  if (flags.names !== undefined) files.push([flags.names, `${JSON.stringify(names ?? {}, undefined, 2)}\n`]);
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
