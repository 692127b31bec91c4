/** Which inputs a value is computed from: a backward slice through calls and variables, part by part. */
import { derivesPointer, functionsReachedFrom } from '@lanewise/analysis';
import { type CycleForest, cycleForest } from '@lanewise/cfg';
import type { Place } from '@lanewise/interpreter';
import {
  type Global,
  hasTrait,
  type IoAttributes,
  type IrFunction,
  isResource,
  NONE,
  Op,
  type PipelineExpr,
  type ScalarType,
  swizzleLane,
  Trait,
  type Type,
  U32,
  type Value,
} from '@lanewise/ir';
import { ioKey, varyingsOf } from '../interface.js';
import { ANY, dispatchName, lengthName, type Path, partOf, scalarIn, stepName } from './names.js';

export type InputKind =
  /** One scalar at a fixed place in a buffer, or an argument: a size, a count, a mode. */
  | 'setting'
  /** The elements of an array, a texture, or a stage input. */
  | 'data'
  | 'override'
  | 'length'
  /** The place of the workgroup along one axis. */
  | 'workgroup'
  /** The number of workgroups along one axis. */
  | 'grid'
  /** The place of the invocation in its workgroup, along one axis. */
  | 'lane';

export interface Input {
  readonly kind: InputKind;
  /** See `InputValues`. */
  readonly name: string;
  /** Absent for an input that cannot be given a value. */
  readonly scalar: ScalarType | undefined;
  readonly axis?: number;
}

export interface Slice {
  readonly inputs: readonly Input[];
  /** The constants that were met on the way. */
  readonly constants: readonly number[];
}

/** A part of a value. */
export interface Part extends Place {
  readonly path: Path;
}

/** A global, or the instruction that declares a function's variable, or a pointer that the host passes. */
type Root = Global | Place;

interface Target {
  readonly root: Root;
  readonly path: Path;
}

/** An instruction that puts `value` at a path in some variable. */
interface Write extends Place {
  readonly value: Value;
  readonly path: Path;
}

/** A composite with more parts is taken as one input. */
const MAX_PARTS = 4;
const AXES = [0, 1, 2];
const WHOLE: Path = [];

export const operandsOf = (places: readonly Place[]): Place[] =>
  places.flatMap(({ fn, inst }) => fn.args(inst).map((arg) => ({ fn, inst: arg })));

const overlaps = (a: Path, b: Path): boolean =>
  a.every((part, i) => i >= b.length || part === b[i] || part === ANY || b[i] === ANY);

const append = <Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void => {
  if (!lists.get(key)?.push(item)) lists.set(key, [item]);
};

/** The scalars of `type` under `path`, each with its name. */
function scalarsUnder(name: string, type: Type, path: Path): [string, ScalarType][] {
  const scalar = scalarIn(type);
  if (scalar) return [[name, scalar]];
  const isListed = type.kind === 'struct' || (type.count > 0 && type.count <= MAX_PARTS);
  const parts = path.length > 0 ? [path[0]] : isListed ? [...Array(type.count).keys()] : [ANY];
  return parts.flatMap((part) =>
    scalarsUnder(name + stepName(type, part), partOf(type, part), path.slice(1)),
  );
}

function builtinInputs(builtin: string, [axis = ANY]: Path): Input[] | undefined {
  const along = (kind: InputKind, axes = axis === ANY ? AXES : [axis]): Input[] =>
    axes.map((each) => ({
      kind,
      name: dispatchName(each),
      scalar: kind === 'lane' ? undefined : U32,
      axis: each,
    }));
  switch (builtin) {
    case 'global_invocation_id':
    case 'global_invocation_index':
      return [...along('workgroup'), ...along('lane')];
    case 'workgroup_id':
    case 'workgroup_index':
      return along('workgroup');
    case 'num_workgroups':
      return along('grid');
    case 'local_invocation_id':
    case 'local_invocation_index':
    case 'subgroup_invocation_id':
    case 'subgroup_id':
      return along('lane');
    case 'subgroup_size':
    case 'num_subgroups':
      return [];
    default:
      return undefined;
  }
}

/**
 * The flow of values in one function and all that it calls. It does not tell one call of a function from another,
 * nor one moment of a variable from another. Of control flow, it counts only what decides how often a loop turns.
 */
