import {
  BOOL,
  type Datum,
  evaluatePipeline,
  F32,
  I32,
  type IrFunction,
  type IrModule,
  isFloat,
  MAX_F16,
  MAX_F32,
  type Override,
  type PipelineExpr,
  strideOf,
  type Type,
  truncateF16,
} from '@lanewise/ir';
import { RunError, type RunOptions } from './options.js';

function overrideValue({ name, type }: Override, given: number): Datum {
  if (type === BOOL) return given ? 1 : 0;
  if (isFloat(type)) {
    if (Math.abs(given) <= (type === F32 ? MAX_F32 : MAX_F16))
      return type === F32 ? Math.fround(given) : truncateF16(given);
  } else {
    const wrapped = type === I32 ? given | 0 : given >>> 0;
    if (wrapped === Math.trunc(given)) return wrapped;
  }
  throw new RunError(`the override '${name}' is ${type.name}, which cannot hold ${given}`);
}

/** A module's overrides under each key that `constants` may have for them: the name and any `@id`. */
export function overridesByKey(module: IrModule): Map<string, Override> {
  const overrides = new Map<string, Override>();
  for (const override of module.overrides) {
    overrides.set(override.name, override);
    if (override.id !== undefined) overrides.set(String(override.id), override);
  }
  return overrides;
}

/** A module's override-expressions, for one set of override values. */
export class PipelineValues {
  readonly #values = new Map<Override, Datum>();

  constructor(module: IrModule, constants: RunOptions['constants'] = {}) {
    const overrides = overridesByKey(module);
    for (const [key, given] of Object.entries(constants)) {
      const override = overrides.get(key);
      if (!override) throw new RunError(`the module has no override '${key}'`);
      this.#values.set(override, overrideValue(override, Number(given)));
    }
    // Each default is computed once, from the ones before it. One that fails does so again if it is used.
    for (const override of module.overrides) {
      if (this.#values.has(override) || override.initializer?.kind !== 'operation') continue;
      const result = evaluatePipeline(override, this.#values);
      if (typeof result !== 'string') this.#values.set(override, result.value);
    }
  }

  evaluate(expr: PipelineExpr): Datum {
    const result = evaluatePipeline(expr, this.#values);
    if (typeof result === 'string') throw new RunError(result);
    return result.value;
  }

  #count(expr: PipelineExpr, subject: string): number {
    const count = Number(this.evaluate(expr));
    if (count < 1) throw new RunError(`${subject} must be at least 1, but is ${count}`);
    return count;
  }

  /** The bytes that a variable of `type` takes. */
  sizeOf(type: Type): number {
    if ((type.kind !== 'array' && type.kind !== 'buffer') || !type.countExpr) return type.size;
    return (
      this.#count(type.countExpr, `the size of '${type.name}'`) *
      (type.kind === 'array' ? strideOf(type.element) : 1)
    );
  }

  workgroupSize({ entryPoint }: IrFunction): [number, number, number] {
    const [x = 1, y = 1, z = 1] =
      entryPoint?.workgroupSize.map((size) => this.#count(size, 'a workgroup size')) ?? [];
    return [x, y, z];
  }
}
