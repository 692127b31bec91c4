import { Op, opInfo, UniformityRule, uniformityRuleName } from '@lanewise/ir';
import { type Note, quote, type Report, type Span } from '../report.js';
import { type Expr, ExprKind, rootOf, type Variable } from '../syntax/ast.js';
import { isUniformBuiltin } from './expression-flow.js';
import { type Graph, type Node, Role } from './graph.js';
import type { Need, Requirement, Scope, Summary } from './summary.js';

/** How many steps are shown from each end of a longer chain. */
const SHOWN_AT_EACH_END = 5;

interface Step {
  readonly role: Role;
  readonly at: Span;
  readonly message: string;
}

export interface Explanation {
  /** The builtin call whose rule is broken. */
  readonly operation: Expr;
  readonly at: Span;
  readonly message: string;
  readonly notes: Note[];
}

/** Explains broken requirements, as chains from a varying value through each branch and call to an operation. */
export class Explainer {
  readonly #report: Report;
  readonly #scope: Scope;
  readonly #causes = new Map<Need, { requirement: Requirement; paths: Node[] }>();

  constructor(report: Report, scope: Scope) {
    this.#report = report;
    this.#scope = scope;
  }

  /** `paths` leads each node of the summary's graph to the varying value that it depends on. */
  explain(summary: Summary, broken: Requirement, paths: readonly Node[]): Explanation {
    const steps = this.#steps(summary.graph, broken.node, paths);
    const source: Step | undefined = steps[0];
    let requirement = broken;
    while (requirement.inner) {
      const { call, argument, inner } = requirement;
      const callee = quote(inner.summary.fn.name.text);
      const message = argument
        ? `it is passed to ${callee} here`
        : `so only some invocations may call ${callee}`;
      steps.push({ role: Role.None, at: argument ?? call, message });
      const cause = this.#causeOf(inner);
      requirement = cause.requirement;
      for (const step of this.#steps(inner.summary.graph, requirement.node, cause.paths)) steps.push(step);
    }

    const { call: operation, argument } = requirement;
    const name = quote(opInfo(operation.op).name);
    const group = this.#scope === 'subgroup' ? ' within a subgroup' : '';
    const message = argument
      ? `this argument of ${name} must be uniform${group}, but may differ between invocations`
      : `${name} must be called in uniform control flow${group}, but only some invocations may reach it`;
    const hidden = steps.length - 2 * SHOWN_AT_EACH_END;
    const notes: Note[] = steps.map(({ at, message }) => ({ at, message }));
    if (hidden > 1) notes.splice(SHOWN_AT_EACH_END, hidden, `${hidden} more steps lie between these`);
    notes.push(this.#sourceRemedy(source, operation), argument ? undefined : operationRemedy(operation));
    const rule = uniformityRuleName(opInfo(operation.op).rule);
    if (rule) notes.push(`if an indeterminate result does no harm, use '@diagnostic(off, ${rule})'`);
    return { operation, at: argument ?? operation, message, notes };
  }

  #causeOf(need: Need): { requirement: Requirement; paths: Node[] } {
    let cause = this.#causes.get(need);
    if (!cause) {
      const paths = need.summary.graph.pathsTo(need.node);
      const { requirements } = need.summary;
      const requirement = requirements.find(({ node, filter }) => filter === need.filter && paths[node] >= 0);
      cause = { requirement: requirement as Requirement, paths };
      this.#causes.set(need, cause);
    }
    return cause;
  }

  /** The steps on the path from `start`, in the order that they happen. */
  #steps(graph: Graph, start: Node, paths: readonly Node[]): Step[] {
    const steps: Step[] = [];
    for (let node = start; paths[node] !== node; node = paths[node]) {
      const role = graph.roles[node];
      const at = graph.places[node];
      if (role !== Role.None && at) steps.push({ role, at, message: this.#describe(role, at) });
    }
    return steps.reverse();
  }

  #describe(role: Role, at: Span): string {
    const text = this.#report.quote(at);
    switch (role) {
      case Role.Input:
        return `the input ${text} may differ between invocations`;
      case Role.Memory: {
        const { name, space } = rootOf(at as Expr);
        return `${quote(name.text)} is in writable ${quote(space)} memory, so invocations may read different values`;
      }
      case Role.Result:
        return `the result of ${this.#report.quote((at as Expr).left)} may differ between invocations`;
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
    if (source?.role === Role.Memory && identifier.kind === ExprKind.Identifier) {
      const { space, name } = rootOf(identifier);
      if (space === 'workgroup')
        return `read it with 'workgroupUniformLoad(&${name.text})' to get a uniform value`;
      if (space === 'storage')
        return `if the shader never writes ${quote(name.text)}, declare it 'var<storage, read>'`;
    }
    if (source?.role !== Role.Input || opInfo(operation.op).rule === UniformityRule.Derivative)
      return undefined;
    const { type } = identifier.declaration as Variable;
    const uniform =
      type.kind === 'struct' && type.members.find(({ io }) => isUniformBuiltin(io, this.#scope));
    if (!uniform) return undefined;
    return `one varying member makes all of ${quote(type.name)} vary: split the struct, and take ${quote(uniform.name)} as a parameter of its own`;
  }
}

const EXPLICIT_LEVEL: Partial<Record<Op, string>> = {
  [Op.TextureSample]: "'textureSampleLevel' or 'textureSampleGrad'",
  [Op.TextureSampleBias]: "'textureSampleLevel' or 'textureSampleGrad'",
  [Op.TextureSampleCompare]: "'textureSampleCompareLevel'",
};

function operationRemedy({ op }: Expr): string {
  const explicit = EXPLICIT_LEVEL[op];
  if (explicit) return `hoist the sample above the branch, or use ${explicit}, which need no derivatives`;
  if (opInfo(op).rule === UniformityRule.Barrier)
    return 'move it to where every invocation runs it, and guard only the work before and after it';
  return 'hoist the call above the branch, and use its result inside';
}
