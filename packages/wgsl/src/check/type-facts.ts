import { BOOL, type Datum, filledDatum, partType, type StructType, type Type } from '@lanewise/ir';
import type { Place } from '../syntax/ast.js';
import type { CompositeFacts, Context } from './context.js';

const isComposite = (type: Type): boolean => type.kind === 'array' || type.kind === 'struct';

/** Types nest to a stated depth, and each is visited once. */
export function factsOf(c: Context, type: Type): CompositeFacts {
  let facts = c.facts.get(type);
  if (facts) return facts;
  let depth = 0;
  let scalars = 0;
  let hasAtomic = false;
  let hasBool = false;
  let hasRuntimeArray = isRuntimeSized(type);
  for (let i = 0, parts = type.kind === 'struct' ? type.count : 1; i < parts; i++) {
    const part = partType(type, i);
    depth = Math.max(depth, nestingDepth(c, part));
    scalars += scalarCount(c, part);
    hasAtomic ||= containsAtomic(c, part);
    hasBool ||= containsBool(c, part);
    hasRuntimeArray ||= !hasFixedFootprint(c, part);
  }
  if (type.kind === 'array') scalars *= type.count;
  depth++;
  facts = {
    depth,
    scalars,
    hasAtomic,
    hasBool,
    hasRuntimeArray,
    suits: [],
    zero: undefined,
    memberIndex: undefined,
  };
  c.facts.set(type, facts);
  return facts;
}

export function nestingDepth(c: Context, type: Type): number {
  if (isComposite(type)) return factsOf(c, type).depth;
  return type.kind === 'matrix' ? 2 : type.kind === 'vector' ? 1 : 0;
}

export function scalarCount(c: Context, type: Type): number {
  if (isComposite(type)) return factsOf(c, type).scalars;
  return type.kind === 'matrix' ? type.count * type.element.count : type.count || 1;
}

export const containsAtomic = (c: Context, type: Type): boolean =>
  isComposite(type) ? factsOf(c, type).hasAtomic : type.kind === 'atomic';

const containsBool = (c: Context, type: Type): boolean =>
  isComposite(type) ? factsOf(c, type).hasBool : type.scalar === BOOL;

export const hasFixedFootprint = (c: Context, type: Type): boolean =>
  isComposite(type) ? !factsOf(c, type).hasRuntimeArray : !isRuntimeSized(type);

export const isRuntimeSized = (type: Type): boolean =>
  (type.kind === 'array' || type.kind === 'buffer') && type.count === 0 && !type.countExpr;

export const isOverrideSized = (type: Type): boolean =>
  (type.kind === 'array' || type.kind === 'buffer') && type.countExpr !== undefined;

/** Whether arrays and structs can hold it. */
export const isPlain = (type: Type): boolean =>
  type.scalar !== undefined || type.kind === 'atomic' || isComposite(type);

export const isHostShareable = (c: Context, type: Type): boolean =>
  type.kind === 'buffer' || (isPlain(type) && !containsBool(c, type) && !isOverrideSized(type));

/** The index of a struct's member, or -1. */
export function memberIndex(c: Context, struct: StructType, name: string): number {
  const { members } = struct;
  if (members.length <= 8) {
    for (let i = 0; i < members.length; i++) if (members[i].name === name) return i;
    return -1;
  }
  const facts = factsOf(c, struct);
  facts.memberIndex ??= new Map(members.map((member, i) => [member.name, i]));
  return facts.memberIndex.get(name) ?? -1;
}

/** A zero value. Parts of one type are shared, so it costs its widest level and not its size. */
export function zeroDatum(c: Context, type: Type, at: Place): Datum {
  if (!isComposite(type)) return filledDatum(type, 0);
  const facts = factsOf(c, type);
  if (!facts.zero) {
    c.spendOnConstants(type.count, at);
    facts.zero =
      type.kind === 'struct'
        ? type.members.map((member) => zeroDatum(c, member.type, at))
        : new Array<Datum>(type.count).fill(zeroDatum(c, partType(type, 0), at));
  }
  return facts.zero;
}
