import { Flag, Op, opInfo, UniformityRule, uniformityRuleName } from '@lanewise/ir';
import { severityOf } from '../check/attributes.js';
import type { Semantics } from '../check/semantics.js';
import { type Note, quote, type Report } from '../report.js';
import type { Expr, Place, Variable } from '../syntax/ast.js';
import { ExprKind } from '../syntax/expressions.js';
import { isUniformBuiltin } from './expression-flow.js';
import { type Graph, type Node, Role, VARYING } from './graph.js';
import type { Need, Requirement, Scope, Summary } from './summary.js';

/** How many steps are shown from each end of a longer chain. */
const SHOWN_AT_EACH_END = 5;

/** A step in a chain. One that goes into a call has the requirement that it follows. */
interface Step {
  readonly role: Role;
  readonly at: Place;
  readonly entering?: Requirement;
}

/** Why a function has a need. */
interface Cause {
  /** A requirement in the function that depends on the need's node, and the paths that lead there. */
  readonly requirement: Requirement;
  readonly paths: Node[];
  /** The builtin call at the end of the chain. */
  readonly operation: Expr;
}

/** Explains broken requirements, as chains from a varying value through each branch and call to an operation. */
export class Explainer {
  readonly #s: Semantics;
  readonly #report: Report;
  readonly #scope: Scope;
  readonly #causes = new Map<Need, Cause>();
  readonly #reported = new Set<Expr>();

  constructor(semantics: Semantics, report: Report, scope: Scope) {
    this.#s = semantics;
    this.#report = report;
    this.#scope = scope;
  }

