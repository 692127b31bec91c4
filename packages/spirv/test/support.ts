import { runCompute } from '@lanewise/interpreter';
import { type IrModule, printModule, verifyModule } from '@lanewise/ir';
import { dawnError, glslToSpirv, spirvAssemble } from '@lanewise/oracles';
import { needDevice, needProgram, type Skippable } from '@lanewise/oracles/testing';
import { readSpirv } from '@lanewise/spirv';
import { writeWgsl } from '@lanewise/webgpu';
import { expect } from 'vitest';

export function glsl(context: Skippable, stage: 'comp' | 'vert' | 'frag', text: string) {
  needProgram(context, 'glslang');
  return glslToSpirv(`#version 450\n${text}`, stage, ['--target-env', 'vulkan1.1']);
}

/** A compute shader over `%words`, an array of `%uint`, whose `%p0` and `%p1` point to the first two. */
export function assembled(context: Skippable, body: string, declarations = '', helpers = '') {
  needProgram(context, 'spirv-as');
  return spirvAssemble(`OpCapability Shader
    OpMemoryModel Logical GLSL450
    OpEntryPoint GLCompute %main "main"
    OpExecutionMode %main LocalSize 1 1 1
    OpDecorate %array ArrayStride 4
    OpMemberDecorate %block 0 Offset 0
    OpDecorate %block Block
    OpDecorate %words DescriptorSet 0
    OpDecorate %words Binding 0
    %void = OpTypeVoid
    %action = OpTypeFunction %void
    %bool = OpTypeBool
    %float = OpTypeFloat 32
    %uint = OpTypeInt 32 0
    %zero = OpConstant %uint 0
    %one = OpConstant %uint 1
    %array = OpTypeRuntimeArray %uint
    %block = OpTypeStruct %array
    %toBlock = OpTypePointer StorageBuffer %block
    %toWord = OpTypePointer StorageBuffer %uint
    %words = OpVariable %toBlock StorageBuffer
    ${declarations}
    ${helpers}
    %main = OpFunction %void None %action
    %entry = OpLabel
    %p0 = OpAccessChain %toWord %words %zero %zero
    %p1 = OpAccessChain %toWord %words %zero %one
    ${body}
    OpReturn
    OpFunctionEnd`);
}

/** Reads a binary, and checks that Dawn accepts its WGSL. */
export async function translate(context: Skippable, words: Uint32Array) {
  await needDevice(context, 'null');
  const { module, diagnostics } = readSpirv(words);
  verifyModule(module);
  const ir = printModule(module);
  const { code } = writeWgsl(readSpirv(words).module);
  expect(await dawnError(code), code).toBeUndefined();
  return { module, ir, code, diagnostics };
}

/** The words of binding 0 after one workgroup. */
export function run(words: Uint32Array, input: number[]) {
  const data = Uint32Array.from(input);
  const { faults } = runCompute(readSpirv(words).module, { buffers: [{ group: 0, binding: 0, data }] });
  expect(faults).toEqual([]);
  return [...data];
}

export const handles = ({ globals }: IrModule) =>
  globals
    .filter(({ space }) => space === 'handle')
    .map(({ name, group, binding, type }) => `${group}.${binding} ${name} ${type.name}`)
    .sort();
