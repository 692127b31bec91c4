import { Flag, isInteger, type Severity } from '@lanewise/ir';
import { quote } from '../report.js';
import { didYouMean } from '../suggest.js';
import type { Attribute, AttributeName } from '../syntax/ast.js';
import type { Context, Filters } from './context.js';
import { checkValue } from './expressions.js';
import { Phase } from './semantics.js';
import { concretize, requirePhase } from './values.js';

export const label = (attribute: Attribute): string => `'@${attribute.name}'`;

const isStage = ({ name }: Attribute): boolean =>
  name === 'vertex' || name === 'fragment' || name === 'compute';

export function findAttribute(attributes: readonly Attribute[], name: AttributeName): Attribute | undefined {
  for (let i = 0; i < attributes.length; i++) if (attributes[i].name === name) return attributes[i];
  return undefined;
}

export const findStage = (attributes: readonly Attribute[]): Attribute | undefined =>
  attributes.find(isStage);

/** Requires that each attribute be one of `allowed`, and appear once. */
export function allowOnly(
  c: Context,
  attributes: readonly Attribute[],
  allowed: readonly AttributeName[],
  owner: string,
): void {
  for (let i = 0; i < attributes.length; i++) {
    const attribute = attributes[i];
    if (!allowed.includes(attribute.name))
      c.report.fail('invalid-attribute', attribute, `${label(attribute)} does not apply to ${owner}`);
    if (i === 0 || attribute.name === 'diagnostic') continue;
    const first = isStage(attribute) ? findStage(attributes) : findAttribute(attributes, attribute.name);
    if (first === undefined || first === attribute) continue;
    const message = isStage(attribute)
      ? 'a function can have only one stage'
      : `${label(attribute)} is given twice`;
    c.report.fail('invalid-attribute', attribute, message, { at: first, message: 'the first is here' });
  }
}

/** The value of an attribute that takes one constant integer, if it is among `attributes`. */
export function integerAttribute(
  c: Context,
  attributes: readonly Attribute[],
  name: AttributeName,
  least = 0,
  most = Number.POSITIVE_INFINITY,
): number | undefined {
  const attribute = findAttribute(attributes, name);
  if (!attribute) return undefined;
  const [argument] = attribute.args;
  checkValue(c, argument);
  if (!c.constantOf(argument)) requirePhase(c, argument, Phase.Const, `the argument of ${label(attribute)}`);
  concretize(c, argument);
  if (!isInteger(c.typeOf(argument)))
    c.report.fail(
      'invalid-attribute',
      attribute,
      `${label(attribute)} takes an 'i32' or a 'u32', not ${quote(c.typeOf(argument).name)}`,
    );
  const value = c.constantOf(argument)?.value as number;
  if (value < least || value > most) {
    const range = most === Number.POSITIVE_INFINITY ? `at least ${least}` : `from ${least} to ${most}`;
    c.report.fail('invalid-attribute', attribute, `${label(attribute)} must be ${range}, but is ${value}`);
  }
  return value;
}

export const isPowerOfTwo = (value: number): boolean => (value & (value - 1)) === 0;

const FILTER_FLAGS: Record<string, Flag> = {
  error: Flag.None,
  warning: Flag.FilterWarning,
  info: Flag.FilterInfo,
  off: Flag.FilterOff,
};

/** The severity of a filter that is not off. */
export const severityOf = (filter: Flag): Severity =>
  filter === Flag.None ? 'error' : filter === Flag.FilterWarning ? 'warning' : 'info';

const RULES = new Map<string, keyof Filters | undefined>([
  ['derivative_uniformity', 'derivative'],
  ['subgroup_uniformity', 'subgroup'],
  ['chromium.unreachable_code', 'unreachable'],
  ['chromium.subgroup_matrix_uniformity', undefined],
]);

/** Puts the `diagnostic` filters among `attributes` in force. Only directives may repeat one. */
export function applyFilters(c: Context, attributes: readonly Attribute[], areDirectives = false): void {
  let seen: Map<string, Attribute> | undefined;
  for (const attribute of attributes) {
    if (attribute.name !== 'diagnostic') continue;
    const [severity, rule] = attribute.words;
    seen ??= new Map();
    const first = seen.get(rule);
    if (first && (!areDirectives || first.words[0] !== severity)) {
      const note = { at: first, message: `it is first set to ${quote(first.words[0])} here` };
      c.report.error('invalid-attribute', attribute, `the severity of ${quote(rule)} is set twice`, note);
    }
    seen.set(rule, first ?? attribute);
    const filter = RULES.get(rule);
    if (filter) {
      c.filters = { ...c.filters, [filter]: FILTER_FLAGS[severity] };
    } else if (
      !RULES.has(rule) &&
      (!rule.includes('.') || rule.startsWith('chromium.')) &&
      !c.report.isFull
    ) {
      c.report.add(
        'unknown-diagnostic-rule',
        'warning',
        attribute,
        `unknown diagnostic rule ${quote(rule)}`,
        [didYouMean(rule, RULES.keys())],
      );
    }
  }
}