export class Dependence {
  readonly functions: ReadonlySet<IrFunction>;
  readonly #calls = new Map<IrFunction, Place[]>();
  readonly #returns = new Map<IrFunction, Place[]>();
  readonly #writes = new Map<Root, Write[]>();
  readonly #roots = new Map<IrFunction, Place[]>();
  readonly #cycles = new Map<IrFunction, CycleForest>();
  readonly #targets = new Map<IrFunction, Target[][]>();
  readonly #lengths = new Set<Global>();
  /** The instructions that write to a buffer or texture, by its variable. */
  readonly effects: Map<Global, Place[]> = new Map();
  /** The instructions that read or write anything that invocations share. */
  readonly sharedAccesses: Place[] = [];
  readonly #ops = new Set<Op>();

  constructor(readonly root: IrFunction) {
    this.functions = functionsReachedFrom([root]);
    const insts = [...this.functions].flatMap((fn) => fn.insts().map((inst) => ({ fn, inst })));
    for (const place of insts) {
      const { fn, inst } = place;
      const op = fn.op(inst);
      this.#ops.add(op);
      if (op === Op.Call) append(this.#calls, fn.callee(inst), place);
      else if (op === Op.Return && fn.argCount(inst) > 0)
        append(this.#returns, fn, { fn, inst: fn.arg(inst, 0) });
    }
    for (const place of insts) this.#noteMemory(place);
  }

  #noteMemory(place: Place): void {
    const { fn, inst } = place;
    const op = fn.op(inst);
    const last = fn.argCount(inst) - 1;
    const isLength = op === Op.ArrayLength || op === Op.BufferLength;
    const isWrite =
      op === Op.Store || op === Op.TextureStore || (hasTrait(op, Trait.Atomic) && op !== Op.AtomicLoad);
    const subject = last < 0 ? undefined : fn.type(fn.arg(inst, 0));
    const isOwn =
      subject?.kind === 'pointer' && (subject.space === 'function' || subject.space === 'private');
    if (!isOwn && (isWrite || hasTrait(op, Trait.Reads | Trait.Texture))) this.sharedAccesses.push(place);
    if (last < 0 || !(isLength || isWrite || op === Op.Variable)) return;
    for (const { root, path } of this.targetsOf(fn, op === Op.Variable ? inst : fn.arg(inst, 0))) {
      if (isLength && 'space' in root) this.#lengths.add(root);
      if (isLength) continue;
      append(this.#writes, root, { fn, inst, value: fn.arg(inst, last), path });
      if ('space' in root && isResource(root)) append(this.effects, root, place);
    }
  }

  uses(test: (op: Op) => boolean): boolean {
    return [...this.#ops].some(test);
  }

  /** Whether the size of a subgroup can change what the code does. */
  get usesSubgroups(): boolean {
    const { root } = this;
    const inputs = root.entryPoint
      ? root.params.flatMap((param, i) => varyingsOf(root.type(param), root.paramIo[i]))
      : [];
    return (
      this.uses((op) => hasTrait(op, Trait.Subgroup)) ||
      inputs.some(({ io }) => io.builtin?.includes('subgroup'))
    );
  }

  /** Whether the code asks how long a buffer is. */
  readsLengthOf(global: Global): boolean {
    return this.#lengths.has(global);
  }

  callsOf(fn: IrFunction): readonly Place[] {
    return this.#calls.get(fn) ?? [];
  }

  /** The variables that a pointer or a texture may refer to, each with the path into it. */
  targetsOf(fn: IrFunction, pointer: Value): Target[] {
    const known = this.#targets.get(fn) ?? [];
    this.#targets.set(fn, known);
    known[pointer] ??= this.#findTargets(fn, pointer);
    return known[pointer];
  }

  #findTargets(start: IrFunction, pointer: Value): Target[] {
    const targets: Target[] = [];
    const pending: Part[] = [{ fn: start, inst: pointer, path: WHOLE }];
    const seen = new Map<IrFunction, Set<string>>();
    for (const part of pending) {
      const { fn, inst, path } = part;
      if (!isFirstVisit(seen, part)) continue;
      const op = fn.op(inst);
      if (derivesPointer(op)) {
        const index = op === Op.Index ? (fn.constantOf(fn.arg(inst, 1))?.value ?? ANY) : fn.immediate(inst);
        const isView = op === Op.BufferView || op === Op.BufferArrayView;
        pending.push({
          fn,
          inst: fn.arg(inst, 0),
          path: op === Op.Copy ? path : isView ? [ANY] : [Number(index), ...path],
        });
      } else if (op === Op.Param && fn !== this.root) {
        for (const argument of this.#argumentsFor(part)) pending.push({ ...argument, path });
      } else targets.push({ root: fn.globalOf(inst) ?? this.#rootAt(fn, inst), path });
    }
    return targets;
  }

  #rootAt(fn: IrFunction, inst: Value): Place {
    const roots = this.#roots.get(fn) ?? [];
    this.#roots.set(fn, roots);
    roots[inst] ??= { fn, inst };
    return roots[inst];
  }

  #argumentsFor({ fn, inst }: Place): Place[] {
    const position = fn.params.indexOf(inst);
    return this.callsOf(fn).map((call) => ({ fn: call.fn, inst: call.fn.arg(call.inst, position) }));
  }

  /** The values that a parameter, a call or a load of a whole variable passes on unchanged. */
  originsOf(place: Place): readonly Place[] {
    const { fn, inst } = place;
    const op = fn.op(inst);
    if (op === Op.Param) return this.#argumentsFor(place);
    if (op === Op.Call) return this.#returns.get(fn.callee(inst)) ?? [];
    if (op === Op.Copy) return [{ fn, inst: fn.arg(inst, 0) }];
    if (op !== Op.Load) return [];
    return this.targetsOf(fn, fn.arg(inst, 0)).flatMap(({ root, path }) =>
      (this.#writes.get(root) ?? [])
        .filter((write) => write.path.length === path.length && overlaps(write.path, path))
        .map((write) => ({ fn: write.fn, inst: write.value })),
    );
  }

  /** The slice of some values. That of a pointer is the slice of the indices in it. */
  of(parts: readonly (Place | Part)[]): Slice {
    const inputs = new Map<string, Input>();
    const constants = new Set<number>();
    const pending: Part[] = parts.map((part) => ({ path: WHOLE, ...part }));
    const seen = new Map<IrFunction, Set<string>>();
    const walk: Walk = {
      follow: (fn, inst, path = WHOLE) => pending.push({ fn, inst, path }),
      found: (input) => inputs.set(input.kind + input.name, input),
      constants,
      loaded: new Map(),
    };
    for (const part of pending) if (isFirstVisit(seen, part)) this.#visit(part, walk);
    return { inputs: [...inputs.values()], constants: [...constants] };
  }

  #visit(part: Part, walk: Walk): void {
    const { fn, inst, path } = part;
    const op = fn.op(inst);
    const args = fn.args(inst);
    const expr = fn.pipelineOf(inst);
    if (expr) visitExpression(expr, walk);
    else if (op === Op.Param && fn === this.root) this.#visitInput(part, walk);
    else if (op === Op.Param || op === Op.Call || op === Op.Copy)
      for (const origin of this.originsOf(part)) walk.follow(origin.fn, origin.inst, path);
    else if (op === Op.ArrayLength || op === Op.BufferLength) {
      for (const { root } of this.targetsOf(fn, args[0]))
        if ('space' in root) walk.found({ kind: 'length', name: lengthName(root.name), scalar: U32 });
    } else if (op === Op.Load || op === Op.WorkgroupUniformLoad || hasTrait(op, Trait.Atomic)) {
      walk.follow(fn, args[0]);
      const inner = hasTrait(op, Trait.Atomic) ? WHOLE : path;
      for (const target of this.targetsOf(fn, args[0]))
        this.#visitMemory(target.root, [...target.path, ...inner], walk);
      // Invocations get different values from one atomic.
      if (hasTrait(op, Trait.Atomic))
        walk.found({ kind: 'data', name: 'the order of atomics', scalar: undefined });
    } else if (op !== Op.Variable) {
      if (hasTrait(op, Trait.Texture)) walk.found({ kind: 'data', name: 'a texture', scalar: undefined });
      if (op === Op.Phi) this.#visitLoops(part, NONE, walk);
      for (const [i, arg] of args.entries()) {
        const inner = operandPath(fn, inst, i, path);
        if (inner) walk.follow(fn, arg, inner);
      }
    }
  }

  #visitInput({ fn, inst, path }: Part, walk: Walk): void {
    const type = fn.type(inst);
    if (!fn.entryPoint) {
      if (type.constructible)
        for (const [name, scalar] of scalarsUnder(fn.nameOf(inst), type, path))
          walk.found({ kind: 'setting', name, scalar });
      return;
    }
    const visit = (io: IoAttributes | undefined, inner: Type, rest: Path): void => {
      const given = io?.builtin ? builtinInputs(io.builtin, rest) : undefined;
      if (given) for (const input of given) walk.found(input);
      else
        for (const [name, scalar] of scalarsUnder(ioKey(io ?? {}), inner, rest))
          walk.found({ kind: 'data', name, scalar });
    };
    if (type.kind !== 'struct') visit(fn.paramIo[fn.params.indexOf(inst)], type, path);
    else
      for (const [i, member] of type.members.entries())
        if (overlaps([i], path)) visit(member.io, member.type, path.slice(1));
  }

  #visitMemory(root: Root, path: Path, walk: Walk): void {
    const loaded = walk.loaded.get(root) ?? new Set();
    walk.loaded.set(root, loaded);
    if (loaded.size === loaded.add(path.join()).size) return;
    if ('space' in root && isResource(root)) {
      for (const [name, scalar] of scalarsUnder(root.name, root.type, path))
        walk.found({
          kind: root.space === 'storage' && name.includes('[]') ? 'data' : 'setting',
          name,
          scalar,
        });
    } else if ('space' in root && root.initializer) visitExpression(root.initializer, walk);
    for (const write of this.#writes.get(root) ?? []) {
      if (!overlaps(write.path, path)) continue;
      walk.follow(write.fn, write.value, path.slice(write.path.length));
      this.#visitLoops(write, 'fn' in root && root.fn === write.fn ? root.inst : NONE, walk);
    }
  }

  /** Follows the conditions that end each loop around an instruction, up to one that also holds `declaration`. */
  #visitLoops({ fn, inst }: Place, declaration: Value, walk: Walk): void {
    const cycles = this.#cycles.get(fn) ?? cycleForest(fn);
    this.#cycles.set(fn, cycles);
    if (fn.op(inst) === Op.Phi && !cycles.isHeader(fn.blockOf(inst))) return;
    for (let cycle = cycles.cycleOf(fn.blockOf(inst)); cycle >= 0; cycle = cycles.parent(cycle)) {
      if (declaration !== NONE && cycles.contains(cycle, fn.blockOf(declaration))) return;
      for (const exit of cycles.exits(cycle)) {
        for (const block of fn.predecessors(exit))
          if (cycles.contains(cycle, block) && fn.argCount(fn.last(block)) > 0)
            walk.follow(fn, fn.arg(fn.last(block), 0));
      }
    }
  }
}

