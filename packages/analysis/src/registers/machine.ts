import { type Constant, type IrFunction, Op, type Type, type Value, VOID } from '@lanewise/ir';
import { EMPTY } from '@lanewise/tables';
import { Behaviour } from '@lanewise/uniformity';
import type { Loop } from '../outline.js';

/** A run of the nodes of `MachineCode.nodes`, as `[first, end)`. */
export interface Stretch {
  readonly first: number;
  end: number;
}

/** One copy of a function's body: the root, or a call that is inlined. */
export interface Frame extends Stretch {
  readonly fn: IrFunction;
  readonly call: Site | undefined;
  /** The scalars of each IR value. In an unrolled loop, those of its last iteration. */
  readonly scalars: (readonly Node[] | undefined)[];
  /** Where each of its pointers points. */
  readonly addresses: ReadonlyMap<Value, { readonly computed: Node | undefined }>;
}

/** One copy of an instruction or a parameter. */
export interface Site {
  readonly frame: Frame;
  readonly inst: Value;
}

/** One copy of a loop, unrolled or not. */
export interface LoopCopy extends Stretch {
  readonly frame: Frame;
  readonly loop: Loop;
  readonly isUnrolled: boolean;
  /** The block that enters it. */
  readonly preheader: MachineBlock;
}

export const enum NodeKind {
  /** A constant, a resource, or a token for the contents of memory. It takes no register. */
  Fixed,
  /** What the function is given when it starts. */
  Input,
  Operation,
  /** An operation with several results, such as a texture sample. Each is a `Result` that names it. */
  Tuple,
  Result,
  Phi,
  /** A scalar of a variable. It is the one kind that is written many times: its `args` are its writers. */
  Cell,
  /** Writes the whole of the cell that is its one result. */
  Assignment,
}

/** How far a driver moves a node towards its uses. */
export const enum Motion {
  None,
  /** Into the block that needs it, but not into a loop. */
  ToBlock,
  /** And within that block, up to its first use. */
  ToUse,
}

/** A scalar operation. */
export class Node {
  block: MachineBlock | undefined = undefined;
  constant: Constant | undefined = undefined;
  results: readonly (Node | undefined)[] = EMPTY;
  behaviour = Behaviour.Operands;
  motion = Motion.None;
  hasEffect = false;
  /** Whether only a lane's own registers can take its result, however uniform that is. */
  needsLanes = false;
  /** The value that the author named it by, if there is one, and which scalar of that value it is. */
  named: Site | undefined = undefined;
  scalar = 0;
  /** The node whose register it shares: for the second `f16` of a pair the first, and for `-x` the `x`. */
  partner: Node | undefined = undefined;
  isRemoved = false;

  constructor(
    readonly id: number,
    readonly kind: NodeKind,
    readonly op: Op,
    readonly type: Type,
    public args: readonly Node[],
    /** What else tells it from another node of this operation, such as an offset. */
    readonly key: number,
    readonly site: Site,
  ) {}
}

export class MachineBlock {
  readonly predecessors: MachineBlock[] = [];
  /** What chooses its successor, and the branch that it comes from. */
  branch: { readonly condition: Node; readonly site: Site } | undefined = undefined;
  readonly depth: number;
  /** A further ancestor in the dominator tree, as in Myers's skew-binary lists, for searches in logarithmic time. */
  readonly #skip: MachineBlock;

  constructor(
    readonly id: number,
    readonly dominator: MachineBlock | undefined,
    /** The innermost loop around it that is not unrolled. */
    readonly loop: LoopCopy | undefined,
  ) {
    this.depth = dominator ? dominator.depth + 1 : 0;
    if (!dominator) this.#skip = this;
    else {
      const far = dominator.#skip;
      this.#skip = dominator.depth - far.depth === far.depth - far.#skip.depth ? far.#skip : dominator;
    }
  }

  dominates(other: MachineBlock): boolean {
    return other.#ancestorAt(this.depth) === this;
  }

  /** The nearest block that dominates both. */
  commonDominator(other: MachineBlock): MachineBlock {
    let a = this.#ancestorAt(other.depth);
    let b = other.#ancestorAt(this.depth);
    while (a !== b) {
      const isFar = a.#skip !== b.#skip;
      a = isFar ? a.#skip : (a.dominator as MachineBlock);
      b = isFar ? b.#skip : (b.dominator as MachineBlock);
    }
    return a;
  }

