import type { Binary } from './binary.js';
import { Kind } from './shape.js';
import { Usage, type Use, type Variable } from './variable.js';

/**
 * What only the code shows about the types of variables, such as which integers are atomic and which images are
 * compared. It lasts from one reading of a pipeline's stages to the next, and the stages share it.
 */
export class Findings {
  /** Whether a variable has been given a type that these findings rule out, so that all must be read again. */
  areNew = false;
  readonly #usages = new Map<Binary, Map<number, Usage>>();
  /** The uses of an image or a sampler in any stage. */
  readonly #shared = new Map<string, number>();
  #pushes: 'immediate' | 'uniform' | undefined;

  constructor(readonly isPipeline: boolean) {}

  usageOf(binary: Binary, at: number): Usage {
    const usages = this.#usages.get(binary) ?? new Map<number, Usage>();
    const usage = usages.get(at) ?? new Usage();
    this.#usages.set(binary, usages.set(at, usage));
    return usage;
  }

  #keyOf({ group, binding, shape }: Variable): string {
    return `${group}.${binding} ${shape.kind === Kind.Sampler}`;
  }

  /** Records a use of an image or a sampler that decides its type in every stage. */
  share(variable: Variable, use: Use, isAllowed = false): void {
    if (this.uses(variable) & use) return;
    variable.usage.bits |= use;
    if (this.isPipeline) this.#shared.set(this.#keyOf(variable), this.uses(variable));
    this.areNew ||= this.isPipeline || !isAllowed;
  }

  uses(variable: Variable): number {
    return variable.usage.bits | (this.isPipeline ? (this.#shared.get(this.#keyOf(variable)) ?? 0) : 0);
  }

  /** Whether push constants become a uniform buffer, which they do in all stages if they must in one. */
  pushesToBuffer(must: boolean): boolean {
    this.areNew ||= must && this.#pushes === 'immediate';
    this.#pushes = must || this.#pushes === 'uniform' ? 'uniform' : 'immediate';
    return this.#pushes === 'uniform';
  }
}
