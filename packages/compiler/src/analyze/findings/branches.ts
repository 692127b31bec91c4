import { type LoopCopy, type MachineBlock, type MachineNode, NodeKind, type Site } from '@lanewise/analysis';
import { BOOL, hasTrait, type IrFunction, isInteger, Op, Trait } from '@lanewise/ir';
import { type Divergent, loopStatement } from '../divergence.js';
import type { Finding } from '../result.js';
import { type Evidence, findingAt, grouped } from './context.js';
import type { Work } from './work.js';

/** The share of its work for which lanes are taken to sit idle, in a loop or in the longest arm of a branch. */
const IDLE = 1 / 4;
/** The operations that split a subgroup and join it again. */
const BRANCH_WORK = 3;
/** Arms as cheap as this are better computed both, and chosen with `select`. */
const SHORT_ARMS = 12;

interface Fork {
  readonly block: MachineBlock;
  readonly site: Site;
  /** Whether it is a bounds guard: its condition compares an invocation's index with uniform values. */
  readonly isGuard: boolean;
  readonly arms: readonly number[];
}

const INDEX_OPS: readonly Op[] = [
  Op.Add,
  Op.Subtract,
  Op.Multiply,
  Op.Divide,
  Op.ShiftLeft,
  Op.ShiftRight,
  Op.Min,
  Op.Max,
  Op.Phi,
];

/** The nodes that are the same in neighbouring lanes but for a steady step, and the conditions on them. */
function steadyNodes({ report: { estimate } }: Evidence): Set<MachineNode> {
  const { layout } = estimate;
  const steady = new Set<MachineNode>();
  const isSteady = (node: MachineNode): boolean => steady.has(node) || !layout.varies(node);
  for (const node of layout.nodes) {
    const { kind, op, type, args, block } = node;
    const isCounter = kind === NodeKind.Phi && block?.loop?.preheader === block?.predecessors[0];
    if (kind === NodeKind.Input) {
      if (estimate.fn.entryPoint?.stage !== 'fragment' && isInteger(type)) steady.add(node);
    } else if (isCounter) {
      const isStep = (next: MachineNode): boolean =>
        next.op === Op.Add && next.args.includes(node) && next.args.some((arg) => !layout.varies(arg));
      if (isSteady(args[0]) && args.slice(1).every(isStep)) steady.add(node);
    } else if (args.every(isSteady)) {
      const isLogic = type === BOOL || op === Op.All || op === Op.Any;
      const isCoordinate = op === Op.Remainder && args[1]?.kind !== NodeKind.Fixed;
      const isChosen = kind === NodeKind.Phi && !isSteady(block?.dominator?.branch?.condition ?? node);
      if (!isChosen && !hasTrait(op, Trait.Subgroup) && (isLogic || isCoordinate || INDEX_OPS.includes(op)))
        steady.add(node);
    }
  }
  return steady;
}

const sourceOfDivergence = ({ place }: Divergent): string => place.reasons.at(-1) ?? '';

export function divergenceFindings(evidence: Evidence): Finding[] {
  const { work, report } = evidence;
  const { code, layout } = report.estimate;
  const steady = steadyNodes(evidence);
  const forks: Fork[] = [];
  /** For each loop that lanes leave one by one, whether only at the edge of a range. */
  const leftByGuards = new Map<LoopCopy, boolean>();
  const onward = blocksThatRepeat(code.blocks);
  for (const block of code.blocks) {
    if (!block.branch || !layout.varies(block.branch.condition)) continue;
    const isGuard = steady.has(block.branch.condition);
    const successors = layout.program.blocks[block.id].successors.map((id) => code.blocks[id]);
    const { loop } = block;
    if (loop && successors.some((next) => !onward.has(next) || !isWithin(next, loop))) {
      leftByGuards.set(loop, isGuard && (leftByGuards.get(loop) ?? true));
      continue;
    }
    const arms = successors.map((next) => (next.predecessors.length === 1 ? work.under(next) : 0));
    forks.push({ block, site: block.branch.site, isGuard, arms });
  }
  return [...branchFindings(evidence, forks), ...loopFindings(evidence, leftByGuards)];
}

function isWithin(block: MachineBlock, loop: LoopCopy): boolean {
  return block.loop === loop || block.loop?.preheader.loop === loop;
}

