/** The binary operators of C that an `#if` may use, from the loosest to the tightest. */
const LEVELS: readonly Readonly<Record<string, (a: number, b: number) => number | boolean>>[] = [
  { '||': (a, b) => a !== 0 || b !== 0 },
  { '&&': (a, b) => a !== 0 && b !== 0 },
  { '|': (a, b) => a | b },
  { '^': (a, b) => a ^ b },
  { '&': (a, b) => a & b },
  { '==': (a, b) => a === b, '!=': (a, b) => a !== b },
  { '<': (a, b) => a < b, '<=': (a, b) => a <= b, '>': (a, b) => a > b, '>=': (a, b) => a >= b },
  { '<<': (a, b) => a << b, '>>': (a, b) => a >> b },
  { '+': (a, b) => a + b, '-': (a, b) => a - b },
  { '*': (a, b) => a * b, '/': (a, b) => Math.trunc(a / b), '%': (a, b) => a % b },
];

const MOST_TOKENS = 500;

/** The truth of an `#if` whose macros have been expanded, or what is wrong with it. As in C, a name is 0. */
export function evaluateCondition(text: string): boolean | string {
  const tokens = text.match(/[\p{XID_Continue}.]+|[<>=!]=|&&|\|\||<<|>>|\S/gu) ?? [];
  if (tokens.length > MOST_TOKENS) return `this condition has over ${MOST_TOKENS} tokens`;
  let next = 0;
  let problem: string | undefined;
  const expected = (wanted: string, found: string | undefined): number => {
    problem ??= `expected ${wanted} in this condition, found ${found ? `'${found}'` : 'the end of the line'}`;
    return 0;
  };

  const operand = (): number => {
    const token: string | undefined = tokens[next++];
    if (token === '!') return Number(operand() === 0);
    if (token === '-') return -operand();
    if (token === '(') {
      const value = binary(0);
      return tokens[next++] === ')' ? value : expected("')'", tokens[next - 1]);
    }
    if (/^[_\p{XID_Start}]/u.test(token ?? '')) return Number(token === 'true');
    const value = Number(token?.replace(/^0x/i.test(token) ? /[iu]$/ : /[iufh]$/, ''));
    return Number.isNaN(value) ? expected('a name or a number', token) : value;
  };
  const binary = (level: number): number => {
    if (level === LEVELS.length) return operand();
    let value = binary(level + 1);
    while (Object.hasOwn(LEVELS[level], tokens[next]))
      value = Number(LEVELS[level][tokens[next++]](value, binary(level + 1)));
    return value;
  };

  const value = binary(0);
  if (next < tokens.length) expected('an operator', tokens[next]);
  return problem ?? (Number.isFinite(value) ? value !== 0 : 'this condition divides by zero');
}
