/** A texture that is given no image has made-up texels. Each is a smooth function of everything that picks it, so any change shows. */
import { F32, type Global, scalarToBits, type TextureType, type Type } from '@lanewise/ir';

/** The size of every texture. Each axis differs, so that mixing them up shows. */
export const TEXTURE_SIZE = { width: 32, height: 24, depth: 4, layers: 3, levels: 5, samples: 4 } as const;

export const TEXEL_BYTES = 16;

/** Width, height, and depth or layers, as far as a texture has them. */
export function extentOf({ texture: { dimension } }: TextureType): number[] {
  const { width, height, depth, layers } = TEXTURE_SIZE;
  if (dimension === '1d') return [width];
  if (dimension === '3d') return [width, height, depth];
  const face = [width, dimension.startsWith('cube') ? width : height];
  return dimension.endsWith('array') ? [...face, layers] : face;
}

/** Tells one texture or sampler from another, in any module with the same bindings. */
export const identityOf = ({ group = 0, binding = 0 }: Global): number => group * 5.3 + binding * 1.7;

/** A number from 0 to 1 that varies smoothly with each input. */
export function wave(inputs: readonly number[], channel: number): number {
  let phase = channel * 1.9;
  for (let i = 0; i < inputs.length; i++) {
    if (Number.isFinite(inputs[i])) {
      const turns = (i + 1) * (channel + 2) * 0.618;
      phase += inputs[i] * (0.7 + (turns - Math.floor(turns)));
    }
  }
  return 0.5 + 0.5 * Math.sin(phase);
}

/** A component of a texel. Integer texels are small, since shaders use them as indices. */
export const texelComponent = (scalar: Type, level: number): number =>
  scalar === F32 ? Math.fround(level) : Math.floor(level * 3.999);

/** What a storage texture holds before the shader writes to it. */
export function initialTexels(global: Global): Uint32Array {
  const type = global.type as TextureType;
  const { sampled } = type.texture;
  const count = extentOf(type).reduce((product, size) => product * size, 4);
  const identity = identityOf(global);
  return Uint32Array.from({ length: count }, (_, i) =>
    scalarToBits(sampled, texelComponent(sampled, wave([identity, i >> 2], i & 3))),
  );
}
