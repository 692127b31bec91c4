import type { EntryPoint, Global } from '../declarations.js';
import type { IrFunction } from '../function.js';
import { GUARANTEES, IrModule } from '../module.js';
import type { Span } from '../sources.js';
import { Constant, type Override, type PipelineExpr } from '../terms.js';
import { defaultAccess, type MemberDeclaration, structType } from '../types.js';
import { Token } from './lexer.js';
import { BodyParser } from './parse-body.js';
import { ACCESSES, SPACES, TermParser } from './parse-terms.js';
import { isReservedWord, TEXT_VERSION } from './syntax.js';

const DECLARATIONS = [
  'fn',
  'var',
  'override',
  'struct',
  'let',
  'const',
  'alias',
  'declared',
  'guarantee',
  'enable',
  'requires',
  'diagnostic',
] as const;

class ModuleParser extends TermParser {
  /** What follows each function's result type is read last, so it may name anything in the module. */
  readonly #bodies: { readonly body: BodyParser; readonly start: number }[] = [];

  parse(): IrModule {
    if (this.accept('lwir')) {
      if (this.token === Token.Number && Number(this.text) > TEXT_VERSION)
        this.fail(
          `this is version ${this.text} of the IR's text form; this Lanewise reads up to version ${TEXT_VERSION}`,
        );
      this.integer(1, TEXT_VERSION);
    }
    while (this.token !== Token.End) this.#declaration();
    for (const { body, start } of this.#bodies) {
      this.seek(start);
      this.#qualifiers(body.fn);
      body.parse();
    }
    return this.module;
  }

  #declaration(): void {
    const { declared } = this.module;
    const keyword = this.oneOf(DECLARATIONS);
    if (keyword === 'fn') this.#function();
    else if (keyword === 'var') this.#global();
    else if (keyword === 'override') this.#override();
    else if (keyword === 'struct') this.#struct();
    else if (keyword === 'guarantee') this.module.guarantees.push(this.oneOf(GUARANTEES));
    else if (keyword === 'enable') declared.enables.push(this.word());
    else if (keyword === 'requires') declared.requires.push(this.word());
    else if (keyword === 'diagnostic') declared.filters.push({ severity: this.word(), rule: this.word() });
    else if (keyword === 'declared') {
      do declared.structs.push(this.lookUp(this.structs, Token.Word, 'a struct'));
      while (this.accept(','));
    } else {
      const name = keyword === 'let' ? this.#newName(this.shared, Token.Shared) : this.word();
      this.expect('=');
      if (keyword === 'let') this.shared.set(name, this.expr());
      else if (keyword === 'alias') declared.aliases.push({ name, type: this.type() });
      else {
        const { type, value } = this.literal();
        declared.constants.push(new Constant(type, value, name));
      }
    }
  }

  #newName(table: ReadonlyMap<string, unknown>, token: Token): string {
    if (this.token === token && table.has(this.text)) this.fail(`'${this.text}' is declared twice`);
    return this.take(token, token === Token.Global ? "a name with '@'" : 'a name');
  }

  #span(): Span {
    return { start: this.start, end: this.end };
  }

  #initializer(): PipelineExpr | undefined {
    return this.accept('=') ? this.expr() : undefined;
  }

  #struct(): void {
    if (isReservedWord(this.text)) this.fail(`a struct called ${this.text} is written in quotes`);
    const span = this.#span();
    const spelling = this.#newName(this.structs, Token.Word);
    const structName = this.hint(spelling);
    const members: MemberDeclaration[] = [];
    this.expect('{');
    this.list('}', () => {
      const name = this.word();
      this.expect(':');
      const type = this.type();
      const { numbers, io } = this.attributes(['align', 'size'], true);
      members.push({ name, type, explicitAlign: numbers.align, explicitSize: numbers.size, io });
    });
    const types = members.map((member) => member.type);
    this.structs.set(spelling, this.built(structType(structName, members, false, span), types));
  }

  #override(): void {
    const span = this.#span();
    const spelling = this.#newName(this.symbols, Token.Global);
    const name = this.hint(spelling);
    this.expect(':');
    const type = this.type();
    const { id } = this.attributes(['id'], false).numbers;
    const override: Override = { kind: 'override', name, type, id, initializer: this.#initializer(), span };
    this.symbols.set(spelling, override);
    this.module.overrides.push(override);
  }

  #global(): void {
    this.expect('<');
    const space = this.oneOf(SPACES);
    const access = this.accept(',') ? this.oneOf(ACCESSES) : defaultAccess(space);
    this.expect('>');
    const span = this.#span();
    const spelling = this.#newName(this.symbols, Token.Global);
    const name = this.hint(spelling);
    this.expect(':');
    const type = this.type();
    const { group, binding } = this.attributes(['group', 'binding'], false).numbers;
    const global: Global = {
      name,
      space,
      access,
      type,
      group,
      binding,
      initializer: this.#initializer(),
      span,
    };
    if (this.accept('uninitialized')) global.uninitialized = true;
    this.symbols.set(spelling, global);
    this.module.globals.push(global);
  }

  #function(): void {
    const span = this.#span();
    const spelling = this.#newName(this.symbols, Token.Global);
    const fn = this.module.addFunction(this.hint(spelling));
    fn.span = span;
    const body = new BodyParser(this, fn);
    this.symbols.set(spelling, fn);
    this.expect('(');
    this.list(')', () => {
      const mention = body.mention(Token.Local, 'a parameter');
      const hint = this.hint(mention.name);
      this.expect(':');
      const param = fn.addParam(hint, this.type(), this.attributes([], true).io);
      fn.setSpan(param, mention.start, mention.end);
      body.define(mention, param);
    });
    if (this.accept('->')) {
      fn.returnType = this.type();
      fn.returnIo = this.attributes([], true).io;
    }
    this.#bodies.push({ body, start: this.start });
    while (!this.accept('}')) {
      if (this.token === Token.End) this.expected("'}'");
      this.next();
    }
  }

  #qualifiers(fn: IrFunction): void {
    while (!this.at('{')) {
      const word = this.oneOf(['must_use', 'root', 'unstructured', 'vertex', 'fragment', 'compute'] as const);
      if (word === 'must_use') fn.mustUse = true;
      else if (word === 'root') fn.isRoot = true;
      else if (word === 'unstructured') fn.structured = false;
      else {
        fn.entryPoint = {
          stage: word,
          workgroupSize: this.#details('workgroup_size', () => this.expr()),
          subgroupSize: this.#details('subgroup_size', () => this.expr())[0],
          resources: this.#details('resources', () => this.#resource()),
        } satisfies EntryPoint;
      }
    }
  }

  #details<T>(name: string, item: () => T): T[] {
    const items: T[] = [];
    if (!this.accept(name)) return items;
    this.expect('(');
    this.list(')', () => items.push(item()));
    return items;
  }

  #resource(): Global {
    const { start, end } = this;
    const item = this.lookUp(this.symbols, Token.Global, 'a variable');
    return 'space' in item ? item : this.fail('expected a variable', start, end);
  }
}

/**
 * Reads the text form. Each instruction's span is its place in `text`. It checks syntax and names;
 * `verifyModule` checks the rest.
 * @throws CompileError with the line and column of the first fault.
 */
export function parseModule(text: string): IrModule {
  const module = new IrModule();
  module.sources.add(text);
  return new ModuleParser(text, module).parse();
}
