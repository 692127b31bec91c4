import { type IrFunction, Op } from '@lanewise/ir';
import type { Item, Outline } from './outline.js';
import { runTask, type Task } from './tasks.js';

/** Each costs 3 of WGSL's 127 levels of nesting, and past a few a flag reads no worse. */
const MAX_NESTING = 4;

/** What a jump can reach without help. */
interface Context {
  /** The position that follows the sequence. */
  readonly after: number;
  /** Where the innermost loop or switch ends. */
  readonly breakFrom: number;
  readonly continueAt: number;
}

/**
 * Wraps code in a region that runs once, wherever `break` can then do the work of a flag: where jumps skip
 * some code on their way to one block, and no jump from among them goes further.
 */
export function addRunOnceRegions(fn: IrFunction, outline: Outline): void {
  /** By position: the first block whose jump there has to skip code. */
  const firstSkip = new Map<number, number>();
  /** The farthest position that the item being walked jumps to, other than by `continue`. */
  let farthest = 0;
  /** How deep the regions made here nest in that item. */
  let nesting = 0;

  function* walkItem(item: Item, context: Context): Task {
    const breakable = { ...context, breakFrom: item.end };
    if (item.kind === 'loop') {
      yield walk(item.body, { ...breakable, after: item.continueAt, continueAt: item.continueAt });
      yield walk(item.continuing, { ...breakable, after: item.end, continueAt: item.continueAt });
    }
    if (item.kind !== 'block') return;
    const inner = fn.op(fn.last(item.block)) === Op.Switch ? breakable : context;
    for (const [index, successor] of fn.successors(item.block).entries()) {
      const target = outline.target(item.block, successor);
      if (item.arms[index].length > 0) {
        yield walk(item.arms[index], inner);
      } else if (target !== inner.continueAt) {
        farthest = Math.max(farthest, target);
        if (target !== inner.after && target < inner.breakFrom && !firstSkip.has(target))
          firstSkip.set(target, item.start);
      }
    }
  }

  function* walk(sequence: Item[], context: Context): Task {
    const items = sequence.splice(0);
    /** The items so far that jump past the current one, in order. */
    const open: { readonly end: number; readonly farthest: number }[] = [];
    const nestings: number[] = [];
    /** The end of the last item that no further region may enclose. */
    let floor = items[0]?.start;
    let overall = farthest;
    let deepest = nesting;
    const append = (item: Item, depth: number): void => {
      sequence.push(item);
      nestings.push(depth);
      deepest = Math.max(deepest, depth);
      if (depth >= MAX_NESTING) floor = item.end;
    };
    for (const [index, item] of items.entries()) {
      while (open.length > 0 && open[open.length - 1].farthest <= item.start) open.pop();
      const source = firstSkip.get(item.start) ?? -1;
      if (source >= Math.max(floor, open.at(-1)?.end ?? 0)) {
        const first = sequence.findLastIndex((earlier) => earlier.start <= source);
        const body = sequence.splice(first);
        const inside = nestings.splice(first).reduce((a, b) => Math.max(a, b));
        append({ kind: 'once', start: body[0].start, end: item.start, body }, inside + 1);
      }
      farthest = nesting = 0;
      yield walkItem(item, { ...context, after: items[index + 1]?.start ?? context.after });
      append(item, nesting);
      open.push({ end: item.end, farthest });
      overall = Math.max(overall, farthest);
    }
    farthest = overall;
    nesting = deepest;
  }

  runTask(walk(outline.items, { after: -1, breakFrom: outline.blockAt.length, continueAt: -1 }));
}
