import {
  type ArrayType,
  type BufferType,
  type Constant,
  concreteType,
  convertConstant,
  defaultAccess,
  type Global,
  type IoAttributes,
  type IrFunction,
  type IrModule,
  isResource,
  type Override,
  type PipelineExpr,
  type StructType,
  type Type,
  VOID,
} from '@lanewise/ir';
import type { Style } from '../plan/facts.js';
import type { FunctionPlan } from '../plan/function.js';
import { Filters } from './filters.js';
import type { Interface } from './interface.js';
import { joined, joinMarked, marked, type Printed } from './marks.js';
import type { Naming } from './naming.js';
import { countText } from './numbers.js';
import { pipelineText } from './operations.js';
import { isBinary } from './precedence.js';
import { SharedConstants } from './shared-constants.js';
import { Context, holdsResultStruct, Speller } from './speller.js';
import { keepingSpace } from './squeeze.js';
import { StatementPrinter } from './statements.js';

const ENABLE_FOR_BUILTIN: Record<string, string | undefined> = {
  clip_distances: 'clip_distances',
  primitive_index: 'primitive_index',
  subgroup_id: 'subgroups',
  subgroup_invocation_id: 'subgroups',
  subgroup_size: 'subgroups',
  num_subgroups: 'subgroups',
};

const NAMED_CONSTANT_TOKENS: Record<Style, number> = { faithful: 0, readable: 12, compact: Infinity };

const integerAttribute = (name: string, value: number | undefined): string =>
  value === undefined ? '' : `@${name}(${countText(value)}) `;

/** The globals and functions that each function names. */
type Mentions = Map<IrFunction | Global, readonly (Global | IrFunction)[]>;

/** Asked as each function is reached, so that a plan need not outlive the printing of its function. */
export type PlanOf = (fn: IrFunction, index: number) => FunctionPlan;

export interface PrintOptions {
  readonly naming: Naming;
  readonly kept: Interface;
  readonly minify: boolean | 'all';
  readonly style: Style;
  readonly globals: readonly Global[];
}

/** Writes a whole module. Functions go first, since they decide which types and extensions are needed. */
export class ModulePrinter {
  readonly #speller: Speller;
  readonly #naming: Naming;
  readonly #constants: SharedConstants;
  readonly #filters: Filters;
  readonly #isLibrary: boolean;
  readonly #mentions: Mentions = new Map();
  readonly #inSight: Mentions = new Map();
  readonly #sizedAliases = new Set<ArrayType | BufferType>();
  #wantsMarks = false;

