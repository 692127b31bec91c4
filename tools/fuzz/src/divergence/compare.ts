import { analyzeUniformity } from '@lanewise/uniformity';
import { analyzeAsIr } from './ir.js';
import { observeLanes } from './lanes.js';
import { askLlvm, type LlvmAnswer } from './llvm.js';
import { type Sample, type Verdict, verdictOf, withoutAlwaysUniform } from './sample.js';

/** How each comparison can come out, and whether that counts against us. */
export const OUTCOMES = {
  agree: { fails: false, text: 'every value and branch agrees' },
  llvmUnsound: { fails: false, text: 'LLVM calls uniform what lanes were seen to differ on' },
  llvmCautious: { fails: false, text: 'only LLVM says divergent, and no lanes differed' },
  llvmUnsteady: {
    fails: false,
    text: 'only we say divergent, and no lanes differed; LLVM agrees once empty blocks are added',
  },
  outOfStep: {
    fails: false,
    text: 'only we say divergent, and no lanes differed; it comes from an always-uniform value in a divergent cycle',
  },
  cautious: { fails: true, text: 'only we say divergent, and nothing bears that out' },
  unsound: { fails: true, text: 'we call uniform what lanes were seen to differ on' },
  headers: { fails: true, text: 'the cycle headers differ' },
  ir: { fails: true, text: 'the analysis of our IR differs from that of the plain program' },
} as const;

export type Outcome = keyof typeof OUTCOMES;

export interface Comparison {
  readonly outcome: Outcome;
  /** The values and branches that the outcome is about. */
  readonly names: readonly string[];
}

/** A comparison in which we call `unseen` divergent, though neither LLVM nor the lanes did. */
interface Dispute extends Comparison {
  readonly unseen?: readonly string[];
}

const RUNS_IF_AGREED = 4;
const RUNS_TO_SETTLE = 300;

const without = (names: Iterable<string>, verdict: Verdict): string[] =>
  [...names].filter((name) => !verdict.has(name));

/**
 * Compares with LLVM, and settles each disagreement by running the sample lane by lane. Both analyses mark
 * more than can differ, so what we mark and no run bears out must at least follow from LLVM's own rules:
 * it is asked again about a sample that avoids its faults.
 */
export function compareWithLlvm(samples: readonly Sample[]): Comparison[] {
  const results = askLlvm(samples).map((answer, index) => compare(samples[index], answer));
  const disputed = results.flatMap(({ unseen }, index) => (unseen?.length ? [index] : []));
  const variants = disputed.flatMap((index) => [samples[index], withPlainCycles(samples[index])]);
  const answers = askLlvm(variants, 'padded');
  for (const [at, index] of disputed.entries()) {
    const { outcome, unseen = [] } = results[index];
    const afterPadding = without(unseen, answers[2 * at].verdict);
    const unexplained = without(afterPadding, answers[2 * at + 1].verdict);
    if (unexplained.length > 0) results[index] = { outcome: 'cautious', names: unexplained };
    else if (outcome !== 'llvmUnsound')
      results[index] = { outcome: afterPadding.length > 0 ? 'outOfStep' : 'llvmUnsteady', names: unseen };
  }
  return results.map(({ outcome, names }) => ({ outcome, names }));
}

/** LLVM does not follow an always-uniform value out of a cycle that is divergent throughout, but does follow any other. */
function withPlainCycles(sample: Sample): Sample {
  const analysis = analyzeUniformity(sample.program);
  return withoutAlwaysUniform(sample, (block) => {
    const cycle = analysis.cycles.cycleOf(block);
    return cycle >= 0 && analysis.isDivergentCycle(cycle);
  });
}

function compare(sample: Sample, llvm: LlvmAnswer): Dispute {
  const analysis = analyzeUniformity(sample.program);
  const { cycles } = analysis;
  if (llvm.headers.length !== cycles.count || !llvm.headers.every((block) => cycles.isHeader(block))) {
    return { outcome: 'headers', names: [] };
  }
  const ours = verdictOf(sample, analysis);
  const onIr = analyzeAsIr(sample);
  const irOnly = [...without(ours, onIr), ...without(onIr, ours)];
  if (irOnly.length > 0) return { outcome: 'ir', names: irOnly };

  const onlyOurs = without(ours, llvm.verdict);
  const onlyTheirs = without(llvm.verdict, ours);
  const disagreed = [...onlyOurs, ...onlyTheirs];
  const seen = observeLanes(sample, disagreed.length === 0 ? RUNS_IF_AGREED : RUNS_TO_SETTLE, disagreed);
  if (without(seen, ours).length > 0) return { outcome: 'unsound', names: without(seen, ours) };
  if (onlyOurs.length === 0)
    return { outcome: onlyTheirs.length === 0 ? 'agree' : 'llvmCautious', names: onlyTheirs };
  const missed = without(seen, llvm.verdict);
  return {
    outcome: missed.length > 0 ? 'llvmUnsound' : 'cautious',
    names: missed,
    unseen: without(onlyOurs, seen),
  };
}
