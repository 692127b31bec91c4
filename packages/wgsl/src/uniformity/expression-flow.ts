import {
  Flag,
  type IoAttributes,
  Op,
  opInfo,
  ResultUniformity,
  readsStorageTexture,
  UniformityRule,
} from '@lanewise/ir';
import { appended } from '@lanewise/tables';
import { Category, type Semantics } from '../check/semantics.js';
import { DeclarationKind, type Expr, type FunctionDeclaration, type Variable } from '../syntax/ast.js';
import { ExprKind } from '../syntax/expressions.js';
import { type Graph, type Node, Role, VARYING } from './graph.js';
import { Dependence, type Need, type Outcome, type Scope, type Summary } from './summary.js';
import { Join, type VariableStates } from './variables.js';

const UNIFORM_BUILTINS = ['workgroup_id', 'num_workgroups', 'num_subgroups', 'subgroup_size'];

/** Adds the expressions of one function to its graph. A whole expression shares one node where it can. */
export class ExpressionFlow {
  readonly #s: Semantics;
  readonly #summary: Summary;
  readonly #graph: Graph;
  readonly #states: VariableStates;
  readonly #scope: Scope;
  readonly #callees: ReadonlyMap<FunctionDeclaration, Summary>;
  /** The pointer `let`s that point to only a part of their variable. */
  #partialPointers: Set<Variable> | undefined = undefined;

  constructor(
    semantics: Semantics,
    summary: Summary,
    states: VariableStates,
    scope: Scope,
    callees: ReadonlyMap<FunctionDeclaration, Summary>,
  ) {
    this.#s = semantics;
    this.#summary = summary;
    this.#graph = summary.graph;
    this.#states = states;
    this.#scope = scope;
    this.#callees = callees;
  }

  /** A new node for the value of `expr`, evaluated under the control flow `flow`. */
  evaluate(expr: Expr, flow: Node, role: Role = Role.None, place: Expr | Variable = expr): Node {
    const node = this.#graph.after(flow, role, place);
    this.addTo(node, expr, flow);
    return node;
  }

  /** Makes `into` depend on the value of `expr`. With `loads`, that is on the memory that it views. */
  addTo(
    into: Node,
    expr: Expr,
    flow: Node,
    loads: boolean = this.#s.categoryOf(expr) !== Category.Value,
  ): void {
    const s = this.#s;
    switch (s.kindOf(expr)) {
      case ExprKind.Literal:
        break;
      case ExprKind.Identifier:
        this.#identifier(into, expr, loads);
        break;
      case ExprKind.Binary:
        this.addTo(into, s.leftOf(expr), flow);
        this.addTo(into, s.rightOf(expr), flow);
        break;
      case ExprKind.Index:
        this.addTo(into, s.rightOf(expr), flow);
        this.addTo(into, s.leftOf(expr), flow, loads);
        break;
      case ExprKind.Operation:
      case ExprKind.Identity:
        this.#operation(into, expr, flow);
        break;
      case ExprKind.Call:
        this.#call(into, expr, flow);
        break;
      case ExprKind.ShortCircuit: {
        const decision = this.evaluate(s.leftOf(expr), flow, Role.Branch);
        const join = new Join(this.#graph, this.#states, s.syntax.startOf(expr));
        join.arrive();
        this.#graph.link(into, decision);
        this.addTo(into, s.rightOf(expr), decision);
        join.arrive();
        join.resume();
        break;
      }
      case ExprKind.Unary:
        this.addTo(into, s.leftOf(expr), flow);
        break;
      default:
        this.addTo(into, s.leftOf(expr), flow, loads);
    }
  }

  #vary(into: Node, role: Role, place: Expr): void {
    this.#graph.link(into, this.#graph.after(VARYING, role, place));
  }

