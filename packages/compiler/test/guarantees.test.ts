/** What SPIR-V asks of memory and arithmetic keeps its effect, in SPIR-V and in WGSL, or is refused. */
import { runCompute } from '@lanewise/interpreter';
import { parseModule } from '@lanewise/ir';
import { spirvAssemble, spirvDisassemble } from '@lanewise/oracles';
import { needProgram, type Skippable } from '@lanewise/oracles/testing';
import { describe, expect, test } from 'vitest';
import { compile, readSource } from '../src/index.js';
import { glsl, LEVELS, rewritten } from './spirv-support.js';

test('precise, coherent and volatile survive into SPIR-V', (context) => {
  const words = glsl(
    context,
    'comp',
    `layout(binding = 0) coherent volatile buffer B { float x; float y; } b;
    void main() { precise float sum = b.x * b.x + b.x; b.y = sum; }`,
  );
  const text = rewritten(words, 3);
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

test('precise arithmetic becomes WGSL only on request', (context) => {
  const words = glsl(
    context,
    'comp',
    'layout(binding = 0) buffer B { float x, y; }; void main() { precise float lost = (x + y) - x - y; y = lost; }',
  );
  const text = compile(words, { target: 'ir' }).code;
  expect(() => compile(words)).toThrow(/cannot express NoContraction.*--allow-contraction/);
  expect(() => compile(text, { format: 'ir' })).toThrow('NoContraction');
  expect(compile(words, { allowContraction: true }).code).toContain('@compute');
});

describe('a Coherent variable', () => {
  const withFlag = (context: Skippable, body: string, declarations = '') =>
    glsl(
      context,
      'comp',
      `layout(binding = 0) coherent buffer F { uint flag; }; layout(binding = 1) coherent buffer D { uint data; };
      ${declarations} void main() { if (gl_WorkGroupID.x == 0) flag = 1; else { ${body} } }`,
    );

  test.for([
    ['while (flag == 0) {}'],
    ['uint seen; do { seen = flag; } while (seen == 0);'],
    ['bool isDone = false; while (!isDone) { if (flag == 1) isDone = true; }'],
    ['for (;;) { if (flag == 1) return; }'],
    ['while (!isReady()) {}', 'bool isReady() { return flag == 1; }'],
    ['uint seen = 0; while (seen == 0) look(seen);', 'void look(out uint seen) { seen = flag; }'],
  ])('is atomic if a loop waits for it: %s', ([body, declarations], context) => {
    const { code, diagnostics } = compile(withFlag(context, body, declarations));
    expect([code, diagnostics]).toEqual([expect.stringMatching(/atomicLoad\(&F_block.flag\)/), []]);
  });

  test('stays plain if no loop does', (context) => {
    const words = withFlag(context, 'if (flag > 1) for (int i = 0; i < 4; i++) data += flag;');
    expect(compile(words).code).not.toContain('atomic');
  });

  test('is refused as the flag of a message to another workgroup', (context) => {
    const body = 'while (flag == 0) {} data++; memoryBarrierBuffer(); barrier(); flag = 2;';
    expect(() => compile(withFlag(context, body))).toThrow(/makes 'D_block' visible to other workgroups/);
  });

  test('is refused if it is an image that a loop waits for', (context) => {
    const text = `layout(binding = 0, r32ui) coherent uniform uimage2D flags;
      void main() { while (imageLoad(flags, ivec2(0)).x == 0) {} imageStore(flags, ivec2(1), uvec4(1)); }`;
    expect(() => compile(glsl(context, 'comp', text))).toThrow("polled image in variable 'flags'");
  });
});

test('volatile memory becomes atomic in WGSL, with the same bytes', (context) => {
  const words = glsl(
    context,
    'comp',
    'layout(binding = 0) volatile buffer B { float x; vec2 y; } b; void main() { b.y = vec2(b.x * b.x, b.y.x); }',
  );
  const { code } = compile(words);
  expect(code.match(/atomicLoad/g)).toHaveLength(3);
  const data = Float32Array.of(3, 0, 5, 0);
  runCompute(readSource(code).module, { buffers: [{ group: 0, binding: 0, data }] });
  expect([...data]).toEqual([3, 0, 9, 5]);
});

test.for(LEVELS)('at level %s, a store to an Aliased buffer is seen through the other', (level, context) => {
  needProgram(context, 'spirv-as');
  const words = spirvAssemble(`OpCapability Shader
    OpMemoryModel Logical GLSL450
    OpEntryPoint GLCompute %main "main"
    OpExecutionMode %main LocalSize 1 1 1
    OpDecorate %S Block
    OpMemberDecorate %S 0 Offset 0
    OpMemberDecorate %S 1 Offset 4
    ${['%a', '%b'].map((v, i) => `OpDecorate ${v} DescriptorSet 0\nOpDecorate ${v} Binding ${i}\nOpDecorate ${v} Aliased`).join('\n')}
    %void = OpTypeVoid
    %action = OpTypeFunction %void
    %uint = OpTypeInt 32 0
    %S = OpTypeStruct %uint %uint
    %toS = OpTypePointer StorageBuffer %S
    %toWord = OpTypePointer StorageBuffer %uint
    %0u = OpConstant %uint 0
    %1u = OpConstant %uint 1
    %2u = OpConstant %uint 2
    %a = OpVariable %toS StorageBuffer
    %b = OpVariable %toS StorageBuffer
    %main = OpFunction %void None %action
    %entry = OpLabel
    %pa = OpAccessChain %toWord %a %0u
    %pb = OpAccessChain %toWord %b %0u
    %out = OpAccessChain %toWord %a %1u
    OpStore %pa %1u
    OpStore %pb %2u
    %x = OpLoad %uint %pa
    OpStore %out %x
    OpReturn
    OpFunctionEnd`);
  const { code } = compile(words, { target: 'spirv', level });
  expect(spirvDisassemble(code).match(/Aliased/g)).toHaveLength(2);
  const data = new Uint32Array(2);
  runCompute(readSource(code).module, { buffers: [0, 1].map((binding) => ({ group: 0, binding, data })) });
  expect([...data]).toEqual([2, 2]);
});

describe('memory barriers', () => {
  const BUFFERS = `layout(local_size_x = 64) in; layout(binding = 0) coherent buffer D { uint data[]; };
    layout(binding = 1) buffer C { uint done; uint total; };`;
  const lastGroupSums = (publish: string) => `${BUFFERS} shared bool isLast;
    void main() {
      if (gl_LocalInvocationIndex == 0) { data[gl_WorkGroupID.x] = 1; ${publish} }
      barrier();
      if (isLast) atomicAdd(total, data[gl_LocalInvocationIndex]);
    }`;
  const FENCED = lastGroupSums('memoryBarrierBuffer(); isLast = atomicAdd(done, 1) == 63;');
  const ORDERED = `#extension GL_KHR_memory_scope_semantics : require
    #pragma use_vulkan_memory_model
    ${lastGroupSums('isLast = atomicAdd(done, 1, gl_ScopeQueueFamily, gl_StorageSemanticsBuffer, gl_SemanticsAcquireRelease) == 63;')}`;
  const BESIDE_A_BARRIER = `${BUFFERS} void main() {
      data[gl_GlobalInvocationID.x] = 1; memoryBarrierBuffer(); barrier();
      if (atomicAdd(done, 1) == 4095) total = data[0];
    }`;

  test.for([FENCED, ORDERED, BESIDE_A_BARRIER])('that order other workgroups, case %#', (text, context) => {
    const words = glsl(context, 'comp', text);
    expect(() => compile(words)).toThrow(
      /visible to other workgroups before a write to 'C_block' in function 'main'/,
    );
    const written = rewritten(words, 3);
    expect(written).toMatch(/OpStore.*OpMemoryBarrier %uint_1 %uint_72.*OpAtomicIAdd/s);
    expect(written).toMatch(/Coherent/);
  });

  test('within a workgroup become barriers, and Coherent gets a word', (context) => {
    const text = `${BUFFERS} void main() {
      uint i = gl_LocalInvocationIndex; data[i] = i; memoryBarrierBuffer(); barrier(); atomicAdd(total, data[63 - i]);
    }`;
    const { code, diagnostics } = compile(glsl(context, 'comp', text));
    expect(code).toMatch(/storageBarrier/);
    expect(diagnostics).toMatchObject([
      { message: expect.stringMatching(/no Coherent, so writes to 'D_block'/) },
    ]);
  });

  test('in another function or block than the control barrier are done by that barrier', (context) => {
    const text = `layout(local_size_x = 64) in; layout(binding = 0) buffer D { uint data[]; };
      void publish(uint i) { if (i == 0) { data[64] = 7; memoryBarrierBuffer(); } }
      void main() { uint i = gl_LocalInvocationIndex; publish(i); barrier(); data[i] = data[64] + i; }`;
    const data = new Uint32Array(65);
    const { module } = readSource(compile(glsl(context, 'comp', text)).code);
    const { faults } = runCompute(module, { buffers: [{ group: 0, binding: 0, data }] });
    expect([faults, data[63]]).toEqual([[], 70]);
  });

  test('that only an atomic flag follows are refused for WGSL', (context) => {
    const text = `layout(local_size_x = 64) in; layout(binding = 0) buffer D { uint seen; }; shared uint message, flag;
      void main() {
        if (gl_LocalInvocationIndex == 0) { message = 7; memoryBarrierShared(); atomicExchange(flag, 1); }
        else if (atomicOr(flag, 0) == 1) { memoryBarrierShared(); seen = message; }
      }`;
    const words = glsl(context, 'comp', text);
    expect(() => compile(words)).toThrow(
      /makes 'message' visible to other invocations before a write to 'flag'/,
    );
    expect(rewritten(words, 2).match(/OpMemoryBarrier|OpControlBarrier/g)).toEqual([
      'OpMemoryBarrier',
      'OpMemoryBarrier',
    ]);
  });
});
