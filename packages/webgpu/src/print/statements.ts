import {
  isInteger,
  isZeroDatum,
  NONE,
  Op,
  opInfo,
  type PointerType,
  TARGET,
  Trait,
  type Type,
  traits,
  type Value,
  VOID,
} from '@lanewise/ir';
import { WriteError } from '../error.js';
import { hasCompoundForm } from '../plan/facts.js';
import type { Assign, Condition, Effect, If, Local, Loop, Statement, Switch } from '../plan/syntax.js';
import { ExpressionPrinter } from './expressions.js';
import { Context } from './speller.js';

/** Tint's limit, where a block and each statement that holds one count alike. */
const MAX_DEPTH = TARGET.limits.statementDepth;
const FLUSH_LENGTH = 8192;

/** Writes the statements of one function. */
export class StatementPrinter extends ExpressionPrinter {
  #newline = '\n';
  #depth = 0;

  declare(local: Local): string {
    local.name = this.speller.naming.declareLocal(local.hint);
    return local.name;
  }

  /** `{ … }`. The `opening` lines go ahead of the statements, and `extra` writes after them, in their scope. */
  block(list: readonly Statement[], extra?: () => void, opening?: readonly string[], isCase = false): void {
    const { naming } = this.speller;
    if (++this.#depth > MAX_DEPTH) throw WriteError.tooDeep(this.fn);
    const scope = naming.openScope();
    const outer = this.#newline;
    this.#newline = `${outer}  `;
    this.text += '{';
    const start = this.length;
    for (const line of opening ?? []) this.line(line);
    const { outOfSight } = this;
    for (let i = 0; i < list.length; i++) {
      // wgsl_reflect keeps only the first two statements of a case.
      if (isCase && i === 2) this.outOfSight++;
      this.text += this.#newline;
      this.#statement(list[i]);
      if (this.text.length > FLUSH_LENGTH) this.flush();
    }
    this.outOfSight = outOfSight;
    extra?.();
    this.text += this.length === start ? '}' : `${outer}}`;
    this.#newline = outer;
    naming.closeScope(scope);
    this.#depth--;
  }

  line(text: string): void {
    this.text += this.#newline + text;
  }

  #statement(statement: Statement): void {
    switch (statement.kind) {
      case 'assign':
        this.#assign(statement);
        break;
      case 'effect':
        this.#effect(statement);
        break;
      case 'assign-part':
        this.#assignPart(statement.target, statement.root);
        break;
      case 'declare':
        this.#declareZero(statement.target, false);
        break;
      case 'return':
        this.#return(statement.root);
        break;
      case 'clear':
        this.reference(statement.pointer, false);
        this.text += ` = ${this.speller.zero((this.fn.type(statement.pointer) as PointerType).element)}`;
        break;
      case 'break':
      case 'continue':
        this.text += statement.kind;
        break;
      case 'never-break':
        this.text += 'if false { break; }';
        return;
      default:
        this.#depth++;
        if (statement.kind === 'if') this.#if(statement);
        else if (statement.kind === 'loop') this.#loop(statement);
        else this.#switch(statement);
        this.#depth--;
        return;
    }
    this.text += ';';
  }

