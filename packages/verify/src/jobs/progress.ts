import { findEntryPoint } from '@lanewise/interpreter';
import { type Global, type IrFunction, type IrModule, overridesByKey } from '@lanewise/ir';
import { type Constants, constantsByName, translateConstants } from '../bindings.js';
import { JobError } from './fields.js';
import type { Job } from './job.js';
import { type JobMismatch, mismatchesOf } from './outputs.js';
import { asJobErrors } from './pack.js';
import { Resources } from './resources.js';

/** One dispatch of a job, in the terms of the module that runs it. */
export interface Dispatch {
  readonly fn: IrFunction;
  readonly dispatch: readonly number[];
  readonly constants: Constants;
  /** The variables to bind, as `Resources` knows them. */
  readonly globals: readonly Global[];
  /** How many times in a row it is made. */
  readonly repeat: number;
}

const entryNamed = (module: IrModule, name: string | undefined): IrFunction =>
  asJobErrors(() => findEntryPoint(module, ['compute'], name));

/** The entry points that a job dispatches, each once. */
export const entriesOf = (module: IrModule, job: Job): IrFunction[] => [
  ...new Set(job.steps.map(({ entry }) => entryNamed(module, entry ?? job.entry))),
];

/** A job on its way through its steps. Whoever runs it makes each dispatch, on `resources`. */
export class JobProgress {
  readonly resources: Resources;
  readonly mismatches: JobMismatch[] = [];
  readonly #steps: readonly Dispatch[];

  /** The job uses the names of `names`, which has the interface of `module`. Throws a `JobError` if it does not fit. */
  constructor(
    module: IrModule,
    readonly job: Job,
    seed = 0,
    names: IrModule = module,
  ) {
    const overrides = overridesByKey(names);
    this.#steps = job.steps.map(({ entry = job.entry, dispatch = job.dispatch, constants, repeat }) => {
      const given = { ...constantsByName(names, job.constants), ...constantsByName(names, constants) };
      const stray = Object.keys(given).find((key) => !overrides.has(key));
      if (stray !== undefined) throw new JobError(`the shader has no override '${stray}'`);
      const globals = entryNamed(names, entry).entryPoint?.resources ?? [];
      return {
        fn: entryNamed(module, entry),
        dispatch,
        constants: translateConstants(names, module, given),
        globals,
        repeat,
      };
    });
    const used = [...new Set(this.#steps.flatMap(({ globals }) => globals))];
    this.resources = new Resources(names, job, used, seed);
  }

  /** Gives each dispatch when the resources are ready for it. */
  *dispatches(): Generator<Dispatch> {
    const { job, resources, mismatches } = this;
    for (const [i, { bindings, repeat, swap, expect }] of job.steps.entries()) {
      resources.update(bindings, `steps[${i}].bindings`);
      for (let turn = 0; turn < repeat; turn++) {
        yield this.#steps[i];
        if (swap) resources.swap(swap, `steps[${i}].swap`);
      }
      mismatches.push(...mismatchesOf(resources, expect, `steps[${i}].expect`));
    }
    mismatches.push(...mismatchesOf(resources, job.expect, 'expect'));
  }
}
