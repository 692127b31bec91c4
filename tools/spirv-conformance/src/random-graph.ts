import { dominatorTree, graphFromSuccessors } from '@lanewise/cfg';
import { Random } from '@lanewise/oracles';

/** How many blocks a run may visit before only forward edges are taken. */
const FUEL = 24;

/** Successors for each block. The first of each leads forward, so that a run can always end. */
function randomEdges(random: Random): number[][] {
  const count = random.between(3, random.chance(0.1) ? 30 : 12);
  const successors = Array.from({ length: count }, (): number[] => []);
  for (let block = 1; block < count; block++)
    successors[random.between(Math.max(0, block - 3), block - 1)].push(block);
  const backward = random.fraction();
  for (let block = 0; block < count - 1; block++) {
    const targets = successors[block];
    if (targets.length === 0 && random.chance(0.15)) continue;
    if (targets.length === 0) targets.push(random.between(block + 1, count - 1));
    for (let extra = random.pick([0, 1, 1, 1, 3]); extra > 0; extra--) {
      const target = random.between(random.chance(backward) ? 1 : block + 1, count - 1);
      if (!targets.includes(target)) targets.push(target);
    }
  }
  return successors;
}

function terminator(block: number, targets: readonly number[]): string[] {
  if (targets.length < 2) return [targets.length === 0 ? `return %y${block}` : `jump b${targets[0]}`];
  const choice = [
    `%high${block} = shiftRight %y${block}, 16u`,
    `%roll${block} = remainder %high${block}, ${targets.length}u`,
    `%fresh${block} = less %n${block}, ${FUEL}u`,
    `%way${block} = select 0u, %roll${block}, %fresh${block}`,
  ];
  if (targets.length === 2)
    return [
      ...choice,
      `%first${block} = equal %way${block}, 0u`,
      `branch %first${block}, b${targets[0]}, b${targets[1]}`,
    ];
  return [
    ...choice,
    `switch %way${block}, ${targets.map((target, i) => `${i === 1 ? 'default' : i}: b${target}`).join(', ')}`,
  ];
}

/**
 * The IR text of a function `@g<seed>(u32) -> u32` over a random graph with no merge marks. Its result hashes the
 * path taken. Each block also uses a value from one of its dominators, which restructuring has to keep in reach.
 */
export function randomGraph(seed: number): string {
  const random = new Random(seed);
  const successors = randomEdges(random);
  const graph = graphFromSuccessors(successors);
  const dominators = dominatorTree(graph);
  const lines = [`fn @g${seed}(%x0: u32) -> u32 unstructured {`];
  successors.forEach((targets, block) => {
    const phi = (name: string): string =>
      `u32 = phi ${graph
        .predecessors(block)
        .map((from) => `b${from}: %${name}${from}`)
        .join(', ')}`;
    let above = Math.max(0, dominators.idom(block));
    while (above > 0 && random.chance(0.5)) above = dominators.idom(above);
    lines.push(
      `b${block}:`,
      ...(block === 0
        ? ['%n0 = copy 0u']
        : [`%x${block}: ${phi('y')}`, `%m${block}: ${phi('n')}`, `%n${block} = add %m${block}, 1u`]),
      `%mixed${block} = multiply %x${block}, ${(random.word() | 1) >>> 0}u`,
      `%y${block} = add %mixed${block}, ${block === 0 ? `${random.word()}u` : `%mixed${above}`}`,
      ...terminator(block, targets),
    );
  });
  return `${lines.join('\n')}\n}`;
}
