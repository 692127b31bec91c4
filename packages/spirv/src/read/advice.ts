import type { PipelineExpr } from '@lanewise/ir';
import { overridesIn } from '../expressions.js';

/** What to change in a shader, by the SPIR-V name of what it was refused for. The first match counts. */
const ADVICE: readonly (readonly [RegExp, string])[] = [
  [
    /Ray|AccelerationStructure|HitObject/,
    'trace rays in a compute shader, through a tree in a storage buffer',
  ],
  [/Tessellation|Geometry|Mesh|Task|Emit|EndPrimitive/, 'make the vertices in a compute or vertex shader'],
  [/PhysicalStorageBuffer|ForwardPointer|Ptr/, 'bind a storage buffer, and pass an index for each address'],
  [/Untyped|Heap|BufferEXT|IdEXT/, 'declare each resource as a variable with a set and a binding'],
  [/Cooperative|Tensor|Graph/, 'multiply ordinary matrices, or tiles in workgroup memory'],
  [/ImageTexelPointer/, 'keep the values that are updated atomically in a storage buffer'],
  [/AtomicF/, 'use integer atomics, or a loop round a compare-and-exchange'],
  [/Sparse/, 'leave the residency status unused'],
  [/ImageQueryLod/, 'compute the level from the derivatives of the coordinates'],
  [/InterpolateAt/, "declare the input 'centroid' or 'sample'"],
  [/[US]Convert|Double2x32/, 'use 32-bit numbers'],
  [/Subgroup\w+KHR|OpGroup(?!NonUniform)/, 'use the operations of GL_KHR_shader_subgroup'],
  [/Rotate/, 'use a shuffle'],
  [/AccSat/, 'add the dot product to the accumulator yourself'],
  [/Interlock/, 'use atomics, or a render pass for each layer'],
  [/PointSize|PointCoord/, 'draw an instanced quad for each point, since points are one pixel wide'],
  [/ViewIndex|DrawIndex|DeviceIndex|Layer|Viewport/, 'draw once for each, and pass the number in a uniform'],
  [/CullDistance/, 'use a clip distance, or move the vertices of a culled primitive outside the view'],
  [/BaryCoord|PerVertex/, 'give the corners (1,0,0), (0,1,0) and (0,0,1) as an ordinary interpolated value'],
  [/SamplePosition/, 'look the position up in a table, by the index of the sample'],
  [/ShadingRate|FragSize/, 'take the rate to be one fragment for each pixel'],
  [/Stencil/, 'set the stencil reference for each draw'],
  [/HelperInvocation/, 'keep a flag that is set where the shader discards'],
  [
    /EarlyFragmentTests|PostDepthCoverage/,
    'remove it, and compare with a depth texture in the shader if it matters',
  ],
  [/Xfb/, 'write the vertices to a storage buffer in a compute shader'],
  [/Denorm|Rounding|SignedZero|FastMath/, 'compile the shader without float controls'],
];

export const adviceFor = (what: string): string =>
  ADVICE.find(([pattern]) => pattern.test(what))?.[1] ??
  'compile the shader without the feature that needs it';

export function sizeAdvice(count: PipelineExpr): string {
  const flags = overridesIn(count).map(
    ({ name, initializer }) =>
      `--constant ${name}=${initializer?.kind === 'constant' ? initializer.value : 'VALUE'}`,
  );
  return `fix the size with ${flags.join(' ')}, or the option 'constants'`;
}
