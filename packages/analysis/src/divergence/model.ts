import { reversePostOrder } from '@lanewise/cfg';
import {
  type Block,
  type Global,
  type IrFunction,
  NONE,
  Op,
  type PointerType,
  readsStorageTexture,
  swizzleLane,
  type Type,
  type Value,
} from '@lanewise/ir';
import { Behaviour } from '@lanewise/uniformity';
import { isReadOnly, rootOf } from '../pointers.js';
import { Cells, type Place } from './cells.js';
import { convergenceGraph, graphWithExit } from './graphs.js';
import type { Leaves } from './leaves.js';
import { Nodes } from './nodes.js';
import { behaviourOf, type DivergenceScope, inputVaries, isComponentWise } from './sources.js';

/** What makes one output of a function divergent. */
export interface OutputSummary {
  /** Whether it diverges even with uniform inputs. */
  readonly diverges: boolean;
  /** Indices into the function's `inputs`. */
  readonly inputs: readonly number[];
}

/** What a model needs to know of the rest of its module. */
export interface Surroundings {
  readonly scope: DivergenceScope;
  readonly leaves: Leaves;
  /** Private variables that are modelled as shared memory is. */
  readonly unfollowed: ReadonlySet<Global>;
  modelOf(callee: IrFunction): FunctionModel;
  /** One for each of the callee's `outputs`. */
  summaryOf(callee: IrFunction): readonly OutputSummary[];
  mayBeWritten(global: Global): boolean;
}

/** Memory that a function shares with its caller: a private variable, or that behind the parameter with this index. */
interface Port {
  readonly target: Global | number;
  readonly place: Place;
}

export interface CallSite {
  readonly inst: Value;
  readonly block: Block;
  readonly callee: IrFunction;
  /** One node for each of the callee's `inputs`. */
  readonly inputs: readonly number[];
}

/** Whether each invocation has its own copy of what the type refers to. */
function isOwnMemory(type: Type): boolean {
  return (
    type.kind === 'stack' ||
    (type.kind === 'pointer' && (type.space === 'function' || type.space === 'private'))
  );
}

/** A function as a program for `@lanewise/uniformity`: leaf by leaf, with memory in SSA form and calls summarised. */
export class FunctionModel {
  readonly fn: IrFunction;
  readonly nodes: Nodes;
  /** The block to which every `return` jumps. The function's own blocks come before it. */
  readonly exit: Block;
  /** The leaves of the parameters, and then the first contents of the ports. */
  readonly inputs: number[] = [];
  /** The leaves of the result, and then the last contents of those cells of the ports that are written. */
  readonly outputs: number[] = [];
  readonly calls: CallSite[] = [];
  /** For a call's result that diverges by itself: the callee's output. */
  readonly calleeOutputs = new Map<number, number>();
  /** For a node of a stage input: the builtin's name, or the input's. */
  readonly inputNames = new Map<number, string>();
  readonly #around: Surroundings;
  readonly #cells: Cells;
  readonly #ports: Port[] = [];
  readonly #privates = new Map<Global, Place>();
  readonly #places = new Map<Value, Place>();
  readonly #leavesOf: (readonly number[] | undefined)[];
  readonly #result: Place;

