import { dominatorTree, type Graph, graphFromSuccessors, ListGraph, reversePostOrder } from '@lanewise/cfg';
import { type Random, randomGraph, seededRandom } from '@lanewise/cfg/testing';
import { describe, expect, test } from 'vitest';
import { SsaBuilder, type SsaHost, SsaRewriter } from '../src/index.js';

/** `target = source`; without a source it writes a new value, and without a target it only reads. */
interface Statement {
  target?: number;
  source?: number;
  value?: number;
}

const ZERO = 0;

class Host implements SsaHost {
  readonly blockOf = [0];
  readonly phis = new Map<number, number[]>();
  readonly replaced = new Map<number, number>();
  created = 0;
  value = (block: number) => this.blockOf.push(block) - 1;
  final = (value: number) => this.replaced.get(value) ?? value;
  initialValue = () => ZERO;
  setPhiOperands = (phi: number, operands: number[]) => void this.phis.set(phi, operands);
  replaceValue = (value: number, replacement: number) => void this.replaced.set(value, replacement);
  createPhi(block: number) {
    this.created++;
    return this.value(block);
  }
}

function rewrite(graph: Graph, code: Statement[][]) {
  const host = new Host();
  const rewriter = new SsaRewriter(graph, host);
  for (let block = graph.blockCount - 1; block >= 0; block--) {
    for (const statement of code[block]) {
      statement.value = host.value(block);
      if (statement.source !== undefined) rewriter.load(statement.source, block, statement.value);
      if (statement.target !== undefined) rewriter.store(statement.target, block, statement.value);
    }
  }
  rewriter.finish();
  expect(host.created).toBe(host.phis.size);
  return { host, built: graph };
}

function build(graph: Graph, code: Statement[][]) {
  const host = new Host();
  const built = new ListGraph(graph.blockCount);
  const builder = new SsaBuilder(built, host);
  for (const block of reversePostOrder(graph)) {
    for (const statement of code[block]) {
      statement.value =
        statement.source === undefined ? host.value(block) : builder.read(statement.source, block);
      if (statement.target !== undefined) builder.write(statement.target, block, statement.value);
    }
    for (const next of graph.successors(block)) {
      built.addEdge(block, next);
      // Every seventh block is left for `finish` to seal.
      if (built.predecessors(next).length === graph.predecessors(next).length && next % 7 > 0)
        builder.seal(next);
    }
  }
  builder.finish();
  return { host, built };
}

/** Walks a random path, running the variables and the SSA form side by side. */
function readsAgree(graph: Graph, code: Statement[][], host: Host, random: Random) {
  const variables: number[] = [];
  const values = [ZERO];
  let fresh = 1;
  for (let block = 0, steps = 0; steps < 200; steps++) {
    for (const { target, source, value = -1 } of code[block]) {
      if (source === undefined) values[value] = fresh++;
      else if (values[host.final(value)] !== (variables[source] ?? ZERO)) return false;
      if (target !== undefined) variables[target] = values[host.final(value)];
    }
    const successors = graph.successors(block);
    if (successors.length === 0) break;
    const next = successors[random(successors.length)];
    const edge = graph.predecessors(next).indexOf(block);
    const arriving = [...host.phis]
      .filter(([phi]) => host.blockOf[phi] === next)
      .map(([phi, from]) => [phi, values[from[edge]]]);
    for (const [phi, value] of arriving) values[phi] = value;
    block = next;
  }
  return true;
}

/** A phi is needless if every way back through phis leads to one other value. */
function isNeedless(host: Host, phi: number) {
  const behind = (stop: number) => {
    const seen = new Set([phi]);
    for (const value of seen)
      if (value !== stop) for (const operand of host.phis.get(value) ?? []) seen.add(operand);
    return [...seen];
  };
  return behind(-1).some(
    (stop) => stop !== phi && behind(stop).every((value) => value === stop || host.phis.has(value)),
  );
}

describe.each([
  ['the rewriter', rewrite],
  ['the builder', build],
])('%s', (_name, construct) => {
  test('gives each read its value, with no needless phi', () => {
    for (let seed = 0; seed < 500; seed++) {
      const random = seededRandom(seed);
      const large = seed % 10 === 0;
      const graph = randomGraph(random, large ? 150 : 4 + random(20), seed % 3 ? 'irreducible' : 'reducible');
      const variable = () => (random(3) === 0 ? undefined : random(large ? 12 : 4));
      const code = Array.from({ length: graph.blockCount }, () =>
        Array.from({ length: random(large ? 2 : 3) }, () => ({ target: variable(), source: variable() })),
      );
      const { host, built } = construct(graph, code);
      const dominators = dominatorTree(built);
      for (let run = 0; run < 5; run++)
        expect(readsAgree(built, code, host, random), `seed ${seed}`).toBe(true);
      const faulty = [...host.phis].filter(
        ([phi, operands]) =>
          (!large && isNeedless(host, phi)) ||
          operands.some(
            (operand, edge) =>
              host.replaced.has(operand) ||
              !dominators.dominates(host.blockOf[operand], built.predecessors(host.blockOf[phi])[edge]),
          ),
      );
      expect(faulty, `seed ${seed}`).toEqual([]);
    }
  });

  test('leaves no phi cycle in an irreducible loop that only copies', () => {
    const copy = () => [{ target: 0, source: 0 }];
    const { host } = construct(graphFromSuccessors([[1, 2], [2], [1, 3], []]), [
      [{ target: 0 }],
      copy(),
      copy(),
      copy(),
    ]);
    expect(host.phis.size).toBe(0);
  });

  test('takes 5,000 variables across 30,000 blocks', () => {
    const count = 30_001;
    const graph = graphFromSuccessors(
      Array.from({ length: count }, (_, b) =>
        b === count - 1 ? [] : b % 2 === 0 ? [b + 1, b + 2] : [b + 1],
      ),
    );
    const code: Statement[][] = Array.from({ length: count }, (_, b) =>
      b % 2 === 1 && b < 5000 ? [{ target: b }] : [],
    );
    code[0] = Array.from({ length: 5000 }, (_, target) => ({ target }));
    code[count - 1] = Array.from({ length: 5000 }, (_, source) => ({ source }));
    expect(construct(graph, code).host.phis.size).toBe(2500);
  });

  test('refuses a graph whose entry is a loop header', () => {
    expect(() => construct(graphFromSuccessors([[0]]), [[{ source: 0 }]])).toThrow('entry block');
  });
});

test('unreachable blocks neither make phis nor hang', () => {
  const code: Statement[][] = [[{ target: 0 }], [{ source: 0 }], [{ target: 0 }], [{ source: 1, target: 1 }]];
  const { host } = rewrite(graphFromSuccessors([[1], [], [1], [3]]), code);
  expect([code[1][0], code[3][0]].map(({ value = -1 }) => host.final(value))).toEqual([
    code[0][0].value,
    ZERO,
  ]);
});
