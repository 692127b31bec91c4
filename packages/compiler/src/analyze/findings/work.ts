import {
  type AnalysisCache,
  type LoopCopy,
  type MachineBlock,
  type MachineNode,
  NodeKind,
  type PressureEstimate,
  valueRanges,
} from '@lanewise/analysis';
import { hasTrait, isInteger, Op, Trait } from '@lanewise/ir';

/** How often a loop is taken to run when its count is not known. */
const UNKNOWN_TRIPS = 8;

/** Rough costs, in simple operations. */
export const COST = { builtin: 2, memory: 6, texture: 12, division: 20 };

export const isIntegerDivision = ({ op, type, args }: MachineNode): boolean =>
  (op === Op.Divide || op === Op.Remainder) && isInteger(type) && args[1].kind !== NodeKind.Fixed;

function costOf(node: MachineNode): number {
  const { kind, op, args } = node;
  if ((kind !== NodeKind.Operation && kind !== NodeKind.Tuple) || op === Op.Copy || op === Op.Variable)
    return 0;
  if (isIntegerDivision(node)) return COST.division;
  if (hasTrait(op, Trait.Texture)) return COST.texture;
  // An operation on many scalars, such as an access to an array in registers, costs about one step for each.
  if (kind === NodeKind.Tuple) return Math.max(args.length, hasTrait(op, Trait.Foldable) ? 1 : COST.memory);
  return hasTrait(op, Trait.Builtin) && op !== Op.Fma ? COST.builtin : 1;
}

/** An estimate of the work that an entry point does, if every branch goes both ways. */
export class Work {
  readonly total: number;
  readonly #frequencies = new Map<LoopCopy | undefined, number>([[undefined, 1]]);
  readonly #inLoop = new Map<LoopCopy | undefined, number>();
  /** By block: the work in it and in the blocks that it dominates, as far as the end of its loop. */
  readonly #under: number[];

  constructor(
    private readonly estimate: PressureEstimate,
    analyses: AnalysisCache,
  ) {
    const { code, layout } = estimate;
    for (const copy of code.loops) {
      if (copy.isUnrolled) continue;
      const { repeats, isExact } = analyses.get(valueRanges, copy.frame.fn).trips(copy.loop);
      const trips = Math.max(1, isExact ? repeats : Math.min(repeats, UNKNOWN_TRIPS));
      this.#frequencies.set(copy, Math.min(trips * this.frequency(copy.preheader), Number.MAX_SAFE_INTEGER));
    }
    const under = code.blocks.map(() => 0);
    for (const node of layout.nodes) under[layout.homeOf(node).id] += this.of(node);
    for (const { id, loop } of code.blocks) this.#inLoop.set(loop, this.inLoop(loop) + under[id]);
    for (const copy of code.loops.toReversed()) {
      const outer = copy.preheader.loop;
      this.#inLoop.set(outer, this.inLoop(outer) + this.inLoop(copy));
    }
    for (const block of code.blocks.toReversed()) {
      let above = block.dominator;
      while (above?.loop && above.loop !== block.loop && above !== block.loop?.preheader)
        above = above.loop.preheader;
      if (above) under[above.id] += under[block.id];
    }
    this.#under = under;
    this.total = Math.max(1, this.inLoop(undefined));
  }

  frequency({ loop }: MachineBlock): number {
    return this.#frequencies.get(loop) as number;
  }

  of(node: MachineNode): number {
    return costOf(node) * this.frequency(this.estimate.layout.homeOf(node));
  }

  inLoop(loop: LoopCopy | undefined): number {
    return this.#inLoop.get(loop) ?? 0;
  }

  under(block: MachineBlock): number {
    return this.#under[block.id];
  }
}