  #ancestorAt(depth: number): MachineBlock {
    let block: MachineBlock = this;
    while (block.depth > depth)
      block = block.#skip.depth >= depth ? block.#skip : (block.dominator as MachineBlock);
    return block;
  }
}

/** How long each list of a `MachineCode` was at some moment. */
export interface Checkpoint {
  readonly nodes: number;
  readonly blocks: number;
  readonly frames: number;
  readonly loops: number;
  readonly block: MachineBlock;
}

/**
 * A function as a driver's compiler sees it once it has inlined, unrolled and merged: scalar operations in SSA form.
 * It is made to be measured, not run, so a node has the operands that it keeps alive and no exact meaning.
 */
export class MachineCode {
  /** All but the fixed nodes and the cells, in source order. */
  readonly nodes: Node[] = [];
  /** In source order, so a block comes after those that dominate it. */
  readonly blocks = [new MachineBlock(0, undefined, undefined)];
  readonly frames: Frame[] = [];
  readonly loops: LoopCopy[] = [];
  /** Where new nodes go, and what they come from. */
  block = this.blocks[0];
  /** One more than the highest id. */
  nodeCount = 0;
  readonly #numbered = new Map<number, Node>();

  constructor(public site: Site) {}

  /** A node that sits in no block. */
  create(kind: NodeKind, type: Type = VOID): Node {
    return new Node(this.nodeCount++, kind, Op.Const, type, EMPTY, 0, this.site);
  }

  add(kind: NodeKind, op: Op, type: Type, args: readonly Node[], key = 0): Node {
    const node = new Node(this.nodeCount++, kind, op, type, args, key, this.site);
    node.block = this.block;
    this.nodes.push(node);
    return node;
  }

  /** As `add`, but an equal node that dominates this point is reused, if `accepts` agrees. */
  share(
    kind: NodeKind,
    op: Op,
    type: Type,
    args: readonly Node[],
    key = 0,
    accepts?: (earlier: Node) => boolean,
  ): Node {
    let hash = Math.imul(op + (key << 8), 0x85ebca6b) + type.size;
    for (let i = 0; i < args.length; i++) hash = Math.imul(hash ^ (hash >>> 15) ^ args[i].id, 0x9e3779b1);
    const earlier = this.#numbered.get(hash >> 2);
    const isEqual =
      earlier?.op === op &&
      earlier.key === key &&
      earlier.type === type &&
      earlier.args.length === args.length &&
      earlier.args.every((arg, i) => arg === args[i]);
    if (isEqual && this.reaches(earlier) && (accepts?.(earlier) ?? true)) return earlier;
    const node = this.add(kind, op, type, args, key);
    this.#numbered.set(hash >> 2, node);
    return node;
  }

  /** The result of a tuple with this index, which is defined where the tuple is. */
  result(tuple: Node, index: number, type: Type): Node {
    const known = tuple.results[index];
    if (known && !known.isRemoved) return known;
    const result = this.add(NodeKind.Result, tuple.op, type, [tuple], index);
    result.block = tuple.block;
    if (tuple.results === EMPTY) tuple.results = [];
    (tuple.results as Node[])[index] = result;
    if (type.size === 2 && index % 2 === 1) result.partner = this.result(tuple, index - 1, type);
    return result;
  }

  /** Whether `node` has been computed on every path to this point. */
  reaches(node: Node): boolean {
    return !node.isRemoved && (node.block === undefined || node.block.dominates(this.block));
  }

  /** Carries on in a new block that `predecessors` jump to. */
  startBlock(predecessors: readonly MachineBlock[], loop: LoopCopy | undefined): void {
    const dominator = predecessors.reduce((common, block) => common.commonDominator(block));
    this.block = new MachineBlock(this.blocks.length, dominator, loop);
    for (const predecessor of predecessors) this.block.predecessors.push(predecessor);
    this.blocks.push(this.block);
  }

  checkpoint(): Checkpoint {
    const { nodes, blocks, frames, loops, block } = this;
    return { nodes: nodes.length, blocks: blocks.length, frames: frames.length, loops: loops.length, block };
  }

  /** Takes back all that was added since. */
  restore(checkpoint: Checkpoint): void {
    for (const node of this.nodes.splice(checkpoint.nodes)) node.isRemoved = true;
    this.blocks.length = checkpoint.blocks;
    this.frames.length = checkpoint.frames;
    this.loops.length = checkpoint.loops;
    this.block = checkpoint.block;
    this.block.branch = undefined;
  }
}
