import { cycleForest, dominatorTree, ListGraph } from '@lanewise/cfg';
import { analyzeUniformity, Behaviour, ProgramBuilder, type Uniformity } from '@lanewise/uniformity';
import { runOpt, writeLlvm } from './llvm.js';
import type { Sample } from './sample.js';

/** One small loop after another, each counting to the lane's index and then adding the count to a total. */
export function divergentLoops(blockCount: number): Sample {
  const loops = Math.floor((blockCount - 1) / 3);
  const graph = new ListGraph(1 + 3 * loops);
  const program = new ProgramBuilder(graph);
  const comparisons = new Set<number>();
  const zero = program.add(-1);
  const one = program.add(-1);
  const lane = program.add(0, [], Behaviour.Divergent);
  let total = zero;
  for (let header = 1; header < graph.blockCount; header += 3) {
    const [body, exit] = [header + 1, header + 2];
    graph.addEdge(header - 1, header);
    graph.addEdge(header, body);
    graph.addEdge(header, exit);
    graph.addEdge(body, header);
    const counter = program.addPhi(header);
    const more = program.add(header, [counter, lane]);
    comparisons.add(more);
    program.setCondition(header, more);
    program.setOperands(counter, [zero, program.add(body, [counter, one])]);
    total = program.add(exit, [counter, total]);
  }
  return { program, comparisons };
}

/** Milliseconds for dominators, cycles and uniformity together. */
export interface Timing {
  readonly llvm: number;
  readonly ours: number;
  /** Our first run at this size, before the JIT has settled. */
  readonly first: number;
}

const WARM_UP_MILLISECONDS = 1000;

const median = (times: number[]): number => times.toSorted((a, b) => a - b)[times.length >> 1];

function analyzeAll({ program }: Sample): Uniformity {
  return analyzeUniformity(program, {
    dominators: dominatorTree(program.graph),
    cycles: cycleForest(program.graph),
  });
}

export function timeBoth(sample: Sample, runs: number): Timing {
  const timeOnce = (): number => {
    const start = performance.now();
    analyzeAll(sample);
    return performance.now() - start;
  };
  const first = timeOnce();
  for (let spent = first; spent < WARM_UP_MILLISECONDS; ) spent += timeOnce();
  const ours = Array.from({ length: 4 * runs }, timeOnce);
  const module = writeLlvm([sample]);
  const llvm = Array.from({ length: runs }, () => timeLlvm(module));
  return { llvm: median(llvm), ours: median(ours), first };
}

/** The last figure in each row of `-time-passes` is the wall time, in seconds. */
function timeLlvm(module: string): number {
  const report = runOpt(module, ['-passes=require<uniformity>', '-time-passes']);
  let seconds = 0;
  for (const name of ['DominatorTreeAnalysis', 'CycleAnalysis', 'UniformityInfoAnalysis']) {
    const row = new RegExp(`([\\d.]+) \\( *[\\d.]+%\\) +${name}$`, 'm').exec(report);
    if (row === null) throw new Error(`opt reported no time for ${name}`);
    seconds += Number(row[1]);
  }
  return 1000 * seconds;
}
