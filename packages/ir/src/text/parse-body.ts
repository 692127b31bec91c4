import { IrFunction } from '../function.js';
import { inferredTypeOf } from '../infer.js';
import { Op, Trait } from '../op.js';
import { hasTrait, opInfo } from '../ops/table.js';
import { ABSTRACT_FLOAT, ABSTRACT_INT, VOID } from '../types.js';
import { type Block, NONE, type Value } from '../value-table.js';
import { Token } from './lexer.js';
import type { TermParser } from './parse-terms.js';
import { FLAG_NAMES } from './syntax.js';

/** A name that may be defined further on. */
interface Mention {
  readonly name: string;
  readonly start: number;
  readonly end: number;
}

interface Pending {
  readonly inst: Value;
  readonly operands: (Value | Mention)[];
  /** The block that each operand of a phi comes from. */
  readonly from: Block[];
  readonly lanes: number;
}

/** Reads the blocks of one function. Operands and omitted types are filled in at the end. */
export class BodyParser {
  readonly #values = new Map<string, Value>();
  readonly #blocks = new Map<string, Block>();
  readonly #undefinedBlocks = new Map<Block, Mention>();
  readonly #pending: Pending[] = [];
  readonly #untyped = new Map<Value, Pending>();

  constructor(
    readonly text: TermParser,
    readonly fn: IrFunction,
  ) {}

  define(mention: Mention, value: Value): void {
    if (this.#values.has(mention.name)) this.#failAt(mention, `'%${mention.name}' is defined twice`);
    this.#values.set(mention.name, value);
  }

  mention(token: Token, what: string): Mention {
    const { start, end } = this.text;
    return { name: this.text.take(token, what), start, end };
  }

  #failAt({ start, end }: Mention, message: string): never {
    return this.text.fail(message, start, end);
  }

