import type { TextureShape } from '@lanewise/ir';

export const isArrayed = ({ dimension }: TextureShape): boolean =>
  dimension === '2d_array' || dimension === 'cube_array';

export const isDepth = (shape: TextureShape): boolean =>
  shape.class === 'depth' || shape.class === 'depth_multisampled';

/** How many components a size has, without the layers. */
export const sizeCount = ({ dimension }: TextureShape): number =>
  dimension === '1d' ? 1 : dimension === '3d' ? 3 : 2;

/** How many components a coordinate has, without the layer. */
export const axisCount = (shape: TextureShape): number => (shape.dimension[0] === 'c' ? 3 : sizeCount(shape));
