import { Random } from '@lanewise/oracles';

export const NETWORKS = ['convolutional network', 'transformer block'] as const;
export type Network = (typeof NETWORKS)[number];

/** Runs a network on the input of a size, which is an image's side or a sequence's length. */
export type Model = (size: number) => Promise<Float32Array>;

/** The size that a run starts with, and the one that it changes to. */
export const SIZES: Record<Network, readonly number[]> = {
  'convolutional network': [112, 88],
  'transformer block': [120, 88],
};

/** A convolution, a depthwise and a pointwise one, pooling, and a dense layer. */
export const CONVOLUTIONAL = { channels: 3, narrow: 12, wide: 24, classes: 10 };
/** Attention and a feed-forward layer, each after a normalisation and with a residual. */
export const TRANSFORMER = { width: 48, heads: 4, hidden: 96 };

/** Numbers that depend only on the shape. */
export function valuesFor(shape: readonly number[]): Float32Array {
  const length = shape.reduce((product, extent) => product * extent, 1);
  const random = new Random(length);
  return Float32Array.from({ length }, () => (random.fraction() - 0.5) / 2);
}
