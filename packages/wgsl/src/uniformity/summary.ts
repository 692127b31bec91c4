import type { Flag } from '@lanewise/ir';
import type { Expr, FunctionDeclaration } from '../syntax/ast.js';
import type { Graph, Node } from './graph.js';

/** Among whom a value has to be the same. Barriers and derivatives use the first; subgroup operations, the second. */
export type Scope = 'workgroup' | 'subgroup';

/** A node that must be uniform. */
export interface Requirement {
  readonly node: Node;
  /** The `diagnostic` filter on the operation. It is never off. */
  readonly filter: Flag;
  /** The call in this function that needs it: of the builtin itself, or of a function. */
  readonly call: Expr;
  /** The argument that must be uniform, or none if it is control flow. */
  readonly argument: Expr | undefined;
  /** For a call of a function, the need that arises in there. */
  readonly inner: Need | undefined;
}

/** A requirement that a function passes on to its callers, since it depends on `node`, which they supply. */
export interface Need {
  readonly filter: Flag;
  readonly node: Node;
  readonly summary: Summary;
}

/** Which side of a parameter something depends on. What a pointer points to includes where it points. */
export const enum Dependence {
  None,
  Value,
  Contents,
}

/** What a result, or what is left behind a pointer parameter, depends on. */
export interface Outcome {
  readonly varies: boolean;
  readonly parameters: readonly Dependence[];
}

export interface ParameterSummary {
  readonly value: Node;
  /** For a pointer, what it points to on entry and on return. */
  readonly contents: Node | undefined;
  readonly returned: Node | undefined;
  need: Need | undefined;
  outcome: Outcome | undefined;
}

/** The graph of a function, and what callers need to know of it: the tags of WGSL's analysis. */
export interface Summary {
  readonly fn: FunctionDeclaration;
  readonly graph: Graph;
  requirements: readonly Requirement[];
  readonly parameters: readonly ParameterSummary[];
  readonly resultNode: Node;
  callSite: Need | undefined;
  result: Outcome | undefined;
}
