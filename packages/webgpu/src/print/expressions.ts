import {
  type Constant,
  type Global,
  type IrFunction,
  isComparison,
  isFloat,
  isResource,
  NONE,
  Op,
  oppositeComparison,
  type PipelineExpr,
  type PointerType,
  type Type,
  type Value,
} from '@lanewise/ir';
import type { ExpressionPlan } from '../plan/expressions.js';
import type { FunctionPlan } from '../plan/function.js';
import type { Locals } from '../plan/locals.js';
import type { ShortCircuit } from '../plan/short-circuits.js';
import { OperationPrinter, pipelineText } from './operations.js';
import { isBinary } from './precedence.js';
import type { SharedConstants } from './shared-constants.js';
import { Context, type Speller } from './speller.js';

const ANYTHING = /^/;

/** Writes the expressions of one function. */
export class ExpressionPrinter extends OperationPrinter<Value> {
  /** The globals and functions that the text names where wgsl_reflect looks. */
  readonly inSight: (Global | IrFunction)[] = [];
  protected readonly fn: IrFunction;
  protected readonly plan: ExpressionPlan;
  protected readonly locals: Locals;
  /** How each constant and global is written. A minifier counts every mention, so it keeps none. */
  readonly #spellings: (string | undefined)[];
  #flushed = '';

  /** `marks` collects pairs of offsets, in the text and in the source, if a source map is wanted. */
  constructor(
    { fn, expressions, locals }: FunctionPlan,
    speller: Speller,
    readonly constants: SharedConstants,
    readonly marks: number[] | undefined,
  ) {
    super(speller);
    this.fn = fn;
    this.plan = expressions;
    this.locals = locals;
    this.#spellings = new Array(fn.valueCount);
  }

  /** How much has been written, `text` included. */
  protected get length(): number {
    return this.#flushed.length + this.text.length;
  }

  /** Sets `text` aside, and returns all that has been written. */
  flush(): string {
    // A sum of strings keeps every piece alive until it is searched, which copies them into one.
    ANYTHING.test(this.text);
    this.#flushed += this.text;
    this.text = '';
    return this.#flushed;
  }

  protected mark(inst: Value): void {
    if (this.marks && inst !== NONE && this.fn.spanEnd(inst) > 0)
      this.marks.push(this.length, this.fn.spanStart(inst));
  }

