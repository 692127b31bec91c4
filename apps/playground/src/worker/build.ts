import { decodedMappings, TraceMap } from '@jridgewell/trace-mapping';
import { CompileError, compile, type Diagnostic, readSource, type SourceMap } from '@lanewise/compiler';
import { printModule } from '@lanewise/ir';
import type { Source, Tuning } from '../state/state.js';
import { optionsOf } from './options.js';

export interface Size {
  readonly bytes: number;
  readonly gzipped: number;
}

export interface Output {
  readonly code: string;
  /** Triples, in order: the start and end of a piece of `code`, and the source line that it comes from. */
  readonly links: Int32Array;
  readonly isMinified: boolean;
  readonly before: Size;
  readonly after: Size;
  readonly milliseconds: number;
}

export interface Build {
  readonly ok: boolean;
  readonly diagnostics: readonly Diagnostic[];
  readonly output?: Output;
}

async function sizeOf(content: Source): Promise<Size> {
  const whole = new Blob([content as BlobPart]);
  const packed = await new Response(whole.stream().pipeThrough(new CompressionStream('gzip'))).arrayBuffer();
  return { bytes: whole.size, gzipped: packed.byteLength };
}

function linksOf(code: string, map: SourceMap): Int32Array {
  const mappings = decodedMappings(new TraceMap(map));
  const links: number[] = [];
  let start = 0;
  for (const [index, { length }] of code.split('\n').entries()) {
    for (const [at, [column, , line]] of (mappings[index] ?? []).entries()) {
      const end = mappings[index][at + 1]?.[0] ?? length;
      if (line !== undefined) links.push(start + column, start + end, line + 1);
    }
    start += length + 1;
  }
  return Int32Array.from(links);
}

/** Checks a shader and, given a tuning, compiles it. */
export async function build(source: Source, tuning: Tuning | undefined): Promise<Build> {
  try {
    if (!tuning) return { ok: true, diagnostics: readSource(source, { target: 'wgsl' }).diagnostics };
    const started = performance.now();
    const sourceMap = typeof source === 'string';
    const { code, map, diagnostics } = compile(source, { ...optionsOf(tuning), sourceMap });
    const milliseconds = performance.now() - started;
    const [before, after] = await Promise.all([sizeOf(source), sizeOf(code)]);
    const links = map ? linksOf(code, map) : new Int32Array();
    const isMinified = tuning.minify !== false;
    return { ok: true, diagnostics, output: { code, links, isMinified, before, after, milliseconds } };
  } catch (error) {
    if (error instanceof CompileError) return { ok: false, diagnostics: error.diagnostics };
    throw error;
  }
}

/** SPIR-V as IR text, which is what the places in its analysis refer to. */
export const listing = (binary: Source): string => printModule(readSource(binary).module);

export const toWgsl = (binary: Source): string => compile(binary, { level: 0 }).code;
