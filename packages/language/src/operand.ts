import { type Type, VOID, vectorType } from '@lanewise/ir';
import type { Expr, TokenText } from '@lanewise/wgsl';
import type { Cursor } from './unit.js';

/** What the checker makes of the operand that stands before a period. */
function checkedType({ unit, module, semantics }: Cursor, period: TokenText): Type {
  const { syntax } = semantics;
  let isGrouped = false;
  for (const { end, text } of unit.tree.tokensBefore(module, period.start)) {
    // In `a + b.` it is the innermost expression that ends there, and in `(a + b).` the outermost.
    let operand: Expr | undefined;
    for (let expr = 1 as Expr; expr < syntax.count; expr++)
      if (syntax.endOf(expr) === end && (isGrouped || !operand)) operand = expr;
    if (operand) return semantics.compositeOf(operand);
    if (text !== ')') break;
    isGrouped = true;
  }
  return VOID;
}

const pointee = (type: Type): Type => (type.kind === 'pointer' ? type.element : type);

function partOf(type: Type, step: string): Type {
  if (step === '[') return 'element' in type ? type.element : VOID;
  if (type.kind === 'struct') return type.members.find(({ name }) => name === step)?.type ?? VOID;
  return type.kind === 'vector' && /^(?:[xyzw]{2,4}|[rgba]{2,4})$/.test(step)
    ? vectorType(type.element, step.length)
    : VOID;
}

/** The type of a chain such as `f(x).a[i]`, from its tokens alone. */
function chainType(cursor: Cursor, period: TokenText): Type {
  const steps: string[] = [];
  let depth = 0;
  let wantsName = true;
  for (const { text, nesting } of cursor.unit.tree.tokensBefore(cursor.module, period.start)) {
    if (text === ';' || (!wantsName && text !== '.')) break;
    depth -= nesting;
    if (depth > 0 || text === '(') continue;
    if (text !== '.') steps.push(text);
    wantsName = text === '.' || text === '[';
  }
  const first = cursor.lookUp(steps.pop() ?? '')?.type ?? VOID;
  return steps.reduceRight(partOf, pointee(first));
}

/** The type of the operand before a period. The checker never sees one that a syntax error has made the parser skip. */
export function typeBefore(cursor: Cursor, period: TokenText): Type {
  const checked = checkedType(cursor, period);
  return checked === VOID ? chainType(cursor, period) : checked;
}
