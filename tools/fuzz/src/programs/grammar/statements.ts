import { call, pointable, pointablePath } from './calls.js';
import { tamed } from './floats.js';
import { Fragment, type Part, separated, text } from './fragment.js';
import { freshName, localName } from './names.js';
import { canWrite, edgeWords, literal, pathTo, someTypeWithin, use } from './places.js';
import { rootOf, type Scope, type StatementForms, type Variable } from './scope.js';
import { I32, integerLiteral, isInteger, leavesOf, like, type Type, U32 } from './types.js';

const MOST_LEAVES_OBSERVED = 4;

/** Folds something into `seen`, which the entry point stores last of all. */
export function observe(scope: Scope, variable: Variable): Fragment {
  const leaves = scope.random.shuffled(leavesOf(variable.type)).slice(0, MOST_LEAVES_OBSERVED);
  const terms = leaves.map(({ path, type }, index) => {
    const read = [use(scope, variable), path];
    const word = type === U32 ? read : type.scalar === 'f32' ? text`u32(i32(${read}))` : text`u32(${read})`;
    return index === 0 ? word : text`${word} * ${2 * index + 1}u`;
  });
  return new Fragment(text`seen = seen * 31u + ${separated(terms, ' + ')};`, 'statement');
}

/** Observes most of what a block has declared; the rest is left for dead-code removal. */
export function observeOwn(scope: Scope): Fragment[] {
  const own = scope.variables.filter(({ name }) => name !== '' && scope.block.own.has(name));
  return own
    .filter(({ space }) => scope.random.chance(space ? 0.8 : 0.4))
    .map((variable) => observe(scope, variable));
}

/** Declares a `let` that holds `value`. */
export function bind(scope: Scope, type: Type, value: Part, uniform: boolean): Part {
  const name = localName(scope, 'l');
  scope.declare({ name, reference: name, type, uniform });
  return text`let ${name}${scope.random.chance(0.2) ? `: ${type.name}` : ''} = ${value};`;
}

export function declareVariable(scope: Scope): Part {
  const { random, rules } = scope;
  const type = random.pick(scope.shared.palette);
  const uniform = scope.pickUniform();
  const implicit = random.chance(0.25) && (!rules.inLoop || scope.features.implicitZeroInLoops);
  const initial = random.chance(0.4) ? literal(random, type) : scope.with({ uniform }).value(type);
  const name = localName(scope, 'v');
  scope.declare({ name, reference: name, type, uniform, space: 'function' });
  return implicit ? `var ${name}: ${type.name};` : text`var ${name} = ${initial};`;
}

export function declareEdgeConstant(scope: Scope): Part {
  const { random } = scope;
  const type = random.pick([U32, U32, I32, I32, random.pick(scope.shared.palette)]);
  const value =
    type === U32 || type === I32 ? integerLiteral(type, random.pick(edgeWords)) : literal(random, type);
  return bind(scope, type, value, scope.rules.uniformFlow);
}

/** Picks memory to write, and the scope in which to make its indices and its new value. */
function target(
  scope: Scope,
  applies: (variable: Variable) => boolean = () => true,
): [Variable, Scope] | undefined {
  const writable = scope.variables.filter((variable) => canWrite(scope, variable) && applies(variable));
  if (writable.length === 0) return undefined;
  const variable = scope.random.pickRecent(writable);
  return [variable, scope.with({ uniform: variable.uniform === true })];
}

function update(scope: Scope, place: Part, type: Type): Part {
  const { random } = scope;
  if (!isInteger(type) || random.chance(0.35)) {
    const operator = type.scalar === 'bool' ? random.pick(['=', '=', '&=', '|=']) : '=';
    return text`${place} ${operator} ${scope.value(type)};`;
  }
  if (type.kind === 'scalar' && random.chance(0.15)) return text`${place}${random.pick(['++', '--'])};`;
  const operator = random.pick(['+', '+', '+', '-', '^', '^', '*', '|', '&', '/', '%', '<<', '>>']);
  const shifts = operator.length === 2;
  const value = scope
    .with({ late: shifts || '/%'.includes(operator) })
    .value(shifts ? like(type, 'u32') : type);
  return random.chance(0.7)
    ? text`${place} ${operator}= ${value};`
    : text`${place} = ${place} ${operator} ${value};`;
}

/** A form that writes some part of some variable. */
function writing(
  write: (scope: Scope, place: () => Part, type: Type) => Part | undefined,
): (scope: Scope) => Part | undefined {
  return (outer) => {
    const [variable, scope] = target(outer) ?? [];
    if (variable === undefined || scope === undefined) return undefined;
    const type = someTypeWithin(scope.random, variable.type);
    return write(scope, () => [use(scope, variable), pathTo(scope, variable.type, type)], type);
  };
}

