import { pressureEstimate } from '@lanewise/analysis';
import { compileToIr } from '../compile.js';
import type { CompileOptions, Source } from '../options.js';

/** What an entry point needs when it is compiled with some flags. */
export interface Trial {
  readonly flags: string;
  readonly registers: number;
  readonly waves: number;
}

/** Compiles a shader at `-O3`, at most once for each setting, so that a remedy is only offered if it works. */
export class Trials {
  readonly #compiled = new Map<boolean, ReturnType<typeof compileToIr>>();

  constructor(
    private readonly source: Source,
    private readonly options: Pick<CompileOptions, 'format' | 'constants' | 'level' | 'fastMath'>,
  ) {}

  /** The mildest flags that the user has not given yet and that would take an entry point to `waves` or more. */
  reaching(entryPoint: string, waves: number): Trial | undefined {
    const { level, fastMath = false } = this.options;
    const settings = level !== 3 ? [false, true] : fastMath ? [] : [true];
    for (const setting of settings) {
      const trial = this.#run(entryPoint, setting);
      if (trial.waves >= waves) return trial;
    }
    return undefined;
  }

  #run(entryPoint: string, fastMath: boolean): Trial {
    const { format, constants } = this.options;
    const compiled =
      this.#compiled.get(fastMath) ??
      compileToIr(this.source, { format, constants, level: 3, fastMath, target: 'ir' });
    this.#compiled.set(fastMath, compiled);
    const [fn] = compiled.shader.module.entryPoints.filter(({ name }) => name === entryPoint);
    const { peak, occupancy } = compiled.analyses.get(pressureEstimate, fn);
    return { flags: fastMath ? '-O3 --fast-math' : '-O3', registers: peak, waves: occupancy.waves };
  }
}
