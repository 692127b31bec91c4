import {
  allOps,
  BOOL,
  type Constant,
  hasTrait,
  Op,
  opInfo,
  type PipelineExpr,
  swizzleLane,
  Trait,
  type Type,
} from '@lanewise/ir';
import { isBinary, isUnary, mayCloseTemplate, mayOpenTemplate, needsBrackets } from './precedence.js';
import { Context, type Speller } from './speller.js';

const LANES = 'xyzw';

/**
 * Writes operators, calls and accesses. Instructions and override-expressions are both trees of those,
 * so each says how to walk its kind of `Node` and shares the rest.
 */
export abstract class OperationPrinter<Node> {
  text = '';
  /** Above 0 while writing where wgsl_reflect does not look for the bindings that an entry point uses. */
  protected outOfSight = 0;

  constructor(readonly speller: Speller) {}

  /** The operation that `node` is written as, or `Op.Param` for a plain name. */
  protected abstract opOf(node: Node): Op;
  protected abstract typeOf(node: Node): Type;
  protected abstract immediateOf(node: Node): number;
  protected abstract argCountOf(node: Node): number;
  protected abstract argOf(node: Node, index: number): Node;
  protected abstract constantOf(node: Node): Constant | undefined;
  abstract operand(node: Node, context: Context): void;

  protected operation(node: Node, op: Op): void {
    if (isBinary(op)) {
      this.binary(op, this.argOf(node, 0), this.argOf(node, 1));
    } else if (isUnary(op)) {
      this.text += opInfo(op).symbol;
      const operand = this.argOf(node, 0);
      this.bracketed(operand, Context.Open, isBinary(this.opOf(operand)) || this.opOf(operand) === op);
    } else if (op === Op.Extract || op === Op.ExtractAt || op === Op.Swizzle) {
      this.#access(node, op);
    } else if (op === Op.Construct) {
      this.#construct(node);
    } else {
      this.#builtin(node, op);
    }
  }

  protected bracketed(node: Node, context: Context, hasBrackets: boolean): void {
    if (hasBrackets) this.text += '(';
    this.operand(node, context);
    if (hasBrackets) this.text += ')';
  }

  protected binary(op: Op, left: Node, right: Node): void {
    const isShift = op === Op.ShiftLeft || op === Op.ShiftRight;
    this.bracketed(left, isShift ? Context.Open : Context.Typed, needsBrackets(op, this.opOf(left), true));
    this.text += SPACED_SYMBOLS[op];
    this.bracketed(right, Context.Typed, needsBrackets(op, this.opOf(right), false));
  }

  /** Whether `node` needs brackets before `.x` or `[i]`. */
  protected isLoose(node: Node): boolean {
    const op = this.opOf(node);
    return isBinary(op) || isUnary(op);
  }

