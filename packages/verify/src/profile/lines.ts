/** Gathers the counts of blocks and accesses by source line. */
import { hasTrait, type IrFunction, type IrModule, Op, type SourceLocation, Trait } from '@lanewise/ir';
import { locationOf } from '../location.js';
import { WEIGHTS } from './model.js';
import { accessProblems, divergenceProblems, rounded, sizeProblems } from './problems.js';
import type { AccessCounts, BlockCounts, Counts } from './profiler.js';
import type { AccessProfile, KernelProfile, LineProfile, Problem } from './result.js';

interface Line {
  /** Of its first instruction. */
  location: SourceLocation;
  /** The counts of its busiest block, and their sums over all its instructions. */
  busiest: BlockCounts;
  readonly total: BlockCounts;
  memoryCost: number;
  readonly accesses: AccessProfile[];
  readonly problems: Problem[];
}

/** A driver makes no instruction of these. */
const isFree = (op: Op): boolean =>
  op === Op.Jump || op === Op.Phi || op === Op.Field || op === Op.Copy || hasTrait(op, Trait.Composite);

function profileOf(access: AccessCounts, location: SourceLocation): AccessProfile {
  const { variable, space, kind, requests, actual, least, contention, updates } = access;
  return {
    ...location,
    variable,
    space,
    kind,
    requests,
    ...(space === 'workgroup'
      ? { bankConflicts: rounded(actual / least) }
      : { sectors: rounded(actual / requests), idealSectors: rounded(least / requests) }),
    ...(kind === 'atomic' && {
      contention: rounded(contention / requests),
      hottest: [...updates.values()].reduce((a, b) => Math.max(a, b)),
    }),
  };
}

function costOf({ space, actual, contention, requests, kind }: AccessCounts): number {
  const isLocal = space === 'workgroup';
  const turns = kind === 'atomic' ? contention - requests : 0;
  return isLocal
    ? actual * WEIGHTS.bankPass + turns * WEIGHTS.workgroupAtomic
    : actual * WEIGHTS.sector + turns * WEIGHTS.storageAtomic;
}

function finished(
  { location, busiest, total, memoryCost, accesses, problems }: Line,
  subgroupSize: number,
): LineProfile {
  const worst = (key: 'sectors' | 'bankConflicts' | 'contention'): object => {
    const figures = accesses.flatMap((access) => access[key] ?? []);
    return figures.length > 0 ? { [key]: Math.max(...figures) } : {};
  };
  return {
    ...(location.file !== undefined && { file: location.file }),
    line: location.line,
    executions: busiest.subgroups,
    invocations: busiest.lanes,
    activeLanes: rounded(busiest.lanes / (busiest.subgroups * subgroupSize)),
    ...worst('sectors'),
    ...worst('bankConflicts'),
    ...worst('contention'),
    accesses,
    problems: problems.sort((a, b) => b.waste - a.waste),
    cost: total.subgroups * WEIGHTS.instruction + memoryCost,
    waste: problems.reduce((sum, { waste }) => sum + waste, 0),
  };
}

export function linesOf(
  module: IrModule,
  entry: IrFunction,
  { workgroupSize, model: { subgroupSize } }: Pick<KernelProfile, 'workgroupSize' | 'model'>,
  { accesses, blocks }: Counts,
): LineProfile[] {
  const lines = new Map<string, Line>();
  const lineAt = (location: SourceLocation, busiest: BlockCounts): Line => {
    const key = `${location.file} ${location.line}`;
    const total = { subgroups: 0, lanes: 0, members: 0 };
    const line = lines.get(key) ?? { location, busiest, total, memoryCost: 0, accesses: [], problems: [] };
    lines.set(key, line);
    if (location.column < line.location.column) line.location = location;
    // Of two blocks that run as often, the narrower says more: it is the body of an `if` on one line.
    if ((busiest.subgroups - line.busiest.subgroups || line.busiest.lanes - busiest.lanes) > 0)
      line.busiest = busiest;
    return line;
  };
  let instructions = 0;
  for (const [fn, all] of blocks) {
    for (const [block, counts] of all.entries()) {
      for (const inst of counts ? fn.insts(block) : []) {
        const isImplicit = fn.op(inst) === Op.Return && fn.argCount(inst) === 0;
        if (!counts || isImplicit || fn.op(inst) === Op.Jump || fn.op(inst) === Op.Phi) continue;
        const { total } = lineAt(locationOf(module, { fn, inst }), counts);
        if (isFree(fn.op(inst))) continue;
        total.subgroups += counts.subgroups;
        total.lanes += counts.lanes;
        total.members += counts.members;
        instructions += counts.subgroups;
      }
    }
  }
  for (const access of accesses) {
    const location = locationOf(module, access);
    const line = lineAt(location, blocks.get(access.fn)?.[access.fn.blockOf(access.inst)] as BlockCounts);
    line.memoryCost += costOf(access);
    line.accesses.push(profileOf(access, location));
    line.problems.push(...accessProblems(access, location));
  }
  for (const { location, total, problems } of lines.values())
    if (total.members > 0)
      problems.push(...divergenceProblems(location, total.lanes / total.members, total.subgroups));
  const start = module.sources.locate(entry.span?.start ?? 0, entry.span?.end);
  const width = workgroupSize.reduce((a, b) => a * b);
  const whole = blocks.get(entry)?.[entry.entry];
  for (const problem of sizeProblems(start, width, subgroupSize, instructions))
    if (whole && instructions > 0) lineAt(start, whole).problems.push(problem);
  return [...lines.values()]
    .map((line) => finished(line, subgroupSize))
    .sort((a, b) => b.waste - a.waste || b.cost - a.cost || a.line - b.line);
}
