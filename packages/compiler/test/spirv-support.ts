import { glslToSpirv, spirvDisassemble, spirvValError } from '@lanewise/oracles';
import { needProgram, type Skippable } from '@lanewise/oracles/testing';
import { expect } from 'vitest';
import { compile, type Level } from '../src/index.js';

export const LEVELS: Level[] = [0, 1, 2, 3];

export function glsl(
  context: Skippable,
  stage: 'comp' | 'vert' | 'frag',
  text: string,
  flags = ['--target-env', 'vulkan1.1'],
) {
  needProgram(context, 'glslang');
  needProgram(context, 'spirv-val');
  return glslToSpirv(`#version 450\n${text}`, stage, flags);
}

/** The listing of SPIR-V that has been optimised, with no warning, into SPIR-V that is valid. */
export function rewritten(words: Uint32Array, level: Level = 2, environment = 'vulkan1.1') {
  const { code, diagnostics } = compile(words, { target: 'spirv', level, verifyIr: true });
  const text = spirvDisassemble(code);
  expect([diagnostics, spirvValError(code, ['--target-env', environment])], text).toEqual([[], undefined]);
  return text;
}
