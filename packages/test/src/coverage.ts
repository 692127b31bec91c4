import type { Point, Program } from '@lanewise/debug';
import type { Lanes } from '@lanewise/interpreter';
import type { Block, IrFunction } from '@lanewise/ir';

interface FileCounts {
  readonly lines: Map<number, number>;
  readonly functions: { readonly name: string; readonly line: number; readonly count: number }[];
}

/** How many invocations have run each line. */
export class LineCoverage {
  readonly #counts = new Map<IrFunction, Float64Array>();

  /** `path` is that of the shader's own file. */
  constructor(
    readonly program: Program,
    readonly path: string,
  ) {}

  /** Serves as the interpreter's `onBlock`. */
  readonly add = (fn: IrFunction, block: Block, lanes: Lanes): void => {
    const counts = this.#counts.get(fn) ?? new Float64Array(fn.blockCount);
    counts[block] += lanes.length;
    this.#counts.set(fn, counts);
  };

  #countAt({ fn, inst }: Point): number {
    return this.#counts.get(fn)?.[fn.blockOf(inst)] ?? 0;
  }

  /** A line with several statements has the count of the one that ran least, so one that never ran shows. */
  #files(): Map<string, FileCounts> {
    const { program } = this;
    const files = new Map<string, FileCounts>();
    const countsOf = (file = this.path): FileCounts => {
      if (!files.has(file)) files.set(file, { lines: new Map(), functions: [] });
      return files.get(file) as FileCounts;
    };
    for (const point of program.points) {
      const { statement, declaration, startsWork, moment } = point;
      const count = this.#countAt(point);
      if (startsWork) {
        const { file, line } = program.locationOf(point);
        const { lines } = countsOf(file);
        lines.set(line, Math.min(count, lines.get(line) ?? count));
      } else if (statement === declaration.body && moment === 'before') {
        const { file, line } = program.module.sources.locate(declaration.start);
        countsOf(file).functions.push({ name: declaration.name.text, line, count });
      }
    }
    return files;
  }

  /** The counts as a tracefile of lcov, with a record for each file. */
  lcov(): string {
    const records = [...this.#files()].flatMap(([file, { lines, functions }]) => [
      'TN:',
      `SF:${file}`,
      ...functions.map(({ line, name }) => `FN:${line},${name}`),
      ...functions.map(({ count, name }) => `FNDA:${count},${name}`),
      `FNF:${functions.length}`,
      `FNH:${functions.filter(({ count }) => count > 0).length}`,
      ...[...lines].sort(([a], [b]) => a - b).map(([line, count]) => `DA:${line},${count}`),
      `LF:${lines.size}`,
      `LH:${[...lines.values()].filter((count) => count > 0).length}`,
      'end_of_record',
    ]);
    return records.map((line) => `${line}\n`).join('');
  }
}