  #access(node: Node, op: Op): void {
    const base = this.argOf(node, 0);
    this.bracketed(base, Context.Open, this.isLoose(base));
    if (op === Op.Extract) {
      this.part(this.typeOf(base), this.immediateOf(node));
    } else if (op === Op.ExtractAt) {
      this.index(this.argOf(node, 1), false);
    } else {
      this.text += swizzleText(this.immediateOf(node), this.typeOf(node).count);
    }
  }

  protected part(composite: Type, index: number): void {
    if (composite.kind === 'struct') this.text += `.${this.speller.naming.memberName(composite, index)}`;
    else this.text += composite.kind === 'vector' ? swizzleText(index, 1) : `[${index}]`;
  }

  protected index(index: Node, followsName: boolean): void {
    if (!followsName) this.outOfSight++;
    const known = this.constantOf(index)?.value;
    this.text += '[';
    if (typeof known === 'number' && known <= 0x7fffffff) this.text += known;
    else this.operand(index, Context.Open);
    this.text += ']';
    if (!followsName) this.outOfSight--;
  }

  #construct(node: Node): void {
    const type = this.typeOf(node);
    // An operand's type may be a minifier's alias, which naga would take for the array's element type.
    const isInferred =
      type.kind === 'array'
        ? !this.speller.isMinified && type.element.kind !== 'array'
        : type.scalar === BOOL;
    this.text += isInferred ? this.speller.inferringConstructor(type) : this.speller.type(type);
    this.arguments(node, Context.Typed);
  }

  #builtin(node: Node, op: Op): void {
    const type = this.typeOf(node);
    const { name, enable } = opInfo(op);
    if (enable) this.speller.enables.add(enable);
    this.text += op === Op.Convert ? this.speller.type(type) : this.speller.predeclared(name);
    if (op === Op.Bitcast) this.text += `<${this.speller.type(type)}>`;
    else if (type.kind === 'pointer') this.text += `<${this.speller.type(type.element)}>`;
    this.arguments(
      node,
      this.speller.isMinified && this.#sharesOneType(node, op) ? Context.Typed : Context.Open,
    );
  }

  /** Whether a builtin's arguments all have one component type, which those that are not literals then fix. */
  #sharesOneType(node: Node, op: Op): boolean {
    const isMath =
      hasTrait(op, Trait.Builtin) &&
      hasTrait(op, Trait.Foldable) &&
      !hasTrait(op, Trait.Packing) &&
      op !== Op.Bitcast;
    if (!isMath || op === Op.ExtractBits || op === Op.InsertBits || op === Op.Ldexp) return false;
    for (let i = 0; i < (op === Op.Select ? 2 : this.argCountOf(node)); i++) {
      if (!this.constantOf(this.argOf(node, i))) return true;
    }
    return false;
  }

  protected arguments(node: Node, context: Context): void {
    const count = this.argCountOf(node);
    let lastCloser: number | undefined;
    this.text += '(';
    for (let i = 0; i < count; i++) {
      if (i > 0) this.text += ', ';
      const arg = this.argOf(node, i);
      const mayOpen = this.typeOf(arg).scalar === BOOL && mayOpenTemplate(this.opOf(arg));
      if (mayOpen) lastCloser ??= this.#lastCloser(node);
      this.bracketed(arg, context, mayOpen && i < (lastCloser as number));
    }
    this.text += ')';
  }

  #lastCloser(node: Node): number {
    let index = this.argCountOf(node) - 1;
    while (index > 0 && !mayCloseTemplate(this.opOf(this.argOf(node, index)))) index--;
    return index;
  }
}

/** Such as `.xzy`. */
function swizzleText(lanes: number, count: number): string {
  let text = '.';
  for (let i = 0; i < count; i++) text += LANES[swizzleLane(lanes, i)];
  return text;
}

const SPACED_SYMBOLS: readonly string[] = allOps().map((op) => ` ${opInfo(op).symbol} `);

class PipelinePrinter extends OperationPrinter<PipelineExpr> {
  protected opOf(node: PipelineExpr): Op {
    return node.kind === 'operation' ? node.op : Op.Param;
  }

  protected typeOf(node: PipelineExpr): Type {
    return node.type;
  }

  protected immediateOf(node: PipelineExpr): number {
    return node.kind === 'operation' ? node.immediate : 0;
  }

  protected argCountOf(node: PipelineExpr): number {
    return node.kind === 'operation' ? node.args.length : 0;
  }

  protected argOf(node: PipelineExpr, index: number): PipelineExpr {
    return node.kind === 'operation' ? node.args[index] : node;
  }

  protected constantOf(node: PipelineExpr): Constant | undefined {
    return node.kind === 'constant' ? node : undefined;
  }

  operand(node: PipelineExpr, context: Context): void {
    if (node.kind === 'constant') this.text += this.speller.constant(node, context);
    else if (node.kind === 'override') this.text += this.speller.naming.moduleName(node, node.name);
    else if (isResult(node)) {
      // As in `rebuildResultStructs`, a result that is used whole becomes the declared struct.
      this.text += `${this.speller.type(node.type)}(`;
      this.#member(node, 0);
      this.text += ', ';
      this.#member(node, 1);
      this.text += ')';
    } else if (node.op === Op.Extract && isResult(node.args[0])) this.#member(node.args[0], node.immediate);
    else this.operation(node, node.op);
  }

  #member(result: PipelineExpr, index: number): void {
    this.operation(result, this.opOf(result));
    this.part(result.type, index);
  }
}

const isResult = (node: PipelineExpr): boolean =>
  node.kind === 'operation' && (node.op === Op.Frexp || node.op === Op.Modf);

/** A const- or override-expression as text. */
export function pipelineText(expr: PipelineExpr, speller: Speller, context: Context): string {
  const printer = new PipelinePrinter(speller);
  printer.operand(expr, context);
  return printer.text;
}
