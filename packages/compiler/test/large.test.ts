import { runOnWords } from '@lanewise/oracles';
import { needDevice } from '@lanewise/oracles/testing';
import { describe, expect, test } from 'vitest';
import { analyze, compile, originalPosition } from '../src/index.js';
import { chain, kernel } from './shaders.js';

describe('a join of many edges', () => {
  const switchOver = (cases, variables) =>
    kernel(`${chain(variables, (i) => `var v${i} = io[1] + ${i}u;`)}
      switch io[7] { ${chain(cases, (i) => `case ${i}u { v${i % variables} *= ${i + 2}u; }`)} default {} }
      var sum = 0u; ${chain(variables, (i) => `sum += v${i};`)} io[0] = sum;`);
  const phisOf = (source) => compile(source, { target: 'ir', verifyIr: true }).code.match(/= phi /g) ?? [];

  test('gets phis for a few variables', () => {
    expect(phisOf(switchOver(200, 3))).toHaveLength(3);
  });

  test('gets none where each edge changes a variable of its own', async (context) => {
    const source = switchOver(200, 200);
    expect(phisOf(source)).toHaveLength(0);
    const device = await needDevice(context, 'lavapipe');
    expect((await runOnWords(device, compile(source).code))[0]).toBe((200 * 201) / 2 + 8 * 8);
  });
});

describe('private variables down a chain of calls', () => {
  const reasonAt = (length) => {
    const links = chain(
      length,
      (i) => `var<private> g${i + 1}: u32; fn f${i + 1}() { f${i}(); g${i + 1} += g${i}; }\n`,
    );
    const first = 'var<private> g0: u32; fn f0() { g0++; }';
    const source = kernel(`f${length}(); if g0 > 3u { io[0] = g${length}; }`, `${first}\n${links}`);
    return analyze(source).entryPoints[0].divergentBranches[0]?.reasons.at(-1);
  };

  test('are followed', () => {
    expect(reasonAt(40)).toBeUndefined();
  });

  test('are taken to vary once following them all would cost too much', () => {
    expect(reasonAt(400)).toMatch(/'g0' passes through too many calls to follow/);
  });
});

test('a source map stays true across a long function', () => {
  const source = kernel(chain(3000, (i) => `if (io[1] + 1u) * 2u > ${i}u { io[${i}] = 1u; }\n`));
  const { code, map } = compile(source, { level: 0, sourceMap: true });
  const lines = code.split('\n');
  const lineNum = lines.findIndex((line) => line.includes('io[2999]')) + 1;
  const linePos = lines[lineNum - 1].indexOf('io') + 1;
  expect(originalPosition(map, { lineNum, linePos })).toMatchObject({ line: 3003 });
});