  #return(root: Value): void {
    this.mark(root);
    this.text += 'return';
    if (this.fn.returnType === VOID) return;
    this.text += ' ';
    if (root === NONE) this.text += this.speller.zero(this.fn.returnType);
    else this.operand(this.fn.arg(root, 0), Context.Typed);
  }

  /** Dawn does not zero `var x: T;` again on each iteration of a loop, so there the zero is written out. */
  #declareZero(target: Local, isSpeltOut: boolean): void {
    const { speller } = this;
    const zero =
      isSpeltOut || speller.isHidden(target.type)
        ? ` = ${speller.zero(target.type)}`
        : `: ${speller.type(target.type)}`;
    this.text += `var ${this.declare(target)}${zero}`;
  }

  #assign(statement: Assign): void {
    const { fn } = this;
    const { target, value, local, computes, declares } = statement;
    this.mark(statement.root);
    const source = computes && fn.op(value) === Op.Copy ? fn.arg(value, 0) : value;
    const constant = source === NONE ? undefined : fn.constantOf(source);
    const isZero =
      !local &&
      (source === NONE || (constant?.type.kind !== 'scalar' && constant && isZeroDatum(constant.value)));
    if (declares && isZero && target.isVariable) {
      this.#declareZero(target, statement.inLoop);
      return;
    }
    if (declares) {
      this.text += `${target.isVariable ? 'var' : 'let'} ${this.declare(target)} = `;
    } else {
      this.text += target.owner.name;
      if (computes && this.#updateInPlace(target, value)) return;
      this.text += ' = ';
    }
    const context = declares ? Context.Open : Context.Typed;
    if (local) this.text += local.owner.name;
    else if (source === NONE) this.text += this.speller.zero(target.type);
    else if (computes && source === value) this.compute(value);
    else this.operand(source, context);
  }

  #holds(local: Local, value: Value): boolean {
    return (
      this.fn.isInstruction(value) &&
      !this.plan.isInline(value) &&
      this.locals.of(value).owner === local.owner
    );
  }

  #updateInPlace(target: Local, inst: Value): boolean {
    const { fn } = this;
    const op = fn.op(inst);
    if (!hasCompoundForm(op)) return false;
    const left = fn.arg(inst, 0);
    const right = fn.arg(inst, 1);
    const commutes =
      traits(op) & Trait.Commutative && fn.type(left).kind !== 'matrix' && fn.type(right).kind !== 'matrix';
    if (this.#holds(target, left)) this.#compound(op, right, target.type);
    else if (commutes && this.#holds(target, right)) this.#compound(op, left, target.type);
    else return false;
    return true;
  }

  /** ` += operand`, or `++`. */
  #compound(op: Op, operand: Value, targetType: Type): void {
    const { symbol } = opInfo(op);
    if (
      (op === Op.Add || op === Op.Subtract) &&
      isInteger(targetType) &&
      this.fn.constantOf(operand)?.value === 1
    ) {
      this.text += symbol + symbol;
    } else {
      this.text += ` ${symbol}= `;
      this.operand(operand, Context.Typed);
    }
  }

  #assignPart(target: Local, insert: Value): void {
    const { fn, plan } = this;
    this.mark(insert);
    this.text += target.owner.name;
    this.part(target.type, fn.immediate(insert));
    const part = fn.arg(insert, 1);
    const old = plan.isInline(part) && hasCompoundForm(fn.op(part)) ? fn.arg(part, 0) : NONE;
    const isSamePart =
      old !== NONE &&
      plan.isInline(old) &&
      fn.op(old) === Op.Extract &&
      fn.immediate(old) === fn.immediate(insert);
    if (isSamePart && this.#holds(target, fn.arg(old, 0))) {
      this.#compound(fn.op(part), fn.arg(part, 1), fn.type(part));
    } else {
      this.text += ' = ';
      this.operand(part, Context.Typed);
    }
  }

  #effect({ root }: Effect): void {
    const { fn } = this;
    const op = fn.op(root);
    this.mark(root);
    if (op === Op.Discard) {
      this.text += 'discard';
    } else if (op !== Op.Store) {
      const isOptional =
        op === Op.Call
          ? !fn.callee(root).mustUse
          : (traits(op) & (Trait.Builtin | Trait.MustUse)) === Trait.Builtin;
      if (fn.type(root) !== VOID && !isOptional) this.text += '_ = ';
      this.compute(root);
    } else {
      const value = fn.arg(root, 1);
      this.reference(fn.arg(root, 0), false);
      if (this.plan.isCompound(root)) {
        this.#compound(fn.op(value), fn.arg(value, 1), fn.type(value));
      } else {
        this.text += ' = ';
        this.operand(value, Context.Typed);
      }
    }
  }

  #condition({ value, local, root, isNegated }: Condition, isInverted = false): void {
    this.mark(root);
    if (local) this.text += isNegated !== isInverted ? `!${local.owner.name}` : local.owner.name;
    else if (value === NONE) this.text += 'false';
    else if (isNegated !== isInverted) this.negation(value);
    else this.operand(value, Context.Open);
  }

  /** What follows a keyword. If that starts with a bracket, wgsl_reflect takes the matching one for its end. */
  #clause(subject: Condition | Value, isInverted = false): void {
    const { text, marks } = this;
    const firstMark = marks?.length ?? 0;
    // Written by itself, since reading a character of the whole text would flatten it each time.
    this.text = '';
    if (typeof subject === 'number') this.operand(subject, Context.Open);
    else this.#condition(subject, isInverted);
    const wraps = this.text[0] === '(';
    if (marks) for (let i = firstMark; i < marks.length; i += 2) marks[i] += text.length + Number(wraps);
    this.text = text + (wraps ? `(${this.text})` : this.text);
  }

  #if({ condition, accept, reject }: If): void {
    const isInverted = accept.length === 0 && reject.length > 0;
    this.text += 'if ';
    this.#clause(condition, isInverted);
    this.text += ' ';
    this.block(isInverted ? reject : accept);
    if (isInverted || reject.length === 0) return;
    this.text += ' else ';
    if (reject.length === 1 && reject[0].kind === 'if') this.#statement(reject[0]);
    else this.block(reject);
  }

  #switch({ root, cases }: Switch): void {
    const { selectors, defaultIndex } = this.fn.cases(root);
    this.mark(root);
    this.text += 'switch ';
    this.outOfSight++;
    this.#clause(this.fn.arg(root, 0));
    this.outOfSight--;
    this.text += ' ';
    this.block([], () => {
      cases.forEach((list, index) => {
        this.line(index === defaultIndex ? 'default ' : `case ${selectors[index].join(', ')} `);
        this.block(list, undefined, undefined, true);
      });
    });
  }

  #loop(loop: Loop): void {
    const { naming } = this.speller;
    const { initializer, test, update, continuing, breakIf } = loop;
    const scope = naming.openScope();
    if (update || loop.isFor) {
      this.text += 'for (';
      if (initializer) this.#assign(initializer);
      this.text += test ? '; ' : ';';
      if (test) this.#condition(test);
      this.text += update ? '; ' : ';';
      if (update?.kind === 'assign') this.#assign(update);
      else if (update) this.#effect(update);
      this.text += ') ';
    } else if (test) {
      this.text += 'while ';
      this.#clause(test);
      this.text += ' ';
    } else {
      this.text += 'loop ';
    }
    this.block(loop.body, () => {
      if (continuing.length === 0 && !breakIf) return;
      this.line('continuing ');
      this.#depth--;
      this.block(continuing, () => {
        if (!breakIf) return;
        this.line('break if ');
        this.outOfSight++;
        this.#clause(breakIf);
        this.outOfSight--;
        this.text += ';';
      });
      this.#depth++;
    });
    naming.closeScope(scope);
  }
}
