import { Interpreter } from '@lanewise/interpreter';
import type { IrFunction, IrModule } from '@lanewise/ir';
import { Coverage } from '../coverage.js';
import { checkValueNames } from '../inputs/maker.js';
import { landmarksOf } from '../inputs/palette.js';
import { chosenSubjects, subjectsOf } from '../subjects.js';
import { compareInterfaces, fixedConstants } from './interface.js';
import { type EntryReport, overallVerdict, type Report } from './report.js';
import { type CompareOptions, Trial } from './trial.js';

/** A seed is used as an index, and a comparison with no runs would show nothing. */
function checkCounts({ seed = 0, runs = 1 }: CompareOptions): void {
  if (!Number.isSafeInteger(seed) || seed < 0)
    throw new RangeError(`the seed must be a whole number, not ${seed}`);
  if (!(runs >= 1)) throw new RangeError(`the number of runs must be at least 1, not ${runs}`);
}

export class Comparison {
  readonly #subjects: readonly IrFunction[];
  readonly #interfaceChanges: readonly string[];
  readonly #entryPoints: EntryReport[] = [];
  readonly #coverage = new Coverage();

  constructor(
    readonly a: IrModule,
    readonly b: IrModule,
    readonly options: CompareOptions,
  ) {
    checkCounts(options);
    this.#subjects = chosenSubjects(a, options.entryPoint);
    checkValueNames(a, this.#subjects, { values: options.values, constants: fixedConstants(options) });
    this.#interfaceChanges = compareInterfaces(a, b, options);
  }

  /** The caller runs each trial before it takes the next, so only one holds memory. */
  *trials(): Generator<Trial> {
    if (this.#interfaceChanges.length > 0) return;
    const { a, b, options } = this;
    const landmarks = landmarksOf(a.functions);
    const twins = new Map(subjectsOf(b).map((fn) => [fn.name, fn]));
    // The functions of a library call each other, so they share their prepared code.
    const shared = a.isLibrary ? [new Interpreter(a), new Interpreter(b)] : undefined;
    for (const fn of this.#subjects) {
      const [first, second] = shared ?? [new Interpreter(a), new Interpreter(b)];
      const twin = twins.get(fn.name) as IrFunction;
      const trial = new Trial(
        { interpreter: first, fn },
        { interpreter: second, fn: twin },
        options,
        landmarks,
      );
      yield trial;
      this.#entryPoints.push(trial.report());
      this.#coverage.addAll(trial.coverage);
    }
  }

  report(): Report {
    const interfaceChanges = this.#interfaceChanges;
    const entryPoints = this.#entryPoints;
    this.options.coverage?.addAll(this.#coverage);
    const verdict = interfaceChanges.length > 0 ? 'different' : overallVerdict(entryPoints);
    return { verdict, interfaceChanges, entryPoints, blocks: this.#coverage.count(this.#subjects) };
  }
}

/** Checks in the interpreter that `b` has the interface of `a` and gives its results. */
export function verifyModules(a: IrModule, b: IrModule, options: CompareOptions = {}): Report {
  const comparison = new Comparison(a, b, options);
  for (const trial of comparison.trials()) for (const _ of trial.runs());
  return comparison.report();
}
