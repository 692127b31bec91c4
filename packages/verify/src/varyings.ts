import type { IoAttributes } from '@lanewise/ir';

/** How names and messages spell a stage input or output. */
export function ioKey({ builtin, location, blendSrc }: IoAttributes): string {
  if (builtin) return `@builtin(${builtin})`;
  return `@location(${location})${blendSrc === undefined ? '' : ` @blend_src(${blendSrc})`}`;
}
