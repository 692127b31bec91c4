import {
  type Derivative,
  derivativeRule,
  Flag,
  hasTrait,
  type IrFunction,
  Op,
  opInfo,
  Trait,
  type Type,
  type Value,
} from '@lanewise/ir';
import { readWgsl } from '@lanewise/wgsl';
import type { Code } from './code.js';
import { refuse } from './refusal.js';

export type Mode = 'forward' | 'reverse';

/** The entry of the operation table for `inst`. */
export function derivativeOf(fn: IrFunction, inst: Value): Derivative | undefined {
  return derivativeRule(fn.op(inst))?.(fn.args(inst).map((arg) => fn.type(arg)));
}

/** Whether `op` only moves or regroups its operands, or changes their precision. Those have no formulas. */
export const isStructural = (op: Op): boolean =>
  hasTrait(op, Trait.Composite) || op === Op.Convert || op === Op.Copy;

/** One formula of the table, at the types of one instruction. */
export class Formula {
  /** The operands of the instruction that it reads, and the instruction itself if it reads the result. */
  readonly needs: readonly Value[];

  /** The parameters of `body` are `d`, then `primals`. */
  constructor(
    private readonly body: IrFunction,
    private readonly primals: readonly Value[],
  ) {
    const used = new Set(body.insts().flatMap((inst) => body.args(inst)));
    this.needs = primals.filter((_, index) => used.has(body.params[index + 1]));
  }

  emit(code: Code, derivative: Value, primal: (value: Value) => Value): Value {
    const { body } = this;
    const values = new Map([[body.params[0], derivative]]);
    for (const [index, value] of this.primals.entries())
      if (this.needs.includes(value)) values.set(body.params[index + 1], primal(value));
    const operandsOf = (inst: Value): Value[] =>
      body.args(inst).map((arg) => values.get(arg) ?? code.imported(body, arg));
    const insts = body.insts();
    for (const inst of insts.slice(0, -1)) values.set(inst, code.copyOf(body, inst, operandsOf(inst)));
    return operandsOf(insts[insts.length - 1])[0];
  }
}

const STOP =
  'pass its operand through a function named stop_gradient, or supply a derivative for the function that holds it';

/** Compiles the formulas of the operation table as they are needed. */
export class Formulas {
  readonly #compiled = new Map<string, IrFunction>();

  /** The formula for one operand, which must carry a derivative. */
  of(fn: IrFunction, inst: Value, operand: number, mode: Mode): Formula {
    const op = fn.op(inst);
    const { name } = opInfo(op);
    const derivative = derivativeOf(fn, inst);
    if (!derivative) refuse(fn, inst, `${name} cannot be differentiated`, STOP);
    const text = derivative[mode]?.[operand];
    if (!text) refuse(fn, inst, `${name} can be differentiated only in forward mode`, STOP);
    if (hasTrait(op, Trait.Subgroup) && fn.flags(inst) & Flag.FilterOff)
      refuse(
        fn,
        inst,
        `${name} can be differentiated only in uniform control flow`,
        'remove its diagnostic filter',
      );

    const args = fn.args(inst);
    const result = derivativeType(fn, inst);
    const types = [result, ...args.map((arg) => fn.type(arg))];
    const own = derivative.isPointwise ? result : types[operand + 1];
    const [from, to] = mode === 'forward' ? [own, result] : [result, own];
    const split = text.lastIndexOf(';') + 1;
    const source = `enable f16, subgroups;
      ${types.map((type, i) => `alias ${'RABC'[i]} = ${type.name};`).join(' ')}
      fn formula(d: ${from.name}, ${types.map((_, i) => `${'rabc'[i]}: ${'RABC'[i]}`)}) -> ${to.name} {
        ${text.slice(0, split)} return ${text.slice(split)};
      }`;
    return new Formula(this.#compile(source), [inst, ...args]);
  }

  #compile(source: string): IrFunction {
    let body = this.#compiled.get(source);
    if (!body) {
      const { module, diagnostics } = readWgsl(source);
      if (!module) throw new Error(`a derivative does not compile: ${diagnostics[0].message}\n${source}`);
      [body] = module.functions;
      this.#compiled.set(source, body);
    }
    return body;
  }
}

/** The type of the part of the result that has a derivative: for `frexp` and `modf`, the first member. */
export function derivativeType(fn: IrFunction, inst: Value): Type {
  const type = fn.type(inst);
  return type.kind === 'struct' ? type.members[0].type : type;
}
