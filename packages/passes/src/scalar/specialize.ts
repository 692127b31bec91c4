import {
  Constant,
  checkOperands,
  convertOverride,
  evaluateConst,
  type IrFunction,
  type IrModule,
  Op,
  type Override,
  overridesByKey,
  type PipelineExpr,
  pointerType,
  type Type,
} from '@lanewise/ir';
import { definePass } from '@lanewise/pass-manager';

export const specialize = definePass({
  name: 'specialize',
  summary: 'Replace the overrides that the `constants` option names by its values.',
  runModule(module, { settings, report }) {
    const fail = (message: string): void => report({ severity: 'error', code: 'invalid-constant', message });
    const values = new Map<PipelineExpr, PipelineExpr>();
    const overrides = overridesByKey(module);
    for (const [key, given] of Object.entries(settings.constants)) {
      const override = overrides.get(key);
      // Numeric keys come first, so an `@id` outranks a name.
      if (!override || values.has(override)) continue;
      const value = convertOverride(Number(given), override.type);
      if (value !== undefined) values.set(override, new Constant(override.type, value, override.name));
      else fail(`the override '${override.name}' is ${override.type.name} and cannot be ${given}`);
    }
    if (values.size === 0) return false;
    new Substitution(module, values, fail).apply();
    return true;
  },
});

class Substitution {
  constructor(
    readonly module: IrModule,
    /** What each expression has become. It starts with the chosen overrides. */
    readonly results: Map<PipelineExpr, PipelineExpr>,
    readonly fail: (message: string) => void,
  ) {}

  apply(): void {
    const { module } = this;
    module.overrides = module.overrides
      .map((override) => this.#expr(override))
      .filter((expr) => expr.kind === 'override');
    const globals = new Map(
      module.globals.map((global) => {
        global.initializer &&= this.#expr(global.initializer);
        const type = this.#type(global.type);
        return [global, type === global.type ? global : { ...global, type }];
      }),
    );
    module.globals = [...globals.values()];
    for (const [i, alias] of module.declared.aliases.entries())
      module.declared.aliases[i] = { ...alias, type: this.#type(alias.type) };
    for (const fn of module.functions) {
      for (let value = 0, count = fn.valueCount; value < count; value++) {
        const global = fn.globalOf(value);
        if (global) fn.replace(value, fn.global(globals.get(global) ?? global));
        else if (fn.op(value) === Op.Pipeline)
          fn.replace(value, fn.pipeline(this.#expr(fn.pipelineOf(value) as PipelineExpr)));
        else fn.setType(value, this.#type(fn.type(value)));
      }
      this.#sizes(fn);
    }
  }

  #sizes({ entryPoint, name }: IrFunction): void {
    if (!entryPoint) return;
    entryPoint.workgroupSize = entryPoint.workgroupSize.map((size) =>
      this.#positive(size, `the workgroup size of '${name}'`),
    );
    entryPoint.subgroupSize &&= this.#positive(entryPoint.subgroupSize, `the subgroup size of '${name}'`);
  }

  #positive(expr: PipelineExpr, subject: string): PipelineExpr {
    const result = this.#expr(expr);
    if (result.kind !== 'constant' || Number(result.value) > 0) return result;
    this.fail(`with these constants, ${subject} is ${result.value}, but must be at least 1`);
    return expr;
  }

  #type(type: Type): Type {
    if (type.kind === 'pointer') return pointerType(type.space, this.#type(type.element), type.access);
    if ((type.kind !== 'array' && type.kind !== 'buffer') || !type.countExpr) return type;
    const expr = this.#positive(type.countExpr, `the count of '${type.name}'`);
    const count = expr.kind === 'constant' ? Number(expr.value) : expr;
    return type.kind === 'array'
      ? this.module.types.array(type.element, count)
      : this.module.types.buffer(count);
  }

  #expr(expr: PipelineExpr): PipelineExpr {
    let result = this.results.get(expr);
    if (!result) {
      result = this.#rebuild(expr);
      this.results.set(expr, result);
    }
    return result;
  }

  #rebuild(expr: PipelineExpr): PipelineExpr {
    if (expr.kind === 'constant') return expr;
    if (expr.kind === 'override') {
      const initializer = expr.initializer && this.#expr(expr.initializer);
      return initializer === expr.initializer ? expr : ({ ...expr, initializer } satisfies Override);
    }
    if (expr.op === Op.LogicalAnd || expr.op === Op.LogicalOr) {
      const left = this.#expr(expr.args[0]);
      if (left.kind === 'constant')
        return Boolean(left.value) === (expr.op === Op.LogicalOr) ? left : this.#expr(expr.args[1]);
    }
    const args = expr.args.map((arg) => this.#expr(arg));
    if (args.every((arg, i) => arg === expr.args[i])) return expr;
    const known = args.map((arg) => (arg.kind === 'constant' ? arg : undefined));
    const folded = known.every((arg) => arg !== undefined)
      ? evaluateConst(expr.op, expr.type, known, expr.immediate)
      : checkOperands(
          expr.op,
          expr.type,
          args.map((arg) => arg.type),
          known,
        )?.message;
    if (typeof folded === 'object') return folded;
    if (folded !== undefined) this.fail(`with these constants, no pipeline could be created: ${folded}`);
    return { ...expr, args };
  }
}