  /** A nested copy adds nothing to the text. */
  #skipCopies(value: Value): Value {
    let source = value;
    while (this.fn.op(source) === Op.Copy && this.plan.isInline(source)) source = this.fn.arg(source, 0);
    return source;
  }

  protected opOf(node: Value): Op {
    const value = this.#skipCopies(node);
    const op = this.fn.op(value);
    if (op === Op.Pipeline) {
      const expr = this.fn.pipelineOf(value);
      return expr?.kind === 'operation' ? expr.op : Op.Param;
    }
    if (!this.plan.isInline(value)) return Op.Param;
    return op === Op.Phi ? (this.plan.shortCircuits.get(value) as ShortCircuit).op : op;
  }

  protected typeOf(node: Value): Type {
    return this.fn.type(node);
  }

  protected immediateOf(node: Value): number {
    return this.fn.immediate(node);
  }

  protected argCountOf(node: Value): number {
    return this.fn.argCount(node);
  }

  protected argOf(node: Value, index: number): Value {
    return this.fn.arg(node, index);
  }

  protected constantOf(node: Value): Constant | undefined {
    return this.fn.constantOf(node);
  }

  protected override isLoose(node: Value): boolean {
    const value = this.#skipCopies(node);
    const isLoad = this.fn.op(value) === Op.Load && this.plan.isInline(value);
    return isLoad ? !this.#isReference(this.fn.arg(value, 0)) : super.isLoose(value);
  }

  /** A use of `value`: its name, or its tree. */
  operand(value: Value, context: Context): void {
    const { fn } = this;
    const op = fn.op(value);
    if (op === Op.Const) {
      this.text += this.#spellings[value] ?? this.#spell(value, context);
    } else if (op === Op.Pipeline) {
      this.text += pipelineText(fn.pipelineOf(value) as PipelineExpr, this.speller, context);
    } else if (this.plan.isInline(value)) {
      this.compute(value);
    } else {
      if (op === Op.Variable || (op === Op.Global && fn.type(value).kind === 'pointer')) this.text += '&';
      this.#name(value);
    }
  }

  #name(value: Value): void {
    const global = this.fn.globalOf(value);
    if (global && this.outOfSight === 0 && isResource(global)) this.inSight.push(global);
    this.text += global
      ? (this.#spellings[value] ?? this.#spell(value, Context.Open))
      : this.locals.of(value).owner.name;
  }

  /** Only a minifier writes a constant operand differently from one context to another. */
  #spell(value: Value, context: Context): string {
    const { fn, speller } = this;
    const global = fn.globalOf(value);
    const constant = fn.constantOf(value) as Constant;
    const text = global
      ? speller.naming.moduleName(global, global.name)
      : (this.constants.nameOf(constant) ?? speller.constant(constant, context));
    if (!speller.isMinified) this.#spellings[value] = text;
    return text;
  }

  /** The expression that computes `inst`. */
  protected compute(inst: Value): void {
    const { fn } = this;
    const op = fn.op(inst);
    this.mark(inst);
    switch (op) {
      case Op.Load:
        this.reference(fn.arg(inst, 0), false);
        break;
      case Op.Field:
      case Op.Index:
        this.text += '&';
        this.#pointee(inst);
        break;
      case Op.Copy:
        this.operand(fn.arg(inst, 0), Context.Open);
        break;
      case Op.Phi: {
        const { op: logical, left, right } = this.plan.shortCircuits.get(inst) as ShortCircuit;
        this.binary(logical, left, right);
        break;
      }
      case Op.Call: {
        const callee = fn.callee(inst);
        if (this.outOfSight === 0) this.inSight.push(callee);
        this.text += this.speller.naming.moduleName(callee, callee.name);
        this.arguments(inst, Context.Typed);
        break;
      }
      default:
        this.operation(inst, op);
    }
  }

  /** Whether the memory behind `pointer` can be named without a `*`. */
  #isReference(pointer: Value): boolean {
    const value = this.#skipCopies(pointer);
    const op = this.fn.op(value);
    return (
      op === Op.Variable ||
      op === Op.Global ||
      ((op === Op.Field || op === Op.Index) && this.plan.isInline(value))
    );
  }

  /** The memory behind `pointer`. `(*p).x` is written in full, since `p.x` is a language feature. */
  protected reference(pointer: Value, isAccessed: boolean): void {
    const value = this.#skipCopies(pointer);
    const op = this.fn.op(value);
    if (op === Op.Variable || op === Op.Global) {
      this.#name(value);
    } else if (this.#isReference(value)) {
      this.#pointee(value);
    } else {
      this.text += isAccessed ? '(*' : '*';
      this.operand(value, Context.Open);
      if (isAccessed) this.text += ')';
    }
  }

  #pointee(access: Value): void {
    const { fn } = this;
    const base = fn.arg(access, 0);
    this.reference(base, true);
    if (fn.op(access) === Op.Field) this.part((fn.type(base) as PointerType).element, fn.immediate(access));
    else this.index(fn.arg(access, 1), fn.op(base) === Op.Variable || fn.op(base) === Op.Global);
  }

  /** The opposite of the bool `value`. */
  protected negation(node: Value): void {
    const { fn } = this;
    const value = this.#skipCopies(node);
    const op = this.plan.isInline(value) ? fn.op(value) : Op.Param;
    if (op === Op.Not) {
      this.operand(fn.arg(value, 0), Context.Open);
    } else if (isComparison(op) && !isFloat(fn.type(fn.arg(value, 0)))) {
      this.mark(value);
      this.binary(oppositeComparison(op), fn.arg(value, 0), fn.arg(value, 1));
    } else {
      this.text += '!';
      this.bracketed(value, Context.Open, isBinary(this.opOf(value)));
    }
  }
}
