import {
  type EntryPoint,
  evaluatePipeline,
  F32,
  type Global,
  hasTrait,
  type IoAttributes,
  type IrFunction,
  Op,
  type PipelineExpr,
  type PointerType,
  Trait,
  type Type,
  type Value,
} from '@lanewise/ir';
import { Behaviour } from '@lanewise/uniformity';
import { type DivergenceScope, inputVaries } from '../divergence/sources.js';
import type { Effects } from '../effects.js';
import { rootOf } from '../pointers.js';
import { Arithmetic, joined, type Operand } from './arithmetic.js';
import { type Frame, type MachineCode, Motion, type Node, NodeKind, type Site } from './machine.js';
import { type Address, addressOf, Memory, operandsOf, Variable } from './memory.js';
import { Scalars } from './scalars.js';

/** A frame while it is being expanded. */
export interface OpenFrame extends Frame {
  readonly addresses: Map<Value, Address>;
}

/** Turns each instruction that is neither a call nor control flow into nodes. */
export class Instructions {
  readonly scalars: Scalars;
  readonly memory: Memory;
  /** How many scalar operations have been met, folded or not. */
  work = 0;
  readonly #arithmetic: Arithmetic;
  readonly #globals = new Map<Global, Address>();

  constructor(
    private readonly code: MachineCode,
    private readonly effects: Effects,
    private readonly scope: DivergenceScope,
  ) {
    this.scalars = new Scalars(code);
    this.memory = new Memory(code, this.scalars);
    this.#arithmetic = new Arithmetic(code, this.scalars, scope);
  }

  /** Defines the parameters of the root. Those of a function that is no entry point are taken to vary. */
  defineInputs(frame: OpenFrame): void {
    const { fn } = frame;
    const isFragment = fn.entryPoint?.stage === 'fragment';
    const weights = isFragment ? [this.#input(F32, true), this.#input(F32, true)] : undefined;
    for (const [index, param] of fn.params.entries()) {
      const type = fn.type(param);
      this.code.site = { frame, inst: param };
      if (type.kind === 'pointer') frame.addresses.set(param, addressOf(this.code.create(NodeKind.Fixed)));
      else if (!fn.entryPoint)
        this.define(
          frame,
          param,
          this.scalars.of(type).map((part) => this.#input(part.type, true)),
        );
      else {
        const parts = type.kind === 'struct' ? type.members : [{ type, io: fn.paramIo[index] }];
        const entry = fn.entryPoint;
        this.define(
          frame,
          param,
          parts.flatMap((part) => this.#stageInput(part.type, part.io, entry, weights)),
        );
      }
    }
  }

  /** A fragment's varyings are interpolated where they are needed, from two weights that wait until then. */
  #stageInput(
    type: Type,
    io: IoAttributes | undefined,
    entry: EntryPoint,
    weights: Node[] | undefined,
  ): Node[] {
    return this.scalars.of(type).map((part, component) => {
      const node = this.#input(part.type, inputVaries(io, component, entry, this.scope));
      if (weights && io?.builtin === undefined) {
        node.motion = Motion.ToUse;
        if (io?.interpolation !== 'flat') node.args = weights;
      }
      return node;
    });
  }

  #input(type: Type, varies: boolean): Node {
    const node = this.code.add(NodeKind.Input, Op.Param, type, []);
    if (varies) node.behaviour = Behaviour.Divergent;
    return node;
  }

  /** Gives a value its scalars. One with a name passes it to those that have none in this frame yet. */
  define(frame: OpenFrame, value: Value, nodes: readonly Node[]): void {
    frame.scalars[value] = nodes;
    if (!frame.fn.hasName(value)) return;
    const site: Site = this.code.site.inst === value ? this.code.site : { frame, inst: value };
    for (let index = 0; index < nodes.length; index++) {
      const node = nodes[index];
      if (node.named && node.named.frame.first <= frame.first && node.named.frame.end === Infinity) continue;
      node.named = site;
      node.scalar = index;
    }
  }

  nodesOf(frame: OpenFrame, value: Value): readonly Node[] {
    const { fn } = frame;
    if (fn.type(value).kind === 'pointer') return operandsOf(this.addressOf(frame, value));
    let nodes = frame.scalars[value];
    if (nodes === undefined) {
      const global = fn.globalOf(value);
      nodes = global ? operandsOf(this.#global(global)) : this.#fixed(fn.pipelineOf(value), fn.type(value));
      frame.scalars[value] = nodes;
    }
    return nodes;
  }

  /** A driver sees an override's value. That is taken to be its default. */
  #fixed(expr: PipelineExpr | undefined, type: Type): Node[] {
    const constant = expr && evaluatePipeline(expr, new Map());
    if (typeof constant === 'object') return this.scalars.constant(constant);
    return this.scalars.of(type).map((part) => this.code.create(NodeKind.Fixed, part.type));
  }

  addressOf(frame: OpenFrame, pointer: Value): Address {
    const global = frame.fn.globalOf(pointer);
    return global ? this.#global(global) : (frame.addresses.get(pointer) as Address);
  }

  #global(global: Global): Address {
    let address = this.#globals.get(global);
    if (address === undefined) {
      const { space, type, initializer } = global;
      address = addressOf(
        space === 'private'
          ? this.memory.declare(type, initializer && this.#fixed(initializer, type), global)
          : this.code.create(NodeKind.Fixed),
      );
      this.#globals.set(global, address);
      if (!(address.root instanceof Variable)) this.memory.globals.set(address.root, global);
    }
    return address;
  }

  expand(frame: OpenFrame, inst: Value): void {
    const { fn } = frame;
    const op = fn.op(inst);
    const type = fn.type(inst);
    if (type.kind === 'pointer') {
      frame.addresses.set(inst, this.#address(frame, inst, type));
      return;
    }
    let nodes: readonly Node[];
    if (op === Op.Load || op === Op.Store) {
      const pointer = fn.arg(inst, 0);
      const [address, pointerType] = [this.addressOf(frame, pointer), fn.type(pointer) as PointerType];
      if (!(address.root instanceof Variable)) this.work++;
      if (op === Op.Store) {
        this.memory.store(address, pointerType, this.nodesOf(frame, fn.arg(inst, 1)));
        return;
      }
      nodes = this.memory.load(address, pointerType);
    } else {
      const operands = this.#operands(frame, inst);
      const traits = this.effects.traitsOf(fn, inst);
      if (op === Op.Call || traits & (Trait.Reads | Trait.Writes | Trait.Subgroup | Trait.Stack)) {
        nodes = this.#arithmetic.whole(op, type, joined(operands), true);
        this.forgetWrites(frame, inst);
      } else nodes = this.#arithmetic.compute(op, type, operands, fn.immediate(inst));
      if (hasTrait(op, Trait.Computes)) this.work += scalarWork(op, nodes, operands);
    }
    this.define(frame, inst, nodes);
  }

  #operands(frame: OpenFrame, inst: Value): Operand[] {
    const { fn } = frame;
    return fn.args(inst).map((arg) => ({ type: fn.type(arg), nodes: this.nodesOf(frame, arg) }));
  }

  #address(frame: OpenFrame, inst: Value, { element }: PointerType): Address {
    const { fn } = frame;
    const op = fn.op(inst);
    if (op === Op.Variable) {
      const initial = fn.argCount(inst) > 0 ? this.nodesOf(frame, fn.arg(inst, 0)) : undefined;
      return addressOf(this.memory.declare(element, initial));
    }
    const base = this.addressOf(frame, fn.arg(inst, 0));
    const whole = (fn.type(fn.arg(inst, 0)) as PointerType).element;
    if (op === Op.Field) return this.memory.part(base, whole, fn.immediate(inst));
    if (op === Op.Copy) return base;
    const [index] = this.nodesOf(frame, fn.arg(inst, 1));
    if (op !== Op.Index) return { ...base, computed: index };
    if (!(base.root instanceof Variable)) this.work += 2;
    return this.memory.part(base, whole, index.constant ? Number(index.constant.value) : index);
  }

