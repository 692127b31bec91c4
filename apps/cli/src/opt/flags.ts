import { basename, dirname, extname, join, relative, sep } from 'node:path';
import type { CompileOptions } from '@lanewise/compiler';
import { UsageError } from '../exit.js';
import { extensions, type Format, formatOfName, type Input, textFormatOf } from '../input/file.js';
import type { InputPath } from '../input/find.js';
import type { ProjectFlags, Settled } from '../options/settle.js';
import { minifyOf } from '../options/settle.js';
import type { ReportFlags } from '../output/outcomes.js';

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

/** A map finds its sources from its own folder. */
export const fromFolderOf = (output: string, source: string): string =>
  relative(dirname(output), source).replaceAll(sep, '/');

/** The options of `compile` that the flags stand for. */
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
    minify: minifyOf(flags),
    format: textFormatOf(input),
    fileName: sourceMap && path ? fromFolderOf(path, input.name) : input.name,
  };
}
