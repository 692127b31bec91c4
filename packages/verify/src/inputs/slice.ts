/** Which inputs a value is computed from: a backward slice through calls and variables, part by part. */

import type { Place } from '@lanewise/interpreter';
import {
  hasTrait,
  type IoAttributes,
  type IrFunction,
  isResource,
  NONE,
  Op,
  type PipelineExpr,
  type ScalarType,
  storedPartType,
  swizzleLane,
  Trait,
  type Type,
  U32,
  type Value,
} from '@lanewise/ir';
import { appendAt } from '@lanewise/tables';
import { ioKey } from '../varyings.js';
import type { Dependence, Root } from './dependence.js';
import { ANY, dispatchName, lengthName, type Path, scalarIn, stepName } from './names.js';
import { overlaps, type Part, PartSet, WHOLE } from './parts.js';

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
  /** How many parts of values it holds. */
  readonly size: number;
}

/** A composite with more parts is taken as one input. */
const MAX_PARTS = 4;
const AXES = [0, 1, 2];

/** The scalars of `type` under `path`, each with its name. */
function scalarsUnder(name: string, type: Type, path: Path): [string, ScalarType][] {
  const scalar = scalarIn(type);
  if (scalar) return [[name, scalar]];
  const isListed = type.kind === 'struct' || (type.count > 0 && type.count <= MAX_PARTS);
  const parts = path.length > 0 ? [path[0]] : isListed ? [...Array(type.count).keys()] : [ANY];
  return parts.flatMap((part) =>
    scalarsUnder(name + stepName(type, part), storedPartType(type, part), path.slice(1)),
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

/** The part of operand `position` that the part of the result at `path` comes from, if any does. */
function operandPath(fn: IrFunction, inst: Value, position: number, path: Path): Path | undefined {
  const op = fn.op(inst);
  const type = fn.type(inst);
  const [part = ANY, ...rest] = path;
  if (op === Op.Phi) return path;
  if (op === Op.Extract) return [fn.immediate(inst), ...path];
  if (op === Op.ExtractAt) return position === 0 ? [ANY, ...path] : WHOLE;
  if (part === ANY) return WHOLE;
  if (op === Op.Construct && fn.argCount(inst) === type.count) return position === part ? rest : undefined;
  const isAlike = type.kind === 'vector' && fn.type(fn.arg(inst, position)).kind === 'vector';
  const isProduct = fn.args(inst).some((arg) => fn.type(arg).kind === 'matrix');
  return isAlike && !isProduct && hasTrait(op, Trait.Componentwise) ? path : WHOLE;
}

/**
 * The slice of some values. That of a pointer is the slice of the indices in it. Of control flow, it counts only
 * what decides how often a loop turns, and with `ignoresLoops` not even that.
 */
export function sliceOf(
  dependence: Dependence,
  parts: readonly (Place | Part)[],
  { ignoresLoops = false }: { readonly ignoresLoops?: boolean } = {},
): Slice {
  const slicer = new Slicer(dependence, ignoresLoops);
  slicer.add(parts);
  return slicer.run();
}

/**
 * For each group of parts, whether it is computed from an input that passes `test`. One slice serves all the groups:
 * the answer spreads from those inputs to the users of each part.
 */
export function dependOn(
  dependence: Dependence,
  groups: readonly (readonly Part[])[],
  test: (input: Input) => boolean,
): boolean[] {
  const users = new Map<Node, Node[]>();
  const dependent = new Set<Node>();
  const slicer = new Slicer(dependence, false, {
    uses: (user, used) => appendAt(users, used, user),
    reads: (user, input) => test(input) && dependent.add(user),
  });
  const starts = groups.map((group) => slicer.add(group));
  slicer.run();
  for (const node of dependent) for (const user of users.get(node) ?? []) dependent.add(user);
  return starts.map((parts) => parts.some((part) => dependent.has(part)));
}

/** A part of a value, or of a variable's contents. */
type Node = Part | { readonly root: Root; readonly path: Path };

/** Is told of each dependence in a slice. */
interface Listener {
  uses(user: Node, used: Node): void;
  reads(user: Node, input: Input): void;
}

class Slicer {
  readonly #inputs = new Map<string, Input>();
  readonly #constants = new Set<number>();
  readonly #parts = new PartSet();
  readonly #loaded = new Map<Root, Map<string, Node>>();
  /** The one whose sources are being followed. */
  #user!: Node;

  constructor(
    readonly dependence: Dependence,
    readonly ignoresLoops: boolean,
    readonly listener?: Listener,
  ) {}

  add(parts: readonly (Place | Part)[]): Part[] {
    return parts.map((part) => this.#parts.add({ path: WHOLE, ...part }));
  }

  run(): Slice {
    const { list } = this.#parts;
    for (const part of list) {
      this.#user = part;
      this.#visit(part);
    }
    return { inputs: [...this.#inputs.values()], constants: [...this.#constants], size: list.length };
  }

  #follow(fn: IrFunction, inst: Value, path = WHOLE): void {
    const part = this.#parts.add({ fn, inst, path });
    this.listener?.uses(this.#user, part);
  }

  #found(input: Input): void {
    this.#inputs.set(input.kind + input.name, input);
    this.listener?.reads(this.#user, input);
  }

  #visit(part: Part): void {
    const { fn, inst, path } = part;
    const op = fn.op(inst);
    const args = fn.args(inst);
    const expr = fn.pipelineOf(inst);
    if (expr) this.#visitExpression(expr);
    else if (op === Op.Param && fn === this.dependence.root) this.#visitInput(part);
    else if (op === Op.Param || op === Op.Call || op === Op.Copy)
      for (const origin of this.dependence.originsOf(part)) this.#follow(origin.fn, origin.inst, path);
    else if (op === Op.ArrayLength || op === Op.BufferLength) {
      for (const { root } of this.dependence.targetsOf(fn, args[0]))
        if ('space' in root) this.#found({ kind: 'length', name: lengthName(root.name), scalar: U32 });
    } else if (op === Op.Load || op === Op.WorkgroupUniformLoad || hasTrait(op, Trait.Atomic)) {
      this.#follow(fn, args[0]);
      const inner = hasTrait(op, Trait.Atomic) ? WHOLE : path;
      for (const target of this.dependence.targetsOf(fn, args[0]))
        this.#visitMemory(target.root, [...target.path, ...inner]);
      // Invocations get different values from one atomic.
      if (hasTrait(op, Trait.Atomic))
        this.#found({ kind: 'data', name: 'the order of atomics', scalar: undefined });
    } else if (op === Op.Swizzle) {
      const [part = ANY] = path;
      for (let lane = 0; lane < fn.type(inst).count; lane++)
        if (part === ANY || part === lane) this.#follow(fn, args[0], [swizzleLane(fn.immediate(inst), lane)]);
    } else if (op !== Op.Variable) {
      if (hasTrait(op, Trait.Texture)) this.#found({ kind: 'data', name: 'a texture', scalar: undefined });
      if (op === Op.Phi) this.#visitLoops(part, NONE);
      for (const [i, arg] of args.entries()) {
        const inner = operandPath(fn, inst, i, path);
        if (inner) this.#follow(fn, arg, inner);
      }
    }
  }

  #visitInput({ fn, inst, path }: Part): void {
    const type = fn.type(inst);
    if (!fn.entryPoint) {
      if (type.constructible)
        for (const [name, scalar] of scalarsUnder(fn.nameOf(inst), type, path))
          this.#found({ kind: 'setting', name, scalar });
      return;
    }
    const visit = (io: IoAttributes | undefined, inner: Type, rest: Path): void => {
      const given = io?.builtin ? builtinInputs(io.builtin, rest) : undefined;
      if (given) for (const input of given) this.#found(input);
      else
        for (const [name, scalar] of scalarsUnder(ioKey(io ?? {}), inner, rest))
          this.#found({ kind: 'data', name, scalar });
    };
    if (type.kind !== 'struct') visit(fn.paramIo[fn.params.indexOf(inst)], type, path);
    else
      for (const [i, member] of type.members.entries())
        if (overlaps([i], path)) visit(member.io, member.type, path.slice(1));
  }

  #visitMemory(root: Root, path: Path): void {
    const loaded = this.#loaded.get(root) ?? new Map<string, Node>();
    this.#loaded.set(root, loaded);
    const load = this.#user;
    const earlier = loaded.get(path.join());
    const contents = earlier ?? { root, path };
    this.listener?.uses(load, contents);
    if (earlier) return;
    loaded.set(path.join(), contents);
    this.#user = contents;
    this.#visitContents(root, path);
    this.#user = load;
  }

  #visitContents(root: Root, path: Path): void {
    if ('space' in root && isResource(root)) {
      for (const [name, scalar] of scalarsUnder(root.name, root.type, path))
        this.#found({
          kind: root.space === 'storage' && name.includes('[]') ? 'data' : 'setting',
          name,
          scalar,
        });
    } else if ('space' in root && root.initializer) this.#visitExpression(root.initializer);
    for (const write of this.dependence.writesTo(root)) {
      if (!overlaps(write.path, path)) continue;
      this.#follow(write.fn, write.value, path.slice(write.path.length));
      this.#visitLoops(write, 'fn' in root && root.fn === write.fn ? root.inst : NONE);
    }
  }

  /** Follows the conditions that end each loop around an instruction, up to one that also holds `declaration`. */
  #visitLoops({ fn, inst }: Place, declaration: Value): void {
    if (this.ignoresLoops) return;
    const cycles = this.dependence.cyclesOf(fn);
    if (fn.op(inst) === Op.Phi && !cycles.isHeader(fn.blockOf(inst))) return;
    for (let cycle = cycles.cycleOf(fn.blockOf(inst)); cycle >= 0; cycle = cycles.parent(cycle)) {
      if (declaration !== NONE && cycles.contains(cycle, fn.blockOf(declaration))) return;
      for (const exit of cycles.exits(cycle)) {
        for (const block of fn.predecessors(exit))
          if (cycles.contains(cycle, block) && fn.argCount(fn.last(block)) > 0)
            this.#follow(fn, fn.arg(fn.last(block), 0));
      }
    }
  }

  #visitExpression(root: PipelineExpr): void {
    const exprs = new Set([root]);
    for (const expr of exprs) {
      if (expr.kind === 'operation') for (const arg of expr.args) exprs.add(arg);
      else if (expr.kind === 'override') {
        this.#found({ kind: 'override', name: expr.name, scalar: expr.type as ScalarType });
        if (expr.initializer) exprs.add(expr.initializer);
      } else if (typeof expr.value === 'number') this.#constants.add(expr.value);
    }
  }
}