/** The blocks from which their own loop can go round again. */
function blocksThatRepeat(blocks: readonly MachineBlock[]): Set<MachineBlock> {
  const found = new Set(blocks.flatMap((block) => block.predecessors.filter(({ id }) => id >= block.id)));
  for (const block of found) {
    for (const source of block.predecessors) if (source.loop || !block.loop) found.add(source);
  }
  return found;
}

function indexed(places: readonly Divergent[]): (fn: IrFunction, block: number) => Divergent | undefined {
  const byBlock = new Map(
    places.flatMap((place) => place.blocks.map((block) => [`${block} ${place.fn.name}`, place])),
  );
  return (fn, block) => byBlock.get(`${block} ${fn.name}`);
}

const sum = (numbers: readonly number[]): number => numbers.reduce((total, next) => total + next, 0);
const percent = (share: number): string =>
  share < 0.005 ? 'under 1%' : `${Math.round(100 * Math.min(share, 1))}%`;

/** A split subgroup runs the shorter arms as well as the longest. */
function wasteOf({ arms, block }: Fork, work: Work): number {
  const longest = arms.reduce((most, arm) => Math.max(most, arm));
  return sum(arms) - longest + IDLE * longest + BRANCH_WORK * work.frequency(block);
}

function branchFindings(evidence: Evidence, forks: readonly Fork[]): Finding[] {
  const { work } = evidence;
  const lookUp = indexed(evidence.branches);
  const placeOf = ({ site: { frame, inst } }: Fork): Divergent | undefined =>
    lookUp(frame.fn, frame.fn.blockOf(inst));
  const groups = grouped(forks.filter(placeOf), placeOf, ({ arms }) => sum(arms));
  return groups.map(({ items, costliest, work: under }) => {
    const divergent = placeOf(costliest) as Divergent;
    const isGuard = items.every((fork) => fork.isGuard);
    const site = { frame: costliest.site.frame, inst: divergent.fn.last(divergent.blocks[0]) };
    const inLoop = costliest.block.loop ? ', in a loop' : '';
    return findingAt(evidence, site, {
      kind: 'divergent-branch',
      cost: isGuard ? 0 : sum(items.map((fork) => wasteOf(fork, work))) / work.total,
      cause: `Lanes part here${inLoop}, with ${percent(under / work.total)} of the work under the branch (${sourceOfDivergence(divergent)}).`,
      remedy: isGuard
        ? 'None is needed: it tests a range of invocations, so only a subgroup at the edge of that range is split.'
        : branchRemedy(evidence, costliest),
    });
  });
}

function branchRemedy({ work, report }: Evidence, { block, arms }: Fork): string {
  const total = sum(arms);
  if (total <= SHORT_ARMS * work.frequency(block))
    return 'The arms are short: if they have no effects, compute both and use `select`.';
  const regroup =
    report.estimate.fn.entryPoint?.stage === 'compute'
      ? 'sort or compact the items so that neighbouring invocations go the same way'
      : 'test something that neighbouring lanes share, such as a uniform or a coarser mask';
  const isOneSided = arms.some((arm) => arm > 0.8 * total);
  return isOneSided
    ? `Lanes that skip the work still wait for it. If neighbours often disagree, ${regroup}.`
    : `A subgroup runs every arm that a lane takes. Move what the arms share out of them, or ${regroup}.`;
}

function loopFindings(evidence: Evidence, leftByGuards: ReadonlyMap<LoopCopy, boolean>): Finding[] {
  const { work } = evidence;
  const lookUp = indexed(evidence.loops);
  const placeOf = ({ frame, loop }: LoopCopy): Divergent | undefined => lookUp(frame.fn, loop.header);
  const groups = grouped([...leftByGuards.keys()].filter(placeOf), placeOf, (copy) => work.inLoop(copy));
  return groups.map(({ items, costliest, work: inside }) => {
    const { frame, loop } = costliest;
    const isGuard = items.every((copy) => leftByGuards.get(copy));
    return findingAt(
      evidence,
      { frame, inst: loopStatement(frame.fn, loop.header) },
      {
        kind: 'divergent-loop',
        cost: isGuard ? 0 : (IDLE * inside) / work.total,
        cause: `Lanes leave this loop in different iterations, and it has ${percent(inside / work.total)} of the work (${sourceOfDivergence(placeOf(costliest) as Divergent)}).`,
        remedy: isGuard
          ? 'None is needed: its bounds follow the index of the invocation, so neighbouring lanes leave it close together.'
          : 'A subgroup runs as long as its slowest lane. Give neighbouring invocations items of similar length, or cap the iterations.',
      },
    );
  });
}
