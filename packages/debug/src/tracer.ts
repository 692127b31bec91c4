import {
  type Argument,
  type ComputeOptions,
  type FunctionOptions,
  type FunctionRun,
  findEntryPoint,
  Interpreter,
  type Lanes,
  type LaneValues,
  PipelineValues,
  type Probe,
  type Probed,
  type Run,
  type StageOptions,
  type StageRun,
} from '@lanewise/interpreter';
import {
  type Diagnostic,
  hasTrait,
  type IrFunction,
  isHandle,
  Op,
  type SourceLocation,
  Trait,
  VOID,
} from '@lanewise/ir';
import { DeclarationKind, ExprKind, StatementKind, type Variable } from '@lanewise/wgsl';
import { type InvocationId, Invocations } from './invocations.js';
import type { Point, Program } from './program.js';
import { conditionOf, holds, spanOf } from './syntax.js';
import { DebugError, type Frame, type NamedValue, namedValue, viewOf, viewOfDatum } from './values.js';
import { mentionsIn, printWatches, traceWatches, type Watch } from './watches.js';

export interface TraceOptions {
  /** Lines, such as `12` or `'util.wgsl:12'`, and names, such as `'sum'` or `'ray.origin'`. */
  readonly trace?: readonly (string | number)[] | undefined;
  /** The default is all of them. */
  readonly invocations?: readonly InvocationId[] | undefined;
  /** The most entries to keep. The default is 1,000. */
  readonly limit?: number | undefined;
}

/** One invocation passing one place. It is plain data. */
export interface TraceEntry extends SourceLocation {
  readonly invocation: InvocationId;
  /** What was asked for, or what the statement wrote, returned or decided. */
  values: NamedValue[];
  /** What the statement read. */
  readonly reads: NamedValue[];
}

const DEFAULT_LIMIT = 1000;

type Listener = (lanes: Lanes) => void;

const readsMemory = (op: Op): boolean =>
  op === Op.Load ||
  op === Op.WorkgroupUniformLoad ||
  hasTrait(op, Trait.Atomic) ||
  hasTrait(op, Trait.Texture);

/** A variable that is read with no load. */
const isPlainValue = ({ kind, type }: Variable): boolean =>
  kind !== DeclarationKind.Var &&
  kind !== DeclarationKind.Const &&
  type.kind !== 'pointer' &&
  !isHandle(type);

/** Runs a program as an `Interpreter` does, and notes values where its print comments and the options ask. */
export class Tracer {
  readonly entries: TraceEntry[] = [];
  /** How many entries came after the limit. */
  omitted = 0;
  /** A warning for each print comment that cannot work. */
  readonly diagnostics: readonly Diagnostic[];
  readonly #interpreter: Interpreter;
  readonly #watches: readonly Watch[];
  /** For the watch of a whole statement: the entry of each lane that is running it. */
  readonly #open = new Map<Watch, Map<number, TraceEntry>>();
  readonly #met = new Set<InvocationId>();
  #run:
    | { invocations: Invocations; pipeline: PipelineValues; wanted: Set<number | undefined> | undefined }
    | undefined;

  /** Throws a `DebugError` for a line or a name that the shader does not have. */
  constructor(
    readonly program: Program,
    readonly options: TraceOptions = {},
  ) {
    const prints = printWatches(program);
    const asked = (options.trace ?? []).flatMap((subject) => traceWatches(program, subject));
    const isRepeat = (watch: Watch, i: number): boolean =>
      !watch.paths && asked.findIndex(({ point, paths }) => !paths && point === watch.point) < i;
    this.diagnostics = prints.diagnostics;
    this.#watches = [...asked.filter((watch, i) => !isRepeat(watch, i)), ...prints.watches];
    for (const watch of this.#watches) if (!watch.paths) this.#open.set(watch, new Map());
    this.#interpreter = new Interpreter(program.module, this.#probe);
  }

  /** Whether there is nothing to trace. */
  get isIdle(): boolean {
    return this.#watches.length === 0;
  }

  /** Throws a `DebugError` if an invocation that was asked for was in none of the runs. */
  checkInvocations(): void {
    const absent = this.options.invocations?.find((id) => !this.#met.has(id));
    if (absent)
      throw new DebugError(
        `there is no invocation ${absent.join(',')}; the dispatch has ${this.#run?.invocations.extent.join(' × ')}`,
      );
  }

  #start(fn: IrFunction, options: ComputeOptions): Interpreter {
    const { module } = this.program;
    const invocations = new Invocations(module, fn, options);
    const asked = this.options.invocations;
    for (const id of asked ?? []) if (invocations.numberOf(id) !== undefined) this.#met.add(id);
    const wanted = asked && new Set(asked.map((id) => invocations.numberOf(id)));
    this.#run = { invocations, pipeline: new PipelineValues(module, options.constants), wanted };
    return this.#interpreter;
  }

  runCompute(options: ComputeOptions = {}): Run {
    return this.#start(
      findEntryPoint(this.program.module, ['compute'], options.entryPoint),
      options,
    ).runCompute(options);
  }

