import {
  type ArrayType,
  type BufferType,
  type Constant,
  concreteType,
  convertConstant,
  defaultAccess,
  type Global,
  type IoAttributes,
  type IrModule,
  isResource,
  type Override,
  type PipelineExpr,
  type StructType,
  type Type,
} from '@lanewise/ir';
import type { Style } from '../plan/facts.js';
import type { Interface } from './interface.js';
import { joinMarked, marked, type Printed } from './marks.js';
import type { Naming } from './naming.js';
import { countText } from './numbers.js';
import { pipelineText } from './operations.js';
import { isBinary } from './precedence.js';
import { SharedConstants } from './shared-constants.js';
import { Context, holdsResultStruct, Speller } from './speller.js';
import { keepingSpace } from './squeeze.js';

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

export interface PrintOptions {
  readonly naming: Naming;
  readonly kept: Interface;
  readonly minify: boolean | 'all';
  readonly style: Style;
  readonly globals: readonly Global[];
}

/** Writes what a module declares besides its functions, and decides how those things are mentioned. */
export class DeclarationPrinter {
  readonly speller: Speller;
  readonly constants: SharedConstants;
  readonly #naming: Naming;
  readonly #isLibrary: boolean;
  readonly #sizedAliases = new Set<ArrayType | BufferType>();
  #wantsMarks = false;

  constructor(
    readonly module: IrModule,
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
    this.speller = new Speller(options.naming, options.minify !== false, pointees, {
      struct: (type) => this.#structName(type),
      sized: (type) => this.#sizedName(type),
      part: (constant) => this.constants.nameOfPart(constant),
    });
    this.#isLibrary = module.isLibrary;
    this.constants = new SharedConstants(
      module.functions,
      this.#declaredComposites(),
      options.naming,
      NAMED_CONSTANT_TOKENS[options.style],
      this.#isLibrary,
    );
  }

  /** The types, then the values. Only what the functions have mentioned by now is declared. */
  print(wantsMarks: boolean): Printed[] {
    this.#wantsMarks = wantsMarks;
    this.#naming.beginFunction(undefined);
    const values = this.#values();
    return [this.#types(), values];
  }

  #join(parts: readonly Printed[], separator: string): Printed {
    return joinMarked(parts, separator, this.#wantsMarks);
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
  spelled(isInterface: boolean, print: () => Printed): Printed {
    if (!isInterface || this.options.minify !== true) return print();
    const { text, marks } = this.speller.inFull(print);
    return { text: keepingSpace(text.endsWith(' ') ? text : `${text} `), marks };
  }

  /** A struct that a library adds is named after one of its functions, so that no other library adds the same. */
  #structName(struct: StructType): string {
    const [owner] = this.module.functions;
    if (!this.#isLibrary || !struct.predeclared || !owner) return this.name(struct);
    return this.#naming.pin(struct, owner.name + struct.name.slice(1));
  }

  /** Each mention of such a type would be a new one, so it gets an alias. In a library only the author adds names. */
  #sizedName(type: ArrayType | BufferType): string {
    const alias = this.#aliasOf(type);
    if (alias) return this.name(alias);
    if (this.#isLibrary) return this.#sizedText(type);
    this.#sizedAliases.add(type);
    return this.#naming.moduleName(type, 'Sized');
  }

  #aliasOf(type: Type): { readonly name: string } | undefined {
    return this.#keptAmong(this.module.declared.aliases).find((alias) => alias.type === type);
  }

  #sizedText(type: ArrayType | BufferType): string {
    const count = type.countExpr as PipelineExpr;
    const text = pipelineText(count, this.speller, Context.Open);
    return this.speller.sizedType(
      type,
      count.kind === 'operation' && isBinary(count.op) ? `(${text})` : text,
    );
  }

  name(declaration: { readonly name: string }): string {
    return this.#naming.moduleName(declaration, declaration.name);
  }

