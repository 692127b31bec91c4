import {
  type Constant,
  checkOperands,
  convertOverride,
  type Datum,
  evaluatePipeline,
  Flag,
  type IrFunction,
  type IrModule,
  Op,
  type Override,
  overridesByKey,
  type PipelineExpr,
  type PointerType,
  strideOf,
  type Type,
  type Value,
} from '@lanewise/ir';
import type { Place } from './faults.js';
import { RunError, type RunOptions } from './options.js';

function overrideValue({ name, type }: Override, given: number): Datum {
  const value = convertOverride(given, type);
  if (value !== undefined) return value;
  throw new RunError(`the override '${name}' is ${type.name}, which cannot hold ${given}`);
}

/** What creating a pipeline evaluates in `root` and all that it calls, whether or not a run would reach it. */
export function overrideUses(root: IrFunction): Place[] {
  const uses: Place[] = [];
  const functions = new Set([root]);
  for (const fn of functions) {
    for (let inst = 0; inst < fn.valueCount; inst++) {
      const op = fn.op(inst);
      if (op === Op.Call) functions.add(fn.callee(inst));
      else if (op === Op.Pipeline || op === Op.Global) uses.push({ fn, inst });
      else if (fn.isInstruction(inst) && fn.flags(inst) & Flag.PipelineChecked) uses.push({ fn, inst });
    }
  }
  return uses;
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

  #constant(expr: PipelineExpr): Constant {
    const result = evaluatePipeline(expr, this.#values);
    if (typeof result === 'string') throw new RunError(result);
    return result;
  }

  evaluate(expr: PipelineExpr): Datum {
    return this.#constant(expr).value;
  }

  /** Throws the error that creating the pipeline would give for one of `overrideUses`. */
  check({ fn, inst }: Place): void {
    const known = (value: Value): Constant | undefined => {
      const expr = fn.pipelineOf(value);
      return expr && this.#constant(expr);
    };
    const global = fn.globalOf(inst);
    if (global?.initializer) this.evaluate(global.initializer);
    else if (global) this.sizeOf(global.type);
    else if (!known(inst)) {
      const args = fn.args(inst);
      const types = args.map((arg) => fn.type(arg));
      const values = args.map(known);
      const error = checkOperands(fn.op(inst), fn.type(inst), types, values);
      if (error) throw new RunError(error.message);
      const array = fn.op(inst) === Op.Index ? (types[0] as PointerType).element : undefined;
      if (array?.kind !== 'array' || !array.countExpr || !values[1]) return;
      const count = Number(this.evaluate(array.countExpr));
      if (Number(values[1].value) >= count)
        throw new RunError(`the index must be from 0 to ${count - 1}, but is ${values[1].value}`);
    }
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
