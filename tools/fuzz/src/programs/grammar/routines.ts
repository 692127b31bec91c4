import { body, returnStatement, STORE_SEEN } from './branches.js';
import { Fragment, type Part, text } from './fragment.js';
import { freshName, localName } from './names.js';
import { ENTRY_RULES, type Routine, Scope, type Shared, type Space, type Variable } from './scope.js';
import { callStatement, declareEdgeConstant, declareVariable, observe, observeOwn } from './statements.js';
import { shaped, type Type, U32 } from './types.js';

function open(
  shared: Shared,
  globals: readonly Variable[],
  name: string,
  result: Type | undefined,
  uniformFlow: boolean,
): Scope {
  const { random, features } = shared;
  const mayConverge =
    uniformFlow && (features.barriers || features.subgroups) && (name === 'main' || random.chance(0.7));
  const uniformResult = uniformFlow && result !== undefined && random.chance(0.7);
  const routine: Routine = {
    name,
    parameters: [],
    result,
    uniformResult,
    mayConverge,
    converges: false,
    touches: new Set(),
    cost: 1,
  };
  return new Scope(
    shared,
    routine,
    { ...ENTRY_RULES, uniformFlow },
    { variables: [...globals], own: new Set() },
  );
}

function parameter(scope: Scope, globals: readonly Variable[]): string {
  const { random, features } = scope;
  const name = localName(scope, 'a');
  let type = random.pick(scope.shared.palette);
  let space: Space | undefined = random.chance(0.35) ? 'function' : undefined;
  const global = random.pick(globals);
  if (global.space && (features.widePointers || global.space === 'private') && random.chance(0.4))
    ({ type, space } = global);
  const uniform = (space ?? 'function') === 'function' && scope.pickUniform();
  scope.routine.parameters.push(
    scope.declare({ name, reference: space ? `(*${name})` : name, type, space, uniform }),
  );
  return `${name}: ${space ? `ptr<${space}, ${type.name}${space === 'storage' ? ', read_write' : ''}>` : type.name}`;
}

const asStatement = (part: Part | undefined): Fragment => new Fragment([part ?? ''], 'statement');

function statementsOf(scope: Scope, budget: number, variables: number): Part[] {
  const { random, shared } = scope;
  shared.statementsLeft = budget;
  const makers = [
    ...Array(variables).fill(declareVariable),
    ...Array(random.below(3)).fill(declareEdgeConstant),
  ];
  const statements: Part[] = random.shuffled(makers).map((make) => asStatement(make(scope)));
  while (shared.statementsLeft > 0) statements.push(scope.statements(2));
  return statements;
}

/** Past its last barrier, a function may diverge for good. */
function divergentEnd(scope: Scope): Part {
  if (!scope.rules.uniformFlow || scope.routine.uniformResult || scope.random.chance(0.6)) return '';
  scope.shared.statementsLeft = 3;
  return text`{\n${body(scope.nested({ uniformFlow: false }), 2, 0)}}\n`;
}

/** Writes a function that later ones may call. */
export function helper(shared: Shared, globals: readonly Variable[], name = freshName(shared, 'fun')): Part {
  const { random } = shared;
  const result = random.chance(0.8) ? random.pick(shared.palette) : undefined;
  const scope = open(shared, globals, name, result, random.chance(0.5));
  const parameters = Array.from({ length: random.below(4) }, () => parameter(scope, globals));
  const statements = statementsOf(scope, random.pick([0, 1, 2, 4, 6, 8]), random.below(2));
  const observed = random.chance(0.5) ? observeOwn(scope) : [];
  const apart = divergentEnd(scope);
  const last = apart === '' ? scope : scope.with({ uniformFlow: false });
  const ending = [apart, result ? [returnStatement(last), '\n'] : ''];
  shared.routines.push(scope.routine);
  return text`fn ${name}(${parameters.join(', ')})${result ? ` -> ${result.name}` : ''} {\n${statements}${observed}${ending}}`;
}

export function entryPoint(shared: Shared, globals: readonly Variable[], size: string, budget: number): Part {
  const scope = open(shared, globals, 'main', undefined, true);
  scope.declare({ name: 'group', reference: 'group', type: shaped('u32', 3), uniform: true, pinned: true });
  scope.declare({ name: 'index', reference: 'index', type: U32, pinned: true });
  scope.block.own.clear();
  const statements = statementsOf(scope, budget, shared.random.between(2, 4));
  // A function that nothing calls tests little.
  const calls = shared.routines.map((callee) =>
    shared.random.chance(0.6) ? asStatement(callStatement(scope, callee)) : '',
  );
  const memory = scope.variables.filter(
    ({ space, name }) => space && space !== 'storage' && !scope.block.own.has(name),
  );
  const observed = [...observeOwn(scope), ...memory.map((variable) => observe(scope, variable))];
  return text`@compute @workgroup_size(${size})
fn main(@builtin(local_invocation_index) index: u32, @builtin(workgroup_id) group: vec3<u32>) {
_ = &params; _ = &table; _ = &totals;
lane = index;
me = group.x * ${shared.features.lanes}u + index;
${statements}${calls}${observed}${divergentEnd(scope)}${STORE_SEEN}
}
`;
}
