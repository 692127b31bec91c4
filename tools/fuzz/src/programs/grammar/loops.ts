import { body, condition } from './branches.js';
import { type Part, text } from './fragment.js';
import { freshName } from './names.js';
import { canWrite, edgeWords, use } from './places.js';
import { MOST_NESTING, type Scope, type StatementForms } from './scope.js';
import { I32, integerLiteral, type Type, U32 } from './types.js';

const MOST_REPEATS = 48;

/** How a loop counts. Stepping while `more` holds ends within `trips` steps. */
interface Count {
  setUp?: Part;
  start: Part;
  more: Part;
  step: string;
  trips: number;
  /** Also ends when it takes extra steps, or one before its first test. */
  forgiving: boolean;
  /** The counter's bounds wherever `more` has just held. */
  range?: [number, number];
}

type Counting = (scope: Scope, counter: string, type: Type) => Count;

const mirrored: Record<string, string> = { '<': '>', '<=': '>=', '>': '<', '>=': '<=', '!=': '!=' };

function compare({ random }: Scope, counter: string, operator: string, bound: Part): Part {
  return random.chance(0.8)
    ? text`${counter} ${operator} ${bound}`
    : text`${bound} ${mirrored[operator]} ${counter}`;
}

function stepBy({ random }: Scope, counter: string, stride: number): string {
  const [sign, size] = [stride > 0 ? '+' : '-', Math.abs(stride)];
  if (size === 1 && random.chance(0.6)) return `${counter}${sign}${sign}`;
  return random.pick([`${counter} ${sign}= ${size}`, `${counter} = ${counter} ${sign} ${size}`]);
}

/** Constant bounds, often at the limits of the type or across them. */
const constantCount: Counting = (scope, counter, type) => {
  const { random } = scope;
  const trips = random.pick([0, 1, 2, 2, 3, 3, 4, 4, 5, 8, 9]);
  const stride = random.pick([1, 1, 1, 1, -1, -1, 2, 3, -2]);
  const wrap = (value: number): number => (type === U32 ? value >>> 0 : value | 0);
  const nearEdge = random.pick(edgeWords) - stride * random.below(trips + 2);
  const start = wrap(
    random.chance(0.3) ? nearEdge : stride > 0 ? random.pick([0, 0, 0, 1, 2]) : -stride * trips,
  );
  const end = start + stride * trips;
  const last = end - stride;
  const fits = (value: number): boolean => wrap(value) === value;
  const tests: [string, number][] = [['!=', end]];
  const [strict, loose] = stride > 0 ? ['<', '<='] : ['>', '>='];
  if (fits(end)) tests.push([strict, end], [strict, end], [strict, end]);
  if (fits(end) && fits(last)) tests.push([loose, last], [strict, last + Math.sign(stride)]);
  // Counts until it wraps, as in `for (var i = 3u; i < 4u; i--)`.
  if (!fits(end) && fits(last)) tests.push([mirrored[loose], start]);
  const [operator, bound] = random.pick(tests);
  return {
    start: integerLiteral(type, start),
    more: compare(scope, counter, operator, integerLiteral(type, bound)),
    step: stepBy(scope, counter, stride),
    trips,
    forgiving: operator.startsWith(strict) && fits(end + 3 * stride),
    range: trips > 0 && fits(last) ? [Math.min(start, last), Math.max(start, last)] : undefined,
  };
};

/** Up to a bound that is computed once, or anew for every test. */
const toVariableBound: Counting = (scope, counter, type) => {
  const { random } = scope;
  const most = random.pick([3, 3, 7]);
  const inclusive = random.chance(0.25);
  const value = scope.with({ repeats: scope.rules.repeats * (most + 2) }).operand(type);
  const bound = random.pick([
    text`(${value} & ${most})`,
    text`min(${value}, ${most})`,
    text`(${value} % ${most + 1})`,
  ]);
  const name = random.chance(0.6) ? freshName(scope.shared, 'n') : undefined;
  return {
    setUp: name && text`let ${name} = ${bound};\n`,
    start: integerLiteral(type, 0),
    more: compare(scope, counter, inclusive ? '<=' : '<', name ?? bound),
    step: stepBy(scope, counter, random.pick([1, 1, 1, 2])),
    trips: most + 1,
    forgiving: true,
    range: [0, inclusive ? most : most - 1],
  };
};

const fromVariableStart: Counting = (scope, counter, type) => {
  const up = scope.random.chance(0.5);
  return {
    start: text`${scope.operand(type)} & 3`,
    more: up ? compare(scope, counter, '<', 4) : compare(scope, counter, '>', 0),
    step: stepBy(scope, counter, up ? 1 : -1),
    trips: 4,
    forgiving: up || type === I32,
    range: [up ? 0 : 1, 3],
  };
};

/** A few steps from anywhere: the bound may wrap, and then `<` runs nothing while `!=` runs all. */
const overWindow: Counting = (scope, counter, type) => {
  const name = freshName(scope.shared, 'n');
  const trips = scope.random.between(1, 4);
  return {
    setUp: text`let ${name} = ${scope.operand(type)};\n`,
    start: name,
    more: compare(scope, counter, scope.random.pick(['<', '!=']), `${name} + ${trips}`),
    step: stepBy(scope, counter, 1),
    trips,
    forgiving: false,
  };
};

const byPowers: Counting = (scope, counter, type) => {
  const { random } = scope;
  const up = random.chance(0.4);
  return {
    start: up
      ? integerLiteral(type, 1)
      : random.pick([integerLiteral(type, 8), text`${scope.operand(type)} & 15`]),
    more: up ? compare(scope, counter, '<', 16) : compare(scope, counter, '>', 0),
    step: `${counter} ${random.pick(up ? ['*= 2', '<<= 1u'] : ['/= 2', '>>= 1u'])}`,
    trips: 4,
    forgiving: true,
  };
};

