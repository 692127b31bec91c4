// What each name in a script refers to, as far as is needed to tell a constant from anything else.
import type { Node } from '@babel/types';

export interface Binding {
  /** What a declaration of the name alone gives it. A parameter or an import has nothing. */
  readonly initializer: Node | undefined;
  /** Whether it, or a part of it, is assigned anywhere else. */
  isChanged: boolean;
}

export class Scope {
  readonly #bindings = new Map<string, Binding>();

  constructor(
    readonly parent?: Scope,
    readonly holdsVars = true,
  ) {}

  declare(name: string, initializer?: Node, isVar = false): void {
    let scope: Scope = this;
    while (isVar && !scope.holdsVars && scope.parent) scope = scope.parent;
    scope.#bindings.set(name, { initializer, isChanged: scope.#bindings.has(name) });
  }

  find(name: string): Binding | undefined {
    let scope: Scope = this;
    while (scope.parent && !scope.#bindings.has(name)) scope = scope.parent;
    return scope.#bindings.get(name);
  }
}

const MUTATORS = new Set(['push', 'pop', 'shift', 'unshift', 'splice', 'sort', 'reverse', 'fill']);
const BLOCKS = new Set([
  'BlockStatement',
  'ForStatement',
  'ForInStatement',
  'ForOfStatement',
  'SwitchStatement',
  'CatchClause',
  'ClassExpression',
]);
const CASTS = new Set(['TSAsExpression', 'TSSatisfiesExpression', 'TSNonNullExpression', 'TSTypeAssertion']);
const NAMED = new Set([
  'FunctionDeclaration',
  'FunctionExpression',
  'ClassDeclaration',
  'ClassExpression',
  'TSEnumDeclaration',
]);

/** The expression inside TypeScript's casts. */
export function unwrapped(node: Node): Node {
  let inner = node;
  while (CASTS.has(inner.type)) inner = (inner as { expression: Node }).expression;
  return inner;
}

/** For a call such as `list.join(…)`, what it is called on and the method's name. */
export function methodOf(call: Node): { receiver: Node; name: string; args: readonly Node[] } | undefined {
  if (call.type !== 'CallExpression' && call.type !== 'OptionalCallExpression') return undefined;
  const callee = unwrapped(call.callee);
  if (callee.type !== 'MemberExpression' && callee.type !== 'OptionalMemberExpression') return undefined;
  if (callee.computed || callee.property.type !== 'Identifier') return undefined;
  return { receiver: callee.object, name: callee.property.name, args: call.arguments };
}

/** The names that a pattern declares, or that assigning to it changes. */
function namesIn(pattern: Node | null | undefined): string[] {
  const names: string[] = [];
  const pending = [pattern];
  while (pending.length > 0) {
    const next = pending.pop();
    const node = next && unwrapped(next);
    if (node?.type === 'Identifier') names.push(node.name);
    else if (node?.type === 'MemberExpression') pending.push(node.object);
    else if (node?.type === 'ObjectPattern') pending.push(...node.properties);
    else if (node?.type === 'ObjectProperty') pending.push(node.value);
    else if (node?.type === 'ArrayPattern') pending.push(...node.elements);
    else if (node?.type === 'RestElement') pending.push(node.argument);
    else if (node?.type === 'AssignmentPattern') pending.push(node.left);
    else if (node?.type === 'TSParameterProperty') pending.push(node.parameter);
  }
  return names;
}

function changedBy(node: Node): Node | undefined {
  if (
    node.type === 'AssignmentExpression' ||
    node.type === 'ForInStatement' ||
    node.type === 'ForOfStatement'
  )
    return node.left;
  if (node.type === 'UpdateExpression' || (node.type === 'UnaryExpression' && node.operator === 'delete'))
    return node.argument;
  const method = methodOf(node);
  if (method?.name === 'assign') return method.args[0];
  return method && MUTATORS.has(method.name) ? method.receiver : undefined;
}

/** Makes a node's declarations, and gives the scope of its children. */
function enter(node: Node, outer: Scope): Scope {
  const isFunction = 'params' in node && 'body' in node;
  const holdsVars = isFunction || node.type === 'StaticBlock' || node.type === 'TSModuleBlock';
  const inner = holdsVars || BLOCKS.has(node.type) ? new Scope(outer, holdsVars) : outer;
  if (node.type === 'VariableDeclaration') {
    for (const { id, init } of node.declarations) {
      const initializer = id.type === 'Identifier' ? (init ?? undefined) : undefined;
      for (const name of namesIn(id)) outer.declare(name, initializer, node.kind === 'var');
    }
  } else if (node.type === 'ImportDeclaration')
    for (const { local } of node.specifiers) outer.declare(local.name);
  else if (node.type === 'CatchClause') for (const name of namesIn(node.param)) inner.declare(name);
  else if (NAMED.has(node.type) && 'id' in node)
    for (const name of namesIn(node.id)) (node.type.endsWith('Expression') ? inner : outer).declare(name);
  if (isFunction) for (const name of (node.params as Node[]).flatMap(namesIn)) inner.declare(name);
  return inner;
}

/** The names of a script, or of all the scripts of a page. */
export class Names {
  readonly #shared = new Scope();
  readonly #scopes = new Map<Node, Scope>();
  readonly #changes: [name: string, scope: Scope][] = [];

  /** Takes in a program, and calls `visit` for each of its nodes. */
  add(program: Node, isModule: boolean, visit: (node: Node) => void): void {
    const pending: [Node, Scope][] = [[program, isModule ? new Scope(this.#shared) : this.#shared]];
    for (let next = pending.pop(); next; next = pending.pop()) {
      const [node, outer] = next;
      if (node.type === 'Identifier') {
        this.#scopes.set(node, outer);
        continue;
      }
      visit(node);
      const inner = enter(node, outer);
      const changed = changedBy(node);
      if (changed) for (const name of namesIn(changed)) this.#changes.push([name, inner]);
      for (const field of Object.values(node)) {
        if (typeof field !== 'object' || field === null) continue;
        if (!Array.isArray(field)) {
          if (field.type) pending.push([field, inner]);
        } else for (const child of field) if (child?.type) pending.push([child, inner]);
      }
    }
  }

  /** Ask only once every program has been added, since a later one may declare or change the name. */
  bindingOf(node: Node): Binding | undefined {
    for (const [name, scope] of this.#changes.splice(0)) {
      const changed = scope.find(name);
      if (changed) changed.isChanged = true;
    }
    return node.type === 'Identifier' ? this.#scopes.get(node)?.find(node.name) : undefined;
  }
}