export const simpleStatements: StatementForms = {
  variable: [8, declareVariable],
  edgeConstant: [3, declareEdgeConstant],
  let: [
    6,
    (scope) => {
      const type = scope.random.pick(scope.shared.palette);
      const uniform = scope.pickUniform();
      return bind(scope, type, scope.with({ uniform }).value(type), uniform);
    },
  ],
  const: [
    1,
    (scope) => {
      const type = scope.random.pick(scope.shared.palette);
      const name = localName(scope, 'c');
      scope.declare({ name, reference: name, type, uniform: true, early: true });
      return `const ${name} = ${literal(scope.random, type)};`;
    },
  ],
  // The value is offered again later, perhaps after what it reads has changed.
  repeatable: [
    3,
    (scope) => {
      const type = scope.random.pick([U32, I32, scope.random.pick(scope.shared.palette)]);
      const uniform = scope.pickUniform();
      const reference = scope.with({ uniform, late: true, pure: true }).value(type);
      return observe(scope, scope.declare({ name: '', reference, type, uniform }));
    },
  ],
  // WGSL's rules follow a variable from one whole assignment to the next.
  becomesUniform: [
    1,
    (scope) => {
      if (!scope.rules.uniformFlow) return undefined;
      const type = scope.random.pick(scope.shared.palette);
      const [before, after] = [scope.value(type), scope.with({ uniform: true }).value(type)];
      const name = freshName(scope.shared, 'v');
      const variable = scope.declare({ name, reference: name, type, uniform: true, space: 'function' });
      return text`var ${name} = ${before};\n${observe(scope, variable)}${name} = ${after};`;
    },
  ],
  assign: [24, writing((scope, place, type) => update(scope, place(), type))],
  accumulateFloat: [
    3,
    writing((scope, place, type) => {
      if (type.scalar !== 'f32' || scope.rules.uniform) return undefined;
      // In a variable of its own, so that no fragment sees the sum before it is back in range.
      const sum = freshName(scope.shared, 'sum');
      const operator = scope.random.pick(['+=', '-=', '*=']);
      return text`var ${sum} = ${scope.value(type)};\n${sum} ${operator} ${scope.value(type)};\n${place()} = ${tamed(scope, type, sum)};`;
    }),
  ],
  swap: [
    3,
    writing((scope, place, type) => {
      const [other] =
        target(
          scope,
          ({ type: { name }, uniform }) => name === type.name && Boolean(uniform) === scope.rules.uniform,
        ) ?? [];
      if (other === undefined) return undefined;
      const [first, second, kept] = [place(), use(scope, other), freshName(scope.shared, 'kept')];
      return text`let ${kept} = ${first};\n${first} = ${second};\n${second} = ${kept};`;
    }),
  ],
  // The index may be a constant far out of range, on a path that never runs.
  guardedIndex: [
    2,
    (outer) => {
      const [variable, scope] =
        target(outer, ({ type }) => type.kind !== 'scalar' && type.kind !== 'struct') ?? [];
      if (variable === undefined || scope === undefined) return undefined;
      const { parts } = variable.type;
      const index = freshName(scope.shared, 'at');
      const write = update(
        scope.under(scope.rules.uniform),
        text`${use(scope, variable)}[${index}]`,
        parts[0],
      );
      return text`let ${index} = ${scope.operand(U32)};\nif ${index} < ${parts.length}u {\n${write}\n}`;
    },
  ],
  pointer: [
    3,
    (outer) => {
      const [variable, scope] = target(outer) ?? [];
      if (variable === undefined || scope === undefined) return undefined;
      const type = someTypeWithin(scope.random, variable.type);
      if (!pointable(variable.type, type)) return undefined;
      const place = [use(scope, variable), pointablePath(scope, variable.type, type)];
      const name = localName(scope, 'p');
      const { space, uniform } = variable;
      scope.declare({ name, reference: `(*${name})`, type, space, uniform, root: rootOf(variable) });
      return text`let ${name} = &${place};`;
    },
  ],
  call: [
    8,
    (scope) => {
      if (scope.shared.routines.length === 0) return undefined;
      const callee = scope.random.pickRecent(scope.shared.routines);
      return callStatement(scope, callee);
    },
  ],
  observe: [4, (scope) => observe(scope, scope.random.pickRecent(scope.variables)).parts],
  phony: [1, (scope) => text`_ = ${scope.value(scope.random.pick(scope.shared.palette))};`],
};

export function callStatement(scope: Scope, callee: Scope['routine']): Part | undefined {
  const uniform = callee.uniformResult && scope.pickUniform();
  const made = call(scope.with({ uniform }), callee);
  if (made === undefined) return undefined;
  return callee.result && scope.random.chance(0.85) ? bind(scope, callee.result, made, uniform) : [made, ';'];
}
