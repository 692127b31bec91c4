import type { EntryPoint, Global } from '../declarations.js';
import type { IrFunction } from '../function.js';
import { inferredTypeOf } from '../infer.js';
import type { IrModule } from '../module.js';
import { Op } from '../op.js';
import type { PipelineExpr } from '../terms.js';
import { defaultAccess, VOID } from '../types.js';
import { type Block, NONE, type Value } from '../value-table.js';
import { LocalNames, spell } from './names.js';
import { attributes, bracketed, ioAttributes, mnemonic, TermPrinter } from './print-terms.js';
import { FLAG_NAMES, TEXT_VERSION } from './syntax.js';

class FunctionPrinter {
  readonly names: LocalNames;

  constructor(
    readonly fn: IrFunction,
    readonly terms: TermPrinter,
  ) {
    this.names = new LocalNames(fn);
  }

  print(): string {
    const { fn } = this;
    const lines = [`${this.#header()} {`];
    for (const block of this.names.order) {
      lines.push(this.#label(block));
      for (let inst = fn.first(block); inst !== NONE; inst = fn.next(inst))
        lines.push(`  ${this.instruction(inst)}`);
    }
    return `${lines.join('\n')}\n}`;
  }

  #header(): string {
    const { fn, terms } = this;
    const params = fn.params.map(
      (param, i) =>
        `${this.names.value(param)}: ${terms.type(fn.type(param))}${bracketed(ioAttributes(fn.paramIo[i]))}`,
    );
    let text = `fn ${terms.symbol(fn)}(${params.join(', ')})`;
    if (fn.returnType !== VOID)
      text += ` -> ${terms.type(fn.returnType)}${bracketed(ioAttributes(fn.returnIo))}`;
    if (fn.mustUse) text += ' must_use';
    if (fn.isRoot) text += ' root';
    if (!fn.structured) text += ' unstructured';
    return fn.entryPoint ? `${text} ${this.#entryPoint(fn.entryPoint)}` : text;
  }

  #entryPoint({ stage, workgroupSize, subgroupSize, resources }: EntryPoint): string {
    const { terms } = this;
    const details = attributes({
      workgroup_size: workgroupSize.map((size) => terms.expr(size)).join(', ') || undefined,
      subgroup_size: subgroupSize && terms.expr(subgroupSize),
      resources: resources.map((global) => terms.symbol(global)).join(', ') || undefined,
    });
    return [stage, ...details].join(' ');
  }

  #mark(name: string, block: Block): string {
    return block === NONE ? '' : ` ${name} ${this.names.block(block)}`;
  }

  #label(block: Block): string {
    const label = `${this.names.block(block)}:`;
    const loop = this.fn.loop(block);
    if (!loop) return label;
    const unroll = loop.unroll
      ? ` unroll ${loop.unroll === Number.POSITIVE_INFINITY ? 'all' : loop.unroll}`
      : '';
    return `${label} loop${this.#mark('merge', loop.merge)}${this.#mark('continuing', loop.continuing)}${unroll}`;
  }

  #operand(value: Value): string {
    const { fn, terms } = this;
    if (!(value >= 0 && value < fn.valueCount)) return '<missing>';
    const expr = fn.pipelineOf(value);
    if (expr) return terms.expr(expr);
    const global = fn.globalOf(value);
    if (global) return terms.symbol(global);
    return this.names.value(value) + (fn.op(value) === Op.Removed ? '<removed>' : '');
  }

  instruction(inst: Value): string {
    const { fn } = this;
    const type = fn.type(inst);
    let result = '';
    if (this.names.isNamed(inst)) {
      const written = inferredTypeOf(fn, inst) === type ? '' : `: ${this.terms.type(type)}`;
      result = `${this.names.value(inst)}${written} = `;
    }
    const flags: string[] = [];
    let bits = fn.flags(inst);
    for (const [name, flag] of FLAG_NAMES) {
      if ((bits & flag) !== flag) continue;
      flags.push(name);
      bits &= ~flag;
    }
    const block = fn.blockOf(inst);
    const merge = block !== NONE && inst === fn.last(block) ? this.#mark('merge', fn.merge(block)) : '';
    return result + this.#operation(inst, block).trimEnd() + merge + bracketed(flags);
  }

  #operation(inst: Value, block: Block): string {
    const { fn, names } = this;
    const op = fn.op(inst);
    const args = fn.args(inst);
    const name = mnemonic(op, fn.type(inst), op === Op.Call || op === Op.Switch ? 0 : fn.immediate(inst));
    if (op === Op.Phi) {
      const from = fn.predecessors(block);
      const position = (i: number): number => names.position.get(from[i]) ?? from.length;
      const sorted = [...args.keys()].sort((a, b) => position(a) - position(b));
      return `${name} ${sorted.map((i) => `${names.block(from[i])}: ${this.#operand(args[i])}`).join(', ')}`;
    }
    let operands = args.map((arg) => this.#operand(arg));
    if (op === Op.Call) return `${name} ${this.terms.symbol(fn.callee(inst))}(${operands.join(', ')})`;
    if (op === Op.Jump || op === Op.Branch)
      operands.push(...fn.successors(block).map((to) => names.block(to)));
    if (op === Op.Switch) {
      const { selectors, defaultIndex } = fn.cases(inst);
      const cases = fn.successors(block).map((to, i) => {
        const labels = [...(selectors[i] ?? []), ...(i === defaultIndex ? ['default'] : [])];
        return `${labels.join(' ')}: ${names.block(to)}`;
      });
      operands = operands.concat(cases);
    }
    return `${name} ${operands.join(', ')}`;
  }
}

