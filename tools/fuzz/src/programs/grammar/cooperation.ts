// What invocations do together. Each form has one outcome however they are scheduled.
import { body, condition } from './branches.js';
import { type Part, text } from './fragment.js';
import { freshName } from './names.js';
import { indexBelow, pathTo, someTypeWithin } from './places.js';
import type { Scope, StatementForms, ValueForms } from './scope.js';
import { bind, observe } from './statements.js';
import { BOOL, isInteger, type Type, U32 } from './types.js';

/** Each of `totals` and `tallies` is only ever updated by one of these, so the order does not matter. */
const commutative = [['Add', 'Sub'], ['Max'], ['Xor'], ['Or']];

export function cooperationDeclarations(lanes: number): string[] {
  return [
    `var<workgroup> tallies: array<atomic<u32>, ${commutative.length}>;`,
    `var<workgroup> lockers: array<atomic<u32>, ${lanes}>;`,
    'var<workgroup> tickets: atomic<u32>;',
    'var<workgroup> notice: u32;',
  ];
}

/** Whether all invocations are here together; if so, the function is noted as needing that. */
export function converge(scope: Scope): boolean {
  const { routine, rules } = scope;
  if (!rules.uniformFlow || !routine.mayConverge || rules.pure) return false;
  routine.converges = true;
  return true;
}

/** Between two barriers, any invocation may read any slot of a variable and none may write it. */
function exchange(scope: Scope): Part | undefined {
  const { random, rules } = scope;
  const shared = scope.variables.filter(({ slotOf }) => slotOf !== undefined);
  const variable = random.pick(shared);
  if (!scope.hasRoom || variable?.slotOf === undefined || !converge(scope)) return undefined;
  scope.routine.touches.add(variable);
  const barrier = variable.space === 'storage' ? 'storageBarrier();' : 'workgroupBarrier();';
  const { lanes } = scope.features;
  const type = someTypeWithin(random, variable.type);
  const path = pathTo(scope.with({ depth: -1 }), variable.type, type);
  const write = rules.frozen.includes(variable)
    ? ''
    : text`${variable.reference}${path} = ${scope.value(type)};\n`;
  const inner = scope.nested({
    frozen: [...rules.frozen, variable],
    canBreak: false,
    canContinue: false,
    canReturn: false,
  });
  const lane = random.pick([
    `(lane + ${random.between(1, 3)}u) % ${lanes}u`,
    `${lanes - 1}u - lane`,
    indexBelow(inner.with({ pure: true }), lanes),
  ]);
  const other = freshName(scope.shared, 'other');
  const reference = variable.slotOf(other);
  const read = observe(inner, { name: '', reference: [reference, path], type });
  inner.declare({ name: other, reference, type: variable.type, pinned: true });
  return text`${random.chance(0.8) ? write : ''}${barrier}\n{\nlet ${other} = u32(${lane});\n${read}${body(inner, 2, 0)}}\n${barrier}`;
}

const barrierStatements: StatementForms = {
  exchange: [7, exchange],
  barrier: [
    3,
    (scope) =>
      converge(scope) ? scope.random.pick(['workgroupBarrier();', 'storageBarrier();']) : undefined,
  ],
  // A value that only a barrier makes uniform.
  announce: [
    3,
    (scope) => {
      if (!converge(scope)) return undefined;
      const write = text`if lane == ${scope.random.below(scope.features.lanes)}u {\nnotice += ${scope.under(false).value(U32)};\n}`;
      return text`${write}\n${bind(scope, U32, 'workgroupUniformLoad(&notice)', true)}`;
    },
  ],
  // The smallest program that Chrome refuses if a condition stops looking uniform.
  guardedBarrier: [
    4,
    (scope) => (converge(scope) ? text`if ${condition(scope, true)} {\nworkgroupBarrier();\n}` : undefined),
  ],
  readTally: [
    2,
    (scope) => {
      if (!scope.features.atomics || !converge(scope)) return undefined;
      const read = bind(scope, U32, `atomicLoad(&tallies[${scope.random.below(commutative.length)}])`, false);
      return text`workgroupBarrier();\n${read}\nworkgroupBarrier();`;
    },
  ],
};

const atomicStatements: StatementForms = {
  count: [
    5,
    (scope) => {
      const { random } = scope;
      const slot = random.below(commutative.length);
      return text`atomic${random.pick(commutative[slot])}(&${random.pick(['totals', 'tallies'])}[${slot}], ${scope.value(U32)});`;
    },
  ],
  // Who gets which ticket is open, but the set of tickets is not.
  ticket: [1, () => 'atomicAdd(&totals[0], atomicAdd(&tickets, 1u) * 5u + 1u);'],
  lockerStore: [
    2,
    (scope) =>
      text`atomic${scope.random.pick(['Store', 'Add', 'Exchange'])}(&lockers[lane], ${scope.value(U32)});`,
  ],
};

export function cooperationStatements({ barriers, atomics }: Scope['features']): StatementForms {
  return { ...(barriers && barrierStatements), ...(atomics && atomicStatements) };
}

function subgroupValue(scope: Scope, type: Type): Part | undefined {
  const { random, rules } = scope;
  if (rules.uniform || rules.pure || !(isInteger(type) || type === BOOL)) return undefined;
  const together = converge(scope);
  if (!together && !scope.features.divergentSubgroups) return undefined;
  // Uniform operands too, since the optimiser folds some operations on those.
  const operand = (of: Type): Part => scope.with({ uniform: scope.pickUniform() }).operand(of);
  if (type === BOOL)
    return random.chance(0.2)
      ? 'subgroupElect()'
      : text`subgroup${random.pick(['All', 'Any'])}(${operand(BOOL)})`;
  if (type === U32 && random.chance(0.2)) return text`subgroupBallot(${operand(BOOL)}).x`;
  if (together && random.chance(0.35)) {
    // Every subgroup has at least four invocations, and here all are active.
    const name = random.pick(['Broadcast', 'ShuffleXor', 'Shuffle']);
    return text`subgroup${name}(${operand(type)}, ${name === 'Shuffle' ? text`${operand(U32)} & 3u` : `${random.below(4)}u`})`;
  }
  const names = [
    'Add',
    'Mul',
    'Min',
    'Max',
    'And',
    'Or',
    'Xor',
    'InclusiveAdd',
    'ExclusiveAdd',
    'BroadcastFirst',
  ];
  return text`subgroup${random.pick(names)}(${operand(type)})`;
}

function lockerValue(scope: Scope, type: Type): Part | undefined {
  if (type !== U32 || scope.rules.uniform || scope.rules.pure) return undefined;
  const name = scope.random.pick([
    'Load',
    'Load',
    'Add',
    'Sub',
    'Min',
    'Max',
    'And',
    'Or',
    'Xor',
    'Exchange',
  ]);
  return text`atomic${name}(&lockers[lane]${name === 'Load' ? '' : [', ', scope.operand(U32)]})`;
}

export function cooperationValues({ subgroups, atomics }: Scope['features']): ValueForms {
  return {
    ...(subgroups && { subgroup: [12, subgroupValue] }),
    ...(atomics && { locker: [4, lockerValue] }),
  };
}
