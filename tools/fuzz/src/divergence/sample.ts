import { dominatorTree, type Graph } from '@lanewise/cfg';
import { type Random, randomGraph, seededRandom } from '@lanewise/cfg/testing';
import { Behaviour, ProgramBuilder } from '@lanewise/uniformity';

/**
 * A program that each writer can spell. Values outside blocks are distinct constants. Inside, a `Divergent`
 * value is the lane's index, a `Uniform` one is the first lane's operand, and any other that is no phi takes
 * two operands: a comparison if it is in `comparisons`, and otherwise a sum.
 */
export interface Sample {
  readonly program: ProgramBuilder;
  readonly comparisons: ReadonlySet<number>;
}

/** Odd seeds give irreducible graphs. */
export function randomSample(seed: number): Sample {
  const random = seededRandom(seed);
  const blockCount = 4 + random(random(8) === 0 ? 60 : 16);
  return fillGraph(randomGraph(random, blockCount, seed % 2 === 1 ? 'irreducible' : 'reducible'), random);
}

/** Sources are rare, or one mistake would hide behind everything being divergent anyway. */
function fillGraph(graph: Graph, random: Random): Sample {
  const program = new ProgramBuilder(graph);
  const comparisons = new Set<number>();
  const dominators = dominatorTree(graph);
  const constant = (): number => program.add(-1);
  const shared = constant();
  const lane = program.add(graph.entry, [], Behaviour.Divergent);
  const rarity = 2 + random(graph.blockCount);
  const available: number[][] = [];
  const pick = (values: readonly number[]): number =>
    random(4) === 0 ? constant() : values[values.length - 1 - random(Math.min(values.length, 8))];
  const phis: number[] = [];

  for (const block of dominators.order) {
    const values = block === graph.entry ? [shared] : available[dominators.idom(block)].slice(-16);
    for (let left = graph.predecessors(block).length > 1 ? 1 + random(2) : 0; left > 0; left--) {
      phis.push(program.addPhi(block));
      values.push(program.valueCount - 1);
    }
    for (let left = 1 + random(2); left > 0; left--) {
      const operand = random(4 * rarity) === 0 ? lane : pick(values);
      values.push(
        random(6) === 0
          ? program.add(block, [operand], Behaviour.Uniform)
          : program.add(block, [operand, pick(values)]),
      );
    }
    available[block] = values;
    const ways = graph.successors(block).length;
    if (ways < 2) continue;
    let condition = random(rarity) === 0 ? lane : random(2) === 0 ? shared : pick(values);
    if (random(8) > 0) {
      condition = program.add(block, [condition, constant()]);
      if (ways === 2) comparisons.add(condition);
    }
    program.setCondition(block, condition);
  }
  for (const phi of phis) {
    const style = random(6);
    const operands = graph.predecessors(program.blockOf(phi)).map((from) => {
      if (style === 0) return shared;
      return style === 1 ? constant() : pick(available[from]);
    });
    program.setOperands(phi, operands);
  }
  return { program, comparisons };
}

/** The values of each block, in order. */
export function valuesByBlock({ program }: Sample): number[][] {
  const values = Array.from({ length: program.graph.blockCount }, (): number[] => []);
  for (let value = 0; value < program.valueCount; value++) {
    if (program.blockOf(value) >= 0) values[program.blockOf(value)].push(value);
  }
  return values;
}

/** The names of the values and branches that something finds divergent. */
export type Verdict = Set<string>;

export const valueName = (value: number): string => `v${value}`;
export const branchName = (block: number): string => `b${block}`;

export function verdictOf(
  { program }: Sample,
  analysis: { isDivergent(value: number): boolean; isDivergentBranch(block: number): boolean },
): Verdict {
  const verdict: Verdict = new Set();
  for (let value = 0; value < program.valueCount; value++)
    if (analysis.isDivergent(value)) verdict.add(valueName(value));
  for (let block = 0; block < program.graph.blockCount; block++)
    if (analysis.isDivergentBranch(block)) verdict.add(branchName(block));
  return verdict;
}

/** A copy in which the always-uniform values of some blocks are ordinary operations. */
export function withoutAlwaysUniform(
  { program, comparisons }: Sample,
  isAffected: (block: number) => boolean,
): Sample {
  const copy = new ProgramBuilder(program.graph);
  for (let value = 0; value < program.valueCount; value++) {
    const [block, operands, behaviour] = [
      program.blockOf(value),
      program.operands(value),
      program.behaviour(value),
    ];
    if (program.isPhi(value)) copy.addPhi(block, operands);
    else if (behaviour === Behaviour.Uniform && isAffected(block))
      copy.add(block, [operands[0], operands[0]]);
    else copy.add(block, operands, behaviour);
  }
  for (let block = 0; block < program.graph.blockCount; block++)
    copy.setCondition(block, program.condition(block));
  return { program: copy, comparisons };
}
