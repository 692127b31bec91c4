import { counted } from '@lanewise/ir';
import { type Attribute, type AttributeName, NO_ATTRIBUTES, NO_EXPRS } from './ast.js';
import { parseArguments } from './parse-expression.js';
import type { Parser } from './parser.js';
import { Token } from './token.js';
import { BUILTIN_VALUES } from './vocabulary.js';

/** The most expressions that each attribute takes. One that takes any needs at least one. */
const MOST_ARGUMENTS: Record<AttributeName, number> = {
  group: 1,
  binding: 1,
  location: 1,
  builtin: 0,
  align: 1,
  blend_src: 1,
  compute: 0,
  diagnostic: 0,
  fragment: 0,
  id: 1,
  interpolate: 0,
  invariant: 0,
  must_use: 0,
  size: 1,
  subgroup_size: 1,
  vertex: 0,
  workgroup_size: 3,
};
export const ATTRIBUTE_NAMES = Object.keys(MOST_ARGUMENTS) as AttributeName[];
const NO_WORDS: readonly string[] = [];

/** The fixed words that each argument of these attributes may be. */
export const ATTRIBUTE_WORDS = {
  builtin: [BUILTIN_VALUES, ['less', 'greater']],
  interpolate: [
    ['perspective', 'linear', 'flat'],
    ['center', 'centroid', 'sample', 'first', 'either'],
  ],
  diagnostic: [
    ['error', 'warning', 'info', 'off'],
    ['derivative_uniformity', 'subgroup_uniformity'],
  ],
} as const;

export function parseAttributes(p: Parser): readonly Attribute[] {
  if (p.token !== Token.At) return NO_ATTRIBUTES;
  const attributes = [parseAttribute(p)];
  while (p.token === Token.At) attributes.push(parseAttribute(p));
  return attributes;
}

export function parseAttribute(p: Parser): Attribute {
  const { start } = p;
  p.advance();
  if (p.token === Token.Diagnostic) return parseDiagnosticFilter(p, start);
  if (p.token === Token.Const) p.fail('invalid-attribute', p.span, "only builtin functions can be '@const'");
  if (p.token === Token.If || p.token === Token.Else) {
    const why = p.options.isDefined
      ? 'the text would not be whole without this part'
      : 'WGSL has no conditions: read the text as WESL';
    p.fail('invalid-attribute', p.span, `'@${p.text}' cannot stand here`, why);
  }
  const name = p.word(ATTRIBUTE_NAMES, 'attribute');
  const most: number | undefined = MOST_ARGUMENTS[name];
  let args = NO_EXPRS;
  let words = NO_WORDS;
  if (name === 'builtin') {
    words = parseWords(p, ATTRIBUTE_WORDS.builtin, 'builtin value', 'depth mode');
  } else if (name === 'interpolate') {
    words = parseWords(p, ATTRIBUTE_WORDS.interpolate, 'interpolation type', 'sampling mode');
  } else if (most === undefined) {
    if (p.token === Token.ParenOpen) parseArguments(p);
  } else if (most > 0) {
    args = parseArguments(p);
    if (args.length === 0 || args.length > most) {
      const wanted = most === 1 ? counted(1, 'argument') : `1 to ${most} arguments`;
      p.fail(
        'invalid-attribute',
        { start, end: p.previousEnd },
        `'@${name}' takes ${wanted}, but has ${args.length}`,
      );
    }
  } else if (p.token === Token.ParenOpen) {
    p.fail('invalid-attribute', p.span, `'@${name}' takes no arguments`);
  }
  return { start, end: p.previousEnd, name, args, words };
}

/** One word in parentheses, and perhaps a second. */
function parseWords(
  p: Parser,
  [firstChoices, secondChoices]: readonly (readonly string[])[],
  firstNoun: string,
  secondNoun: string,
): string[] {
  p.open(Token.ParenOpen, "'('");
  const words = [p.word(firstChoices, firstNoun)];
  if (p.accept(Token.Comma) && p.token !== Token.ParenClose) {
    words.push(p.word(secondChoices, secondNoun));
    p.accept(Token.Comma);
  }
  p.close(Token.ParenClose, "')'");
  return words;
}

/** `diagnostic(severity, rule)`, of an attribute or a directive. Its words are the severity and the rule. */
export function parseDiagnosticFilter(p: Parser, start: number): Attribute {
  p.advance();
  p.open(Token.ParenOpen, "'('");
  const severity = p.word(ATTRIBUTE_WORDS.diagnostic[0], 'severity');
  p.expect(Token.Comma, "',' and the name of a rule");
  let rule = p.identifier('the name of a rule').text;
  if (p.accept(Token.Period)) rule += `.${p.identifier('the name of a rule').text}`;
  p.accept(Token.Comma);
  p.close(Token.ParenClose, "')'");
  return { start, end: p.previousEnd, name: 'diagnostic', args: NO_EXPRS, words: [severity, rule] };
}

export function refuseAttributes(p: Parser, attributes: readonly Attribute[], what: string): void {
  if (attributes.length > 0) p.fail('invalid-attribute', attributes[0], `${what} cannot have attributes`);
}