  constructor(
    readonly module: IrModule,
    readonly planOf: PlanOf,
    readonly options: PrintOptions,
  ) {
    this.#naming = options.naming;
    const pointees = new Set<Type>();
    for (const fn of module.functions) {
      for (const param of fn.params) {
        const type = fn.type(param);
        if (type.kind === 'pointer') pointees.add(type.element);
      }
    }
    this.#speller = new Speller(options.naming, options.minify !== false, pointees, {
      struct: (type) => this.#structName(type),
      sized: (type) => this.#sizedName(type),
      part: (constant) => this.#constants.nameOfPart(constant),
    });
    this.#isLibrary = module.isLibrary;
    this.#filters = new Filters(module);
    this.#constants = new SharedConstants(
      module.functions,
      this.#declaredComposites(),
      options.naming,
      NAMED_CONSTANT_TOKENS[options.style],
      this.#isLibrary,
    );
  }

  #declaredComposites(): [Constant, Constant][] {
    return this.#keptAmong(this.module.declared.constants).flatMap((declared): [Constant, Constant][] => {
      const concrete = convertConstant(declared, concreteType(declared.type, this.module.types));
      return typeof concrete === 'string' || holdsResultStruct(concrete.type)
        ? []
        : [
            [concrete, declared],
            [declared, declared],
          ];
    });
  }

  #keptAmong<Declaration extends { readonly name: string }>(list: readonly Declaration[]): Declaration[] {
    return list.filter((declaration) => this.options.kept.declarations.has(declaration));
  }

  /** Hosts pick the interface out of the text with patterns, so `minify: true` spells it in the usual way. */
  #spelled(isInterface: boolean, print: () => Printed): Printed {
    if (!isInterface || this.options.minify !== true) return print();
    const { text, marks } = this.#speller.inFull(print);
    return { text: keepingSpace(text.endsWith(' ') ? text : `${text} `), marks };
  }

  /** A struct that a library adds is named after one of its functions, so that no other library adds the same. */
  #structName(struct: StructType): string {
    const [owner] = this.module.functions;
    if (!this.#isLibrary || !struct.predeclared || !owner) return this.#name(struct);
    return this.#naming.pin(struct, owner.name + struct.name.slice(1));
  }

  /** Each mention of such a type would be a new one, so it gets an alias. In a library only the author adds names. */
  #sizedName(type: ArrayType | BufferType): string {
    const alias = this.#aliasOf(type);
    if (alias) return this.#name(alias);
    if (this.#isLibrary) return this.#sizedText(type);
    this.#sizedAliases.add(type);
    return this.#naming.moduleName(type, 'Sized');
  }

  #aliasOf(type: Type): { readonly name: string } | undefined {
    return this.#keptAmong(this.module.declared.aliases).find((alias) => alias.type === type);
  }

  #sizedText(type: ArrayType | BufferType): string {
    const count = type.countExpr as PipelineExpr;
    const text = pipelineText(count, this.#speller, Context.Open);
    return this.#speller.sizedType(
      type,
      count.kind === 'operation' && isBinary(count.op) ? `(${text})` : text,
    );
  }

  /** `preamble` has further declarations, for the top of the module. A minifier prints twice. */
  print(wantsMarks: boolean, preamble: readonly string[] = []): Printed {
    this.#wantsMarks = wantsMarks;
    const functions = this.module.functions.map((fn, index) => this.#function(this.planOf(fn, index)));
    this.#naming.beginFunction(undefined);
    const values = this.#values();
    const types = this.#types();
    const { text, marks } = this.#join(
      [marked(this.#directives()), marked(joined(preamble, '\n')), types, values, ...functions],
      '\n\n',
    );
    return { text: text === '' ? '' : `${text}\n`, marks };
  }

  #join(parts: readonly Printed[], separator: string): Printed {
    return joinMarked(parts, separator, this.#wantsMarks);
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

  #name(declaration: { readonly name: string }): string {
    return this.#naming.moduleName(declaration, declaration.name);
  }

  #values(): Printed {
    const overrides = this.module.overrides.map((override) =>
      this.#spelled(true, () => marked(this.#override(override), override.span)),
    );
    const globals = this.options.globals.map((global) =>
      this.#spelled(isResource(global), () => marked(this.#global(global), global.span)),
    );
    const constants = this.#keptAmong(this.module.declared.constants).map((value) =>
      marked(this.#constant(value, Context.Exact), value.span),
    );
    // Writing one may mention another, which the loop then reaches.
    for (const value of this.#isLibrary ? [] : this.#constants.mentioned)
      constants.push(marked(this.#constant(value, Context.Open), value.span));
    return this.#join(
      [constants, overrides, globals].map((group) => this.#join(group, '\n')),
      '\n\n',
    );
  }

  #constant(value: Constant, context: Context): string {
    return `const ${this.#name(value)} = ${this.#speller.constant(value, context)};`;
  }

  /** `: T` or ` = e`. */
  #typeAndValue({ type, initializer }: Global | Override): string {
    const speller = this.#speller;
    if (!initializer) return `: ${speller.type(type)}`;
    return ` = ${pipelineText(initializer, speller, Context.Open)}`;
  }

  #override(override: Override): string {
    // Tools that reflect a module read an override's type from its declaration.
    const type =
      override.initializer && !this.#speller.isHidden(override.type)
        ? `: ${this.#speller.type(override.type)}`
        : '';
    return `${integerAttribute('id', override.id)}override ${this.#name(override)}${type}${this.#typeAndValue(override)};`;
  }

  #global(global: Global): string {
    const { space, access, group, binding } = global;
    const slot = integerAttribute('group', group) + integerAttribute('binding', binding);
    const template =
      space === 'handle' ? '' : `<${space}${access === defaultAccess(space) ? '' : `, ${access}`}>`;
    return `${slot}var${this.#speller.predeclared(template)} ${this.#name(global)}${this.#typeAndValue(global)};`;
  }

  #types(): Printed {
    const speller = this.#speller;
    const { declared } = this.module;
    const aliases = this.#keptAmong(declared.aliases).map((alias) => {
      const { type } = alias;
      const isSized = (type.kind === 'array' || type.kind === 'buffer') && type.countExpr !== undefined;
      const text = isSized && this.#aliasOf(type) === alias ? this.#sizedText(type) : speller.type(type);
      return marked(`alias ${this.#name(alias)} = ${text};`, alias.span);
    });
    for (const struct of this.#keptAmong(declared.structs)) speller.type(struct);
    for (const type of this.#sizedAliases)
      aliases.push(marked(`alias ${this.#naming.moduleName(type, 'Sized')} = ${this.#sizedText(type)};`));
    return this.#join([this.#structs(), this.#join(aliases, '\n')], '\n\n');
  }

  #structs(): Printed {
    const speller = this.#speller;
    if (speller.structs.size === 0) return marked('');
    const structs = new Map<StructType, Printed>();
    for (const struct of speller.structs)
      structs.set(
        struct,
        this.#spelled(this.options.kept.structs.has(struct), () => this.#struct(struct)),
      );
    // The source's order puts each struct after those inside it, which simple reflection tools rely on.
    const ordered = new Set([
      ...this.module.declared.structs.filter((struct) => structs.has(struct)),
      ...[...structs.keys()].reverse(),
    ]);
    return this.#join(
      [...ordered].map((struct) => structs.get(struct) as Printed),
      '\n\n',
    );
  }

  #struct(struct: StructType): Printed {
    const members = struct.members.map(({ type, explicitAlign, explicitSize, io, span }, index) => {
      const layout = integerAttribute('align', explicitAlign) + integerAttribute('size', explicitSize);
      return marked(
        `${this.#io(io)}${layout}${this.#naming.memberName(struct, index)}: ${this.#speller.type(type)}`,
        span,
      );
    });
    const head = marked(`struct ${this.#structName(struct)} {`, struct.span);
    const { text, marks } = this.#join([head, this.#join(members, ',\n  ')], '\n  ');
    return { text: `${text}\n}`, marks };
  }

  #io(io: IoAttributes | undefined): string {
    if (!io) return '';
    const { builtin, depthMode, location, blendSrc, interpolation, sampling, invariant } = io;
    const enable = blendSrc === undefined ? ENABLE_FOR_BUILTIN[builtin ?? ''] : 'dual_source_blending';
    if (enable) this.#speller.enables.add(enable);
    return joined(
      [
        builtin ? `@builtin(${builtin}${depthMode ? `, ${depthMode}` : ''}) ` : '',
        integerAttribute('location', location),
        integerAttribute('blend_src', blendSrc),
        interpolation ? `@interpolate(${interpolation}${sampling ? `, ${sampling}` : ''}) ` : '',
        invariant ? '@invariant ' : '',
      ],
      '',
    );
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
    const result = fn.returnType === VOID ? '' : ` -> ${this.#io(fn.returnIo)}${speller.type(fn.returnType)}`;
    const types = fn.params.map((param) => speller.type(fn.type(param)));
    const params = fn.params.map((param, i) => {
      const local = locals.of(param);
      local.name = fn.entryPoint
        ? this.#naming.declareInput(local.hint)
        : this.#naming.declareLocal(local.hint);
      return `${this.#io(fn.paramIo[i])}${local.name}: ${types[i]}`;
    });
    const line = joined(params, ', ');
    const list = line.length > 80 && !speller.isMinified ? `\n  ${joined(params, ',\n  ')}\n` : line;
    return `${attributes.length > 0 ? `${joined(attributes, ' ')}\n` : ''}fn ${this.#name(fn)}(${list})${result} `;
  }

  #function(plan: FunctionPlan): Printed {
    const { fn, body } = plan;
    const speller = this.#speller;
    const marks: number[] = [];
    const printer = new StatementPrinter(
      plan,
      speller,
      this.#constants,
      this.#wantsMarks ? marks : undefined,
    );
    this.#naming.beginFunction(fn);
    const scope = this.#naming.openScope();
    printer.text = this.#spelled(fn.entryPoint !== undefined, () => marked(this.#signature(plan))).text;
    if (this.options.globals.length > 0) this.#mentions.set(fn, mentionsOf(plan));
    // A library must add no name at module scope, where it might clash with the code that it is joined to.
    const opening = this.#isLibrary
      ? this.#constants.usedBy(plan).map((value) => this.#constant(value, Context.Open))
      : this.#keepAlive(fn);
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
    return `_ = ${global.space === 'handle' || global.space === 'immediate' ? '' : '&'}${this.#name(global)};`;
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
