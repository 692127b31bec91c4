import {
  boundTo,
  type ComputeOptions,
  findEntryPoint,
  Interpreter,
  type Lanes,
  PipelineValues,
  type Probe,
  type Run,
  type StageOptions,
} from '@lanewise/interpreter';
import type { IrFunction, SourceLocation } from '@lanewise/ir';
import { type Job, JobProgress } from '@lanewise/verify';
import type { Variable } from '@lanewise/wgsl';
import { type InvocationId, Invocations } from './invocations.js';
import { parsePath } from './paths.js';
import type { Point, Program } from './program.js';
import { DebugError, type Frame, type NamedValue, namedValue, viewOf } from './values.js';
import { isOnLine } from './watches.js';

/** Where the invocation is paused: before a statement, or at the end of a function. It is plain data. */
export interface Stop extends SourceLocation {
  /** Its place among all the stops of the invocation. */
  readonly index: number;
  readonly function: string;
  /** The calls in progress, innermost first. */
  readonly calls: readonly (SourceLocation & { readonly function: string })[];
  /** The invocations that are here together with it, and itself. */
  readonly active: readonly InvocationId[];
}

export interface Viewpoint {
  /** One of the stop's `active`. The default is the invocation that is being stepped. */
  readonly invocation?: InvocationId | undefined;
  /** 0 for the current function, 1 for its caller, and so on. */
  readonly frame?: number | undefined;
}

/** A run stops being followed after this many stops of one invocation. */
const MAX_STOPS = 2 ** 20;
/** Is thrown through the interpreter, which then stays just as it was. */
const PAUSE = Symbol('pause');

const endsFunction = ({ moment, statement, declaration }: Point): boolean =>
  moment === 'after' && statement === declaration.body.statements.at(-1);

/**
 * Steps one invocation through a run, forwards or backwards. A run is deterministic, so it is made once to list the
 * stops, and to pause, the invocation's workgroup is run again up to one of them.
 */
export class Debugger {
  /** False if the step limit, or a million stops, came before the invocation's end. */
  readonly finishes: boolean;
  readonly #interpreter: Interpreter;
  readonly #fn: IrFunction;
  readonly #invocations: Invocations;
  readonly #pipeline: PipelineValues;
  readonly #number: number;
  readonly #launch: ComputeOptions | StageOptions;
  readonly #stops: { readonly point: Point; readonly depth: number }[] = [];
  #onStop: ((point: Point, lanes: Lanes) => void) | undefined;
  #position = 0;
  /** The lanes that were active where the interpreter now stands. */
  #paused: { readonly position: number; readonly lanes: Lanes } | undefined;

