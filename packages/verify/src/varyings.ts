import type { IoAttributes, Type } from '@lanewise/ir';

/** One stage input or output, or the whole result of a plain function. */
export interface Varying {
  readonly key: string;
  readonly type: Type;
  readonly io: IoAttributes;
  /** Its place in a struct, if it is in one. */
  readonly member: number | undefined;
}

export function ioKey({ builtin, location, blendSrc }: IoAttributes): string {
  if (builtin) return `@builtin(${builtin})`;
  return `@location(${location})${blendSrc === undefined ? '' : ` @blend_src(${blendSrc})`}`;
}

export function varyingsOf(type: Type, io: IoAttributes | undefined): Varying[] {
  if (io) return [{ key: ioKey(io), type, io, member: undefined }];
  if (type.kind !== 'struct') return [];
  return type.members.map(({ type, io = {} }, member) => ({ key: ioKey(io), type, io, member }));
}