  constructor(fn: IrFunction, around: Surroundings) {
    const plain = graphWithExit(fn);
    this.fn = fn;
    this.exit = fn.blockCount;
    this.nodes = new Nodes(convergenceGraph(fn, plain));
    this.#around = around;
    this.#cells = new Cells(plain, this.nodes);
    this.#leavesOf = new Array<undefined>(fn.valueCount).fill(undefined);
    this.#result = this.#cells.allocate(NONE, around.leaves.count(fn.returnType));
    for (let index = 0; index < fn.params.length; index++) this.#addParam(index);

    const phis: Value[] = [];
    for (const block of reversePostOrder(fn)) {
      this.nodes.block = block;
      for (let inst = fn.first(block); inst !== NONE; inst = fn.next(inst)) {
        this.nodes.origin = inst;
        this.#leavesOf[inst] = this.#translate(inst);
        if (fn.op(inst) === Op.Phi) phis.push(inst);
      }
    }
    for (const phi of phis) {
      const incoming = fn.args(phi).map((arg) => this.#use(arg));
      for (const [leaf, node] of this.#use(phi).entries())
        this.nodes.program.setOperands(
          node,
          incoming.map((leaves) => leaves[leaf]),
        );
    }
    this.#addOutputs();
    this.#cells.finish();
  }

  /** Whether a node stands for memory whose contents are not followed. */
  isUnknown(node: number): boolean {
    return this.#cells.unknown.has(node);
  }

  /** The nodes of a value, if the function used or defined it when it was modelled. */
  leavesOf(value: Value): readonly number[] | undefined {
    return this.#leavesOf[value];
  }

  #count(type: Type): number {
    return this.#around.leaves.count(type);
  }

  #use(value: Value): readonly number[] {
    this.#leavesOf[value] ??= Array.from({ length: this.#count(this.fn.type(value)) }, () =>
      this.nodes.addInput(value),
    );
    return this.#leavesOf[value];
  }

  #addParam(index: number): void {
    const { fn } = this;
    const param = fn.params[index];
    const type = fn.type(param);
    const entry = fn.entryPoint;
    if (entry === undefined) {
      this.inputs.push(...this.#use(param));
      if (isOwnMemory(type)) this.#places.set(param, this.#addPort(index, param, type));
      return;
    }
    const parts =
      type.kind === 'struct' ? type.members : [{ name: fn.nameOf(param), type, io: fn.paramIo[index] }];
    const leaves = parts.flatMap(({ name, type: part, io }) =>
      Array.from({ length: this.#count(part) }, (_, component) => {
        const varies = inputVaries(io, component, entry, this.#around.scope);
        const node = this.nodes.addInput(param, varies ? Behaviour.Divergent : Behaviour.Operands);
        this.inputNames.set(
          node,
          io?.builtin === undefined ? `the stage input '${name}'` : `@builtin(${io.builtin})`,
        );
        return node;
      }),
    );
    this.#leavesOf[param] = leaves.length === this.#count(type) ? leaves : this.nodes.addMany(1, leaves);
  }

  #addPort(target: Global | number, origin: Value, type: Type): Place {
    const place = this.#allocate(origin, type.kind === 'pointer' ? type.element : type);
    this.#ports.push({ target, place });
    return place;
  }

  #allocate(origin: Value, stored: Type): Place {
    const place = this.#cells.allocate(origin, this.#count(stored));
    return stored.kind === 'stack' ? { ...place, exact: false } : place;
  }

  #placeOfPrivate(global: Global, origin: Value): Place {
    let place = this.#privates.get(global);
    if (place === undefined) {
      place = this.#addPort(global, origin, global.type);
      this.#privates.set(global, place);
    }
    return place;
  }

  /** Undefined for memory that invocations share. */
  #placeOf(pointer: Value): Place | undefined {
    const global = this.fn.globalOf(pointer);
    const isFollowed = global?.space === 'private' && !this.#around.unfollowed.has(global);
    return isFollowed ? this.#placeOfPrivate(global, pointer) : this.#places.get(pointer);
  }

  #addOutputs(): void {
    const cells = this.#cells;
    this.nodes.block = this.exit;
    this.nodes.origin = NONE;
    this.outputs.push(...cells.load(this.#result, NONE, 0));
    for (const { place } of this.#ports) {
      for (let cell = place.start; cell < place.start + place.count; cell++) {
        this.inputs.push(cells.initialValue(cell));
        if (cells.isWritten(cell)) this.outputs.push(cells.read(cell));
      }
    }
  }

  #translate(inst: Value): readonly number[] {
    const { fn, nodes } = this;
    const type = fn.type(inst);
    const first = fn.argCount(inst) > 0 ? fn.arg(inst, 0) : NONE;
    switch (fn.op(inst)) {
      case Op.Phi:
        return Array.from({ length: this.#count(type) }, () => nodes.addPhi(nodes.block, inst));
      case Op.Branch:
      case Op.Switch:
        if (fn.successors(nodes.block).length > 1)
          nodes.program.setCondition(nodes.block, this.#use(first)[0]);
        return [];
      case Op.Return:
        if (first !== NONE) this.#cells.store(this.#result, NONE, this.#use(first));
        return [];
      case Op.Call:
        return this.#call(inst);
      case Op.Variable:
      case Op.StackCreate: {
        const place = this.#allocate(inst, type.kind === 'pointer' ? type.element : type);
        const contents = first === NONE ? nodes.addMany(place.count, []) : this.#use(first);
        this.#cells.store({ ...place, exact: true }, NONE, contents);
        this.#places.set(inst, place);
        return [nodes.addInput(inst)];
      }
      case Op.Copy:
        this.#derivePlace(inst, first, (place) => place);
        return this.#use(first);
      case Op.Field:
      case Op.Index:
        this.#derivePlace(inst, first, (place) => this.#partOf(place, inst));
        return this.#compute(inst);
      case Op.Load:
      case Op.StackTop:
      case Op.StackTopAdjoint: {
        const place = this.#placeOf(first);
        if (place !== undefined) return this.#cells.load(place, this.#use(first)[0], this.#count(type));
        return this.#compute(inst, !isReadOnly(fn, first) && this.#mayChange(first));
      }
      case Op.Store:
      case Op.StackPush:
      case Op.StackPop:
      case Op.StackAccumulate: {
        const place = this.#placeOf(first);
        if (place)
          this.#cells.store(
            place,
            this.#use(first)[0],
            fn.argCount(inst) > 1 ? this.#use(fn.arg(inst, 1)) : [],
          );
        return [];
      }
      case Op.TextureLoad:
        return this.#compute(
          inst,
          readsStorageTexture(Op.TextureLoad, fn.type(first)) && this.#mayChange(first),
        );
      default:
        return this.#rearrange(inst, first) ?? this.#compute(inst);
    }
  }

  #mayChange(reference: Value): boolean {
    const global = this.fn.globalOf(rootOf(this.fn, reference));
    return global === undefined || this.#around.mayBeWritten(global);
  }

  #derivePlace(pointer: Value, base: Value, derive: (place: Place) => Place): void {
    const place = this.#placeOf(base);
    if (place !== undefined) this.#places.set(pointer, derive(place));
  }

  #partOf(whole: Place, pointer: Value): Place {
    const { fn } = this;
    const offset = this.#partOffset(pointer, (fn.type(fn.arg(pointer, 0)) as PointerType).element);
    if (!whole.exact || offset < 0) return { ...whole, exact: false };
    return {
      start: whole.start + offset,
      count: this.#count((fn.type(pointer) as PointerType).element),
      exact: true,
    };
  }

  /** Where the leaves of the part that an instruction picks start; -1 if that is not known. */
  #partOffset(inst: Value, composite: Type): number {
    const { fn } = this;
    const isIndexed = fn.op(inst) === Op.Index || fn.op(inst) === Op.ExtractAt;
    const index = isIndexed ? fn.constantOf(fn.arg(inst, 1))?.value : fn.immediate(inst);
    return typeof index === 'number' ? this.#around.leaves.offset(composite, index) : -1;
  }

  /** The leaves of an instruction that only moves leaves about. */
  #rearrange(inst: Value, first: Value): readonly number[] | undefined {
    const { fn } = this;
    const type = fn.type(inst);
    const op = fn.op(inst);
    if (op === Op.Swizzle) {
      return Array.from(
        { length: type.count },
        (_, index) => this.#use(first)[swizzleLane(fn.immediate(inst), index)],
      );
    }
    if (op === Op.Construct && this.#around.leaves.offset(type, 0) === 0) {
      const parts = this.#operandLeaves(inst);
      return parts.length === 1 ? new Array<number>(this.#count(type)).fill(parts[0]) : parts;
    }
    if (op !== Op.Extract && op !== Op.ExtractAt && op !== Op.Insert) return undefined;
    const offset = this.#partOffset(inst, fn.type(first));
    if (offset < 0) return undefined;
    if (op !== Op.Insert) return this.#use(first).slice(offset, offset + this.#count(type));
    const part = this.#use(fn.arg(inst, 1));
    return this.#use(first).toSpliced(offset, part.length, ...part);
  }

  #operandLeaves(inst: Value): number[] {
    const leaves: number[] = [];
    for (let index = 0; index < this.fn.argCount(inst); index++)
      leaves.push(...this.#use(this.fn.arg(inst, index)));
    return leaves;
  }

  #compute(inst: Value, readsSharedMemory = false): number[] {
    const { fn, nodes } = this;
    const count = this.#count(fn.type(inst));
    const behaviour = readsSharedMemory ? Behaviour.Divergent : behaviourOf(fn.op(inst), this.#around.scope);
    if (!isComponentWise(fn, inst)) return nodes.addMany(count, this.#operandLeaves(inst), behaviour);
    const operands = fn.args(inst).map((arg) => this.#use(arg));
    return Array.from({ length: count }, (_, leaf) =>
      nodes.add(
        operands.map((leaves) => leaves[leaf] ?? leaves[0]),
        behaviour,
      ),
    );
  }

  #call(inst: Value): number[] {
    const { fn, nodes } = this;
    const callee = this.#around.modelOf(fn.callee(inst));
    const inputs = this.#operandLeaves(inst);
    const bound = callee.#ports.map(({ target, place: inner }) => {
      const isParam = typeof target === 'number';
      const place = isParam
        ? (this.#placeOf(fn.arg(inst, target)) as Place)
        : this.#placeOfPrivate(target, NONE);
      const address = isParam ? this.#use(fn.arg(inst, target))[0] : NONE;
      inputs.push(...this.#cells.load(place, address, inner.count));
      return { inner, place, address };
    });
    this.calls.push({ inst, block: nodes.block, callee: callee.fn, inputs });

    const outputs = this.#around.summaryOf(callee.fn).map((summary, index) => {
      const node = nodes.add(
        summary.inputs.map((input) => inputs[input]),
        summary.diverges ? Behaviour.Divergent : Behaviour.Operands,
      );
      if (summary.diverges) this.calleeOutputs.set(node, callee.outputs[index]);
      return node;
    });
    let next = callee.#result.count;
    for (const { inner, place, address } of bound) {
      const first = next;
      for (let leaf = 0; leaf < inner.count; leaf++) {
        if (!callee.#cells.isWritten(inner.start + leaf)) continue;
        if (place.exact) this.#cells.write(place.start + leaf, outputs[next]);
        next++;
      }
      if (!place.exact && next > first) this.#cells.store(place, address, outputs.slice(first, next));
    }
    return outputs.slice(0, callee.#result.count);
  }
}