  /** `launch` is what `runCompute` or `runStage` takes. Its buffers are not changed. */
  constructor(
    readonly program: Program,
    launch: ComputeOptions | StageOptions,
    readonly invocation: InvocationId = [0, 0, 0],
  ) {
    const { module } = program;
    this.#fn = findEntryPoint(
      module,
      'input' in launch ? ['vertex', 'fragment'] : ['compute'],
      launch.entryPoint,
    );
    this.#invocations = new Invocations(module, this.#fn, launch);
    this.#pipeline = new PipelineValues(module, launch.constants);
    const number = this.#invocations.numberOf(invocation);
    if (number === undefined)
      throw new DebugError(
        `there is no invocation ${invocation.join(',')}; the dispatch has ${this.#invocations.extent.join(' × ')}`,
      );
    this.#number = number;
    this.#interpreter = new Interpreter(module, this.#probe);
    const quiet = { ...launch, detectRaces: false };
    this.#launch = 'input' in quiet ? quiet : this.#atOwnWorkgroup(quiet);
    const run = this.#replay((point) => {
      if (this.#stops.push({ point, depth: this.#interpreter.calls().length }) === MAX_STOPS) throw PAUSE;
    });
    this.finishes = run?.finished ?? false;
  }

  readonly #probe: Probe = ({ fn, inst, machine }) => {
    const point = this.program.pointAt(fn, inst);
    if (!point || !(point.startsWork || endsFunction(point))) return undefined;
    return (lanes) => {
      const lane = this.#number - machine.firstInvocation;
      if (lanes.includes(lane) && !machine.isHelper[lane]) this.#onStop?.(point, lanes);
    };
  };

  #withCopies<Launch extends ComputeOptions>(launch: Launch): Launch {
    const written = (this.#fn.entryPoint?.resources ?? []).filter(({ access }) => access !== 'read');
    const buffers = launch.buffers?.map((each) => {
      const { buffer, byteOffset, byteLength } = each.data;
      const isWritten = written.some((global) => boundTo([each], global));
      return isWritten
        ? { ...each, data: new Uint8Array(buffer.slice(byteOffset, byteOffset + byteLength)) }
        : each;
    });
    return { ...launch, buffers };
  }

  /** The launch of the invocation's workgroup alone, on the memory that the earlier ones leave. */
  #atOwnWorkgroup(given: ComputeOptions): ComputeOptions {
    const first = Math.floor(this.#number / this.#invocations.width);
    const launch = this.#withCopies(given);
    const { finished, textures } = new Interpreter(this.program.module).runCompute({
      ...launch,
      workgroups: { first: 0, end: first },
    });
    if (!finished) throw new DebugError('an earlier workgroup hits the step limit');
    const images = launch.images?.map((image) => ({ ...image, ...boundTo(textures, image) }));
    return { ...launch, ...(images && { images }), workgroups: { first, end: first + 1 } };
  }

  /** Gives the run, unless `onStop` paused it. */
  #replay(onStop: (point: Point, lanes: Lanes) => void): Run | undefined {
    const launch = this.#withCopies(this.#launch);
    this.#onStop = onStop;
    try {
      return 'input' in launch ? this.#interpreter.runStage(launch) : this.#interpreter.runCompute(launch);
    } catch (thrown) {
      if (thrown === PAUSE) return undefined;
      throw thrown;
    }
  }

  /** Brings the interpreter to the current stop. Gives the active lanes. */
  #pause(): Lanes {
    const position = this.#position;
    if (position === this.length) throw new DebugError('the invocation has ended');
    if (this.#paused?.position === position) return this.#paused.lanes;
    let passed = 0;
    this.#replay((_, lanes) => {
      if (passed++ < position) return;
      this.#paused = { position, lanes: [...lanes] };
      throw PAUSE;
    });
    return this.#paused?.lanes ?? [];
  }

  /** How many stops the invocation has. */
  get length(): number {
    return this.#stops.length;
  }

  /** `undefined` once the invocation has ended. */
  get stop(): Stop | undefined {
    const index = this.#position;
    if (index === this.length) return undefined;
    const { program } = this;
    const { point } = this.#stops[index];
    const { name, body } = point.declaration;
    const lanes = this.#pause();
    const nameOf = (fn: IrFunction): string =>
      program.semantics.functions.find((each) => each.linkedName === fn.name)?.name.text ?? fn.name;
    return {
      ...(point.startsWork
        ? program.locationOf(point)
        : program.module.sources.locate(body.end - 1, body.end)),
      index,
      function: name.text,
      calls: this.#interpreter
        .calls()
        .map((call) => ({ ...program.locationOf(call), function: nameOf(call.fn) })),
      active: lanes.map((lane) => this.#invocations.idOf(this.#interpreter.firstInvocation + lane)),
    };
  }

  goTo(index: number): Stop | undefined {
    this.#position = Math.min(Math.max(Math.trunc(index) || 0, 0), this.length);
    return this.stop;
  }

  #goOn(isWanted: (point: Point, depth: number) => boolean): Stop | undefined {
    const stops = this.#stops;
    let index = this.#position + 1;
    while (index < stops.length && !isWanted(stops[index].point, stops[index].depth)) index++;
    return this.goTo(index);
  }

  get #depth(): number {
    return this.#stops[this.#position]?.depth ?? 0;
  }

  /** Goes to the next statement, into any call. */
  step(): Stop | undefined {
    return this.goTo(this.#position + 1);
  }

  stepBack(): Stop | undefined {
    return this.goTo(this.#position - 1);
  }

  stepOver(): Stop | undefined {
    return this.#goOn((_, depth) => depth <= this.#depth);
  }

  stepOut(): Stop | undefined {
    return this.#goOn((_, depth) => depth < this.#depth);
  }

  /** Goes on to the next statement that is on any of these lines. A number is a line of the shader's own file. */
  continueTo(...lines: readonly (number | Pick<SourceLocation, 'file' | 'line'>)[]): Stop | undefined {
    const { program } = this;
    const places = lines.map((each) => (typeof each === 'number' ? { line: each, file: undefined } : each));
    const points = new Set(
      program.points.filter(
        (point) => point.startsWork && places.some(({ line, file }) => isOnLine(program, point, line, file)),
      ),
    );
    return this.#goOn((point) => points.has(point));
  }

  #seenFrom({ invocation = this.invocation, frame = 0 }: Viewpoint): [Point, Frame] {
    const lanes = this.#pause();
    const lane = (this.#invocations.numberOf(invocation) ?? -1) - this.#interpreter.firstInvocation;
    if (!lanes.includes(lane))
      throw new DebugError(`the invocation ${invocation.join(',')} is not at this statement`);
    // A caller stands at its own latest stop.
    const depth = this.#depth - frame;
    const point =
      frame >= 0 && this.#stops.findLast((stop, i) => i <= this.#position && stop.depth === depth)?.point;
    if (!point) throw new DebugError(`there is no frame ${frame}`);
    return [point, { interpreter: this.#interpreter, pipeline: this.#pipeline, fn: point.fn, lane }];
  }

  /** The parameters and locals in scope, in the order of the text, and then the module's variables that the function uses. */
  variables(viewpoint: Viewpoint = {}): (NamedValue & { readonly isLocal: boolean })[] {
    const [point, frame] = this.#seenFrom(viewpoint);
    const locals: Variable[] = [];
    for (let at = point.scope; at; at = at.outer) locals.unshift(at.variable);
    const { semantics } = this.program;
    const globals = point.declaration.mentions
      .map((mention) => semantics.targetOf(mention))
      .filter((target): target is Variable => target !== undefined && 'initializer' in target);
    return [...locals, ...globals]
      .filter(
        (variable) =>
          (locals.findLast(({ name }) => name.text === variable.name.text) ?? variable) === variable,
      )
      .map((variable) => ({
        ...namedValue(variable.name.text, variable.type, () => viewOf(variable, frame)),
        isLocal: variable.depth > 0,
      }));
  }

  /** The value of a variable in scope, or of a part of one, such as `tile[row][2].weight`. */
  evaluate(path: string, viewpoint: Viewpoint = {}): NamedValue {
    const [point, frame] = this.#seenFrom(viewpoint);
    return parsePath(path, (name) => this.program.lookUp(point, name)).read(frame);
  }
}

export interface DebugJobOptions extends Pick<ComputeOptions, 'subgroupSize' | 'stepLimit'> {
  /** The default is the first. */
  readonly invocation?: InvocationId | undefined;
  /** Which of the job's dispatches, from 0. */
  readonly dispatch?: number | undefined;
  readonly seed?: number | undefined;
}

/** A debugger that is paused at the first statement of one invocation of a job. */
export function debugJob(program: Program, job: Job, options: DebugJobOptions = {}): Debugger {
  const { invocation, dispatch: wanted = 0, seed, ...settings } = options;
  const progress = new JobProgress(program.module, job, seed);
  const { resources } = progress;
  const interpreter = new Interpreter(program.module);
  let count = 0;
  for (const { fn, dispatch, constants, globals } of progress.dispatches()) {
    const launch = { ...settings, ...resources.forInterpreter(globals), entryPoint: fn, dispatch, constants };
    if (count++ === wanted) return new Debugger(program, launch, invocation);
    const { finished, textures } = interpreter.runCompute({ ...launch, detectRaces: false });
    if (!finished) throw new DebugError('an earlier dispatch hits the step limit');
    resources.takeFromInterpreter(globals, textures);
  }
  throw new DebugError(`the job has no dispatch ${wanted}, since it makes only ${count}`);
}
