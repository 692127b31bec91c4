import { NONE } from '@lanewise/ir';
import { EMPTY } from '@lanewise/tables';
import type { Semantics } from '../check/semantics.js';
import {
  type AssignStatement,
  Behavior,
  type BlockStatement,
  DeclarationKind,
  type FunctionDeclaration,
  type IfStatement,
  type LoopStatement,
  type Statement,
  StatementKind,
  type SwitchStatement,
  type UpdateStatement,
  type Variable,
} from '../syntax/ast.js';
import { ExpressionFlow } from './expression-flow.js';
import { ENTRY, type Graph, type Node, Role } from './graph.js';
import type { Scope, Summary } from './summary.js';
import { Join, VariableStates } from './variables.js';

/** Builds a function's graph. The summary's tags are left to be filled in. */
export function buildGraph(
  semantics: Semantics,
  graph: Graph,
  fn: FunctionDeclaration,
  scope: Scope,
  callees: ReadonlyMap<FunctionDeclaration, Summary>,
): Summary {
  const parameters = fn.parameters.map((parameter) => {
    const isPointer = parameter.type.kind === 'pointer';
    const value = graph.add();
    const contents = isPointer ? graph.add() : undefined;
    parameter.slot = contents ?? value;
    return {
      value,
      contents,
      returned: isPointer ? graph.add() : undefined,
      need: undefined,
      outcome: undefined,
    };
  });
  const resultNode = graph.add();
  const summary: Summary = {
    fn,
    graph,
    requirements: EMPTY,
    parameters,
    resultNode,
    callSite: undefined,
    result: undefined,
  };
  new StatementFlow(semantics, summary, scope, callees).run();
  return summary;
}

/** Each method takes the node for control flow before its statement, and returns the one after. */
class StatementFlow {
  readonly #s: Semantics;
  readonly #summary: Summary;
  readonly #graph: Graph;
  readonly #states = new VariableStates();
  readonly #expressions: ExpressionFlow;
  #break: Join | undefined = undefined;
  #continue: Join | undefined = undefined;

  constructor(
    semantics: Semantics,
    summary: Summary,
    scope: Scope,
    callees: ReadonlyMap<FunctionDeclaration, Summary>,
  ) {
    this.#s = semantics;
    this.#summary = summary;
    this.#graph = summary.graph;
    this.#expressions = new ExpressionFlow(semantics, summary, this.#states, scope, callees);
  }

  run(): void {
    this.#statements(this.#summary.fn.body, ENTRY);
    this.#leaveFunction();
  }

