/** The names of what WGSL lacks, for messages. In each list a number gives the value of the name after it. */

function parse(list: string): Map<number, string> {
  const names = new Map<number, string>();
  let next = 0;
  for (const word of list.split(' ')) {
    if (/^\d/.test(word)) next = Number(word);
    else names.set(next++, word);
  }
  return names;
}

const lookUp = (list: string, value: number): string | undefined => parse(list).get(value);

const OPCODES =
  '31 TypeOpaque 39 TypeForwardPointer 45 ConstantSampler 60 ImageTexelPointer 64 CopyMemorySized 67 PtrAccessChain ' +
  '105 ImageQueryLod 113 UConvert SConvert 117 ConvertPtrToU 120 ConvertUToPtr 218 EmitVertex EndPrimitive ' +
  'EmitStreamVertex EndStreamPrimitive 305 ImageSparseSampleImplicitLod ImageSparseSampleExplicitLod ' +
  'ImageSparseSampleDrefImplicitLod ImageSparseSampleDrefExplicitLod 313 ImageSparseFetch ImageSparseGather ' +
  'ImageSparseDrefGather ImageSparseTexelsResident 320 ImageSparseRead ' +
  '401 PtrEqual PtrNotEqual PtrDiff ' +
  '4417 TypeUntypedPointerKHR 4421 SubgroupBallotKHR SubgroupFirstInvocationKHR 4428 SubgroupAllKHR SubgroupAnyKHR ' +
  'SubgroupAllEqualKHR GroupNonUniformRotateKHR SubgroupReadInvocationKHR 4445 TraceRayKHR ' +
  '4453 SDotAccSat UDotAccSat SUDotAccSat TypeCooperativeMatrixKHR 4472 TypeRayQueryKHR 5056 ReadClockKHR ' +
  '5341 TypeAccelerationStructureKHR 5364 BeginInvocationInterlockEXT EndInvocationInterlockEXT ' +
  '5381 IsHelperInvocationEXT 5614 AtomicFMinEXT AtomicFMaxEXT 6035 AtomicFAddEXT';

const GLSL =
  '59 PackDouble2x32 65 UnpackDouble2x32 76 InterpolateAtCentroid InterpolateAtSample InterpolateAtOffset';

const CAPABILITIES =
  '3 Tessellation Addresses Linkage Kernel 10 Float64 Int64 22 Int16 39 Int8 ' +
  '4472 RayQueryKHR 4479 RayTracingKHR 5283 MeshShadingEXT 5347 PhysicalStorageBufferAddresses';

const BUILTINS =
  '1 PointSize 4 CullDistance 9 Layer ViewportIndex 16 PointCoord 19 SamplePosition 23 HelperInvocation ' +
  '4424 BaseVertex BaseInstance ' +
  'DrawIndex 4432 PrimitiveShadingRateKHR 4438 DeviceIndex 4440 ViewIndex 4444 ShadingRateKHR 5014 FragStencilRefEXT ' +
  '5286 BaryCoordKHR BaryCoordNoPerspKHR';

const MODELS =
  '1 TessellationControl TessellationEvaluation Geometry 6 Kernel 5313 RayGenerationKHR 5364 TaskEXT MeshEXT';

const MODES =
  '6 PixelCenterInteger 8 OriginLowerLeft EarlyFragmentTests 11 Xfb 4446 PostDepthCoverage 4459 DenormPreserve DenormFlushToZero ' +
  'SignedZeroInfNanPreserve RoundingModeRTE RoundingModeRTZ 5027 StencilRefReplacingEXT ' +
  '5289 DerivativeGroupQuadsKHR DerivativeGroupLinearKHR';

export function opcodeName(opcode: number): string {
  const name = lookUp(OPCODES, opcode);
  return name ? `Op${name}` : `the instruction with opcode ${opcode}`;
}

export const glslName = (number: number): string =>
  `the GLSL.std.450 instruction ${lookUp(GLSL, number) ?? number}`;
export const builtInName = (number: number): string => `BuiltIn ${lookUp(BUILTINS, number) ?? number}`;
export const modelName = (number: number): string =>
  `the execution model ${lookUp(MODELS, number) ?? number}`;
export const modeName = (number: number): string => `the execution mode ${lookUp(MODES, number) ?? number}`;

let capabilities: Map<number, string> | undefined;

/** The name of a capability that WGSL has nothing of. */
export function missingCapability(number: number): string | undefined {
  capabilities ??= parse(CAPABILITIES);
  return capabilities.get(number);
}
