import type { Graph } from '@lanewise/cfg';
import { appended, EMPTY, intTable } from '@lanewise/tables';
import {
  type Instruction,
  InstructionKind,
  NONE,
  type Phi,
  type Program,
  type Routine,
  type Value,
} from './program.js';
import { leavesOf, type Shape } from './structs.js';

export type ValueOptions = Partial<Omit<Value, 'category'>>;
export type Leaf = Partial<Omit<Value, 'name'>>;
export type RoutineOptions = Partial<Pick<Routine, 'name' | 'parameters' | 'results'>>;

interface OpenBlock {
  id: number;
  owner: number;
  start: number;
  end: number;
  loopDepth: number;
  predecessors: readonly number[];
  successors: readonly number[];
  successorSlots: readonly number[];
  phis: readonly Phi[];
  instructions: readonly Instruction[];
}

const NO_VALUES: readonly number[] = [];
const NO_OPTIONS: ValueOptions & RoutineOptions = {};

/**
 * Describes a program and numbers it. Give each routine's blocks in the order in which they are
 * laid out; a block of the graph that is never given counts as unreachable. Critical edges are
 * fine. The arrays that you pass are kept, not copied.
 */
export class ProgramBuilder {
  private readonly values: Value[] = [];
  private readonly blocks: OpenBlock[] = [];
  private readonly routines: Routine[] = [];
  private graph: Graph | undefined = undefined;
  #options: RoutineOptions = NO_OPTIONS;
  private firstBlock = 0;
  #open: OpenBlock | undefined = undefined;
  #position = 0;
  #hasAddresses = false;

  /** Adds a value. Ids count up from 0. */
  value(category = 0, options: ValueOptions = NO_OPTIONS): number {
    const { name = '', size = 1, alignment = 1, fixed = NONE, base = NONE } = options;
    const id = this.values.length;
    if (!Number.isInteger(size) || size < 1) throw new RangeError(`value ${id} cannot have size ${size}`);
    if (alignment < 1 || (alignment & (alignment - 1)) !== 0) {
      throw new RangeError(`the alignment of value ${id} must be a power of two, not ${alignment}`);
    }
    if (fixed !== NONE && (fixed < 0 || fixed % alignment !== 0)) {
      throw new RangeError(`value ${id} cannot be fixed at ${fixed} with alignment ${alignment}`);
    }
    if (base !== NONE) {
      this.#checkValues([base]);
      this.#hasAddresses = true;
    }
    this.values.push({ name, category, size, alignment, fixed, base });
    return id;
  }

  /**
   * Adds one value for each leaf of a struct, and returns the first. Leaf `i`, by flattened index, is
   * that id plus `i`, and is named `name#i`.
   */
  struct(name: string, shape: Shape<Leaf>): number {
    const first = this.values.length;
    for (const leaf of leavesOf(shape)) {
      this.value(leaf.category, { ...leaf, name: `${name}#${this.values.length - first}` });
    }
    return first;
  }

  /** Starts a routine and ends the one before. Ids count up from 0; routine 0 need not be the kernel. */
  routine(graph: Graph, options: RoutineOptions = NO_OPTIONS): number {
    this.#closeRoutine();
    this.graph = graph;
    this.#options = options;
    this.firstBlock = this.blocks.length;
    return this.routines.length;
  }

  /** Starts block `id` of the routine's graph, and returns its index in the program. */
  block(id: number, loopDepth = NONE): number {
    if (this.graph === undefined) throw new Error('start a routine before its blocks');
    if (!(id >= 0 && id < this.graph.blockCount)) throw new RangeError(`the graph has no block ${id}`);
    this.#closeBlock();
    this.#open = {
      id,
      owner: this.routines.length,
      start: this.#position++,
      end: 0,
      loopDepth,
      predecessors: EMPTY,
      successors: EMPTY,
      successorSlots: EMPTY,
      phis: EMPTY,
      instructions: EMPTY,
    };
    return this.blocks.push(this.#open) - 1;
  }

  /** Adds a phi. `incoming` runs parallel to `graph.predecessors(block)`, with `NONE` for a constant. */
  phi(result: number, incoming: readonly number[]): void {
    if (this.values[result] === undefined) throw new RangeError(`there is no value ${result}`);
    this.#checkValues(incoming);
    const block = this.#current();
    block.phis = appended(block.phis, { result, incoming });
  }

  /** Adds an instruction that defines one value, several, or `NONE`. Returns its number, as the rest do. */
  instruction(defs: number | readonly number[], uses: readonly number[]): number {
    const list = typeof defs !== 'number' ? defs : defs === NONE ? NO_VALUES : [defs];
    return this.#add(InstructionKind.Plain, list, this.#withBases(uses), NONE);
  }

  /** Adds a copy or a no-op cast. */
  copy(result: number, source: number): number {
    return this.#add(InstructionKind.Copy, [result], [source], NONE);
  }

  /**
   * Adds `result = tied; result op= others`. The result shares nothing with `others`. A write to part
   * of a variable, through an address or not, has that variable as both `result` and `tied`.
   */
  twoAddress(result: number, tied: number, others: readonly number[]): number {
    this.#position++;
    const uses = this.#withBases([tied, ...others]);
    if (result === NONE || (result !== tied && uses.includes(result))) {
      throw new RangeError('a two-address result must be a value, and no operand but the tied one');
    }
    return this.#add(InstructionKind.TwoAddress, [result], uses, NONE);
  }

  /** Adds a call. An argument that is constant, or a result that is ignored, is `NONE`. */
  call(callee: number, results: readonly number[], args: readonly number[]): number {
    const number = this.#add(InstructionKind.Call, results, args, callee);
    const bases = this.#withBases(args).slice(args.length);
    // The callee reaches these through their addresses, so they must outlive the call.
    if (bases.length > 0) this.instruction(NONE, bases);
    return number;
  }

