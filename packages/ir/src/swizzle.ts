/** The component of its operand that a swizzle puts at `position`. */
export const swizzleLane = (immediate: number, position: number): number => (immediate >> (2 * position)) & 3;

/** The immediate of the swizzle that picks `lanes`. */
export function packSwizzle(lanes: readonly number[]): number {
  let immediate = 0;
  for (let i = 0; i < lanes.length; i++) immediate |= lanes[i] << (2 * i);
  return immediate;
}
