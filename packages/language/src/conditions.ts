import type { Defines } from '@lanewise/wgsl';
import type { Unit } from './unit.js';

/** A file with more conditions than this is tried with them all on and all off, and with only these flipped alone. */
const MOST_FLIPS = 32;

const CONDITION = /@\s*(?:if|elif)\s*\((?:[^()]|\([^()]*\))*|^[ \t]*#[ \t]*(?:if|ifdef|ifndef|elif)\b.*/gm;

/** Sets of defines that between them turn on the text that some units' own defines leave out. */
export function otherDefines(units: readonly Unit[]): Defines[] {
  const texts = new Set(units.flatMap(({ tree }) => tree.sources.files.map(({ text }) => text)));
  const conditions = [...texts].flatMap((text) => text.match(CONDITION) ?? []).join(' ');
  const words = conditions.match(/(?<![@#\w])(?!defined\b|true\b|false\b)[A-Za-z_]\w*/g) ?? [];
  const names = [...new Set(words)];
  if (names.length === 0) return [];
  return [true, false].flatMap((value) => {
    const all = Object.fromEntries(names.map((name) => [name, value]));
    return [
      all,
      ...(names.length > 1 ? names.slice(0, MOST_FLIPS) : []).map((name) => ({ ...all, [name]: !value })),
    ];
  });
}
