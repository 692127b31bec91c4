import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { type Debugger, type DebugJobOptions, debugJob } from '@lanewise/debug';
import { type Job, type PlainValue, performJobOnDevice, runJob } from '@lanewise/verify';
import type { WgslSource } from '@lanewise/wgsl';
import { type CallOptions, type CallResult, callInInterpreter, checkedCall } from './call.js';
import { callOnDevice } from './call-on-device.js';
import { ShaderFault } from './faults.js';
import { type Results, resultsOf } from './results.js';
import {
  checkedDrawing,
  checkPair,
  type Drawing,
  drawInInterpreter,
  type Picture,
  type Region,
  type RenderOptions,
  type ShadeOptions,
} from './shade.js';
import { drawOnDevice } from './shade-on-device.js';
import { Subject, type TestOptions } from './subject.js';

/** A shader to test. Each method rejects for an argument that does not fit, and for a fault that the sanitiser finds. */
export class TestShader {
  readonly #subject: Subject;

  /** `loadShader` and `shaderFrom` make one. */
  constructor(source: WgslSource, path: string, options: TestOptions) {
    this.#subject = new Subject(source, path, options);
  }

  /** What a function returns for these arguments. */
  async call<Result = PlainValue>(name: string, ...args: readonly unknown[]): Promise<Result> {
    return (await this.invoke<Result>(name, args)).result;
  }

  /** As `call`, for a function that uses bindings, overrides or module variables, or that writes through a pointer. */
  async invoke<Result = PlainValue | undefined>(
    name: string,
    args: readonly unknown[] = [],
    options: CallOptions = {},
  ): Promise<CallResult<Result>> {
    const subject = this.#subject;
    const { device } = subject.options;
    const call = checkedCall(subject, name, args, options);
    return (
      device ? await callOnDevice(device, subject, call) : callInInterpreter(subject, call)
    ) as CallResult<Result>;
  }

  #jobOf(job: object | string): Job {
    if (typeof job !== 'string') return this.#subject.jobOf(job);
    const path = resolve(dirname(this.#subject.path), job);
    return this.#subject.jobOf(new TextDecoder().decode(readFileSync(path)), dirname(path));
  }

  /** Runs a job: an object with the fields of a job file, or the name of one. Rejects if its `expect` is not met. */
  async dispatch<Values = Record<string, PlainValue>>(job: object | string = {}): Promise<Results<Values>> {
    const subject = this.#subject;
    const { device, seed } = subject.options;
    const { module } = subject.program;
    const given = this.#jobOf(job);
    const { outputs, mismatches } = device
      ? await performJobOnDevice(device, module, subject.code, given, { seed })
      : subject.interpret((runner, settings) => runJob(module, given, { ...settings, runner, seed }));
    if (mismatches.length > 0) throw new ShaderFault(mismatches.map(({ message }) => message).join('\n'));
    return resultsOf(outputs);
  }

  async #draw(drawing: Drawing, region: Region): Promise<Picture> {
    const { device } = this.#subject.options;
    return device
      ? drawOnDevice(device, this.#subject, drawing, region)
      : drawInInterpreter(this.#subject, drawing, region);
  }

  /** What a fragment shader returns for one pixel, or `undefined` if it discards. */
  async shade<Pixel = PlainValue>({
    at = [0, 0],
    ...options
  }: ShadeOptions = {}): Promise<Pixel | undefined> {
    checkPair('at', at, 0, options.size?.map((side) => side - 1) ?? [Infinity, Infinity]);
    const [left, top] = at;
    const drawing = checkedDrawing(this.#subject, { ...options, size: options.size ?? [left + 1, top + 1] });
    return (await this.#draw(drawing, { left, top, width: 1, height: 1 })).at(left, top) as Pixel | undefined;
  }

  /** Shades every pixel of a target. */
  async render<Pixel = PlainValue>(options: RenderOptions): Promise<Picture<Pixel>> {
    const drawing = checkedDrawing(this.#subject, options);
    const [width, height] = drawing.size;
    return (await this.#draw(drawing, { left: 0, top: 0, width, height })) as Picture<Pixel>;
  }

  /** A debugger for one invocation of a job, in the interpreter. */
  debug(job: object | string = {}, options: DebugJobOptions = {}): Debugger {
    const { seed, subgroupSize, stepLimit } = this.#subject.options;
    return debugJob(this.#subject.program, this.#jobOf(job), { seed, subgroupSize, stepLimit, ...options });
  }

  /** The line coverage of all its runs in the interpreter so far, as an lcov tracefile. */
  lcov(): string {
    return this.#subject.coverage.lcov();
  }
}