/** One slice in the making. */
interface Walk {
  follow(fn: IrFunction, value: Value, path?: Path): void;
  found(input: Input): void;
  readonly constants: Set<number>;
  readonly loaded: Map<Root, Set<string>>;
}

function isFirstVisit(seen: Map<IrFunction, Set<string>>, { fn, inst, path }: Part): boolean {
  const keys = seen.get(fn) ?? new Set();
  seen.set(fn, keys);
  return keys.size < keys.add(`${inst} ${path}`).size;
}

function visitExpression(root: PipelineExpr, walk: Walk): void {
  const exprs = new Set([root]);
  for (const expr of exprs) {
    if (expr.kind === 'operation') for (const arg of expr.args) exprs.add(arg);
    else if (expr.kind === 'override') {
      walk.found({ kind: 'override', name: expr.name, scalar: expr.type as ScalarType });
      if (expr.initializer) exprs.add(expr.initializer);
    } else if (typeof expr.value === 'number') walk.constants.add(expr.value);
  }
}

/** The part of operand `position` that the part of the result at `path` comes from, if any does. */
function operandPath(fn: IrFunction, inst: Value, position: number, path: Path): Path | undefined {
  const op = fn.op(inst);
  const type = fn.type(inst);
  const [part = ANY, ...rest] = path;
  if (op === Op.Phi) return path;
  if (op === Op.Extract) return [fn.immediate(inst), ...path];
  if (op === Op.ExtractAt) return position === 0 ? [ANY, ...path] : WHOLE;
  if (part === ANY) return WHOLE;
  if (op === Op.Swizzle) return [swizzleLane(fn.immediate(inst), part)];
  if (op === Op.Construct && fn.argCount(inst) === type.count) return position === part ? rest : undefined;
  const isAlike = type.kind === 'vector' && fn.type(fn.arg(inst, position)).kind === 'vector';
  const isProduct = fn.args(inst).some((arg) => fn.type(arg).kind === 'matrix');
  return isAlike && !isProduct && hasTrait(op, Trait.Componentwise) ? path : WHOLE;
}
