import {
  type Global,
  type IrFunction,
  type IrModule,
  isResource,
  type PipelineExpr,
  VOID,
} from '@lanewise/ir';
import type { FunctionPlan } from '../plan/function.js';
import { DeclarationPrinter, type PrintOptions } from './declarations.js';
import { Filters } from './filters.js';
import { joined, joinMarked, marked, type Printed } from './marks.js';
import type { Naming } from './naming.js';
import { countText } from './numbers.js';
import { pipelineText } from './operations.js';
import { Context, type Speller } from './speller.js';
import { StatementPrinter } from './statements.js';

/** The globals and functions that each function names. */
type Mentions = Map<IrFunction | Global, readonly (Global | IrFunction)[]>;

/** Asked as each function is reached, so that a plan need not outlive the printing of its function. */
export type PlanOf = (fn: IrFunction, index: number) => FunctionPlan;

/** Writes a whole module. Functions go first, since they decide which types and extensions are needed. */
export class ModulePrinter {
  readonly #declarations: DeclarationPrinter;
  readonly #speller: Speller;
  readonly #naming: Naming;
  readonly #filters: Filters;
  readonly #isLibrary: boolean;
  readonly #mentions: Mentions = new Map();
  readonly #inSight: Mentions = new Map();

  constructor(
    readonly module: IrModule,
    readonly planOf: PlanOf,
    readonly options: PrintOptions,
  ) {
    this.#declarations = new DeclarationPrinter(module, options);
    this.#speller = this.#declarations.speller;
    this.#naming = options.naming;
    this.#filters = new Filters(module);
    this.#isLibrary = module.isLibrary;
  }

