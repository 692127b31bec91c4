import { graphFromSuccessors } from '@lanewise/cfg';
import { needProgram } from '@lanewise/oracles/testing';
import { analyzeUniformity, Behaviour, ProgramBuilder } from '@lanewise/uniformity';
import { describe, expect, test } from 'vitest';
import { divergentLoops, timeBoth } from '../src/divergence/bench.js';
import { compareWithLlvm, OUTCOMES } from '../src/divergence/compare.js';
import { checkGenerated } from '../src/divergence/generated.js';
import { observeLanes } from '../src/divergence/lanes.js';
import { askLlvm } from '../src/divergence/llvm.js';
import { randomSample, valueName } from '../src/divergence/sample.js';

test('random graphs agree with LLVM, or are settled against it', (context) => {
  needProgram(context, 'opt');
  const results = compareWithLlvm(Array.from({ length: 200 }, (_, seed) => randomSample(seed)));
  expect(results.filter(({ outcome }) => OUTCOMES[outcome].fails)).toEqual([]);
  expect(results.filter(({ outcome }) => outcome === 'agree').length).toBeGreaterThan(185);
});

test('nothing called uniform differs between lanes in generated WGSL', () => {
  for (let seed = 0; seed < 16; seed++) {
    const { checks, faults } = checkGenerated(seed);
    expect([...faults], `seed ${seed}`).toEqual([]);
    expect(checks).toBeGreaterThan(0);
  }
});

test('the benchmark gives both sides the same work', (context) => {
  needProgram(context, 'opt');
  const sample = divergentLoops(30);
  expect(compareWithLlvm([sample])[0].outcome).toBe('agree');
  expect(timeBoth(sample, 1).llvm).not.toBeNaN();
});

/** Each kind of disagreement, at its smallest. `divergent` lists the branches that depend on the lane. */
const KINDS = [
  {
    reason: 'lanes that all meet at the header of an irreducible cycle take its exit together',
    successors: [[1, 2], [2, 3], [2, 1], []],
    divergent: [2],
    differs: false,
    subject: (program: ProgramBuilder) => useOf(program, 1, 3),
  },
  {
    reason:
      'lanes that leave a loop in different iterations can leave by different edges, so a phi of constants differs',
    successors: [[1], [2, 3], [3, 1], []],
    divergent: [2],
    differs: true,
    subject: (program: ProgramBuilder) => program.addPhi(3, [program.add(-1), program.add(-1)]),
  },
  {
    reason: 'a divergent branch in the header itself can send only some lanes past a uniform exit',
    successors: [[1], [2, 1], [3, 1], []],
    divergent: [1],
    differs: true,
    subject: (program: ProgramBuilder) => useOf(program, 1, 3),
  },
  {
    reason: 'an exit into the next loop leaves two loops, though its depth is only one less',
    successors: [[1], [2], [3], [2, 4, 5], [1], [5, 6], []],
    divergent: [3],
    differs: true,
    subject: (program: ProgramBuilder) => useOf(program, 1, 6),
  },
  {
    reason: 'that same exit does not part the lanes that stay in the outer loop',
    successors: [[1], [2], [3, 4], [2, 5], [1], [5, 6], []],
    divergent: [3],
    differs: false,
    subject: (program: ProgramBuilder) => useOf(program, 2, 4),
  },
  {
    reason: 'an always-uniform value differs between the groups of lanes that leave a divergent cycle',
    successors: [[1, 2], [2], [1, 3], []],
    divergent: [0],
    differs: true,
    subject: (program: ProgramBuilder) => {
      const broadcast = program.add(2, [program.add(-1)], Behaviour.Uniform);
      return program.add(3, [broadcast, broadcast]);
    },
  },
];

function useOf(program: ProgramBuilder, definedIn: number, usedIn: number) {
  const value = program.add(definedIn, [program.add(-1), program.add(-1)]);
  return program.add(usedIn, [value, value]);
}

describe.each(KINDS)('$reason', ({ successors, divergent, differs, subject }) => {
  const program = new ProgramBuilder(graphFromSuccessors(successors));
  const lane = program.add(0, [], Behaviour.Divergent);
  const value = subject(program);
  for (const [block, targets] of successors.entries()) {
    if (targets.length < 2) continue;
    program.setCondition(
      block,
      program.add(block, [divergent.includes(block) ? lane : program.add(-1), program.add(-1)]),
    );
  }
  const sample = { program, comparisons: new Set<number>() };

  test('the lanes side with us', () => {
    expect(observeLanes(sample, 200).has(valueName(value))).toBe(differs);
    expect(analyzeUniformity(program).isDivergent(value)).toBe(differs);
  });

  test('LLVM 22 says the opposite', (context) => {
    needProgram(context, 'opt');
    expect(askLlvm([sample])[0].verdict.has(valueName(value))).toBe(!differs);
  });
});
