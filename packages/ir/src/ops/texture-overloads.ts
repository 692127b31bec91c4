/** The signatures of the texture builtins, spelled out from the few ways in which textures differ. */

const SAMPLED = ['1d', '2d', '2d_array', '3d', 'cube', 'cube_array'];
const DEPTH = ['depth_2d', 'depth_2d_array', 'depth_cube', 'depth_cube_array'];
const STORAGE = ['storage_1d', 'storage_2d', 'storage_2d_array', 'storage_3d'];
const MULTISAMPLED = ['multisampled_2d', 'depth_multisampled_2d'];

const isDepth = (kind: string): boolean => kind.startsWith('depth');
const isCube = (kind: string): boolean => kind.includes('cube');
const isArrayed = (kind: string): boolean => kind.endsWith('array');
const axes = (kind: string): number =>
  kind.endsWith('1d') ? 1 : kind === '3d' || kind === 'storage_3d' || isCube(kind) ? 3 : 2;
const shaped = (count: number, scalar: string): string => (count === 1 ? scalar : `vec${count}<${scalar}>`);

function texture(kind: string, sampled = 'T', access = 'any access'): string {
  if (isDepth(kind) || kind === 'external') return `t: texture_${kind}`;
  return `t: texture_${kind}<${STORAGE.includes(kind) ? `format of ${sampled}, ${access}` : sampled}>`;
}

const position = (kind: string, scalar: string): string =>
  `coords: ${shaped(axes(kind), scalar)}${isArrayed(kind) ? ', array_index: A' : ''}`;

const texel = (kind: string, scalar: string): string => (isDepth(kind) ? 'f32' : `vec4<${scalar}>`);

const BOUNDS = 'T=word I=int A=int L=int';

/** A sampling signature, and the same with an offset where the texture takes one. */
function sampling(kind: string, head: string, tail: string, result: string): string[] {
  const start = `${BOUNDS}; ${head}, ${position(kind, 'f32')}${tail}`;
  const plain = `${start} -> ${result}`;
  if (isCube(kind) || axes(kind) === 1) return [plain];
  return [plain, `${start}, const offset: ${shaped(axes(kind), 'i32')} -> ${result}`];
}

const filtered = (kinds: readonly string[], tail: (kind: string) => string): string[] =>
  kinds.flatMap((kind) =>
    sampling(kind, `${texture(kind, 'f32')}, s: sampler`, tail(kind), texel(kind, 'f32')),
  );

const compared = (result: string): string[] =>
  DEPTH.flatMap((kind) =>
    sampling(kind, `${texture(kind)}, s: sampler_comparison`, ', depth_ref: f32', result),
  );

const query = (kinds: readonly string[]): string[] =>
  kinds.map((kind) => `${BOUNDS}; ${texture(kind)} -> u32`);

export const sample = (): string[] => filtered([...SAMPLED, ...DEPTH], () => '');
export const sampleBias = (): string[] => filtered(SAMPLED.slice(1), () => ', bias: f32');
export const sampleCompare = (): string[] => compared('f32');
export const gatherCompare = (): string[] => compared('vec4<f32>');
export const numLayers = (): string[] => query([...SAMPLED, ...DEPTH, ...STORAGE].filter(isArrayed));
export const numLevels = (): string[] => query([...SAMPLED, ...DEPTH]);
export const numSamples = (): string[] => query(MULTISAMPLED);

export const sampleLevel = (): string[] =>
  filtered([...SAMPLED, ...DEPTH], (kind) => `, level: ${isDepth(kind) ? 'L' : 'f32'}`);

export const sampleGrad = (): string[] =>
  filtered(
    SAMPLED.slice(1),
    (kind) => `, ddx: ${shaped(axes(kind), 'f32')}, ddy: ${shaped(axes(kind), 'f32')}`,
  );

export const sampleBase = (): string[] =>
  ['2d', 'external'].map((kind) => `${texture(kind, 'f32')}, s: sampler, coords: vec2<f32> -> vec4<f32>`);

export const gather = (): string[] => [
  ...['2d', '2d_array', 'cube', 'cube_array'].flatMap((kind) =>
    sampling(kind, `const component: I, ${texture(kind)}, s: sampler`, '', 'vec4<T>'),
  ),
  ...DEPTH.flatMap((kind) => sampling(kind, `${texture(kind)}, s: sampler`, '', 'vec4<f32>')),
];

export function dimensions(): string[] {
  const signature = (kind: string, tail: string): string =>
    `${BOUNDS}; ${texture(kind)}${tail} -> ${shaped(isCube(kind) ? 2 : axes(kind), 'u32')}`;
  return [
    ...[...SAMPLED, ...DEPTH].flatMap((kind) => [signature(kind, ''), signature(kind, ', level: L')]),
    ...[...MULTISAMPLED, ...STORAGE, 'external'].map((kind) => signature(kind, '')),
  ];
}

export function load(): string[] {
  const signature = (kind: string, tail: string, scalar = 'T'): string =>
    `${BOUNDS}; ${texture(kind, 'T', 'readable')}, ${position(kind, 'I')}${tail} -> ${texel(kind, scalar)}`;
  return [
    ...[...SAMPLED, ...DEPTH].filter((kind) => !isCube(kind)).map((kind) => signature(kind, ', level: L')),
    ...MULTISAMPLED.map((kind) => signature(kind, ', sample_index: L')),
    ...STORAGE.map((kind) => signature(kind, '')),
    signature('external', '', 'f32'),
  ];
}

export const store = (): string[] =>
  STORAGE.map(
    (kind) => `${BOUNDS}; ${texture(kind, 'T', 'writable')}, ${position(kind, 'I')}, value: vec4<T> -> void`,
  );
