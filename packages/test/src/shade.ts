/** Runs a fragment shader over a target that one triangle covers. */

import { findEntryPoint, type RunOptions } from '@lanewise/interpreter';
import {
  type Datum,
  F16,
  type IoAttributes,
  type IrFunction,
  isFloat,
  roundF16,
  type StageValue,
  stageInputsOf,
  type Type,
  VOID,
} from '@lanewise/ir';
import {
  type BindingValues,
  type Job,
  JobError,
  outputsOf,
  type PlainValue,
  Resources,
} from '@lanewise/verify';
import { type Results, resultsOf } from './results.js';
import type { Subject } from './subject.js';
import { checkKeys, plainOf, typedOf } from './values.js';

export interface RenderOptions extends Pick<RunOptions, 'constants'> {
  /** May be left out if the shader has one fragment entry point. */
  readonly entry?: string | undefined;
  readonly size: readonly [width: number, height: number];
  /**
   * A value for each `@location` input, by the name of its parameter or member. A function of the position in pixels,
   * such as `(x, y) => [x / 64, y / 64]`, is called for the corners of the target and interpolated between them.
   */
  readonly inputs?: Readonly<Record<string, unknown>> | undefined;
  readonly bindings?: BindingValues | undefined;
}

export interface ShadeOptions extends Omit<RenderOptions, 'size'> {
  /** The column and row of the pixel. The default is the first. */
  readonly at?: readonly [x: number, y: number] | undefined;
  /** The default is the least that holds the pixel. */
  readonly size?: RenderOptions['size'] | undefined;
}

export interface Picture<Pixel = PlainValue> extends Results {
  /** What the shader returned for each pixel, row by row, or `undefined` where it discarded. */
  readonly pixels: readonly (Pixel | undefined)[];
  at(x: number, y: number): Pixel | undefined;
}

/** An input's components at the top left, the top right and the bottom left of the target. */
export interface Varying extends StageValue {
  readonly corners: readonly (readonly number[])[];
}

/** A draw whose options have been checked. */
export interface Drawing {
  readonly fn: IrFunction;
  readonly size: RenderOptions['size'];
  readonly varyings: readonly Varying[];
  readonly job: Job;
}

/** The pixels to shade. */
export interface Region {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export const DEPTH = 0.5;
const MAX_SIDE = 8192;

export function checkPair(name: string, pair: unknown, least: number, limits: readonly number[]): void {
  const fits = (each: number, axis: number): boolean =>
    Number.isInteger(each) && each >= least && each <= limits[axis];
  if (!Array.isArray(pair) || pair.length !== 2 || !pair.every(fits))
    throw new JobError(`${name} must be two integers, from [${least}, ${least}] to [${limits.join(', ')}]`);
}

export function checkedDrawing(subject: Subject, options: RenderOptions): Drawing {
  checkKeys('the options of a draw', options, ['entry', 'size', 'inputs', 'bindings', 'constants']);
  const { entry, size, inputs = {}, ...fields } = options;
  checkPair('size', size, 1, [MAX_SIDE, MAX_SIDE]);
  const fn = findEntryPoint(subject.program.module, ['fragment'], entry);
  const ports = stageInputsOf(fn).filter(({ io }) => io.location !== undefined);
  checkKeys(
    `'${fn.name}', among its @location inputs,`,
    inputs,
    ports.map(({ name }) => name),
  );
  const varyings = ports.map((port) => {
    const { name, type, io } = port;
    const given = inputs[name];
    if (typeof given === 'function' && io.interpolation === 'flat')
      throw new JobError(`inputs.${name} is flat, so it takes one value`);
    const valueAt = (x: number, y: number): number[] =>
      [
        plainOf(
          type,
          typedOf(type, typeof given === 'function' ? given(x, y) : given, `inputs.${name}`).datum,
        ),
      ].flat() as number[];
    return { ...port, corners: [valueAt(0, 0), valueAt(size[0], 0), valueAt(0, size[1])] };
  });
  return { fn, size, varyings, job: subject.jobOf(fields) };
}

function inputAt({ size, varyings }: Drawing, io: IoAttributes, type: Type, x: number, y: number): Datum {
  if (io.builtin === 'position') return [x, y, DEPTH, 1];
  if (io.builtin) return Number(io.builtin === 'front_facing' || io.builtin === 'sample_mask');
  const [origin, right, below] = (varyings.find((each) => each.io.location === io.location) as Varying)
    .corners;
  const slope = (from: number, to: number): number => (Object.is(from, to) ? 0 : to - from);
  const values = origin.map(
    (at, i) => at + (slope(at, right[i]) * x) / size[0] + (slope(at, below[i]) * y) / size[1],
  );
  const rounded = isFloat(type.scalar)
    ? values.map((value) => (type.scalar === F16 ? roundF16(value) : Math.fround(value)))
    : values;
  return type.kind === 'vector' ? rounded : rounded[0];
}

export function pictureOf(
  results: Results,
  { left, top, width, height }: Region,
  pixelAt: (x: number, y: number) => PlainValue | undefined,
): Picture {
  const pixels = Array.from({ length: width * height }, (_, i) =>
    pixelAt(left + (i % width), top + Math.floor(i / width)),
  );
  const at = (x: number, y: number): PlainValue | undefined => {
    checkPair('a pixel', [x - left, y - top], 0, [width - 1, height - 1]);
    return pixels[(y - top) * width + x - left];
  };
  return { ...results, pixels, at };
}

/** Fragments run in quads of 2 × 2. Those that only complete a quad are helpers, which write nothing. */
export function drawInInterpreter(subject: Subject, drawing: Drawing, region: Region): Picture {
  const { fn, job } = drawing;
  const [left, top] = [region.left & ~1, region.top & ~1];
  const across = Math.ceil((region.left + region.width - left) / 2);
  const down = Math.ceil((region.top + region.height - top) / 2);
  const columnOf = (fragment: number): number => left + ((fragment >> 2) % across) * 2 + (fragment & 1);
  const rowOf = (fragment: number): number =>
    top + Math.floor((fragment >> 2) / across) * 2 + ((fragment >> 1) & 1);
  const isOutside = (at: number, first: number, count: number): boolean => at < first || at >= first + count;
  const used = fn.entryPoint?.resources ?? [];
  const { outputs, resources } = subject.interpret((runner, settings) => {
    const resources = new Resources(subject.program.module, job, used, subject.options.seed);
    const run = runner.runStage({
      ...settings,
      ...resources.forInterpreter(used),
      constants: job.constants,
      entryPoint: fn,
      invocations: across * down * 4,
      input: (fragment, io, type) =>
        inputAt(drawing, io, type, columnOf(fragment) + 0.5, rowOf(fragment) + 0.5),
      isHelper: (fragment) =>
        isOutside(columnOf(fragment), region.left, region.width) ||
        isOutside(rowOf(fragment), region.top, region.height),
    });
    resources.takeFromInterpreter(used, run.textures);
    return { ...run, resources };
  });
  const results = resultsOf<Results['values']>(outputsOf(resources));
  return pictureOf(results, region, (x, y) => {
    const output = outputs[(((y - top) >> 1) * across + ((x - left) >> 1)) * 4 + (y & 1) * 2 + (x & 1)];
    return output === undefined ? undefined : fn.returnType === VOID ? {} : plainOf(fn.returnType, output);
  });
}
