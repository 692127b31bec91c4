import type { AnalysisCache, Site } from '@lanewise/analysis';
import type { Divergent } from '../divergence.js';
import type { RegisterReport } from '../registers.js';
import type { Finding } from '../result.js';
import type { Trials } from '../trials.js';
import type { Work } from './work.js';

/** What is known of an entry point when its findings are made. */
export interface Evidence {
  readonly analyses: AnalysisCache;
  readonly report: RegisterReport;
  readonly branches: readonly Divergent[];
  readonly loops: readonly Divergent[];
  readonly trials: Trials;
  readonly work: Work;
}

export function findingAt(
  { report: { source } }: Evidence,
  { frame, inst }: Site,
  { kind, cost, cause, remedy }: Pick<Finding, 'kind' | 'cost' | 'cause' | 'remedy'>,
): Finding {
  const place = source.locate(frame.fn, inst);
  return { kind, ...place, function: frame.fn.name, calls: source.callsTo(frame), cost, cause, remedy };
}

/** Copies of one thing, such as a line of a function that is called many times. */
export interface Group<Item> {
  readonly items: Item[];
  costliest: Item;
  work: number;
}

export function grouped<Item>(
  items: Iterable<Item>,
  keyOf: (item: Item) => unknown,
  workOf: (item: Item) => number,
): Group<Item>[] {
  const groups = new Map<unknown, Group<Item>>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key) ?? { items: [], costliest: item, work: 0 };
    groups.set(key, group);
    group.items.push(item);
    group.work += workOf(item);
    if (workOf(item) > workOf(group.costliest)) group.costliest = item;
  }
  return [...groups.values()];
}

/** What the copies of one instruction have in common. */
export const sourceOf = ({ frame, inst }: Site): string => `${inst} ${frame.fn.name}`;