  #identifier(into: Node, expr: Expr, loads: boolean): void {
    const variable = this.#s.declarationOf(expr) as Variable;
    const { kind } = variable;
    if (kind === DeclarationKind.Const || kind === DeclarationKind.Override) return;
    if (kind === DeclarationKind.Var) {
      if (loads) this.#contents(into, expr);
    } else if (variable.type.kind === 'pointer') {
      this.#graph.link(into, this.#address(variable));
      if (!loads) return;
      const isShared =
        kind === DeclarationKind.Parameter && variable.space !== 'function' && variable.access !== 'read';
      if (isShared) this.#vary(into, Role.Memory, expr);
      else this.#contents(into, expr);
    } else if (kind === DeclarationKind.Let || !this.#summary.fn.entryPoint) {
      this.#graph.link(into, variable.slot);
    } else if (!this.#isUniformInput(variable)) {
      this.#vary(into, Role.Input, expr);
    }
  }

  /** Where a pointer points. A parameter's own slot holds what it points to. */
  #address(pointer: Variable): Node {
    if (pointer.kind === DeclarationKind.Let) return pointer.slot;
    const { fn, parameters } = this.#summary;
    return parameters[fn.parameters.indexOf(pointer)].value;
  }

  #contents(into: Node, view: Expr): void {
    const root = this.#s.rootOf(view);
    if (root.depth > 0) this.#graph.link(into, root.slot);
    else if (root.access !== 'read') this.#vary(into, Role.Memory, view);
  }

  #isUniformInput({ type, io }: Variable): boolean {
    if (this.#summary.fn.entryPoint?.stage !== 'compute') return false;
    if (type.kind !== 'struct') return isUniformBuiltin(io, this.#scope);
    return type.members.every((member) => isUniformBuiltin(member.io, this.#scope));
  }

  #operation(into: Node, call: Expr, flow: Node): void {
    const s = this.#s;
    const args = s.argsOf(call);
    const op = s.opOf(call);
    const filter = s.immediateOf(call);
    const { rule, result, uniformOperand } = opInfo(op);
    const isSubgroupScope = this.#scope === 'subgroup';
    const applies =
      rule !== UniformityRule.None &&
      (rule === UniformityRule.Subgroup) === isSubgroupScope &&
      filter !== Flag.FilterOff;
    for (let i = 0; i < args.length; i++) {
      if (applies && i === uniformOperand) this.#require(this.evaluate(args[i], flow), call, args[i]);
      else this.addTo(into, args[i], flow);
    }
    if (applies) this.#require(flow, call, undefined);
    const varies =
      result === ResultUniformity.Varying ||
      (result === ResultUniformity.SubgroupUniform && !isSubgroupScope) ||
      (op === Op.TextureLoad && readsStorageTexture(op, s.typeOf(args[0])));
    if (varies) this.#vary(into, Role.Result, call);
  }

  #call(into: Node, call: Expr, flow: Node): void {
    const s = this.#s;
    const graph = this.#graph;
    const args = s.argsOf(call);
    const callee = this.#callees.get(s.calleeOf(call));
    const values: Node[] = [];
    const contents: Node[] = [];
    for (let i = 0; i < args.length; i++) {
      values[i] = this.evaluate(args[i], flow);
      contents[i] = values[i];
      if (s.typeOf(args[i]).kind !== 'pointer') continue;
      contents[i] = graph.after(values[i]);
      this.#contents(contents[i], args[i]);
    }
    if (!callee) return;

    const depend = (node: Node, outcome: Outcome, role: Role, place: Expr): void => {
      if (outcome.varies) this.#vary(node, role, place);
      for (let i = 0; i < args.length; i++) {
        const dependence = outcome.parameters[i];
        if (dependence !== Dependence.None)
          graph.link(node, dependence === Dependence.Value ? values[i] : contents[i]);
      }
    };
    if (callee.callSite) this.#require(flow, call, undefined, callee.callSite);
    if (callee.result) depend(into, callee.result, Role.Result, call);
    for (let i = 0; i < args.length; i++) {
      const { need, outcome, value } = callee.parameters[i];
      if (need) this.#require(need.node === value ? values[i] : contents[i], call, args[i], need);
      const root = outcome && s.rootOf(args[i]);
      if (!root || root.depth === 0) continue;
      const written = graph.after(flow, Role.Assignment, args[i]);
      depend(written, outcome, Role.Written, args[i]);
      if (this.#isPartial(args[i])) graph.link(written, root.slot);
      this.#states.set(root, written);
    }
  }

  #require(node: Node, call: Expr, argument: Expr | undefined, inner?: Need): void {
    const filter = inner ? inner.filter : this.#s.immediateOf(call);
    this.#summary.requirements = appended(this.#summary.requirements, {
      node,
      filter,
      call,
      argument,
      inner,
    });
  }

  notePointer(variable: Variable, initializer: Expr): void {
    if (!this.#isPartial(initializer)) return;
    this.#partialPointers ??= new Set();
    this.#partialPointers.add(variable);
  }

  #isPartial(pointer: Expr): boolean {
    const s = this.#s;
    let expr = pointer;
    while (s.kindOf(expr) === ExprKind.AddressOf || s.kindOf(expr) === ExprKind.Dereference)
      expr = s.leftOf(expr);
    if (s.kindOf(expr) === ExprKind.Identifier)
      return this.#partialPointers?.has(s.declarationOf(expr) as Variable) ?? false;
    return s.kindOf(expr) !== ExprKind.Operation;
  }

  /** Makes `into` depend on where an assignment writes. Returns whether that is all of its variable. */
  addTarget(into: Node, target: Expr, flow: Node): boolean {
    const s = this.#s;
    switch (s.kindOf(target)) {
      case ExprKind.Identifier: {
        const variable = s.declarationOf(target) as Variable;
        if (variable.kind === DeclarationKind.Var) return true;
        this.#graph.link(into, this.#address(variable));
        return !this.#partialPointers?.has(variable);
      }
      case ExprKind.Operation:
        this.#operation(into, target, flow);
        return true;
      case ExprKind.Index:
        this.addTo(into, s.rightOf(target), flow);
        this.addTarget(into, s.leftOf(target), flow);
        return false;
      case ExprKind.Swizzle: {
        let vector = s.leftOf(target);
        while (s.kindOf(vector) === ExprKind.Swizzle) vector = s.leftOf(vector);
        return (
          this.addTarget(into, s.leftOf(target), flow) &&
          s.typeOf(target).count === s.compositeOf(vector).count
        );
      }
      default:
        return this.addTarget(into, s.leftOf(target), flow) && s.kindOf(target) !== ExprKind.Member;
    }
  }
}

export function isUniformBuiltin(io: IoAttributes | undefined, scope: Scope): boolean {
  const builtin = io?.builtin ?? '';
  return UNIFORM_BUILTINS.includes(builtin) || (builtin === 'subgroup_id' && scope === 'subgroup');
}
