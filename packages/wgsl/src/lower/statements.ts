import {
  type Block,
  Builder,
  checkedOperands,
  Flag,
  type IrFunction,
  NONE,
  Op,
  type Value,
  VOID,
} from '@lanewise/ir';
import { Phase, type Semantics } from '../check/semantics.js';
import { collapseSwizzles } from '../check/swizzle-view.js';
import {
  type AssignStatement,
  type BlockStatement,
  DeclarationKind,
  type DeclareStatement,
  type Expr,
  type FunctionDeclaration,
  type IfStatement,
  type LoopStatement,
  type Span,
  type Statement,
  StatementKind,
  type SwitchStatement,
  type UpdateStatement,
} from '../syntax/ast.js';
import { ExprKind } from '../syntax/expressions.js';
import { ExpressionLowering } from './expressions.js';

/** A block that is made when the first edge needs it, so that none is unreachable. */
interface Label {
  block: Block;
}

/**
 * Is called where control reaches a statement, and where it carries on after one, and may add instructions there.
 * Control reaches a loop anew on each turn. Meanwhile, the `slot` of each local in scope is its value in the IR.
 */
export type StatementHook = (builder: Builder, statement: Statement, moment: 'before' | 'after') => void;

/** Fills in `fn`, whose parameters are already added. */
export function lowerBody(
  semantics: Semantics,
  declaration: FunctionDeclaration,
  fn: IrFunction,
  callees: ReadonlyMap<FunctionDeclaration, IrFunction>,
  hook?: StatementHook,
): void {
  new StatementLowering(semantics, fn, callees, hook).lower(declaration.body);
}

/** Each method returns whether control can carry on after its statement. */
class StatementLowering {
  readonly #s: Semantics;
  readonly #fn: IrFunction;
  readonly #b: Builder;
  readonly #expressions: ExpressionLowering;
  readonly #hook: StatementHook | undefined;
  #break: Label = { block: NONE };
  #continue: Label = { block: NONE };

  constructor(
    semantics: Semantics,
    fn: IrFunction,
    callees: ReadonlyMap<FunctionDeclaration, IrFunction>,
    hook: StatementHook | undefined,
  ) {
    this.#hook = hook;
    this.#s = semantics;
    this.#fn = fn;
    this.#b = new Builder(fn);
    this.#expressions = new ExpressionLowering(semantics, this.#b, callees);
  }

  lower(body: BlockStatement): void {
    if (this.#block(body)) this.#expressions.at({ start: body.end - 1, end: body.end }).return();
    if (this.#expressions.usesOverrides) this.#markOverrideOperands();
  }

  #markOverrideOperands(): void {
    const fn = this.#fn;
    for (let value = 0; value < fn.valueCount; value++) {
      const checked = checkedOperands(fn.op(value));
      for (let i = fn.argCount(value) - 1; i >= 0; i--) {
        if (checked & (1 << i) && fn.op(fn.arg(value, i)) === Op.Pipeline)
          fn.setFlags(value, fn.flags(value) | Flag.PipelineChecked);
      }
    }
  }

  #blockAt(label: Label): Block {
    if (label.block === NONE) label.block = this.#fn.addBlock();
    return label.block;
  }

