// Each algorithm package alone. This file is also bundled for Chromium, so it imports nothing of Node's.
import type { Graph } from '@lanewise/cfg';
import type { Workload } from './features.js';

const VARIABLES = 256;
const readIn = (block: number): number => (block * 7) % VARIABLES;
const writtenIn = (block: number): number => block % VARIABLES;

/** The successors in a chain of loops, each around a diamond. */
function loopsOfDiamonds(blockCount: number): number[][] {
  const offsets = [[1], [1, 2], [2], [1], [-3, 1]];
  const successors = Array.from({ length: blockCount }, (_, block) =>
    offsets[block % 5].map((offset) => block + offset),
  );
  return [...successors, []];
}

/** Its source is a number of blocks. Only the first call on each makes the graph. */
function onGraph(name: string, load: () => Promise<(graph: Graph) => unknown>): Workload {
  return {
    name,
    async load() {
      const [{ graphFromSuccessors }, run] = await Promise.all([import('@lanewise/cfg'), load()]);
      const graphs = new Map<unknown, Graph>();
      return (source) => {
        const graph = graphs.get(source) ?? graphFromSuccessors(loopsOfDiamonds(Number(source)));
        graphs.set(source, graph);
        return run(graph);
      };
    },
  };
}

function ofCfg(name: 'dominatorTree' | 'postDominatorTree' | 'controlDependence' | 'cycleForest'): Workload {
  return onGraph(`cfg: ${name}`, async () => (await import('@lanewise/cfg'))[name]);
}

const dataflow = onGraph('dataflow', async () => {
  const { GenKill } = await import('@lanewise/dataflow');
  return (graph) => {
    const problem = new GenKill(graph, { direction: 'backward', meet: 'union', size: VARIABLES });
    for (let block = 0; block < graph.blockCount; block++) {
      problem.gen(block).add(readIn(block));
      problem.kill(block).add(writtenIn(block));
    }
    return problem.solve();
  };
});

const ssa = onGraph('ssa', async () => {
  const { SsaRewriter } = await import('@lanewise/ssa');
  return (graph) => {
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
  };
});

const liveness = onGraph('liveness', async () => {
  const { variableLiveness } = await import('@lanewise/liveness');
  return (graph) =>
    variableLiveness(graph, VARIABLES, (block, recorder) => {
      recorder.read(readIn(block));
      recorder.write(writtenIn(block));
    }).liveIn(graph.blockCount >> 1);
});

/** Every branch diverges, and every join has a phi. */
const uniformity = onGraph('uniformity', async () => {
  const { analyzeUniformity, ProgramBuilder } = await import('@lanewise/uniformity');
  return (graph) => {
    const program = new ProgramBuilder(graph);
    const lane = program.add(0);
    const values = Array.from({ length: graph.blockCount }, (_, block) => program.add(block));
    for (let block = 0; block < graph.blockCount; block++) {
      const sources = graph.predecessors(block).map((from) => values[from]);
      if (sources.length > 1) program.setOperands(program.addPhi(block), sources);
      if (graph.successors(block).length > 1) program.setCondition(block, program.add(block, [lane]));
    }
    return analyzeUniformity(program, { sources: [lane] });
  };
});

const REGISTERS = 16;

/** Half as many values again as there are registers, each written all over the graph. */
const regalloc = onGraph('regalloc', async () => {
  const [{ ProgramBuilder }, { allocate }] = await Promise.all([
    import('@lanewise/liveness'),
    import('@lanewise/regalloc'),
  ]);
  return (graph) => {
    const builder = new ProgramBuilder();
    const values = Array.from({ length: 1.5 * REGISTERS }, () => builder.value());
    builder.routine(graph, { parameters: values });
    for (let block = 0; block < graph.blockCount; block++) {
      const temporary = builder.value();
      builder.block(block);
      builder.instruction(temporary, [values[readIn(block) % values.length]]);
      builder.instruction(values[block % values.length], [temporary]);
    }
    return allocate(builder.finish(), { categories: [{ count: REGISTERS }] });
  };
});

export const algorithms: readonly Workload[] = [
  ...(['dominatorTree', 'postDominatorTree', 'controlDependence', 'cycleForest'] as const).map(ofCfg),
  dataflow,
  ssa,
  liveness,
  uniformity,
  regalloc,
];
