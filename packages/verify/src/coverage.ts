import { functionsReachedFrom } from '@lanewise/analysis';
import { siteAt } from '@lanewise/interpreter';
import { type Block, type IrFunction, Op, type SourceSet } from '@lanewise/ir';

export interface BlockCount {
  readonly reached: number;
  readonly total: number;
}

/** Lines of one file, both ends included. */
export interface LineRange {
  readonly file?: string;
  readonly first: number;
  readonly last: number;
}

/** Which blocks runs have entered. */
export class Coverage {
  readonly #reached = new Map<IrFunction, boolean[]>();
  #size = 0;

  /** Serves as the interpreter's `onBlock`. */
  readonly add = (fn: IrFunction, block: Block): void => {
    let blocks = this.#reached.get(fn);
    if (!blocks) {
      blocks = new Array<boolean>(fn.blockCount).fill(false);
      this.#reached.set(fn, blocks);
    }
    if (!blocks[block]) this.#size++;
    blocks[block] = true;
  };

  addAll(other: Coverage): void {
    for (const [fn, block] of other.blocks()) this.add(fn, block);
  }

  has(fn: IrFunction, block: Block): boolean {
    return this.#reached.get(fn)?.[block] ?? false;
  }

  *blocks(): Generator<[IrFunction, Block]> {
    for (const [fn, blocks] of this.#reached)
      for (let block = 0; block < blocks.length; block++) if (blocks[block]) yield [fn, block];
  }

  get size(): number {
    return this.#size;
  }

  /** The blocks reached, out of all in `roots` and the functions that they call. */
  count(roots: readonly IrFunction[]): BlockCount {
    return { reached: this.size, total: everyBlock(roots).size };
  }

  /** The lines that hold code of `roots`, or of the functions that they call, which was not reached. */
  missedLines(roots: readonly IrFunction[], sources: SourceSet): LineRange[] {
    const files = new Map<string | undefined, Map<number, boolean>>();
    for (const [fn, block] of everyBlock(roots).blocks()) {
      for (const inst of fn.insts(block)) {
        // These take their places from the construct around them.
        if (fn.op(inst) === Op.Jump || fn.op(inst) === Op.Phi) continue;
        const { location } = siteAt(sources, { fn, inst });
        if (!location) continue;
        const lines = files.get(location.file) ?? new Map<number, boolean>();
        files.set(location.file, lines.set(location.line, lines.get(location.line) || !this.has(fn, block)));
      }
    }
    return [...files].flatMap(([file, lines]) =>
      rangesOf(lines).map((range) => (file === undefined ? range : { file, ...range })),
    );
  }
}

export function everyBlock(roots: readonly IrFunction[]): Coverage {
  const all = new Coverage();
  for (const fn of functionsReachedFrom(roots))
    for (let block = 0; block < fn.blockCount; block++) if (fn.hasBlock(block)) all.add(fn, block);
  return all;
}

/** Joins the missed lines that have no other line of code between them. */
function rangesOf(isMissed: ReadonlyMap<number, boolean>): LineRange[] {
  const ranges: { first: number; last: number }[] = [];
  let isOpen = false;
  for (const [line, missed] of [...isMissed].sort(([a], [b]) => a - b)) {
    if (missed && isOpen) ranges[ranges.length - 1].last = line;
    else if (missed) ranges.push({ first: line, last: line });
    isOpen = missed;
  }
  return ranges;
}

const SHOWN_RANGES = 12;

/** Such as `lines 3, 7-9 and util.wgsl:12`. A range in the file named `own` does not repeat that. */
export function linesText(ranges: readonly LineRange[], own?: string): string {
  const shown = ranges
    .slice(0, SHOWN_RANGES)
    .map(
      ({ file = own, first, last }) =>
        `${file === own ? '' : `${file}:`}${first}${last > first ? `-${last}` : ''}`,
    );
  const noun = ranges.length === 1 && ranges[0].first === ranges[0].last ? 'line' : 'lines';
  return `${noun} ${shown.join(', ')}${ranges.length > SHOWN_RANGES ? ` and ${ranges.length - SHOWN_RANGES} more places` : ''}`;
}
