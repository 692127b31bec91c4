import { appended } from '@lanewise/tables';
import type { EntryPoint, Global } from './declarations.js';
import { Op } from './op.js';
import type { Span } from './sources.js';
import type { IoAttributes, Type } from './terms.js';
import { VOID } from './types.js';
import { type Block, NONE, Slot, type Value, ValueTable } from './value-table.js';

/** The marks on a loop's header. */
export interface LoopMarks {
  /** Where `break` goes, or `NONE` if nothing breaks. */
  merge: Block;
  /** Where `continue` goes, or `NONE` if the loop never repeats. */
  continuing: Block;
  /** The author's wish: 0 for none, 1 to forbid unrolling, a factor, or `Infinity` to unroll fully. */
  unroll: number;
}

/** The selectors of a switch, as one group for each successor in order. */
export interface SwitchCases {
  readonly selectors: readonly (readonly number[])[];
  /** The successor that takes every other value. */
  readonly defaultIndex: number;
}

/** An empty list with room for two. A first `push` onto `[]` reserves 17, which triples the size of a block. */
function edgeList(): Block[] {
  const list = [NONE, NONE];
  list.pop();
  list.pop();
  return list;
}

class BlockRecord {
  first: Value = NONE;
  last: Value = NONE;
  predecessors: Block[] = edgeList();
  successors: Block[] = edgeList();
  merge: Block = NONE;
  loop: LoopMarks | undefined = undefined;
  removed = false;
}

/**
 * A function: a control-flow graph of SSA instructions. It is a `Graph` to `@lanewise/cfg`.
 * Ids are never reused, and a removed instruction still knows the one that followed it, so a walk with
 * `first` and `next` may remove or replace the instruction that it is on.
 */
export class IrFunction extends ValueTable {
  readonly entry: Block = 0;
  params: Value[] = [];
  /** The attributes of an entry point's parameters, in the same order, and of its result. */
  paramIo: (IoAttributes | undefined)[] = [];
  returnIo: IoAttributes | undefined = undefined;
  entryPoint: EntryPoint | undefined = undefined;
  mustUse = false;
  /** Whether code outside the module calls it, so that it stays even if no entry point reaches it. */
  isRoot = false;
  /** Where its name is declared. */
  span: Span | undefined = undefined;
  /** Whether its merge marks describe all of its control flow. */
  structured = true;
  /** Counts changes to the graph and its marks, so that a cache can tell when it is stale. */
  graphVersion = 0;
  readonly #blocks: BlockRecord[] = [new BlockRecord()];

  constructor(
    public name: string,
    public returnType: Type,
  ) {
    super();
  }