  /** Drops what is known of the memory that `inst` may write. */
  forgetWrites(frame: OpenFrame, inst: Value): void {
    const { fn } = frame;
    if (!(this.effects.traitsOf(fn, inst) & Trait.Writes) && fn.op(inst) !== Op.Call) return;
    if (fn.op(inst) === Op.Store) this.#forgetPointee(frame, fn.arg(inst, 0));
    else if (fn.op(inst) === Op.Call) this.#forgetCallee(frame, inst, fn.callee(inst));
    else this.memory.renew();
  }

  #forgetCallee(frame: OpenFrame, call: Value, callee: IrFunction): void {
    const { writes, params, ambientTraits } = this.effects.of(callee);
    if (ambientTraits & Trait.Writes) this.memory.renew();
    for (const [index, access] of params.entries())
      if (access & Trait.Writes) this.#forgetPointee(frame, frame.fn.arg(call, index));
    for (let index = writes.next(0); index >= 0; index = writes.next(index + 1)) {
      const { root } = this.#global(this.effects.globals[index]);
      if (root instanceof Variable) this.memory.forget(root);
    }
  }

  #forgetPointee(frame: OpenFrame, pointer: Value): void {
    const type = frame.fn.type(pointer);
    if (type.kind !== 'pointer') return;
    // A variable that a loop declares has no address yet when the loop starts.
    const root = (this.addressOf(frame, rootOf(frame.fn, pointer)) as Address | undefined)?.root;
    if (root instanceof Variable) this.memory.forget(root);
    else this.memory.renew(type.space);
  }
}

/** About how many instructions an operation takes, before any is folded. */
function scalarWork(op: Op, results: readonly Node[], operands: readonly Operand[]): number {
  const widest = operands.reduce((most, { nodes }) => Math.max(most, nodes.length), results.length);
  return hasTrait(op, Trait.Texture) ? 1 : widest;
}
