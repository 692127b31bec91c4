import {
  type AddressSpace,
  type Global,
  Op,
  type PointerType,
  partOffset,
  partType,
  type Type,
  U32,
  VOID,
} from '@lanewise/ir';
import { appended } from '@lanewise/tables';
import { Behaviour } from '@lanewise/uniformity';
import { type MachineBlock, type MachineCode, Motion, type Node, NodeKind } from './machine.js';
import type { Scalars } from './scalars.js';

/** A driver keeps an array of up to this many scalars in registers, even if an index into it is computed. */
const MAX_INDEXED_SCALARS = 64;
/** Neighbouring loads become one, of up to this many bytes. */
const WIDEST_LOAD = 16;

/** A function or private variable. Each scalar is a cell, which needs a register only if some load is left. */
export class Variable {
  readonly cells = new Map<number, Node>();
  /** What each cell last held, and the block from which that is true. */
  readonly known = new Map<number, { readonly node: Node; readonly block: MachineBlock }>();
  /** Whether the cells that are not `known` still hold their first values. */
  isFresh = true;
  /** Whether an access with a computed index spans too many cells for registers. */
  isInMemory = false;

  constructor(
    readonly type: Type,
    readonly initial: readonly Node[] | undefined,
    /** The global, or the node at which a local is declared. */
    readonly source: Global | Node,
  ) {}
}

/** Where a pointer points. */
export interface Address {
  /** A variable, or the fixed node of a buffer. */
  readonly root: Variable | Node;
  /** In scalars for a variable, and in bytes for a buffer. */
  readonly offset: number;
  /** The part of the offset that is computed. */
  readonly computed: Node | undefined;
  /** For a computed offset into a variable, how many cells from `offset` it may reach. */
  readonly reach: number;
}

export const addressOf = (root: Variable | Node): Address => ({
  root,
  offset: 0,
  computed: undefined,
  reach: 0,
});

/** Turns addresses, loads and stores into nodes. */
export class Memory {
  /** The buffer, texture or workgroup variable that a fixed node stands for. */
  readonly globals = new Map<Node, Global>();
  /** The variable that holds each cell. */
  readonly owners = new Map<Node, Variable>();
  /** Loads of memory that can change are equal only if they have one token, which each write renews. */
  readonly #tokens = new Map<AddressSpace, Node>();

  constructor(
    private readonly code: MachineCode,
    private readonly scalars: Scalars,
  ) {}

  declare(type: Type, initial: readonly Node[] | undefined, global?: Global): Variable {
    const source = global ?? this.code.add(NodeKind.Tuple, Op.Variable, VOID, []);
    return new Variable(type, initial, source);
  }

  /** The address of a part of `type`, by a number or by a computed index. */
  part(base: Address, type: Type, index: number | Node): Address {
    const { root, offset, computed, reach } = base;
    const isVariable = root instanceof Variable;
    if (typeof index === 'number') {
      const at = Math.max(0, type.count > 0 ? Math.min(index, type.count - 1) : index);
      if (isVariable && computed) return base;
      return {
        root,
        computed,
        reach,
        offset: offset + (isVariable ? this.scalars.start(type, at) : partOffset(type, at)),
      };
    }
    const args = computed ? [computed, index] : [index];
    return {
      root,
      offset,
      computed: this.code.share(NodeKind.Operation, Op.Index, U32, args, partType(type, 0).size),
      reach: isVariable && !computed ? this.scalars.count(type) : reach,
    };
  }

