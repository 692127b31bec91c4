import { Fragment, type Part, text } from './fragment.js';
import type { Scope, StatementForms } from './scope.js';
import { observeOwn } from './statements.js';
import { BOOL, I32, integerLiteral, U32 } from './types.js';

/** Ends the entry point. */
export const STORE_SEEN = 'cells[me].digest ^= seen;';

export function returnStatement(scope: Scope): Part {
  const { name, result, uniformResult } = scope.routine;
  if (result !== undefined) return text`return ${scope.with({ uniform: uniformResult }).value(result)};`;
  return name === 'main' ? `${STORE_SEEN}\nreturn;` : 'return;';
}

function jump(scope: Scope): Fragment | undefined {
  const { canBreak, canContinue, canReturn } = scope.rules;
  const { random } = scope;
  const choices = [...(canBreak ? ['break;'] : []), ...(canContinue ? ['continue;'] : [])];
  // The entry point seldom returns, or little of it would run.
  const eagerness = scope.routine.name === 'main' ? 0.15 : choices.length === 0 ? 1 : 0.35;
  if (canReturn && random.chance(eagerness)) return new Fragment([returnStatement(scope)], 'statement');
  return choices.length === 0 ? undefined : new Fragment([random.pick(choices)], 'statement');
}

/** The statements of a block that `scope` has just opened, which may end in a jump. */
export function body(scope: Scope, most: number, jumpChance: number): Fragment[] {
  const statements = [...scope.statements(most), ...observeOwn(scope)];
  const last = scope.random.chance(jumpChance) ? jump(scope) : undefined;
  return last ? [...statements, last] : statements;
}

export function condition(scope: Scope, uniform: boolean): Fragment {
  return scope.with({ uniform, depth: scope.random.between(1, 2) }).value(BOOL);
}

function ifChain(scope: Scope): Part {
  const { random } = scope;
  const uniform = scope.pickUniform();
  const test = condition(scope, uniform);
  const arms = scope.under(uniform);
  const first = text`if ${test} {\n${body(arms.nested(), 3, 0.25)}}`;
  if (random.chance(0.5)) return first;
  if (scope.hasRoom && random.chance(0.35)) return text`${first} else ${ifChain(arms)}`;
  return text`${first} else {\n${body(arms.nested(), 2, 0.2)}}`;
}

/** A uniform case that invocations leave at different points. What it assigned before that is still uniform afterwards. */
function raggedCase(scope: Scope): Part {
  if (scope.hasRoom && scope.random.chance(0.3)) {
    return [scope.statements(1), text`if ${condition(scope, true)} {\n${raggedCase(scope.nested())}}\n`];
  }
  const together = scope.statements(2);
  const apart = scope.with({ uniformFlow: false });
  return [together, text`if ${condition(apart, false)} {\nbreak;\n}\n`, body(apart, 2, 0.5)];
}

function switchStatement(scope: Scope): Part {
  const { random } = scope;
  const uniform = scope.pickUniform();
  const type = random.pick([U32, I32]);
  const value = scope.with({ uniform, depth: 1 }).value(type);
  const chosen = random.pick([text`${value} % 4`, text`${value} & 3`, value]);
  const values = random.shuffled([0, 1, 2, 3, random.pick([-1, 2 ** 31, 31])]).slice(0, random.below(6));
  const labels = random.shuffled(['default', ...values.map((label) => integerLiteral(type, label))]);
  const ragged = uniform && random.chance(0.3);
  const open = (): Scope =>
    scope.under(uniform).nested({ canBreak: true, ...(ragged && { canContinue: false, canReturn: false }) });
  const cases: Part[] = [];
  while (labels.length > 0) {
    const group = labels.splice(0, random.pick([1, 1, 2, 3]));
    const statements = random.chance(0.1) ? [] : ragged ? raggedCase(open()) : body(open(), 2, 0.3);
    const clause = text`${group.join() === 'default' ? '' : 'case '}${group.join(', ')}: {\n${statements}}\n`;
    cases.push(group.includes('default') ? clause : new Fragment(clause, 'statement'));
  }
  return text`switch ${chosen} {\n${cases}}`;
}

export const branchStatements: StatementForms = {
  if: [11, (scope) => (scope.hasRoom ? ifChain(scope) : undefined)],
  switch: [3, (scope) => (scope.hasRoom ? switchStatement(scope) : undefined)],
  block: [1, (scope) => (scope.hasRoom ? text`{\n${body(scope.nested(), 3, 0)}}` : undefined)],
  guard: [
    7,
    (scope) => {
      const leave = jump(scope);
      return leave && text`if ${condition(scope, scope.rules.uniformFlow)} {\n${leave}}`;
    },
  ],
};
