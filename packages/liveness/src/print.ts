import type { LiveRanges, Segment, SegmentKind } from './live-ranges.js';
import { NONE } from './program.js';

const PREFIXES: Record<SegmentKind, string> = { strong: '', weak: 'w', 'phi-copy': 'ph' };

export const printSegments = (segments: readonly Segment[]): string =>
  segments.map(({ kind, start, end }) => `[${PREFIXES[kind]}${start},${end})`).join('');

/**
 * Prints a value's range, such as `sum,next:[ph143,145)[145,199){divergent,align4}`. A weak segment
 * starts with `w` and a phi-copy segment with `ph`. Size, alignment, fixed offset and base show when set.
 */
export function printRange(ranges: LiveRanges, value: number, categoryNames: readonly string[] = []): string {
  const { values, segments, category, size, alignment, fixed } = ranges.range(value);
  const nameOf = (id: number): string => ranges.values[id].name || `v${id}`;
  const { base } = ranges.values[value];
  const needs = [categoryNames[category] ?? `category${category}`];
  if (size > 1) needs.push(`size${size}`);
  if (alignment > 1) needs.push(`align${alignment}`);
  if (fixed !== NONE) needs.push(`offset${fixed}`);
  if (base !== NONE) needs.push(`base ${nameOf(base)}`);
  return `${values.map(nameOf).join(',')}:${printSegments(segments)}{${needs.join(',')}}`;
}

/** Prints every range, one to a line. */
export function printRanges(ranges: LiveRanges, categoryNames: readonly string[] = []): string {
  return ranges
    .leaders()
    .map((value) => printRange(ranges, value, categoryNames))
    .join('\n');
}