  runStage(options: StageOptions): StageRun {
    return this.#start(
      findEntryPoint(this.program.module, ['vertex', 'fragment'], options.entryPoint),
      options,
    ).runStage(options);
  }

  runFunction(fn: IrFunction, args?: readonly Argument[], options: FunctionOptions = {}): FunctionRun {
    return this.#start(fn, options).runFunction(fn, args, options);
  }

  readonly #probe: Probe = (probed) => {
    const point = this.program.pointAt(probed.fn, probed.inst);
    const listeners = this.#watches.flatMap((watch) => {
      if (watch.point.fn !== probed.fn) return [];
      if (watch.point === point) return [this.#opener(watch, probed)];
      return (!watch.paths && this.#filler(watch, probed, point)) || [];
    });
    if (listeners.length === 0) return undefined;
    return (lanes) => {
      for (const listener of listeners) listener(lanes);
    };
  };

  #frame({ fn }: Point, lane: number): Frame {
    return { interpreter: this.#interpreter, pipeline: this.#run?.pipeline as PipelineValues, fn, lane };
  }

  #variable(variable: Variable, point: Point, lane: number): NamedValue {
    return namedValue(variable.name.text, variable.type, () => viewOf(variable, this.#frame(point, lane)));
  }

  /** Starts an entry for each wanted lane that passes the watch's point. */
  #opener(watch: Watch, { machine }: Probed): Listener {
    const { point, span, paths } = watch;
    const { semantics, module } = this.program;
    const location = module.sources.locate(span.start, span.end);
    const inputs = paths ? [] : mentionsIn(semantics, span).filter(isPlainValue);
    const open = this.#open.get(watch);
    return (lanes) => {
      open?.clear();
      for (const lane of lanes) {
        const number = machine.firstInvocation + lane;
        if (!this.#run || this.#run.wanted?.has(number) === false || machine.isHelper[lane]) continue;
        if (this.entries.length >= (this.options.limit ?? DEFAULT_LIMIT)) {
          this.omitted++;
          continue;
        }
        const values = (paths ?? []).map((path) => path.read(this.#frame(point, lane)));
        const reads = inputs.map((variable) => this.#variable(variable, point, lane));
        const entry = { ...location, invocation: this.#run.invocations.idOf(number), values, reads };
        this.entries.push(entry);
        open?.set(lane, entry);
      }
    };
  }

  /** Adds to the open entries of a statement what one of its instructions reads or writes. */
  #filler(watch: Watch, { fn, inst, args, result }: Probed, point: Point | undefined): Listener | undefined {
    const { semantics, module } = this.program;
    const { statement } = watch.point;
    const span = { start: fn.spanStart(inst), end: fn.spanEnd(inst) };
    const op = fn.op(inst);
    const textOf = ({ start, end }: typeof span): string =>
      module.sources.slice(start, end).replace(/\s+/g, ' ');
    const each =
      (add: (entry: TraceEntry, lane: number) => void): Listener =>
      (lanes) => {
        const open = this.#open.get(watch);
        for (const lane of open?.size ? lanes : []) {
          const entry = open?.get(lane);
          if (entry) add(entry, lane);
        }
      };
    const valueIn = (name: string, register: LaneValues, lane: number): NamedValue =>
      namedValue(name, register.type, () => viewOfDatum(register.type, register.get(lane)));
    // Of the branches in a condition with `&&`, the last to run is the statement's own.
    const outcome = (name: string, register: LaneValues): Listener =>
      each((entry, lane) => {
        entry.values = [valueIn(name, register, lane)];
      });

    if (point) {
      if (point.statement !== statement || statement.kind !== StatementKind.Declare) return undefined;
      return each((entry, lane) => entry.values.push(this.#variable(statement.variable, point, lane)));
    }
    if (!holds(watch.span, span)) return undefined;
    if (op === Op.Store && 'target' in statement) {
      // A store through a swizzle writes the whole vector.
      const { target } = statement;
      return outcome(
        textOf(
          spanOf(
            semantics,
            semantics.kindOf(target) === ExprKind.Swizzle ? semantics.leftOf(target) : target,
          ),
        ),
        args[1],
      );
    }
    if (op === Op.Return && args.length > 0) return outcome('return', args[0]);
    const condition = conditionOf(statement);
    if (condition && (op === Op.Branch || op === Op.Switch))
      return outcome(textOf(spanOf(semantics, condition)), args[0]);
    if (!readsMemory(op) || result.type === VOID) return undefined;
    const name = textOf(span);
    return each(
      ({ reads }, lane) =>
        reads.some((known) => known.name === name) || reads.push(valueIn(name, result, lane)),
    );
  }
}

/** Such as `sum.wgsl:12 (3,0,0): sum = 3.5 ← sum = 1.5, data[i] = 2.0`. `file` is for an entry that names none. */
export function formatTrace(
  { file: own, line, invocation, values, reads }: TraceEntry,
  file?: string,
): string {
  const listed = (list: readonly NamedValue[]): string =>
    list.map(({ name, text }) => `${name} = ${text}`).join(', ');
  const place = (own ?? file) === undefined ? `line ${line}` : `${own ?? file}:${line}`;
  const parts = [listed(values), reads.length > 0 ? `← ${listed(reads)}` : ''].filter(Boolean);
  return `${place} (${invocation.join(',')})${parts.length > 0 ? ': ' : ''}${parts.join('  ')}`;
}