  #failOn(inst: Value, message: string): never {
    return this.text.fail(message, this.fn.spanStart(inst), this.fn.spanEnd(inst));
  }

  parse(): void {
    const { text } = this;
    text.expect('{');
    let block = this.#label();
    while (!text.accept('}')) {
      if (text.token === Token.Word && text.source[text.end] === ':') block = this.#label();
      else this.#instruction(block);
      if (!text.atLineEnd) text.expected('the end of the line');
    }
    for (const label of this.#undefinedBlocks.values())
      this.#failAt(label, `there is no block '${label.name}'`);
    this.#linkOperands();
    this.#inferTypes();
  }

  #block(): Block {
    const label = this.mention(Token.Word, 'a block');
    let block = this.#blocks.get(label.name);
    if (block === undefined) {
      block = this.#blocks.size === 0 ? this.fn.entry : this.fn.addBlock();
      this.#blocks.set(label.name, block);
      this.#undefinedBlocks.set(block, label);
    }
    return block;
  }

  #mark(name: string): Block {
    return this.text.acceptInLine(name) ? this.#block() : NONE;
  }

  #label(): Block {
    const { text } = this;
    const { start, end } = text;
    const block = this.#block();
    text.expect(':');
    if (!this.#undefinedBlocks.delete(block)) text.fail('this block is defined twice', start, end);
    if (text.acceptInLine('loop')) {
      const marks = { merge: this.#mark('merge'), continuing: this.#mark('continuing'), unroll: 0 };
      if (text.acceptInLine('unroll'))
        marks.unroll = text.accept('all') ? Number.POSITIVE_INFINITY : text.integer();
      this.fn.setLoop(block, marks);
    }
    return block;
  }

  #operand(): Value | Mention {
    const { text, fn } = this;
    const { start } = text;
    if (text.token === Token.Local) return this.mention(Token.Local, 'a value');
    const item = text.token === Token.Global ? text.symbols.get(text.text) : undefined;
    if (item && 'space' in item) {
      text.next();
      return fn.global(item);
    }
    const expr = text.expr();
    if (expr.type.scalar === ABSTRACT_INT || expr.type.scalar === ABSTRACT_FLOAT)
      text.fail('an operand needs a concrete type, as in 1i, 1u, 1.0f or 1.0h', start, text.previousEnd);
    return fn.pipeline(expr);
  }

  #instruction(block: Block): void {
    const { text, fn } = this;
    const { start } = text;
    const result = text.token === Token.Local ? this.mention(Token.Local, 'a value') : undefined;
    const hint = result ? text.hint(result.name) : '';
    const type = result && text.accept(':') ? text.type() : undefined;
    if (result) text.expect('=');
    let { op, immediate, lanes } = text.mnemonic();
    const operands: (Value | Mention)[] = [];
    const from: Block[] = [];
    if (op === Op.Call) immediate = this.#call(operands);
    else if (op === Op.Jump) fn.addEdge(block, this.#block());
    else if (op === Op.Branch) this.#branch(block, operands);
    else if (op === Op.Switch) immediate = this.#switch(block, operands);
    else if (!text.atLineEnd && !text.at('[')) {
      do {
        if (op === Op.Phi) {
          from.push(this.#block());
          text.expect(':');
        }
        operands.push(this.#operand());
      } while (text.accept(','));
    }
    if (hasTrait(op, Trait.Terminator)) fn.setMerge(block, this.#mark('merge'));

    const inst = fn.create(op, type ?? VOID, operands.length, immediate);
    fn.setFlags(inst, this.#flags());
    fn.setSpan(inst, start, text.previousEnd);
    fn.setName(inst, hint);
    fn.place(inst, block);
    if (result) this.define(result, inst);
    const pending = { inst, operands, from, lanes };
    this.#pending.push(pending);
    if (!type) this.#untyped.set(inst, pending);
  }

  #flags(): number {
    const { text } = this;
    let flags = 0;
    if (!text.acceptInLine('[')) return flags;
    const names = FLAG_NAMES.map(([name]) => name);
    text.list(']', () => {
      flags |= FLAG_NAMES[names.indexOf(text.oneOf(names))][1];
    });
    return flags;
  }

  #call(operands: (Value | Mention)[]): number {
    const { text } = this;
    const { start, end } = text;
    const callee = text.lookUp(text.symbols, Token.Global, 'a function');
    if (!(callee instanceof IrFunction)) return text.fail('expected a function', start, end);
    text.expect('(');
    text.list(')', () => operands.push(this.#operand()));
    return this.fn.immediateFor(callee);
  }

  #branch(block: Block, operands: (Value | Mention)[]): void {
    operands.push(this.#operand());
    for (let i = 0; i < 2; i++) {
      this.text.expect(',');
      this.fn.addEdge(block, this.#block());
    }
  }

  #switch(block: Block, operands: (Value | Mention)[]): number {
    const { text, fn } = this;
    const { start } = text;
    operands.push(this.#operand());
    const selectors: number[][] = [];
    const defaults: number[] = [];
    while (text.accept(',')) {
      const group: number[] = [];
      while (!text.accept(':')) {
        if (text.accept('default')) defaults.push(selectors.length);
        else group.push(text.integer(-0x80000000));
      }
      selectors.push(group);
      fn.addEdge(block, this.#block());
    }
    if (defaults.length !== 1) text.fail('a switch has exactly one default', start, text.previousEnd);
    return fn.immediateFor({ selectors, defaultIndex: defaults[0] });
  }

  #linkOperands(): void {
    const { fn } = this;
    for (const { inst, operands, from } of this.#pending) {
      let args = operands.map((operand) =>
        typeof operand === 'number'
          ? operand
          : (this.#values.get(operand.name) ?? this.#failAt(operand, `'%${operand.name}' is not defined`)),
      );
      if (fn.op(inst) === Op.Phi) {
        const incoming = new Map(from.map((block, i) => [block, args[i]]));
        args = fn.predecessors(fn.blockOf(inst)).map((block) => incoming.get(block) ?? NONE);
        if (args.length !== from.length || args.includes(NONE))
          this.#failOn(inst, 'a phi names each predecessor of its block once');
      }
      fn.setArgs(inst, args);
    }
  }

  /** The operands whose types decide that of an instruction. For a phi, that is the one written first. */
  #typeSources({ inst, operands }: Pending): Value[] {
    if (this.fn.op(inst) !== Op.Phi) return this.fn.args(inst);
    return operands
      .slice(0, 1)
      .map((first) => (typeof first === 'number' ? first : (this.#values.get(first.name) as Value)));
  }

  #inferTypes(): void {
    const { fn } = this;
    const untyped = this.#untyped;
    const started = new Set<Value>();
    const stack = [...untyped.keys()].reverse();
    while (stack.length > 0) {
      const inst = stack.pop() as Value;
      const pending = untyped.get(inst);
      if (!pending) continue;
      const sources = this.#typeSources(pending);
      const waiting = sources.filter((source) => untyped.has(source));
      if (waiting.length > 0) {
        if (started.has(inst)) this.#failOn(inst, 'the type of this value depends on itself; write it out');
        started.add(inst);
        stack.push(inst);
        for (const source of waiting) stack.push(source);
        continue;
      }
      const type = fn.op(inst) === Op.Phi ? fn.type(sources[0]) : inferredTypeOf(fn, inst, pending.lanes);
      if (!type) {
        const operands = sources.map((source) => fn.type(source).name).join(', ');
        const operation = `${opInfo(fn.op(inst)).name}(${operands})`;
        this.#failOn(
          inst,
          `cannot tell the type of ${operation}; check its operands, or write '%name: type ='`,
        );
      }
      fn.setType(inst, type);
      untyped.delete(inst);
    }
  }
}
