import { explainBranch, explainLoop, explainValue, type FunctionDivergence } from '@lanewise/analysis';
import { cycleForest } from '@lanewise/cfg';
import { type Block, type IrFunction, listFunction, Op, type Value } from '@lanewise/ir';
import { SyncDependence } from '@lanewise/uniformity';
import type { PlacedBlock } from './ranges.js';
import type { DivergentPlace, FunctionDetails, InstructionDetails } from './result.js';
import { type SourceView, summarizeReasons } from './source.js';

type Divergences = ReadonlyMap<IrFunction, FunctionDivergence>;

const inSourceOrder = ({ place: a }: Divergent, { place: b }: Divergent): number =>
  a.line - b.line || a.column - b.column;

const isConditional = (fn: IrFunction, block: Block): boolean => fn.successors(block).length > 1;

/** A divergent place, and the blocks of `fn` that it stands for. */
export interface Divergent {
  readonly place: DivergentPlace;
  readonly fn: IrFunction;
  readonly blocks: Block[];
}

/** Each divergent condition once: the branches of its `&&` and `||` are part of it. */
export function divergentBranches(functions: Divergences, source: SourceView): Divergent[] {
  const all: Divergent[] = [];
  for (const [fn, found] of functions) {
    const branches = [...Array(fn.blockCount).keys()]
      .filter((block) => isConditional(fn, block) && found.isDivergentBranch(block))
      .map((block) => ({ block, start: fn.spanStart(fn.last(block)), end: fn.spanEnd(fn.last(block)) }))
      .sort((a, b) => a.start - b.start || b.end - a.end || a.block - b.block);
    let covered = -1;
    for (const { block, end } of branches) {
      if (end <= covered) {
        all[all.length - 1].blocks.push(block);
        continue;
      }
      covered = end;
      const reasons = summarizeReasons(source.reasons(() => explainBranch(found, block)));
      all.push({
        place: { ...source.locate(fn, fn.last(block)), function: fn.name, reasons },
        fn,
        blocks: [block],
      });
    }
  }
  return all.sort(inSourceOrder);
}

/** Each divergent loop, with its header. */
export function divergentLoops(functions: Divergences, source: SourceView): Divergent[] {
  const all: Divergent[] = [];
  for (const [fn, found] of functions) {
    const cycles = cycleForest(fn);
    for (let cycle = 0; cycle < cycles.count; cycle++) {
      const header = cycles.header(cycle);
      if (!found.isDivergentLoop(header)) continue;
      const reasons = summarizeReasons(source.reasons(() => explainLoop(found, header)));
      const place = { ...source.locate(fn, loopStatement(fn, header)), function: fn.name, reasons };
      all.push({ place, fn, blocks: [header] });
    }
  }
  return all.sort(inSourceOrder);
}

/** The jumps to a loop's header have the span of the loop's statement. Without one, its header stands for it. */
export function loopStatement(fn: IrFunction, header: Block): Value {
  const inner = fn.last(header);
  const jumps = fn.predecessors(header).map((block) => fn.last(block));
  const isStatement = (jump: Value): boolean =>
    fn.op(jump) === Op.Jump && fn.spanEnd(jump) > 0 && fn.spanStart(jump) <= fn.spanStart(inner);
  return jumps.findLast(isStatement) ?? inner;
}

/** A function's graph and instructions. `blocks` are its blocks in source order, with their positions. */
export function functionDetails(
  fn: IrFunction,
  found: FunctionDivergence,
  blocks: readonly PlacedBlock[],
  source: SourceView,
): FunctionDetails {
  const listing = listFunction(fn);
  const cycles = cycleForest(fn);
  const sync = new SyncDependence(fn, cycles);
  const indexOf = new Map(blocks.map(({ id }, index) => [id, index]));
  const indices = (list: readonly Block[]): number[] => list.map((block) => indexOf.get(block) ?? -1);
  const describe = (value: Value, text: string, forks: Block | undefined): InstructionDetails => {
    const divergent = forks !== undefined || (fn.type(value).kind !== 'void' && found.isDivergent(value));
    const trace = () => (forks === undefined ? explainValue(found, value) : explainBranch(found, forks));
    const reasons = divergent ? source.reasons(trace) : [];
    return { ...source.locate(fn, value), text, name: fn.nameOf(value), divergent, reasons };
  };
  return {
    name: fn.name,
    parameters: fn.params.map((param) => describe(param, listing.valueName(param), undefined)),
    blocks: blocks.map(({ id, start, end }) => {
      const divergentBranch = isConditional(fn, id) && found.isDivergentBranch(id);
      const forksAt = (inst: Value): Block | undefined =>
        divergentBranch && inst === fn.last(id) ? id : undefined;
      return {
        name: listing.blockName(id),
        start,
        end,
        instructions: fn.insts(id).map((inst) => describe(inst, listing.instruction(inst), forksAt(inst))),
        successors: indices(fn.successors(id)),
        cycle: cycles.cycleOf(id),
        divergentBranch,
        joins: divergentBranch ? indices(sync.effectsOf(id).joins) : [],
        divergentControl: found.isDivergentControl(id),
      };
    }),
    cycles: Array.from({ length: cycles.count }, (_, cycle) => ({
      header: indices([cycles.header(cycle)])[0],
      entries: indices(cycles.entries(cycle)),
      exits: indices(cycles.exits(cycle)),
      parent: cycles.parent(cycle),
      depth: cycles.depth(cycle),
      divergent: found.isDivergentLoop(cycles.header(cycle)),
    })),
  };
}
