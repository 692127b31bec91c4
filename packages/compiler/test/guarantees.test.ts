import { parseModule } from '@lanewise/ir';
import { glslToSpirv, spirvDisassemble, spirvValError } from '@lanewise/oracles';
import { needProgram } from '@lanewise/oracles/testing';
import { expect, test } from 'vitest';
import { compile } from '../src/index.js';

test('precise, coherent and volatile survive into SPIR-V, and warn on the way to WGSL', (context) => {
  needProgram(context, 'glslang');
  needProgram(context, 'spirv-val');
  const words = glslToSpirv(
    `#version 450
    layout(binding = 0) coherent volatile buffer B { float x; float y; } b;
    void main() { precise float sum = b.x * b.x + b.x; b.y = sum; }`,
    'comp',
  );
  expect(compile(words).diagnostics.map(({ message }) => message.split(',')[0])).toEqual([
    'WGSL has no NoContraction',
    'WGSL has no Volatile',
  ]);
  const { code, diagnostics } = compile(words, { target: 'spirv', level: 3 });
  const text = spirvDisassemble(code);
  expect([diagnostics, spirvValError(code)]).toEqual([[], undefined]);
  expect(text.match(/NoContraction|Coherent|Volatile/g)?.sort()).toEqual([
    'Coherent',
    'NoContraction',
    'NoContraction',
    'Volatile',
  ]);
  expect(text.match(/OpLoad %float/g)).toHaveLength(3);
  expect(parseModule(compile(words, { target: 'ir' }).code).guarantees).toEqual([
    'no_contraction',
    'coherent',
    'volatile',
  ]);
});