  /** Reports the requirements that a function breaks. Each operation is reported once in a module. */
  reportAll({ graph, requirements }: Summary): void {
    const paths = graph.pathsTo(VARYING);
    for (const requirement of requirements) {
      if (paths[requirement.node] < 0 || (requirement.filter !== Flag.None && this.#report.isFull)) continue;
      const operation = requirement.inner ? this.#causeOf(requirement.inner).operation : requirement.call;
      if (this.#reported.has(operation)) continue;
      this.#reported.add(operation);
      this.#explain(graph, requirement, paths);
    }
  }

  #explain(graph: Graph, broken: Requirement, paths: readonly Node[]): void {
    const steps = stepsFrom(graph, broken.node, paths);
    const source: Step | undefined = steps[0];
    let requirement = broken;
    while (requirement.inner) {
      const { call, argument, inner } = requirement;
      steps.push({ role: Role.None, at: argument ?? call, entering: requirement });
      const cause = this.#causeOf(inner);
      requirement = cause.requirement;
      for (const step of stepsFrom(inner.summary.graph, requirement.node, cause.paths)) steps.push(step);
    }

    const { call: operation, argument } = requirement;
    const name = quote(opInfo(this.#s.opOf(operation)).name);
    const group = this.#scope === 'subgroup' ? ' within a subgroup' : '';
    const message = argument
      ? `this argument of ${name} must be uniform${group}, but may differ between invocations`
      : `${name} must be called in uniform control flow${group}, but only some invocations may reach it`;
    const hidden = steps.length - 2 * SHOWN_AT_EACH_END;
    if (hidden > 1) steps.splice(SHOWN_AT_EACH_END, hidden);
    const notes: Note[] = steps.map((step) => ({ at: step.at, message: this.#describe(step) }));
    if (hidden > 1) notes.splice(SHOWN_AT_EACH_END, 0, `${hidden} more steps follow before the next`);
    notes.push(
      this.#sourceRemedy(source, operation),
      argument ? undefined : operationRemedy(this.#s.opOf(operation)),
    );
    const rule = uniformityRuleName(opInfo(this.#s.opOf(operation)).rule);
    if (rule) notes.push(`if an indeterminate result does no harm, use '@diagnostic(off, ${rule})'`);
    const code = argument ? 'non-uniform-argument' : 'non-uniform-call';
    this.#report.add(code, severityOf(broken.filter), argument ?? operation, message, notes);
  }

  /** Follows a need down through calls, as far as no earlier search has, and remembers each step. */
  #causeOf(need: Need): Cause {
    const found: [Need, Requirement, Node[]][] = [];
    let next: Need | undefined = need;
    while (next && !this.#causes.has(next)) {
      const { summary, node, filter }: Need = next;
      const paths = summary.graph.pathsTo(node);
      const requirement = summary.requirements.find(
        (own) => own.filter === filter && paths[own.node] >= 0,
      ) as Requirement;
      found.push([next, requirement, paths]);
      next = requirement.inner;
    }
    const operation = (next && this.#causes.get(next)?.operation) ?? found[found.length - 1][1].call;
    for (const [each, requirement, paths] of found) this.#causes.set(each, { requirement, paths, operation });
    return this.#causes.get(need) as Cause;
  }

  #describe({ role, at, entering }: Step): string {
    if (entering) {
      const callee = this.#report.quote(this.#s.leftOf(entering.call));
      return entering.argument
        ? `it is passed to ${callee} here`
        : `so only some invocations may call ${callee}`;
    }
    const text = this.#report.quote(at);
    switch (role) {
      case Role.Input:
        return `the input ${text} may differ between invocations`;
      case Role.Memory: {
        const { name, space } = this.#s.rootOf(at as Expr);
        return `${quote(name.text)} is in writable ${quote(space)} memory, so invocations may read different values`;
      }
      case Role.Result:
        return `the result of ${this.#report.quote(this.#s.leftOf(at as Expr))} may differ between invocations`;
      case Role.Written:
        return `the call may write a different value to ${text} in each invocation`;
      case Role.Branch:
        return 'this condition depends on it, so invocations may take different paths';
      case Role.Exit:
        return 'some may leave early from this statement, so the paths stay apart after it';
      default:
        return `${text} depends on it`;
    }
  }

  #sourceRemedy(source: Step | undefined, operation: Expr): string | undefined {
    const identifier = source?.at as Expr;
    if (source?.role === Role.Memory && this.#s.kindOf(identifier) === ExprKind.Identifier) {
      const { space, name } = this.#s.rootOf(identifier);
      if (space === 'workgroup')
        return `read it with 'workgroupUniformLoad(&${name.text})' to get a uniform value`;
      if (space === 'storage')
        return `if the shader never writes ${quote(name.text)}, declare it 'var<storage, read>'`;
    }
    if (source?.role !== Role.Input || opInfo(this.#s.opOf(operation)).rule === UniformityRule.Derivative)
      return undefined;
    const { type } = this.#s.declarationOf(identifier) as Variable;
    const uniform =
      type.kind === 'struct' && type.members.find(({ io }) => isUniformBuiltin(io, this.#scope));
    if (!uniform) return undefined;
    return `one varying member makes all of ${quote(type.name)} vary: split the struct, and take ${quote(uniform.name)} as a parameter of its own`;
  }
}

/** The steps on the path from `start`, in the order that they happen. */
function stepsFrom(graph: Graph, start: Node, paths: readonly Node[]): Step[] {
  const steps: Step[] = [];
  for (let node = start; paths[node] !== node; node = paths[node]) {
    const role = graph.role(node);
    const at = graph.place(node);
    if (role !== Role.None && at) steps.push({ role, at });
  }
  return steps.reverse();
}

const EXPLICIT_LEVEL: Partial<Record<Op, string>> = {
  [Op.TextureSample]: "'textureSampleLevel' or 'textureSampleGrad'",
  [Op.TextureSampleBias]: "'textureSampleLevel' or 'textureSampleGrad'",
  [Op.TextureSampleCompare]: "'textureSampleCompareLevel'",
};

function operationRemedy(op: Op): string {
  const explicit = EXPLICIT_LEVEL[op];
  if (explicit) return `hoist the sample above the branch, or use ${explicit}, which need no derivatives`;
  if (opInfo(op).rule === UniformityRule.Barrier)
    return 'move it to where every invocation runs it, and guard only the work before and after it';
  return 'hoist the call above the branch, and use its result inside';
}