  #values(): Printed {
    const overrides = this.module.overrides.map((override) =>
      this.spelled(true, () => marked(this.#override(override), override.span)),
    );
    const globals = this.options.globals.map((global) =>
      this.spelled(isResource(global), () => marked(this.#global(global), global.span)),
    );
    const constants = this.#keptAmong(this.module.declared.constants).map((value) =>
      marked(this.constant(value, Context.Exact), value.span),
    );
    // Writing one may mention another, which the loop then reaches.
    for (const value of this.#isLibrary ? [] : this.constants.mentioned)
      constants.push(marked(this.constant(value, Context.Open), value.span));
    return this.#join(
      [constants, overrides, globals].map((group) => this.#join(group, '\n')),
      '\n\n',
    );
  }

  constant(value: Constant, context: Context): string {
    return `const ${this.name(value)} = ${this.speller.constant(value, context)};`;
  }

  /** `: T` or ` = e`. */
  #typeAndValue({ type, initializer }: Global | Override): string {
    const speller = this.speller;
    if (!initializer) return `: ${speller.type(type)}`;
    return ` = ${pipelineText(initializer, speller, Context.Open)}`;
  }

  #override(override: Override): string {
    // Tools that reflect a module read an override's type from its declaration.
    const type =
      override.initializer && !this.speller.isHidden(override.type)
        ? `: ${this.speller.type(override.type)}`
        : '';
    return `${integerAttribute('id', override.id)}override ${this.name(override)}${type}${this.#typeAndValue(override)};`;
  }

  #global(global: Global): string {
    const { space, access, group, binding } = global;
    const slot = integerAttribute('group', group) + integerAttribute('binding', binding);
    const template =
      space === 'handle' ? '' : `<${space}${access === defaultAccess(space) ? '' : `, ${access}`}>`;
    return `${slot}var${this.speller.predeclared(template)} ${this.name(global)}${this.#typeAndValue(global)};`;
  }

  #types(): Printed {
    const speller = this.speller;
    const { declared } = this.module;
    const aliases = this.#keptAmong(declared.aliases).map((alias) => {
      const { type } = alias;
      const isSized = (type.kind === 'array' || type.kind === 'buffer') && type.countExpr !== undefined;
      const text = isSized && this.#aliasOf(type) === alias ? this.#sizedText(type) : speller.type(type);
      return marked(`alias ${this.name(alias)} = ${text};`, alias.span);
    });
    for (const struct of this.#keptAmong(declared.structs)) speller.type(struct);
    for (const type of this.#sizedAliases)
      aliases.push(marked(`alias ${this.#naming.moduleName(type, 'Sized')} = ${this.#sizedText(type)};`));
    return this.#join([this.#structs(), this.#join(aliases, '\n')], '\n\n');
  }

  #structs(): Printed {
    const speller = this.speller;
    if (speller.structs.size === 0) return marked('');
    const structs = new Map<StructType, Printed>();
    for (const struct of speller.structs)
      structs.set(
        struct,
        this.spelled(this.options.kept.structs.has(struct), () => this.#struct(struct)),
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
        `${this.io(io)}${layout}${this.#naming.memberName(struct, index)}: ${this.speller.type(type)}`,
        span,
      );
    });
    const head = marked(`struct ${this.#structName(struct)} {`, struct.span);
    const { text, marks } = this.#join([head, this.#join(members, ',\n  ')], '\n  ');
    return { text: `${text}\n}`, marks };
  }

  io(io: IoAttributes | undefined): string {
    if (!io) return '';
    const { builtin, depthMode, location, blendSrc, interpolation, sampling, invariant } = io;
    const enable = blendSrc === undefined ? ENABLE_FOR_BUILTIN[builtin ?? ''] : 'dual_source_blending';
    if (enable) this.speller.enables.add(enable);
    return (
      (builtin ? `@builtin(${builtin}${depthMode ? `, ${depthMode}` : ''}) ` : '') +
      integerAttribute('location', location) +
      integerAttribute('blend_src', blendSrc) +
      (interpolation ? `@interpolate(${interpolation}${sampling ? `, ${sampling}` : ''}) ` : '') +
      (invariant ? '@invariant ' : '')
    );
  }
}
