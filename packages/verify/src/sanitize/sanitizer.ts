import {
  type Argument,
  type ComputeOptions,
  type FunctionOptions,
  type FunctionRun,
  findEntryPoint,
  type Run,
  type StageOptions,
  type StageRun,
} from '@lanewise/interpreter';
import type { IrFunction, IrModule } from '@lanewise/ir';
import { Dependence } from '../inputs/dependence.js';
import { bytesOf } from '../layout.js';
import type { Launch } from '../observe.js';
import { findingOf, isSilenced, keyOf } from './describe.js';
import type { Finding } from './finding.js';
import { Watcher } from './watch.js';

export interface Sanitized {
  /** The faults of this run that its results depend on, but for those that a comment silences. */
  readonly findings: readonly Finding[];
}

/**
 * Runs a module as an `Interpreter` does, on inputs that the caller gives, and finds the faults of each run.
 * Where it has to show that a faulty value is used, it runs again on copies, and calls no hook then.
 */
export class Sanitizer {
  readonly #watcher: Watcher;
  readonly #findings = new Map<string, Finding>();

  constructor(readonly module: IrModule) {
    this.#watcher = new Watcher(module);
  }

  /** The findings of all runs so far, each once. */
  get findings(): Finding[] {
    return [...this.#findings.values()];
  }

  runCompute(options: ComputeOptions = {}): Run & Sanitized {
    return this.#run(findEntryPoint(this.module, ['compute'], options.entryPoint), options);
  }

  runStage(options: StageOptions): StageRun & Sanitized {
    return this.#run(
      findEntryPoint(this.module, ['vertex', 'fragment'], options.entryPoint),
      options,
    ) as StageRun & Sanitized;
  }

  runFunction(
    fn: IrFunction,
    args: readonly Argument[] = [],
    options: FunctionOptions = {},
  ): FunctionRun & Sanitized {
    return this.#run(fn, { ...options, args }) as FunctionRun & Sanitized;
  }

  #run(fn: IrFunction, launch: Launch): Run & Sanitized {
    const { module } = this;
    const watched = this.#watcher.watch(fn, launch);
    const findings = new Map<string, Finding>();
    const subgroupSize =
      watched.sightings.size > 0 && new Dependence(fn).usesSubgroups
        ? (launch.subgroupSize ?? 32)
        : undefined;
    for (const sighting of watched.sightings.values()) {
      const finding = findingOf(module, watched, sighting, subgroupSize);
      const key = keyOf(finding);
      if (
        findings.has(key) ||
        isSilenced(module, finding) ||
        this.#watcher.effectOf(watched, sighting) === 'none'
      )
        continue;
      findings.set(key, finding);
      if (!this.#findings.has(key)) this.#findings.set(key, finding);
    }
    const { run, buffers } = watched.observation;
    for (const [i, { data }] of (launch.buffers ?? []).entries())
      if (data !== buffers[i].data) bytesOf(data).set(bytesOf(buffers[i].data));
    return { ...run, findings: [...findings.values()] };
  }
}