  load(address: Address, { element, space, access }: PointerType): readonly Node[] {
    const { code } = this;
    const { root, offset, computed } = address;
    const scalars = this.scalars.of(element);
    if (root instanceof Variable) {
      if (!computed && this.scalars.isSplit(element))
        return scalars.map(({ type }, index) => this.#read(root, offset + index, type));
      const tuple = code.add(NodeKind.Tuple, Op.Load, VOID, this.#reached(address, root, element, true));
      return scalars.map(({ type }, index) => code.result(tuple, index, type));
    }
    const args = computed ? [root, computed] : [root];
    if (access !== 'read') args.push(this.#token(space));
    return scalars.map(({ type, offset: inner }) => {
      const slot = Math.floor(((offset + inner) % WIDEST_LOAD) / type.size);
      const chunk = Math.floor((offset + inner) / WIDEST_LOAD);
      // Only the loads of one block are joined.
      const isJoined = (earlier: Node): boolean =>
        earlier.block === code.block || earlier.results[slot] !== undefined;
      const tuple = code.share(NodeKind.Tuple, Op.Load, VOID, args, chunk, isJoined);
      if (access === 'read') tuple.motion = space === 'storage' ? Motion.ToBlock : Motion.ToUse;
      return code.result(tuple, slot, type);
    });
  }

  store(address: Address, { element, space }: PointerType, values: readonly Node[]): void {
    const { code } = this;
    const { root, offset, computed } = address;
    if (!(root instanceof Variable)) {
      code.add(NodeKind.Tuple, Op.Store, VOID, [...operandsOf(address), ...values]).hasEffect = true;
      this.renew(space);
    } else if (computed || !this.scalars.isSplit(element)) {
      const reached = this.#reached(address, root, element, false);
      const store = code.add(NodeKind.Tuple, Op.Store, VOID, [...reached, ...values]);
      store.hasEffect = root.isInMemory;
      for (const cell of reached) if (cell.kind === NodeKind.Cell) (cell.args as Node[]).push(store);
      this.forget(root);
    } else {
      for (const [index, node] of values.entries()) {
        this.#assign(this.#cell(root, offset + index), node);
        root.known.set(offset + index, { node, block: code.block });
      }
    }
  }

  /** Notes that a variable may have changed. */
  forget(variable: Variable): void {
    variable.known.clear();
    variable.isFresh = false;
  }

  /** Notes that memory in one space, or in any, may have changed. */
  renew(space?: AddressSpace): void {
    if (space) this.#tokens.delete(space);
    else this.#tokens.clear();
  }

  #token(space: AddressSpace): Node {
    const token = this.#tokens.get(space) ?? this.code.create(NodeKind.Fixed);
    this.#tokens.set(space, token);
    return token;
  }

  #read(variable: Variable, index: number, type: Type): Node {
    const known = this.#known(variable, index, type);
    if (known) return known;
    const node = this.code.add(NodeKind.Operation, Op.Copy, type, [this.#cell(variable, index)]);
    variable.known.set(index, { node, block: this.code.block });
    return node;
  }

  #known(variable: Variable, index: number, type: Type): Node | undefined {
    const known = variable.known.get(index);
    if (known)
      return !known.node.isRemoved && known.block.dominates(this.code.block) ? known.node : undefined;
    if (!variable.isFresh) return undefined;
    if (!variable.initial) return this.scalars.number(type, 0);
    return this.scalars.isSplit(variable.type) ? variable.initial[index] : variable.initial[0];
  }

  /** What an access that is not to a fixed cell reads: its offset, and each cell that it may reach. */
  #reached(address: Address, variable: Variable, element: Type, isLoad: boolean): Node[] {
    const { offset, computed } = address;
    const reach = computed ? address.reach : this.scalars.count(element);
    const args = computed ? [computed] : [];
    if (isLoad && this.#isTable(variable, offset, reach)) return args;
    variable.isInMemory ||= reach > MAX_INDEXED_SCALARS;
    if (variable.isInMemory) return [...args, this.#cell(variable, offset)];
    for (let index = 0; index < reach; index++) args.push(this.#cell(variable, offset + index));
    return args;
  }

  /** Whether some cells hold only constants, which a driver looks up in read-only memory. */
  #isTable(variable: Variable, offset: number, count: number): boolean {
    const checked = variable.known.size === 0 && !this.scalars.isSplit(variable.type) ? 1 : count;
    for (let index = offset; index < offset + checked; index++) {
      if (this.#known(variable, index, U32)?.kind !== NodeKind.Fixed) return false;
    }
    return true;
  }

  #cell(variable: Variable, index: number): Node {
    let cell = variable.cells.get(index);
    if (cell) return cell;
    cell = this.code.create(NodeKind.Cell, U32);
    cell.args = [];
    cell.behaviour = Behaviour.Divergent;
    cell.scalar = index;
    variable.cells.set(index, cell);
    this.owners.set(cell, variable);
    const { source, initial } = variable;
    if ('site' in source) {
      // Cells are made when first touched, so their first values are given at the declaration afterwards.
      const assignment = this.code.create(NodeKind.Assignment);
      assignment.args = initial?.slice(index, index + 1) ?? [];
      assignment.block = source.block;
      assignment.results = [cell];
      cell.args = [assignment, source];
      cell.named = source.site;
      source.results = appended(source.results, assignment);
    }
    return cell;
  }

  #assign(cell: Node, value: Node): void {
    const assignment = this.code.add(NodeKind.Assignment, Op.Copy, VOID, [value]);
    assignment.results = [cell];
    (cell.args as Node[]).push(assignment);
  }
}

/** The nodes that an operation on an address needs. */
export function operandsOf({ root, computed }: Address): Node[] {
  const nodes = root instanceof Variable ? [] : [root];
  if (computed) nodes.push(computed);
  return nodes;
}
