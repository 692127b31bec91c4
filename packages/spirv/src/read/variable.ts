import type { Global } from '@lanewise/ir';
import { Decoration, type Storage } from '../enums.js';
import type { Notes } from './notes.js';
import type { AtomicParts, Shape } from './shape.js';

export const enum Use {
  Read = 1,
  Written = 2,
  Compared = 4,
  Coherent = 8,
  Volatile = 16,
  Aliased = 32,
  /** Of a sampler: used without a comparison. */
  Sampled = 64,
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
  readonly samplers: (Global | undefined)[] = [undefined, undefined];
  /** As a depth texture, for SPIR-V that is written back: there an image may be compared and still have colours. */
  depthView: Global | undefined = undefined;
  /** For an array of resources, a variable for each element. */
  readonly elements: Variable[] = [];
  isSubpassInput = false;
  /** The members of an output block that the code names. */
  readonly touched: boolean[] = [];

  constructor(
    readonly at: number,
    readonly name: string,
    readonly notes: Notes,
    readonly storage: Storage,
    readonly shape: Shape,
    readonly usage: Usage,
    /** Which element it is of an array of resources, and how long that is. */
    readonly array?: { readonly index: number; readonly count: number },
  ) {}

  /** Tells it from every other variable of the module. */
  get key(): string {
    return `${this.at}.${this.array?.index}`;
  }

  /** What it is bound to, as `SET.BINDING` or `SET.BINDING[INDEX]`. */
  get slot(): string {
    return `${this.group}.${this.binding}${this.array ? `[${this.array.index}]` : ''}`;
  }

  get group(): number {
    return this.notes.get(Decoration.DescriptorSet) ?? 0;
  }

  get binding(): number {
    return this.notes.get(Decoration.Binding) ?? 0;
  }
}