  #leaveFunction(): void {
    const { parameters, fn } = this.#summary;
    for (let i = 0; i < parameters.length; i++) {
      const { returned } = parameters[i];
      if (returned !== undefined) this.#graph.link(returned, fn.parameters[i].slot);
    }
  }

  #join(scopeEnd: number): Join {
    return new Join(this.#graph, this.#states, scopeEnd);
  }

  #statements({ statements, reachable }: BlockStatement, before: Node): Node {
    let flow = before;
    for (let i = 0; i < reachable; i++) flow = this.#statement(statements[i], flow);
    return flow;
  }

  #block(block: BlockStatement, before: Node): Node {
    const { position } = this.#states;
    const flow = this.#statements(block, before);
    if (!(block.behaviors & Behavior.Next)) this.#states.restore(position);
    return flow;
  }

  #statement(statement: Statement, flow: Node): Node {
    const expressions = this.#expressions;
    switch (statement.kind) {
      case StatementKind.Declare:
        this.#declare(statement.variable, flow);
        return flow;
      case StatementKind.Assign:
      case StatementKind.Update:
        this.#assign(statement, flow);
        return flow;
      case StatementKind.Call:
      case StatementKind.Phony:
        expressions.evaluate(statement.value, flow);
        return flow;
      case StatementKind.Return:
        if (statement.value)
          this.#graph.link(this.#summary.resultNode, expressions.evaluate(statement.value, flow));
        this.#leaveFunction();
        return flow;
      case StatementKind.Break:
        this.#break?.arrive();
        return flow;
      case StatementKind.BreakIf: {
        const decision = expressions.evaluate(statement.value, flow, Role.Branch);
        this.#break?.arrive();
        return decision;
      }
      case StatementKind.Continue:
        this.#continue?.arrive();
        return flow;
      case StatementKind.Block:
        return this.#block(statement, flow);
      case StatementKind.If:
        return this.#if(statement, flow);
      case StatementKind.Switch:
        return this.#switch(statement, flow);
      case StatementKind.Loop:
      case StatementKind.For:
      case StatementKind.While:
        return this.#loop(statement, flow);
      default:
        return flow;
    }
  }

  #declare(variable: Variable, flow: Node): void {
    const { initializer, kind } = variable;
    const node = initializer
      ? this.#expressions.evaluate(initializer, flow, Role.Declaration, variable)
      : flow;
    if (initializer && variable.type.kind === 'pointer') this.#expressions.notePointer(variable, initializer);
    // Only a `continuing` block can see a declaration from before a join, so only there is it a change.
    variable.slot = node;
    if (kind !== DeclarationKind.Var || !this.#continue) return;
    variable.slot = NONE;
    this.#states.set(variable, node);
  }

  #assign(statement: AssignStatement | UpdateStatement, flow: Node): void {
    const { target, value } = statement;
    const root = this.#s.rootOf(target);
    const node = this.#graph.after(flow, Role.Assignment, target);
    const isWhole =
      this.#expressions.addTarget(node, target, flow) && statement.kind === StatementKind.Assign;
    if (!isWhole && root.depth > 0) this.#graph.link(node, root.slot);
    if (value) this.#expressions.addTo(node, value, flow);
    if (root.depth > 0) this.#states.set(root, node);
  }

  #if(statement: IfStatement, flow: Node): Node {
    const { body, otherwise } = statement;
    const decision = this.#expressions.evaluate(statement.condition, flow, Role.Branch);
    const { position } = this.#states;
    const join = this.#join(statement.start);
    const afterBody = this.#block(body, decision);
    if (body.behaviors & Behavior.Next) join.arrive();
    this.#states.restore(position);
    const afterOtherwise = otherwise ? this.#statement(otherwise, decision) : decision;
    if (!otherwise || otherwise.behaviors & Behavior.Next) join.arrive();
    join.resume();
    if (statement.behaviors === Behavior.Next) return flow;
    const after = this.#graph.after(afterBody, Role.Exit, statement);
    this.#graph.link(after, afterOtherwise);
    return after;
  }

  #switch(statement: SwitchStatement, flow: Node): Node {
    const decision = this.#expressions.evaluate(statement.selector, flow, Role.Branch);
    const after = this.#graph.add(Role.Exit, statement);
    const outer = this.#break;
    const join = this.#join(statement.start);
    this.#break = join;
    for (const { body } of statement.clauses) {
      const { position } = this.#states;
      this.#graph.link(after, this.#block(body, decision));
      if (body.behaviors & Behavior.Next) join.arrive();
      this.#states.restore(position);
    }
    this.#break = outer;
    join.resume();
    return statement.behaviors === Behavior.Next ? flow : after;
  }

  #loop(statement: LoopStatement, flow: Node): Node {
    const { initializer, condition, body, continuing, kind } = statement;
    const outerBreak = this.#break;
    const outerContinue = this.#continue;
    if (initializer) this.#statement(initializer, flow);
    const exit = this.#join(statement.start);
    const header = this.#join(body.start);
    const { writes } = this.#summary.fn;
    for (let i = statement.firstWrite; i < statement.endWrite; i++) header.include(writes[i]);

    const start = this.#graph.after(flow);
    let end = start;
    if (condition) {
      end = this.#expressions.evaluate(condition, start, Role.Branch);
      exit.arrive();
    }
    const hasContinuing =
      continuing && (continuing.kind !== StatementKind.Block || continuing.statements.length > 0);
    const next = hasContinuing ? this.#join(body.end) : header;
    this.#break = exit;
    this.#continue = next;
    // Dawn lets what a `loop` assigns last flow back to its start, even from a path that leaves it.
    end = kind === StatementKind.Loop ? this.#statements(body, end) : this.#block(body, end);
    const repeats = (body.behaviors & (Behavior.Next | Behavior.Continue)) !== 0;
    if (repeats && hasContinuing) {
      if (body.behaviors & Behavior.Next) next.arrive();
      next.resume();
      end = this.#statement(continuing, end);
    }
    if (repeats || kind !== StatementKind.Loop) header.arrive();
    if (repeats || kind === StatementKind.While) this.#graph.link(start, end);
    this.#break = outerBreak;
    this.#continue = outerContinue;
    // Dawn reads pointer parameters at the end of a function, and after a loop with no break finds what its body left.
    if (statement.behaviors & Behavior.Next || !(body.behaviors & Behavior.Next)) exit.resume();
    return statement.behaviors & Behavior.Return ? end : flow;
  }
}
