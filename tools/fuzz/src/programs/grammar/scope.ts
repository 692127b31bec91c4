import type { Random } from '@lanewise/oracles';
import { Fragment, type Part } from './fragment.js';
import type { Type } from './types.js';

export type Space = 'function' | 'private' | 'workgroup' | 'storage';

/** Anything that an expression can read. */
export interface Variable {
  /** Empty for an expression that is offered again, so that a program has repeats. */
  readonly name: string;
  /** How to refer to it, such as `(*p)` or `cells[me]`. */
  readonly reference: Part;
  readonly type: Type;
  /** Set when it is memory that this invocation may write. */
  readonly space?: Space;
  /** The variable that a pointer was taken from. */
  readonly root?: Variable;
  /** Holds the same in all invocations, by WGSL's rules, so only uniform code with uniform values may write it. */
  readonly uniform?: boolean;
  /** A `const` or an `override`: an operator on it alone could be a creation error. */
  readonly early?: boolean;
  /** The bounds of a loop's counter. */
  readonly range?: readonly [number, number];
  /** Plain text depends on the name, so nothing may shadow it. */
  readonly pinned?: boolean;
  /** For memory with a slot per invocation: the slot of another invocation of the workgroup. */
  readonly slotOf?: (lane: Part) => Part;
}

export const rootOf = (variable: Variable): Variable => variable.root ?? variable;

export interface Routine {
  readonly name: string;
  readonly parameters: Variable[];
  readonly result: Type | undefined;
  readonly uniformResult: boolean;
  /** Whether its body may hold barriers and subgroup operations, and whether it does. */
  readonly mayConverge: boolean;
  converges: boolean;
  /** The variables that it and its callees use. */
  readonly touches: Set<Variable>;
  /** An upper bound on the statements that one call runs. */
  cost: number;
}

/** One way to write something. It gives `undefined` where it does not apply. */
export type Form<Args extends unknown[]> = readonly [
  weight: number,
  make: (...args: Args) => Part | undefined,
];
export type ValueForms = Record<string, Form<[Scope, Type]>>;
export type StatementForms = Record<string, Form<[Scope]>>;

/** What one program uses. Each leaves many things out, so that the rest meet more often. */
export interface Features {
  readonly lanes: number;
  readonly barriers: boolean;
  readonly atomics: boolean;
  readonly subgroups: boolean;
  readonly divergentSubgroups: boolean;
  readonly f16: boolean;
  /** Pointer parameters into composites, buffers and workgroup memory, which naga lacks. */
  readonly widePointers: boolean;
  readonly implicitZeroInLoops: boolean;
  readonly shadowing: boolean;
  readonly overrideGuards: boolean;
  readonly views: boolean;
  /** Predeclared words that an override may hide. */
  readonly hidden: readonly string[];
}

/** What all the scopes of one program share. */
export interface Shared {
  readonly random: Random;
  readonly features: Features;
  readonly routines: Routine[];
  /** The types that variables have; few, so that values flow from one to another. */
  readonly palette: Type[];
  /** Always gives a value. */
  readonly leaf: (scope: Scope, type: Type) => Part;
  readonly value: (scope: Scope, type: Type) => Part | undefined;
  readonly statement: (scope: Scope) => Part | undefined;
  statementsLeft: number;
  namesMade: number;
}

const MOST_TRIES = 12;
export const MOST_NESTING = 5;

/** Picks among forms, by their weights times a bias drawn anew for each program. */
export function chooser<Args extends unknown[]>(
  random: Random,
  forms: Record<string, Form<Args>>,
): (...args: Args) => Part | undefined {
  let total = 0;
  const table = Object.values(forms).map(([weight, make]) => {
    total += weight * random.pick([0.1, 0.5, 1, 1, 1, 3]);
    return { below: total, make };
  });
  return (...args) => {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const point = random.fraction() * total;
      const made = table.find(({ below }) => point < below)?.make(...args);
      if (made !== undefined) return made;
    }
    return undefined;
  };
}

