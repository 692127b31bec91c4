import { cycleForest } from '@lanewise/cfg';
import { hash32, type Random, seededRandom } from '@lanewise/cfg/testing';
import { Behaviour } from '@lanewise/uniformity';
import { branchName, type Sample, type Verdict, valueName, valuesByBlock } from './sample.js';

const LANES = 4;

interface Lane {
  readonly index: number;
  readonly values: number[];
  block: number;
  cameFrom: number;
}

/**
 * Runs a sample lane by lane, and gives the values and branches that were seen to differ between lanes
 * that ran them together. Lanes reconverge as early as they can. It stops early once all of `sought` are seen.
 *
 * No analysis looks into an operation, so each is run as a hash of its operands and of the step. That lets
 * every path be taken. For the same reason, a branch that has once parted the lanes may send each anywhere.
 */
export function observeLanes(sample: Sample, runs: number, sought: readonly string[] = []): Verdict {
  const seen: Verdict = new Set();
  const blocks = valuesByBlock(sample);
  // Lanes at the block with the highest number go first, so they catch up with the others.
  const turns: number[] = [];
  for (const [turn, block] of cycleForest(sample.program.graph).postOrder().entries()) turns[block] = turn;
  for (let run = 0; run < runs; run++) {
    runOnce(sample, blocks, turns, seededRandom(run), seen);
    if (sought.length > 0 && sought.every((name) => seen.has(name))) break;
  }
  return seen;
}

function runOnce(
  { program }: Sample,
  blocks: number[][],
  turns: number[],
  random: Random,
  seen: Verdict,
): void {
  const { graph } = program;
  const cases = random(2 ** 30);
  const differ = (results: number[]): boolean => results.some((result) => result !== results[0]);
  let lanes = Array.from(
    { length: LANES },
    (_, index): Lane => ({ index, values: [], block: graph.entry, cameFrom: -1 }),
  );

  for (let step = 0; step < 100 + 10 * graph.blockCount && lanes.length > 1; step++) {
    const { block } = lanes.reduce((first, lane) => (turns[lane.block] > turns[first.block] ? lane : first));
    const active = lanes.filter((lane) => lane.block === block);
    const salt = random(2 ** 30);
    const read = (lane: Lane, value: number): number =>
      program.blockOf(value) < 0 ? value : lane.values[value];
    const compute = (lane: Lane, value: number): number => {
      const operands = program.operands(value);
      if (program.isPhi(value)) return read(lane, operands[graph.predecessors(block).indexOf(lane.cameFrom)]);
      if (program.behaviour(value) === Behaviour.Divergent) return hash32(salt + lane.index);
      const source = program.behaviour(value) === Behaviour.Uniform ? active[0] : lane;
      return operands.reduce((sum, operand) => hash32(sum + read(source, operand)), salt + value);
    };
    const phis = new Map(
      blocks[block]
        .filter((value) => program.isPhi(value))
        .map((phi) => [phi, active.map((lane) => compute(lane, phi))]),
    );
    for (const value of blocks[block]) {
      const results = phis.get(value) ?? active.map((lane) => compute(lane, value));
      for (const [index, lane] of active.entries()) lane.values[value] = results[index];
      if (differ(results)) seen.add(valueName(value));
    }

    const successors = graph.successors(block);
    if (successors.length === 0) {
      lanes = lanes.filter((lane) => lane.block !== block);
      continue;
    }
    for (const lane of active) {
      const condition = successors.length === 1 ? 0 : read(lane, program.condition(block));
      const key = seen.has(branchName(block)) ? salt + lane.index : hash32(cases + block) ^ condition;
      lane.cameFrom = block;
      lane.block = successors[hash32(key) % successors.length];
    }
    if (differ(active.map((lane) => lane.block))) seen.add(branchName(block));
  }
}
