import {
  builtinByName,
  hasRuntimeArray,
  type Op,
  opInfo,
  overloadCandidates,
  type Span,
  StageBit,
  strideOf,
  type Type,
  UniformityRule,
  VOID,
} from '@lanewise/ir';
import { Category, DeclarationKind, type Expr, ExprKind, type Member } from '@lanewise/wgsl';
import { commentOn, declarationText, paddingAfter, typeText, valueText } from './describe.js';
import type { Divergences } from './divergences.js';
import { isLocal, isMember, type Target, targetAt } from './mentions.js';
import type { Hover } from './results.js';
import type { Cursor, Unit } from './unit.js';
import type { Workspace } from './workspace.js';

const MOST_OVERLOADS = 12;

function layoutOf(type: Type): string | undefined {
  if (type.size === 0 || type.kind === 'pointer' || type.name.includes('abstract')) return undefined;
  const isSized = !hasRuntimeArray(type) && !(type.kind === 'array' && type.countExpr);
  const stride = type.kind === 'array' ? `, stride ${strideOf(type.element)}` : '';
  return `${isSized ? `Size ${type.size}, alignment` : 'Alignment'} ${type.align}${stride}.`;
}

function placementOf({ analysis }: Unit, member: Member): string | undefined {
  for (const [type, { name, members }] of analysis.semantics?.structs ?? []) {
    const index = members.indexOf(member);
    if (index < 0 || type.kind !== 'struct') continue;
    const padding = paddingAfter(type, index);
    const { offset, type: own } = type.members[index];
    return `Offset ${offset} in ${name.text}. ${layoutOf(own)}${padding > 0 ? ` ${padding} bytes of padding follow.` : ''}`;
  }
  return undefined;
}

function memoryNote({ unit, node }: Target): string | undefined {
  if (isMember(node)) return placementOf(unit, node);
  const isType = node.kind === DeclarationKind.Struct || node.kind === DeclarationKind.Alias;
  const isGlobal = node.kind === DeclarationKind.Var && node.depth === 0;
  return isType || isGlobal ? layoutOf(node.type) : undefined;
}

function rulesOf(op: Op): string[] {
  const { stages, enable, rule } = opInfo(op);
  const bits = { vertex: StageBit.Vertex, fragment: StageBit.Fragment, compute: StageBit.Compute };
  const allowed = Object.entries(bits).flatMap(([stage, bit]) => (stages & bit ? stage : []));
  return [
    allowed.length < 3 ? `Only in ${allowed.join(' and ')} shaders.` : '',
    rule === UniformityRule.None ? '' : 'It must be called in uniform control flow.',
    enable ? `It needs 'enable ${enable};'.` : '',
  ].filter(Boolean);
}

type Content = Pick<Hover, 'code'> & { notes: (string | undefined)[] };

/** The overloads of a builtin, with the one that is called first. */
function builtinContent({ semantics }: Cursor, op: Op, call: Expr | undefined): Content {
  const overloads = overloadCandidates(
    op,
    call ? semantics.argsOf(call).map((arg) => semantics.typeOf(arg)) : [],
  );
  const lines = overloads.slice(0, MOST_OVERLOADS).map((text) => `fn ${text.replace(', where ', ' // ')}`);
  if (overloads.length > MOST_OVERLOADS) lines.push(`// and ${overloads.length - MOST_OVERLOADS} more`);
  const type = call ? semantics.typeOf(call) : VOID;
  const value = call && semantics.constantOf(call);
  const result = `Here it gives ${value ? `${valueText(value)}, of type ` : ''}${typeText(type)}.`;
  return { code: lines.join('\n'), notes: [type === VOID ? undefined : result, rulesOf(op).join(' ')] };
}

function callOf({ semantics: { syntax } }: Cursor, callee: Expr): Expr | undefined {
  for (let expr = (callee + 1) as Expr; expr < syntax.count; expr++)
    if (syntax.leftOf(expr) === callee) return syntax.kindOf(expr) === ExprKind.Call ? expr : undefined;
  return undefined;
}

/** What there is to say of an expression that names no declaration. */
function expressionContent(cursor: Cursor, expr: Expr): Content | undefined {
  const { semantics } = cursor;
  const isName = semantics.syntax.kindOf(expr) === ExprKind.Identifier;
  const call = isName ? callOf(cursor, expr) : undefined;
  const op = isName ? builtinByName(semantics.nameOf(expr).text) : undefined;
  if (op !== undefined) return builtinContent(cursor, op, call);
  const type = semantics.typeOf(call ?? expr);
  if (type === VOID) return undefined;
  const value = semantics.constantOf(call ?? expr);
  const isType = semantics.categoryOf(expr) === Category.Type;
  const code = value ? `${typeText(type)} = ${valueText(value)}` : isType ? type.name : typeText(type);
  return { code, notes: [isType ? layoutOf(type) : undefined] };
}

/** The innermost expression that holds a span. */
function expressionOver({ semantics: { syntax } }: Cursor, { start, end }: Span): Expr | undefined {
  for (let expr = 1 as Expr; expr < syntax.count; expr++)
    if (syntax.startOf(expr) <= start && end <= syntax.endOf(expr)) return expr;
  return undefined;
}

export function hoverAt(workspace: Workspace, cursor: Cursor, divergences?: Divergences): Hover | undefined {
  const { unit, semantics, offset, name, word } = cursor;
  const under = name ? word : { start: offset, end: offset + 1 };
  if (cursor.isInComment || unit.textOf(under).trim() === '') return undefined;
  const target = targetAt(workspace, cursor);
  const expr = expressionOver(cursor, under);
  const content = target
    ? { code: declarationText(target), notes: [commentOn(target), memoryNote(target)] }
    : expr && expressionContent(cursor, expr);
  if (!content) return undefined;

  const why =
    target && isLocal(target.node)
      ? divergences?.ofLocal(cursor, target.node)
      : expr && divergences?.ofExpression(cursor, callOf(cursor, expr) ?? expr);
  const isWhole = expr && !target && semantics.syntax.kindOf(expr) !== ExprKind.Member;
  const { start, end } = unit.placeOf(isWhole ? semantics.syntax.spanOf(expr) : word);
  return { start, end, code: content.code, notes: [...content.notes, why].flatMap((note) => note || []) };
}