function countUses(fn: IrFunction, terms: TermPrinter): void {
  for (const size of fn.entryPoint?.workgroupSize ?? []) terms.countUse(size);
  terms.countUse(fn.entryPoint?.subgroupSize);
  for (const param of fn.params) terms.countUsesIn(fn.type(param));
  for (const inst of fn.insts()) {
    terms.countUsesIn(fn.type(inst));
    for (let i = 0; i < fn.argCount(inst); i++) terms.countUse(fn.pipelineOf(fn.arg(inst, i)));
  }
}

const initializerText = (terms: TermPrinter, initializer: PipelineExpr | undefined): string =>
  initializer ? ` = ${terms.expr(initializer)}` : '';

function globalText(terms: TermPrinter, global: Global): string {
  const { space, access, type, group, binding, initializer } = global;
  const mode = space !== 'storage' && access === defaultAccess(space) ? '' : `, ${access}`;
  const head = `var<${space}${mode}> ${terms.symbol(global)}: ${terms.type(type)}`;
  const start = global.uninitialized ? ' uninitialized' : initializerText(terms, initializer);
  return head + bracketed(attributes({ group, binding })) + start;
}

/**
 * The text form of a module: everything in it but source spans. The text depends on no id, so it is the
 * same after `parseModule`.
 */
export function printModule(module: IrModule): string {
  const { declared, overrides, globals, functions } = module;
  const terms = new TermPrinter(true);
  for (const item of [...overrides, ...globals, ...functions]) terms.symbol(item);
  for (const { initializer } of [...overrides, ...globals]) terms.countUse(initializer);
  for (const { type } of [...globals, ...declared.aliases]) terms.countUsesIn(type);
  for (const fn of functions) countUses(fn, terms);

  const { lines } = terms;
  lines.push(`lwir ${TEXT_VERSION}`);
  for (const name of module.guarantees) lines.push(`guarantee ${name}`);
  for (const name of declared.enables) lines.push(`enable ${spell(name)}`);
  for (const name of declared.requires) lines.push(`requires ${spell(name)}`);
  for (const { severity, rule } of declared.filters)
    lines.push(`diagnostic ${spell(severity)} ${spell(rule)}`);
  for (const override of overrides) {
    const head = `override ${terms.symbol(override)}: ${terms.type(override.type)}`;
    lines.push(
      head + bracketed(attributes({ id: override.id })) + initializerText(terms, override.initializer),
    );
  }
  if (declared.structs.length > 0)
    lines.push(`declared ${declared.structs.map((type) => terms.type(type)).join(', ')}`);
  for (const { name, type } of declared.aliases) lines.push(`alias ${spell(name)} = ${terms.type(type)}`);
  for (const constant of declared.constants)
    lines.push(`const ${spell(constant.name)} = ${terms.literal(constant)}`);
  for (const global of globals) lines.push(globalText(terms, global));
  for (const fn of functions) lines.push(`\n${new FunctionPrinter(fn, terms).print()}`);
  return `${lines.join('\n')}\n`;
}

/** The text form of one function, without the structs, globals and overrides that it names. */
export function printFunction(fn: IrFunction): string {
  const terms = new TermPrinter(false);
  countUses(fn, terms);
  terms.lines.push(new FunctionPrinter(fn, terms).print());
  return `${terms.lines.join('\n')}\n`;
}

/** The names and instructions of `printFunction`, piece by piece. */
export interface FunctionListing {
  blockName(block: Block): string;
  valueName(value: Value): string;
  instruction(inst: Value): string;
}

export function listFunction(fn: IrFunction): FunctionListing {
  const terms = new TermPrinter(false);
  countUses(fn, terms);
  const printer = new FunctionPrinter(fn, terms);
  return {
    blockName: (block) => printer.names.block(block),
    valueName: (value) => printer.names.value(value),
    instruction: (inst) => printer.instruction(inst),
  };
}

/** One instruction, with the names that `printFunction` uses. It takes time in proportion to the function. */
export function printInstruction(fn: IrFunction, inst: Value): string {
  return listFunction(fn).instruction(inst);
}
