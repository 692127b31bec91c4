import {
  Flag,
  hasTrait,
  type IrFunction,
  type IrModule,
  opInfo,
  Trait,
  UniformityRule,
  uniformityRuleName,
} from '@lanewise/ir';

const SEVERITIES: Record<number, string> = {
  [Flag.None]: 'error',
  [Flag.FilterWarning]: 'warning',
  [Flag.FilterInfo]: 'info',
  [Flag.FilterOff]: 'off',
};

/**
 * The `diagnostic` filters that the output needs. Inlining can bring several severities for one rule into a
 * function, and naga has no filters on statements, so each function takes the most lenient of its own.
 */
export class Filters {
  /** Severities by rule name. */
  readonly directives = new Map<string, string>();
  readonly #byFunction = new Map<IrFunction, Map<string, string>>();

  constructor(module: IrModule) {
    for (const fn of module.functions) {
      const severities = severitiesOf(fn);
      if (severities) this.#byFunction.set(fn, severities);
    }
    for (const { rule, severity } of module.declared.filters) {
      const isNeeded = [...this.#byFunction.values()].some((severities) => severities.get(rule) === severity);
      if (isNeeded || module.isLibrary) this.directives.set(rule, severity);
    }
  }

  /** The attributes that `fn` needs on top of the directives. */
  attributes(fn: IrFunction): string[] {
    const severities = this.#byFunction.get(fn);
    if (!severities) return [];
    return [...severities]
      .filter(([rule, severity]) => severity !== (this.directives.get(rule) ?? 'error'))
      .map(([rule, severity]) => `@diagnostic(${severity}, ${rule})`);
  }
}

function severitiesOf(fn: IrFunction): Map<string, string> | undefined {
  if (!fn.mayHaveTrait(Trait.Convergent)) return undefined;
  let flags: Map<UniformityRule, number> | undefined;
  for (let value = 0; value < fn.valueCount; value++) {
    const op = fn.op(value);
    if (!hasTrait(op, Trait.Convergent)) continue;
    const { rule } = opInfo(op);
    if (rule === UniformityRule.Derivative || rule === UniformityRule.Subgroup) {
      flags ??= new Map();
      flags.set(rule, Math.max(flags.get(rule) ?? 0, fn.flags(value) & Flag.FilterOff));
    }
  }
  return flags && new Map([...flags].map(([rule, flag]) => [uniformityRuleName(rule), SEVERITIES[flag]]));
}