interface Rules {
  /** Control flow is uniform here by WGSL's rules. */
  readonly uniformFlow: boolean;
  readonly canBreak: boolean;
  readonly canContinue: boolean;
  readonly canReturn: boolean;
  /** Memory that other invocations are reading, which nothing may write. */
  readonly frozen: readonly Variable[];
  /** How many times this place may run in one call of its function. */
  readonly repeats: number;
  readonly inLoop: boolean;
  readonly nesting: number;
  /** What the value being written must be: uniform, no const- or override-expression, free of effects. */
  readonly uniform: boolean;
  readonly late: boolean;
  readonly pure: boolean;
  /** How many more operators deep it may go. */
  readonly depth: number;
}

export const ENTRY_RULES: Rules = {
  uniformFlow: true,
  canBreak: false,
  canContinue: false,
  canReturn: true,
  frozen: [],
  repeats: 1,
  inLoop: false,
  nesting: 0,
  uniform: false,
  late: false,
  pure: false,
  depth: 2,
};

/** A place in a function: what is declared there, and what may be written. */
export class Scope {
  constructor(
    readonly shared: Shared,
    readonly routine: Routine,
    readonly rules: Rules,
    readonly block: { variables: Variable[]; readonly own: Set<string> },
  ) {}

  get random(): Random {
    return this.shared.random;
  }

  get features(): Features {
    return this.shared.features;
  }

  get variables(): readonly Variable[] {
    return this.block.variables;
  }

  /** The same block under other rules. */
  with(changes: Partial<Rules>): Scope {
    return new Scope(this.shared, this.routine, { ...this.rules, ...changes }, this.block);
  }

  /** A block within this one. */
  nested(changes: Partial<Rules> = {}): Scope {
    const rules = { ...this.rules, nesting: this.rules.nesting + 1, ...changes };
    return new Scope(this.shared, this.routine, rules, { variables: [...this.variables], own: new Set() });
  }

  /** Code under a condition. Where that varies, no jump may leave it, or what follows would not be uniform. */
  under(uniformCondition: boolean): Scope {
    if (uniformCondition || !this.rules.uniformFlow) return this;
    return this.with({ uniformFlow: false, canBreak: false, canContinue: false, canReturn: false });
  }

  /** Decides whether the next variable or condition is to be uniform. */
  pickUniform(): boolean {
    return this.rules.uniformFlow && this.random.chance(this.routine.mayConverge ? 0.65 : 0.4);
  }

  /** Whether a builtin or a function of this name is hidden here. */
  hides(name: string): boolean {
    return this.features.hidden.includes(name) || this.variables.some((variable) => variable.name === name);
  }

  declare(variable: Variable): Variable {
    const { block } = this;
    // A repeated expression may mention what the new name hides.
    if (variable.name !== '' && !variable.pinned && this.features.shadowing) {
      block.variables = block.variables.filter(({ name }) => name !== variable.name && name !== '');
    }
    block.variables.push(variable);
    block.own.add(variable.name);
    return variable;
  }

  value(type: Type): Fragment {
    const { shared, rules } = this;
    const made = rules.depth > 0 && this.random.chance(0.8) ? shared.value(this, type) : undefined;
    return new Fragment([made ?? shared.leaf(this, type)], type);
  }

  /** A value one level down. A `late` one is computed at run time, so that no operator on it is a creation error. */
  operand(type: Type, late = false): Fragment {
    return this.with({ depth: this.rules.depth - 1, late }).value(type);
  }

  /** Operands of which at least one is late. */
  operands(types: readonly Type[]): Fragment[] {
    const late = this.random.below(types.length);
    return types.map((type, index) => this.operand(type, index === late));
  }

  /** Up to `most` statements, fewer when the program is long enough. */
  statements(most: number): Fragment[] {
    const made: Fragment[] = [];
    for (let left = this.random.between(Math.ceil(most / 2), most); left > 0; left--) {
      if (this.shared.statementsLeft <= 0 && made.length > 0) break;
      this.shared.statementsLeft--;
      this.routine.cost += this.rules.repeats;
      const statement = this.shared.statement(this);
      if (statement !== undefined) made.push(new Fragment([statement], 'statement'));
    }
    return made;
  }

  /** Whether an `if`, a `switch` or a loop fits here. */
  get hasRoom(): boolean {
    return this.shared.statementsLeft > 0 && this.rules.nesting < MOST_NESTING;
  }
}