  /** `preamble` has further declarations, for the top of the module. A minifier prints twice. */
  print(wantsMarks: boolean, preamble: readonly string[] = []): Printed {
    const functions = this.module.functions.map((fn, index) =>
      this.#function(this.planOf(fn, index), wantsMarks),
    );
    const declarations = this.#declarations.print(wantsMarks);
    const parts = [marked(this.#directives()), marked(joined(preamble, '\n')), ...declarations, ...functions];
    const { text, marks } = joinMarked(parts, '\n\n', wantsMarks);
    return { text: text === '' ? '' : `${text}\n`, marks };
  }

  #directives(): string {
    if (!this.#isLibrary && this.#speller.enables.size + this.#filters.directives.size === 0) return '';
    const { declared } = this.module;
    const enables = new Set(
      this.#isLibrary ? [...declared.enables, ...this.#speller.enables] : this.#speller.enables,
    );
    // The one extension implies the other.
    if (enables.has('subgroup_size_control') && !declared.enables.includes('subgroups'))
      enables.delete('subgroups');
    return [
      ...[...enables].sort().map((name) => `enable ${name};`),
      ...(this.#isLibrary ? [...new Set(declared.requires)] : []).map((name) => `requires ${name};`),
      ...[...this.#filters.directives].map(([rule, severity]) => `diagnostic(${severity}, ${rule});`),
    ].join('\n');
  }

  #attributes(fn: IrFunction): string[] {
    const attributes = this.#filters.attributes(fn);
    if (fn.mustUse && this.#isLibrary) attributes.push('@must_use');
    if (!fn.entryPoint) return attributes;
    const { stage, workgroupSize, subgroupSize } = fn.entryPoint;
    const size = (expr: PipelineExpr): string =>
      expr.kind === 'constant'
        ? countText(expr.value as number)
        : pipelineText(expr, this.#speller, Context.Open);
    attributes.push(`@${stage}`);
    if (workgroupSize.length > 0)
      attributes.push(`@workgroup_size(${joined(workgroupSize.map(size), ', ')})`);
    if (subgroupSize) {
      attributes.push(`@subgroup_size(${size(subgroupSize)})`);
      this.#speller.enables.add('subgroups').add('subgroup_size_control');
    }
    return attributes;
  }

  /** All that stands ahead of a function's body. It declares the parameters. */
  #signature({ fn, locals }: FunctionPlan): string {
    const speller = this.#speller;
    const attributes = this.#attributes(fn);
    const result =
      fn.returnType === VOID ? '' : ` -> ${this.#declarations.io(fn.returnIo)}${speller.type(fn.returnType)}`;
    const types = fn.params.map((param) => speller.type(fn.type(param)));
    const params = fn.params.map((param, i) => {
      const local = locals.of(param);
      local.name = fn.entryPoint
        ? this.#naming.declareInput(local.hint)
        : this.#naming.declareLocal(local.hint);
      return `${this.#declarations.io(fn.paramIo[i])}${local.name}: ${types[i]}`;
    });
    const line = joined(params, ', ');
    const list = line.length > 80 && !speller.isMinified ? `\n  ${joined(params, ',\n  ')}\n` : line;
    return `${attributes.length > 0 ? `${joined(attributes, ' ')}\n` : ''}fn ${this.#declarations.name(fn)}(${list})${result} `;
  }

  #function(plan: FunctionPlan, wantsMarks: boolean): Printed {
    const { fn, body } = plan;
    const speller = this.#speller;
    const marks: number[] = [];
    const printer = new StatementPrinter(
      plan,
      speller,
      this.#declarations.constants,
      wantsMarks ? marks : undefined,
    );
    this.#naming.beginFunction(fn);
    const scope = this.#naming.openScope();
    printer.text = this.#declarations.spelled(fn.entryPoint !== undefined, () =>
      marked(this.#signature(plan)),
    ).text;
    if (this.options.globals.length > 0) this.#mentions.set(fn, mentionsOf(plan));
    // A library must add no name at module scope, where it might clash with the code that it is joined to.
    const constants = this.#isLibrary ? this.#declarations.constants.usedBy(plan) : [];
    const opening = [
      ...constants.map((value) => this.#declarations.constant(value, Context.Open)),
      ...this.#keepAlive(fn),
    ];
    const bodyStart = printer.text.length + 1;
    printer.block(body, undefined, opening);
    const reminders = this.#bringIntoSight(fn, printer.inSight);
    let text = printer.flush();
    if (reminders !== '') {
      text = text.slice(0, bodyStart) + reminders + text.slice(bodyStart);
      for (let i = 0; i < marks.length; i += 2) marks[i] += reminders.length;
    }
    this.#naming.closeScope(scope);
    return { text, marks: [...marked('', fn.span).marks, ...marks] };
  }

  /** Phony uses of the resources that an entry point used only in code that has gone. */
  #keepAlive(entry: IrFunction): string[] {
    return unmentioned(entry, this.#mentions).map((global) => this.#phonyUse(global));
  }

  /** Phony uses of those that it names only where wgsl_reflect does not look, from which hosts build bind groups. */
  #bringIntoSight(fn: IrFunction, inSight: readonly (Global | IrFunction)[]): string {
    const overlooked = unmentioned(fn, this.#inSight.set(fn, inSight));
    if (overlooked.length === 0) return '';
    const keptAlive = new Set(unmentioned(fn, this.#mentions));
    return overlooked
      .map((global) => (keptAlive.has(global) ? '' : `\n  ${this.#phonyUse(global)}`))
      .join('');
  }

  #phonyUse(global: Global): string {
    return `_ = ${global.space === 'handle' || global.space === 'immediate' ? '' : '&'}${this.#declarations.name(global)};`;
  }
}

/** The resources of an entry point that neither it nor its callees mention. */
function unmentioned(entry: IrFunction, mentions: Mentions): Global[] {
  const resources = entry.entryPoint?.resources ?? [];
  if (resources.length === 0) return resources;
  const used = new Set<Global | IrFunction>([entry]);
  for (const user of used) for (const next of mentions.get(user) ?? []) used.add(next);
  return resources.filter((global) => !used.has(global));
}

/** The resources and functions that a function's text names. */
function mentionsOf({ fn, expressions }: FunctionPlan): (Global | IrFunction)[] {
  const mentions: (Global | IrFunction)[] = expressions.calls.map((call) => fn.callee(call));
  for (const value of expressions.outsiders) {
    const global = fn.globalOf(value);
    if (global && isResource(global) && expressions.useCounts[value] > 0) mentions.push(global);
  }
  return mentions;
}
