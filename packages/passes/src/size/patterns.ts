/**
 * Finds expressions that a module repeats. A *pattern* is a piece of an expression with *holes* for the rest, such as
 * `saturate(dot(_, _))`, and a *site* is one place that matches it. The search starts from each shape of instruction,
 * and grows a pattern by filling the hole on which the most sites agree. Sites that disagree go on apart, so each
 * instruction is the root of one site at a time, and the work is linear.
 */
import { NONE, Op, type Value } from '@lanewise/ir';
import { appendAt } from '@lanewise/tables';
import { callBytes, constantBytes, declarationBytes, instructionBytes, NAMING_BYTES } from './bytes.js';
import type { Shapes } from './shapes.js';

const MAX_INSTRUCTIONS = 64;
const MAX_HOLES = 24;

export interface Site {
  readonly shapes: Shapes;
  /** The root is first, and each instruction comes before its operands. */
  readonly insts: readonly Value[];
  /** What is in each hole. */
  readonly values: readonly Value[];
}

export interface Hole {
  /** The open operands of the pattern's instructions, counted in order, that it stands for. */
  readonly slots: readonly number[];
  /** Whether the sites are known to disagree on it. */
  readonly isSettled: boolean;
}

export interface Pattern {
  readonly sites: readonly Site[];
  readonly holes: readonly Hole[];
  readonly slotCount: number;
  /** Its text, with a name in each hole. */
  readonly bytes: number;
}

/** The bytes that a function for `pattern` saves if `count` of its sites call it. */
export function saving({ bytes, holes }: Pattern, count: number): number {
  // A value that a site uses twice may need no name once it is passed once.
  const named = holes.filter(({ slots }) => slots.length > 1).length;
  return count * (bytes + named - callBytes(holes.length)) - bytes - declarationBytes(holes.length);
}

/** What could fill a hole at one site: a shape, or as `~index` another hole that has the same value. */
function fillerOf(
  { shapes, insts, values }: Site,
  holes: readonly Hole[],
  index: number,
): number | undefined {
  const { fn } = shapes;
  const value = values[index];
  const isConstant = fn.op(value) === Op.Const;
  if (!isConstant && values.indexOf(value) < index) return ~values.indexOf(value);
  // An instruction moves only with all its uses, and only within its block.
  const isOwn =
    shapes.uses[value] === holes[index].slots.length && fn.blockOf(value) === fn.blockOf(insts[0]);
  return (isConstant || isOwn) && shapes.of(value) !== NONE ? shapes.of(value) : undefined;
}

function groupBy<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => number | undefined,
): Map<number | undefined, Item[]> {
  const groups = new Map<number | undefined, Item[]>();
  for (const item of items) appendAt(groups, keyOf(item), item);
  return groups;
}

/** `pattern` with the hole at `index` filled, for those of its sites that agree on `filler`. */
function filled(pattern: Pattern, index: number, filler: number, agreeing: readonly Site[]): Pattern {
  const { bytes, slotCount } = pattern;
  const { slots } = pattern.holes[index];
  const [{ shapes, values }] = agreeing;
  const holes = pattern.holes.toSpliced(index, 1);
  if (filler < 0 || shapes.fn.op(values[index]) === Op.Const) {
    if (filler < 0) holes[~filler] = { slots: [...holes[~filler].slots, ...slots], isSettled: false };
    const sites = agreeing.map((site) => ({ ...site, values: site.values.toSpliced(index, 1) }));
    return {
      sites,
      holes,
      slotCount,
      bytes: bytes + (filler < 0 ? 0 : constantBytes(shapes.fn, values[index])),
    };
  }
  const open = shapes.openPositions(values[index]);
  const sites = agreeing.map(({ shapes, insts, values }) => ({
    shapes,
    insts: [...insts, values[index]],
    values: [...values.toSpliced(index, 1), ...open.map((at) => shapes.fn.arg(values[index], at))],
  }));
  for (let i = 0; i < open.length; i++) holes.push({ slots: [slotCount + i], isSettled: false });
  const own = instructionBytes(shapes.fn, values[index]) + (slots.length > 1 ? NAMING_BYTES : -1);
  return { sites, holes, slotCount: slotCount + open.length, bytes: bytes + own };
}

/** The larger patterns into which the sites of `pattern` fall. */
function grow(pattern: Pattern): Pattern[] {
  const { sites, holes } = pattern;
  if (sites[0].insts.length >= MAX_INSTRUCTIONS || holes.length > MAX_HOLES) return [];
  let best: { index: number; groups: Map<number | undefined, Site[]> } | undefined;
  let most = 1;
  for (let index = 0; index < holes.length && most < sites.length; index++) {
    if (holes[index].isSettled) continue;
    const groups = groupBy(sites, (site) => fillerOf(site, holes, index));
    for (const [filler, { length }] of groups)
      if (filler !== undefined && length > most) [best, most] = [{ index, groups }, length];
  }
  if (!best) return [];
  const { index, groups } = best;
  const rest: Site[] = [];
  const grown: Pattern[] = [];
  for (const [filler, agreeing] of groups) {
    if (filler !== undefined && agreeing.length > 1) grown.push(filled(pattern, index, filler, agreeing));
    else for (const site of agreeing) rest.push(site);
  }
  if (rest.length > 1)
    grown.push({ ...pattern, sites: rest, holes: holes.with(index, { ...holes[index], isSettled: true }) });
  return grown;
}

/** The patterns that would save bytes if all their sites called them. Their sites may overlap. */
export function findPatterns(functions: readonly Shapes[]): Pattern[] {
  const roots = functions.flatMap((shapes) =>
    shapes.fn.insts().map((inst): Site => ({ shapes, insts: [], values: [inst] })),
  );
  const whole: Pattern = { sites: roots, holes: [{ slots: [0], isSettled: false }], slotCount: 0, bytes: 1 };
  const pending: Pattern[] = [];
  for (const [shape, sites] of groupBy(roots, ({ shapes, values }) => shapes.of(values[0])))
    if (shape !== undefined && shape !== NONE && sites.length > 1)
      pending.push(filled(whole, 0, shape, sites));

  const found: Pattern[] = [];
  for (let pattern = pending.pop(); pattern; pattern = pending.pop()) {
    const count = pattern.sites.length;
    let best = pattern;
    let grown = grow(pattern);
    // Of the patterns that have the same sites, only the best is of use.
    for (; grown[0]?.sites.length === count; grown = grow(grown[0]))
      if (saving(grown[0], count) > saving(best, count)) [best] = grown;
    if (saving(best, count) > 0) found.push(best);
    for (const next of grown) pending.push(next);
  }
  return found;
}