  /**
   * Makes this new function a copy of `other`, with the same ids but its own name. Each function and global that
   * `renamed` lists is replaced.
   */
  copyFrom(other: IrFunction, renamed: ReadonlyMap<unknown, object> = new Map()): void {
    const { name } = this;
    Object.assign(this, other, { name, params: [...other.params], paramIo: [...other.paramIo] });
    this.copyValues(other, renamed);
    const { entryPoint } = other;
    this.entryPoint = entryPoint && {
      ...entryPoint,
      resources: entryPoint.resources.map((global) => (renamed.get(global) as Global) ?? global),
    };
    for (const [block, record] of other.#blocks.entries()) {
      this.#blocks[block] = Object.assign(new BlockRecord(), record, {
        predecessors: [...record.predecessors],
        successors: [...record.successors],
        loop: record.loop && { ...record.loop },
      });
    }
  }

  addParam(name: string, type: Type, io?: IoAttributes): Value {
    const param = this.create(Op.Param, type, 0);
    this.setName(param, name);
    this.params = appended(this.params, param);
    this.paramIo = appended(this.paramIo, io);
    return param;
  }

  callee(call: Value): IrFunction {
    return this.payloads[this.immediate(call)] as IrFunction;
  }

  cases(terminator: Value): SwitchCases {
    return this.payloads[this.immediate(terminator)] as SwitchCases;
  }

  /** The immediate that makes a call or a switch refer to `payload`. */
  immediateFor(payload: IrFunction | SwitchCases): number {
    return this.addPayload(payload);
  }

  // Where instructions sit

  /** The block that holds `value`, or `NONE`. */
  blockOf(value: Value): Block {
    return this.records[value * Slot.Stride + Slot.Block];
  }

  first(block: Block): Value {
    return this.#blocks[block].first;
  }

  /** The last instruction of `block`, which is its terminator once it is complete. */
  last(block: Block): Value {
    return this.#blocks[block].last;
  }

  next(inst: Value): Value {
    return this.records[inst * Slot.Stride + Slot.Next];
  }

  previous(inst: Value): Value {
    return this.records[inst * Slot.Stride + Slot.Previous];
  }

  /** The first instruction of `block` that is not a phi. */
  afterPhis(block: Block): Value {
    let inst = this.first(block);
    while (inst !== NONE && this.op(inst) === Op.Phi) inst = this.next(inst);
    return inst;
  }

  /** The phis of `block`, as a new array. `NONE`, such as the merge of an endless loop, has none. */
  phis(block: Block): Value[] {
    const phis: Value[] = [];
    if (block === NONE) return phis;
    for (let phi = this.first(block); phi !== NONE && this.op(phi) === Op.Phi; phi = this.next(phi))
      phis.push(phi);
    return phis;
  }

  /** The instructions of one block, or of all, as a new array. */
  insts(block?: Block): Value[] {
    const insts: Value[] = [];
    const end = block === undefined ? this.blockCount : block + 1;
    for (let at = block ?? 0; at < end; at++) {
      for (let inst = this.first(at); inst !== NONE; inst = this.next(inst)) insts.push(inst);
    }
    return insts;
  }

  /** Puts `inst` into `block` ahead of `before`, or at the end if that is `NONE`. It leaves its old place. */
  place(inst: Value, block: Block, before: Value = NONE): void {
    if (this.blockOf(inst) !== NONE) this.#unlink(inst);
    const { records } = this;
    const record = this.#blocks[block];
    const previous = before === NONE ? record.last : this.previous(before);
    const at = inst * Slot.Stride;
    records[at + Slot.Block] = block;
    records[at + Slot.Previous] = previous;
    records[at + Slot.Next] = before;
    if (previous === NONE) record.first = inst;
    else records[previous * Slot.Stride + Slot.Next] = inst;
    if (before === NONE) record.last = inst;
    else records[before * Slot.Stride + Slot.Previous] = inst;
  }

  #unlink(inst: Value): void {
    const { records } = this;
    const record = this.#blocks[this.blockOf(inst)];
    const previous = this.previous(inst);
    const next = this.next(inst);
    if (previous === NONE) record.first = next;
    else records[previous * Slot.Stride + Slot.Next] = next;
    if (next === NONE) record.last = previous;
    else records[next * Slot.Stride + Slot.Previous] = previous;
    records[inst * Slot.Stride + Slot.Block] = NONE;
  }

  /** Removes an instruction that nothing will use. Removing a terminator leaves its block's edges. */
  remove(inst: Value): void {
    if (this.blockOf(inst) !== NONE) this.#unlink(inst);
    this.records[inst * Slot.Stride + Slot.Op] = Op.Removed;
  }

  /** Removes `value` and makes every use of it a use of `replacement`, in constant time. */
  replace(value: Value, replacement: Value): void {
    const target = this.resolve(replacement);
    if (target === value) return;
    this.inheritName(target, value);
    this.remove(value);
    this.hasAliases = true;
    this.records[value * Slot.Stride + Slot.Op] = Op.Alias;
    this.records[value * Slot.Stride + Slot.Immediate] = target;
  }

  // The graph

  /** One more than the highest id. A removed block keeps its id, with no instructions and no edges. */
  get blockCount(): number {
    return this.#blocks.length;
  }

  addBlock(): Block {
    this.graphVersion++;
    return this.#blocks.push(new BlockRecord()) - 1;
  }

  hasBlock(block: Block): boolean {
    return this.#blocks[block]?.removed === false;
  }

  successors(block: Block): readonly Block[] {
    return this.#blocks[block].successors;
  }

  predecessors(block: Block): readonly Block[] {
    return this.#blocks[block].predecessors;
  }

  /** Adds an edge, last on both sides. The caller gives each phi of `to` its operand. */
  addEdge(from: Block, to: Block): void {
    this.graphVersion++;
    this.#blocks[from].successors.push(to);
    this.#blocks[to].predecessors.push(from);
  }

  /** Removes an edge and its phi operands. The caller mends the terminator of `from`. */
  removeEdge(from: Block, to: Block): void {
    const { successors } = this.#blocks[from];
    successors.splice(successors.lastIndexOf(to), 1);
    this.#dropPredecessor(to, from);
  }

  /** Points an edge at another block, where it comes last. The caller gives each phi there its operand. */
  redirectEdge(from: Block, to: Block, target: Block): void {
    const { successors } = this.#blocks[from];
    successors[successors.indexOf(to)] = target;
    this.#dropPredecessor(to, from);
    this.#blocks[target].predecessors.push(from);
  }

  /** The last predecessor takes the freed position, so no other operand of a phi moves. */
  #dropPredecessor(block: Block, predecessor: Block): void {
    this.graphVersion++;
    const { predecessors } = this.#blocks[block];
    const index = predecessors.lastIndexOf(predecessor);
    const last = predecessors.length - 1;
    predecessors[index] = predecessors[last];
    predecessors.pop();
    for (let phi = this.first(block); phi !== NONE && this.op(phi) === Op.Phi; phi = this.next(phi)) {
      this.setArg(phi, index, this.arg(phi, last));
      this.records[phi * Slot.Stride + Slot.ArgCount] = last;
    }
  }

  /** Gives all outgoing edges of `from`, and its selection mark, to `to`, which has none. Phis stay right. */
  moveSuccessors(from: Block, to: Block): void {
    this.graphVersion++;
    const source = this.#blocks[from];
    const target = this.#blocks[to];
    target.successors = source.successors;
    target.merge = source.merge;
    source.successors = edgeList();
    source.merge = NONE;
    for (const successor of target.successors) {
      const { predecessors } = this.#blocks[successor];
      predecessors[predecessors.lastIndexOf(from)] = to;
    }
  }

  /** Moves `inst` and all after it into a new block, which takes the edges. The old block is left open. */
  splitBefore(inst: Value): Block {
    const block = this.blockOf(inst);
    const tail = this.addBlock();
    this.moveInsts(inst, tail);
    this.moveSuccessors(block, tail);
    return tail;
  }

  /** Moves `first` and the rest of its block to the end of `to`. */
  moveInsts(first: Value, to: Block): void {
    for (let inst = first; inst !== NONE; ) {
      const next = this.next(inst);
      this.place(inst, to);
      inst = next;
    }
  }

  /** Puts a new block that only jumps on the edge from `from` to `to`. Phis stay right. */
  splitEdge(from: Block, to: Block): Block {
    const middle = this.addBlock();
    const { successors } = this.#blocks[from];
    const { predecessors } = this.#blocks[to];
    successors[successors.indexOf(to)] = middle;
    predecessors[predecessors.indexOf(from)] = middle;
    this.#blocks[middle].predecessors.push(from);
    this.#blocks[middle].successors.push(to);
    this.place(this.create(Op.Jump, VOID, 0), middle);
    return middle;
  }

  /** Removes a block with its instructions and outgoing edges. Its predecessors must go too. */
  removeBlock(block: Block): void {
    const record = this.#blocks[block];
    while (record.last !== NONE) this.remove(record.last);
    while (record.successors.length > 0)
      this.removeEdge(block, record.successors[record.successors.length - 1]);
    record.merge = NONE;
    record.loop = undefined;
    record.removed = true;
    this.graphVersion++;
  }

  // Merge marks

  /** Where the arms of the branch or switch that ends `block` rejoin, or `NONE` if no arm carries on. */
  merge(block: Block): Block {
    return this.#blocks[block].merge;
  }

  setMerge(block: Block, merge: Block): void {
    this.graphVersion++;
    this.#blocks[block].merge = merge;
  }

  /** The marks of the loop that `block` heads. */
  loop(block: Block): Readonly<LoopMarks> | undefined {
    return this.#blocks[block].loop;
  }

  setLoop(block: Block, marks: LoopMarks | undefined): void {
    this.graphVersion++;
    this.#blocks[block].loop = marks;
  }
}