  #jump(label: Label, span: Span): void {
    this.#expressions.at(span).jump(this.#blockAt(label));
  }

  /** Carries on at `label`, if anything reaches it. */
  #resume(label: Label): boolean {
    if (label.block !== NONE) this.#b.appendTo(label.block);
    return label.block !== NONE;
  }

  #block(block: BlockStatement, count: number = block.reachable): boolean {
    const { statements } = block;
    this.#hook?.(this.#b, block, 'before');
    for (let i = 0; i < count; i++) if (!this.#statement(statements[i])) return false;
    return true;
  }

  #statement(statement: Statement): boolean {
    const hook = this.#hook;
    if (!hook) return this.#lowerStatement(statement);
    // Blocks and loops call the hook themselves.
    if (statement.kind !== StatementKind.Block && !('continuing' in statement))
      hook(this.#b, statement, 'before');
    const carriesOn = this.#lowerStatement(statement);
    if (carriesOn) hook(this.#b, statement, 'after');
    return carriesOn;
  }

  #lowerStatement(statement: Statement): boolean {
    const expressions = this.#expressions;
    switch (statement.kind) {
      case StatementKind.Declare:
        this.#declare(statement);
        return true;
      case StatementKind.Assign:
      case StatementKind.Update:
        if (this.#s.kindOf(statement.target) === ExprKind.Swizzle) this.#assignSwizzle(statement);
        else this.#assign(statement);
        return true;
      case StatementKind.Call:
      case StatementKind.Phony:
        if (this.#s.phaseOf(statement.value) === Phase.Runtime) expressions.value(statement.value);
        return true;
      case StatementKind.Return: {
        const value = statement.value ? expressions.value(statement.value) : NONE;
        expressions.at(statement).return(value);
        return false;
      }
      case StatementKind.Break:
        this.#jump(this.#break, statement);
        return false;
      case StatementKind.Continue:
        this.#jump(this.#continue, statement);
        return false;
      case StatementKind.Discard:
        expressions.at(statement).emit(Op.Discard, VOID, []);
        return true;
      case StatementKind.Block:
        return this.#block(statement);
      case StatementKind.If:
        return this.#if(statement);
      case StatementKind.Switch:
        return this.#switch(statement);
      case StatementKind.Loop:
      case StatementKind.For:
      case StatementKind.While:
        return this.#loop(statement);
      default:
        return true;
    }
  }

  #declare(statement: DeclareStatement): void {
    const { variable } = statement;
    const { kind, initializer, type, name } = variable;
    if (kind === DeclarationKind.Const) return;
    const fn = this.#fn;
    let value = initializer ? this.#expressions.value(initializer) : NONE;
    const b = this.#expressions.at(statement);
    if (kind === DeclarationKind.Var) {
      value = b.variable(name.text, type, value);
    } else {
      if (this.#s.phaseOf(initializer as Expr) !== Phase.Runtime) value = b.unary(Op.Copy, type, value);
      if (fn.isInstruction(value) && fn.nameOf(value) === '') fn.setName(value, name.text);
    }
    variable.slot = value;
  }

  #assign(statement: AssignStatement | UpdateStatement): void {
    const expressions = this.#expressions;
    const pointer = expressions.pointer(statement.target);
    const value =
      statement.kind === StatementKind.Assign
        ? expressions.value(statement.value)
        : this.#updated(statement, expressions.at(statement.target).load(pointer));
    expressions.at(statement).store(pointer, value);
  }

  #updated(statement: UpdateStatement, old: Value): Value {
    const type = this.#s.typeOf(statement.target);
    const operand = statement.value ? this.#expressions.value(statement.value) : this.#b.constant(type, 1);
    return this.#expressions.at(statement).binary(statement.op, type, old, operand);
  }

  /** The components that a swizzle leaves alone are read after the right side has run. */
  #assignSwizzle(statement: AssignStatement | UpdateStatement): void {
    const expressions = this.#expressions;
    const { vector, lanes } = collapseSwizzles(this.#s, statement.target);
    const pointer = expressions.pointer(vector);
    let b = expressions.at(statement.target);
    const value =
      statement.kind === StatementKind.Assign
        ? expressions.value(statement.value)
        : this.#updated(statement, b.swizzle(b.load(pointer), lanes));
    b = expressions.at(statement);
    const type = this.#s.compositeOf(vector);
    let whole = value;
    if (lanes.length < type.count) {
      const old = b.load(pointer);
      const parts = Array.from({ length: type.count }, (_, lane) =>
        lanes.includes(lane) ? b.extract(value, lanes.indexOf(lane)) : b.extract(old, lane),
      );
      whole = b.emit(Op.Construct, type, parts);
    } else if (lanes.some((lane, i) => lane !== i)) {
      whole = b.swizzle(
        value,
        lanes.map((_, lane) => lanes.indexOf(lane)),
      );
    }
    b.store(pointer, whole);
  }

  #if(statement: IfStatement): boolean {
    const { body, otherwise } = statement;
    const fn = this.#fn;
    const condition = this.#expressions.value(statement.condition);
    const b = this.#expressions.at(statement.condition);
    const header = b.block;
    const merge: Label = { block: NONE };
    const ifTrue = fn.addBlock();
    const ifFalse = otherwise ? fn.addBlock() : this.#blockAt(merge);
    b.branch(condition, ifTrue, ifFalse);
    b.appendTo(ifTrue);
    if (this.#block(body)) this.#jump(merge, statement);
    if (otherwise) {
      b.appendTo(ifFalse);
      if (this.#statement(otherwise)) this.#jump(merge, statement);
    }
    fn.setMerge(header, merge.block);
    return this.#resume(merge);
  }

  #switch(statement: SwitchStatement): boolean {
    const { clauses } = statement;
    const selector = this.#expressions.value(statement.selector);
    const b = this.#expressions.at(statement.selector);
    const header = b.block;
    const targets = clauses.map(() => this.#fn.addBlock());
    b.switch(selector, targets, {
      selectors: clauses.map((clause) =>
        clause.selectors.map((expr) => this.#s.constantOf(expr)?.value as number),
      ),
      defaultIndex: clauses.findIndex((clause) => clause.defaults.length > 0),
    });
    const outer = this.#break;
    const merge: Label = { block: NONE };
    this.#break = merge;
    for (let i = 0; i < clauses.length; i++) {
      b.appendTo(targets[i]);
      if (this.#block(clauses[i].body)) this.#jump(merge, clauses[i]);
    }
    this.#break = outer;
    this.#fn.setMerge(header, merge.block);
    return this.#resume(merge);
  }

  #loop(statement: LoopStatement): boolean {
    const { initializer, condition, unroll } = statement;
    const b = this.#b;
    const outerBreak = this.#break;
    const outerContinue = this.#continue;
    const header: Label = { block: NONE };
    const merge: Label = { block: NONE };
    const continuing: Label = { block: NONE };
    if (initializer) this.#statement(initializer);
    this.#jump(header, statement);
    this.#resume(header);
    this.#hook?.(b, statement, 'before');
    this.#break = merge;
    this.#continue = continuing;
    if (condition) {
      const more = this.#expressions.value(condition);
      const body = this.#fn.addBlock();
      this.#expressions.at(condition).branch(more, body, this.#blockAt(merge));
      b.appendTo(body);
    }
    if (this.#block(statement.body)) this.#jump(continuing, statement);
    if (this.#resume(continuing)) this.#continuing(statement, header, merge);
    this.#break = outerBreak;
    this.#continue = outerContinue;
    this.#fn.setLoop(header.block, { merge: merge.block, continuing: continuing.block, unroll });
    return this.#resume(merge);
  }

  #continuing(loop: LoopStatement, header: Label, merge: Label): void {
    const { continuing } = loop;
    const last = continuing?.kind === StatementKind.Block ? continuing.statements.at(-1) : undefined;
    if (last?.kind === StatementKind.BreakIf) {
      this.#block(continuing as BlockStatement, (continuing as BlockStatement).reachable - 1);
      this.#hook?.(this.#b, last, 'before');
      const done = this.#expressions.value(last.value);
      this.#expressions.at(last.value).branch(done, this.#blockAt(merge), header.block);
    } else {
      if (continuing) this.#statement(continuing);
      this.#jump(header, loop);
    }
  }
}
