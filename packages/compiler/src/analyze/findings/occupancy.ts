import { NodeKind, type Occupancy, occupancyOf, registersFor } from '@lanewise/analysis';
import { counted, type Global, TARGET } from '@lanewise/ir';
import type { Held } from '../registers.js';
import type { Finding } from '../result.js';
import { lineText } from '../source.js';
import { type Evidence, findingAt, type Group, grouped, sourceOf } from './context.js';

/** Compiling a shader to see what `-O3` makes of it is only worth the time with this few waves. */
const FEW_WAVES = 12;
const LISTED = 3;

/** The first few waves hide the most latency, so losing the last few costs little. */
const costOf = ({ waves, maxWaves, spilledRegisters }: Occupancy): number =>
  (1 - waves / maxWaves) ** 2 / 2 + (spilledRegisters > 0 ? 0.5 : 0);

export function occupancyFindings(evidence: Evidence): Finding[] {
  const { limitedBy } = evidence.report.estimate.occupancy;
  if (limitedBy === 'nothing') return [];
  return [limitedBy === 'registers' ? registerFinding(evidence) : workgroupFinding(evidence)];
}

function registerFinding(evidence: Evidence): Finding {
  const { report } = evidence;
  const { occupancy, peak } = report.estimate;
  const largest = grouped(
    report.atPeak.filter(({ isDivergent }) => isDivergent),
    ({ site, name }) => `${sourceOf(site)} ${name}`,
    ({ atPeak }) => atPeak.length,
  )
    .sort((a, b) => b.work - a.work)
    .slice(0, LISTED);
  const holders = largest.map(({ items, costliest: { name, site }, work }) => {
    const copies = items.length > 1 ? `${items.length} copies of ` : '';
    return `${work} for ${copies}\`${name}\` (${lineText(report.source.lineOf(site))})`;
  });
  const { waves, maxWaves, spilledRegisters } = occupancy;
  const effect = `${waves} of ${maxWaves} waves fit${spilledRegisters > 0 ? `, and ${spilledRegisters} registers spill` : ''}`;
  return findingAt(evidence, report.peakSite, {
    kind: 'register-pressure',
    cost: costOf(occupancy),
    cause: `${peak} divergent registers are live here, so ${effect}. The most go to these: ${holders.join(', ')}.`,
    remedy: registerRemedy(evidence, largest),
  });
}

function registerRemedy({ report, trials }: Evidence, largest: readonly Group<Held>[]): string {
  const { fn, occupancy, peak, layout, peakPosition } = report.estimate;
  const { waves, spilledRegisters } = occupancy;
  const trial = waves <= FEW_WAVES ? trials.reaching(fn.name, waves * 1.25) : undefined;
  if (trial)
    return `Compile with ${trial.flags}, which needs about ${trial.registers} registers and gives ${trial.waves} waves.`;
  const limit =
    spilledRegisters > 0
      ? TARGET.registerFile.registersPerWave
      : registersFor(waves + TARGET.registerFile.waveStep);
  const gain =
    spilledRegisters > 0 ? 'end the spills' : `give ${occupancyOf(limit, undefined, []).waves} waves`;
  const goal = `${peak - limit} fewer would ${gain}.`;
  const isComputed = ({ costliest }: Group<Held>): boolean =>
    layout.values[costliest.atPeak[0]].kind !== NodeKind.Input;
  const { name, atPeak } = (largest.find(isComputed) ?? largest[0]).costliest;
  const { kind, block } = layout.values[atPeak[0]];
  if (kind === NodeKind.Cell) return `${goal} Make \`${name}\` smaller, or move it to workgroup memory.`;
  if (kind === NodeKind.Phi && block?.loop)
    return `${goal} Give each invocation less to carry round the loop, such as a smaller tile.`;
  const values = new Set(atPeak);
  const reader = layout.nodeAt.find(
    (node, position) => position > peakPosition && node?.args.some((arg) => values.has(layout.valueOf(arg))),
  );
  let site = reader?.site;
  while (site?.frame.call && site.frame.first > report.peakSite.frame.first) site = site.frame.call;
  const where = site ? `, at ${lineText(report.source.lineOf(site))}` : '';
  return `${goal} Compute \`${name}\` nearer its next use${where}, or finish with it sooner.`;
}

function workgroupFinding(evidence: Evidence): Finding {
  const { source, estimate } = evidence.report;
  const { occupancy, memory, fn } = estimate;
  const variables = [...memory.globals.values()].filter(({ space }) => space === 'workgroup');
  const largest = variables.reduce((most: Global, global) =>
    global.type.size > most.type.size ? global : most,
  );
  const { waves, maxWaves, workgroupBytes } = occupancy;
  return {
    kind: 'workgroup-memory',
    ...source.locateSpan(largest.span),
    function: fn.name,
    calls: [],
    cost: costOf(occupancy),
    cause: `Each workgroup takes ${workgroupBytes} bytes, in ${counted(variables.length, 'variable')}, so ${waves} of ${maxWaves} waves fit.`,
    remedy: `Make \`${largest.name}\` smaller, or share it among more invocations with a larger workgroup.`,
  };
}