function loop(outer: Scope, counting: Counting): Part | undefined {
  const { random, shared } = outer;
  if (!outer.hasRoom) return undefined;
  const uniform = outer.pickUniform();
  const type = random.pick([U32, I32]);
  const counter = freshName(shared, 'k');
  const scope = outer.under(uniform);
  const count = counting(scope.with({ uniform }), counter, type);
  const repeats = outer.rules.repeats * Math.max(1, count.trips);
  if (repeats > MOST_REPEATS) return undefined;

  const { setUp = '', start, step, forgiving } = count;
  const variable = { name: counter, reference: counter, type, uniform, pinned: true };
  const open = (range?: [number, number]): Scope => {
    const inner = scope.nested({ repeats, inLoop: true, canBreak: true, canContinue: true });
    inner.declare({ ...variable, range });
    return inner;
  };
  const early = random.chance(0.15) ? condition(open(), uniform) : undefined;
  const more = early ? text`(${count.more}) && ${early}` : count.more;
  const continuing = (inner: Scope): Part =>
    random.chance(0.5)
      ? ''
      : body(inner.nested({ canBreak: false, canContinue: false, canReturn: false }), 2, 0);

  const shape = random.pick([
    'for',
    'for',
    'for',
    'for',
    'skipping',
    'while',
    'top',
    'middle',
    'bottom',
    'bottom',
  ]);
  if (shape === 'for' || (shape === 'skipping' && !forgiving)) {
    return text`${setUp}for (var ${counter} = ${start}; ${more}; ${step}) {\n${body(open(count.range), 4, 0.05)}}`;
  }

  let rest: Part;
  if (shape === 'skipping') {
    rest = text`for (; ${more}; ${step}) {\nif ${condition(open(count.range), uniform)} {\n${step};\n}\n${body(open(), 3, 0.05)}}`;
  } else if (shape === 'while') {
    rest = text`while ${more} {\n${step};\n${body(open(), 4, 0.05)}}`;
  } else if (shape === 'middle') {
    const before = body(open().with({ canContinue: false }), 2, 0);
    rest = text`loop {\n{\n${before}}\nif !(${more}) {\nbreak;\n}\n${step};\n${body(open(), 2, 0.05)}}`;
  } else {
    const testsFirst = shape === 'top' || !forgiving;
    const inner = open(testsFirst ? count.range : undefined);
    // What is declared before any `continue` may be used in the continuing block.
    const name = freshName(shared, 'l');
    const carried = text`let ${name} = ${inner.with({ uniform }).value(type)};`;
    inner.declare({ name, reference: name, type, uniform });
    const tail = continuing(inner);
    const last = testsFirst ? '' : text`break if !(${more});\n`;
    const first = testsFirst ? text`if !(${more}) {\nbreak;\n}\n` : '';
    rest = text`loop {\n${first}${carried}\n{\n${body(inner.nested(), 3, 0.05)}}\ncontinuing {\n{\n${tail}}\n${step};\n${last}}\n}`;
  }
  outer.declare(variable);
  return text`${setUp}var ${counter} = ${start};\n${rest}`;
}

/** Many trips over one or two plain statements, as partial unrolling and accumulators in registers want. */
function longLoop(outer: Scope): Part | undefined {
  const { random, rules } = outer;
  if (!outer.hasRoom || rules.repeats > 4) return undefined;
  const uniform = outer.pickUniform();
  const type = random.pick([U32, I32]);
  const [counter, bound] = [freshName(outer.shared, 'k'), freshName(outer.shared, 'n')];
  const most = random.pick([17, 37, 64, 70]);
  const limit = random.chance(0.5)
    ? integerLiteral(type, most)
    : text`${outer.with({ uniform }).operand(type)} % ${most + 1}`;
  const inner = outer.under(uniform).nested({
    repeats: rules.repeats * most,
    inLoop: true,
    canBreak: true,
    canContinue: true,
    nesting: MOST_NESTING,
  });
  inner.declare({ name: counter, reference: counter, type, uniform, pinned: true });
  const header = `var ${counter} = ${integerLiteral(type, random.pick([0, 0, 1, 3]))}; ${counter} ${random.pick(['<', '<', '<='])} ${bound}; ${stepBy(outer, counter, random.pick([1, 1, 1, 2]))}`;
  const cells = outer.variables.find((variable) => variable.name === 'cells' && canWrite(outer, variable));
  const sum = cells && random.chance(0.5) ? `${use(outer, cells)}.word` : 'seen';
  const mixes = `${sum} = ${sum} * 3u + u32(${counter});\n`;
  return text`let ${bound} = ${limit};\nfor (${header}) {\n${mixes}${inner.statements(2)}}`;
}

export const loopStatements: StatementForms = {
  longLoop: [1.5, longLoop],
  constantLoop: [6, (scope) => loop(scope, constantCount)],
  boundedLoop: [3, (scope) => loop(scope, toVariableBound)],
  resumedLoop: [1, (scope) => loop(scope, fromVariableStart)],
  windowLoop: [1, (scope) => loop(scope, overWindow)],
  powerLoop: [1, (scope) => loop(scope, byPowers)],
  runOnce: [
    0.7,
    (scope) => {
      if (!scope.hasRoom) return undefined;
      const inner = scope
        .under(scope.pickUniform())
        .nested({ inLoop: true, canBreak: true, canContinue: false });
      return text`loop {\n${body(inner, 4, 0)}break;\n}`;
    },
  ],
};