  /** Ends the block with a branch that reads `uses`. A branch that reads nothing may be left out. */
  branch(uses: readonly number[]): number {
    return this.#terminate(InstructionKind.Branch, NO_VALUES, this.#withBases(uses));
  }

  /** Ends the block by returning one value, or `NONE`, for each of the routine's results. */
  return(values: readonly number[] = NO_VALUES): number {
    const { results = NO_VALUES } = this.#options;
    if (values.length !== results.length) {
      throw new RangeError(`the routine has ${results.length} results, but returns ${values.length}`);
    }
    return this.#terminate(InstructionKind.Return, results, values);
  }

  finish(): Program {
    this.#closeRoutine();
    const { values, blocks, routines } = this;
    return { values, blocks, routines, positionCount: this.#position };
  }

  #current(): OpenBlock {
    if (this.#open === undefined) throw new Error('no block is open');
    return this.#open;
  }

  #checkValues(list: readonly number[]): void {
    for (let i = 0; i < list.length; i++) {
      if (!(list[i] >= NONE && list[i] < this.values.length)) {
        throw new RangeError(`there is no value ${list[i]}`);
      }
    }
  }

  #withBases(uses: readonly number[]): readonly number[] {
    if (!this.#hasAddresses) return uses;
    const all = [...uses];
    // The loop reaches the bases that it appends, and so follows an address of an address.
    for (const use of all) {
      const base = this.values[use]?.base ?? NONE;
      if (base !== NONE && !all.includes(base)) all.push(base);
    }
    return all;
  }

  #add(kind: InstructionKind, defs: readonly number[], uses: readonly number[], callee: number): number {
    this.#checkValues(defs);
    this.#checkValues(uses);
    const number = this.#position++;
    const block = this.#current();
    block.instructions = appended(block.instructions, { kind, number, defs, uses, callee });
    return number;
  }

  #terminate(kind: InstructionKind, defs: readonly number[], uses: readonly number[]): number {
    this.#position++;
    const number = this.#add(kind, defs, uses, NONE);
    this.#current().end = this.#position;
    this.#open = undefined;
    return number;
  }

  #closeBlock(): void {
    if (this.#open === undefined) return;
    this.#position += 2;
    this.#open.end = this.#position;
    this.#open = undefined;
  }

  #closeRoutine(): void {
    const { graph, blocks, firstBlock } = this;
    if (graph === undefined) return;
    this.#closeBlock();
    const indexOf = intTable(graph.blockCount, NONE);
    for (let index = firstBlock; index < blocks.length; index++) {
      const { id } = blocks[index];
      if (indexOf[id] !== NONE) throw new Error(`block ${id} is given twice`);
      indexOf[id] = index;
    }
    const entry = indexOf[graph.entry] ?? NONE;
    if (entry === NONE) throw new Error(`the entry block ${graph.entry} is not given`);
    if (blocks[entry].phis.length > 0) throw new Error('the entry block cannot have phis');
    for (let index = firstBlock; index < blocks.length; index++) {
      this.#link(index, graph.predecessors(blocks[index].id), indexOf);
    }
    const nextEdge = intTable(graph.blockCount, 0);
    for (let index = firstBlock; index < blocks.length; index++) {
      this.#orderEdges(blocks[index], graph.successors(blocks[index].id), indexOf, nextEdge);
    }
    const { name = '', parameters = NO_VALUES, results = NO_VALUES } = this.#options;
    this.#checkValues(parameters);
    this.#checkValues(results);
    if (parameters.length > 0 && blocks[entry].predecessors.length > 0) {
      throw new Error('the entry block of a routine with parameters cannot have predecessors');
    }
    this.routines.push({ name, graph, entry, firstBlock, endBlock: blocks.length, parameters, results });
    this.graph = undefined;
  }

  /** Records the edges into a block, less those from blocks that were never given. */
  #link(index: number, sources: readonly number[], indexOf: readonly number[]): void {
    const block = this.blocks[index];
    for (let i = 0; i < sources.length; i++) {
      const source = indexOf[sources[i]];
      if (source === NONE) continue;
      const from = this.blocks[source];
      from.successors = appended(from.successors, index);
      from.successorSlots = appended(from.successorSlots, block.predecessors.length);
      block.predecessors = appended(block.predecessors, source);
    }
    for (const { result, incoming } of block.phis) {
      if (incoming.length !== sources.length) {
        throw new RangeError(
          `phi ${result} has ${incoming.length} inputs, but block ${block.id} has ${sources.length}`,
        );
      }
    }
    if (block.predecessors.length === sources.length) return;
    const isKept = (_: number, slot: number): boolean => indexOf[sources[slot]] !== NONE;
    block.phis = block.phis.map(({ result, incoming }) => ({ result, incoming: incoming.filter(isKept) }));
  }

  /** Linking leaves a block's edges grouped by target. This puts them in the order of the graph's `targets`. */
  #orderEdges(
    block: OpenBlock,
    targets: readonly number[],
    indexOf: readonly number[],
    nextEdge: number[],
  ): void {
    const { successors, successorSlots } = block;
    if (successors.every((successor, edge) => successor === indexOf[targets[edge]])) return;
    for (let edge = successors.length - 1; edge >= 0; edge--)
      nextEdge[this.blocks[successors[edge]].id] = edge;
    const given = targets.filter((target) => indexOf[target] !== NONE);
    block.successors = given.map((target) => indexOf[target]);
    block.successorSlots = given.map((target) => successorSlots[nextEdge[target]++]);
  }
}
