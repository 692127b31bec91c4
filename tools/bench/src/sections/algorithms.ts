import {
  controlDependence,
  cycleForest,
  dominatorTree,
  type Graph,
  graphFromSuccessors,
  postDominatorTree,
} from '@lanewise/cfg';
import { GenKill } from '@lanewise/dataflow';
import { variableLiveness } from '@lanewise/liveness';
import { benchmark } from '@lanewise/llvm-regalloc';
import { divergentLoops, timeBoth } from '@lanewise/llvm-uniformity';
import { SsaRewriter } from '@lanewise/ssa';
import { ms, printTable, type Section, times } from '../section.js';
import { sum, timeTenfold } from '../timing.js';

const SIZES = [3000, 30000];
const VARIABLES = 256;

/** A chain of loops, each around a diamond. */
function loopsOfDiamonds(blockCount: number): Graph {
  const offsets = [[1], [1, 2], [2], [1], [-3, 1]];
  const successors = Array.from({ length: blockCount }, (_, block) =>
    offsets[block % 5].map((offset) => block + offset),
  );
  return graphFromSuccessors([...successors, []]);
}

const readIn = (block: number): number => (block * 7) % VARIABLES;
const writtenIn = (block: number): number => block % VARIABLES;

const algorithms: Record<string, (graph: Graph) => unknown> = {
  'cfg: dominators': dominatorTree,
  'cfg: post-dominators': postDominatorTree,
  'cfg: control dependence': (graph) => controlDependence(graph),
  'cfg: cycles': (graph) => cycleForest(graph),
  [`dataflow: gen/kill, ${VARIABLES} facts`]: (graph) => {
    const problem = new GenKill(graph, { direction: 'backward', meet: 'union', size: VARIABLES });
    for (let block = 0; block < graph.blockCount; block++) {
      problem.gen(block).add(readIn(block));
      problem.kill(block).add(writtenIn(block));
    }
    return problem.solve();
  },
  [`ssa: ${VARIABLES} variables`]: (graph) => {
    let values = 0;
    const rewriter = new SsaRewriter(graph, {
      createPhi: () => values++,
      initialValue: () => values++,
      setPhiOperands() {},
      replaceValue() {},
    });
    for (let block = 0; block < graph.blockCount; block++) {
      rewriter.load(readIn(block), block, values++);
      rewriter.store(writtenIn(block), block, values++);
    }
    rewriter.finish();
  },
  [`liveness: ${VARIABLES} variables`]: (graph) =>
    variableLiveness(graph, VARIABLES, (block, recorder) => {
      recorder.read(readIn(block));
      recorder.write(writtenIn(block));
    }).liveIn(graph.blockCount >> 1),
};

export const algorithmPackages: Section = {
  summary: 'each algorithm package alone, and uniformity and allocation against LLVM',
  async run({ clock, rounds }) {
    const graphs = SIZES.map(loopsOfDiamonds);
    const rows = Object.entries(algorithms).map(([name, run]) => {
      const [small, large] = timeTenfold(
        () => run(graphs[0]),
        () => run(graphs[1]),
        clock,
      );
      return [name, ms(small), ms(large), times(large / small)];
    });
    printTable('Algorithm packages', ['Work', '3,000 blocks, ms', '30,000 blocks, ms', 'Growth'], rows);

    const versus = (work: string, size: string, ours: number, llvm: number): string[] => [
      work,
      size,
      ms(ours),
      ms(llvm),
      times(llvm / ours),
    ];
    const uniformity = SIZES.map((size) => {
      const { ours, llvm } = timeBoth(divergentLoops(size), rounds);
      return versus('uniformity, with dominators and cycles', `${size} blocks`, ours, llvm);
    });
    const allocation = benchmark([10_000, 100_000], true).map(({ instructions, milliseconds, llvm }) =>
      versus(
        'regalloc, with live ranges and coalescing',
        `${instructions} instructions`,
        milliseconds,
        sum([...(llvm?.values() ?? [])]),
      ),
    );
    printTable(
      'Against LLVM 22',
      ['Work', 'Size', 'Lanewise, ms', 'LLVM, ms', 'Speed-up'],
      [...uniformity, ...allocation],
    );
  },
};
