import type { Global } from '@lanewise/ir';
import { Decoration, type Storage } from '../enums.js';
import type { OriginalResource } from '../origin.js';
import type { Writable } from './declarations.js';
import type { Notes } from './notes.js';
import type { AtomicParts, Shape } from './shape.js';

export const enum Use {
  Read = 1,
  Written = 2,
  Compared = 4,
  Coherent = 8,
  Volatile = 16,
  Aliased = 32,
}

/** What a variable's type in WGSL depends on, and only the code that uses it shows. */
export class Usage {
  bits = 0;
  atomics: AtomicParts | undefined = undefined;
}

/** A module-scope `OpVariable`. */
export class Variable {
  /** Inputs have none, and samplers get theirs when they are used. */
  global: Global | undefined = undefined;
  /** As a plain sampler and as a comparison sampler. */
  readonly samplers: (Writable<Global> | undefined)[] = [undefined, undefined];
  /** As a depth texture, for SPIR-V that is written back: there an image may be compared and still have colours. */
  depthView: Global | undefined = undefined;
  original: OriginalResource | undefined = undefined;
  /** The members of an output block that the code names. */
  readonly touched: boolean[] = [];

  constructor(
    readonly at: number,
    readonly name: string,
    readonly notes: Notes,
    readonly storage: Storage,
    readonly shape: Shape,
    readonly usage: Usage,
  ) {}

  get group(): number {
    return this.notes.get(Decoration.DescriptorSet) ?? 0;
  }

  get binding(): number {
    return this.notes.get(Decoration.Binding) ?? 0;
  }
}
