/** Declarations and values as an author would write them. */
import {
  type Constant,
  type Datum,
  hasRuntimeArray,
  partType,
  type StructType,
  shortestF32,
  type Type,
  VOID,
} from '@lanewise/ir';
import {
  type Declaration,
  DeclarationKind,
  type Expr,
  type FunctionDeclaration,
  kindName,
  type Member,
  type StructDeclaration,
  type Variable,
} from '@lanewise/wgsl';
import { isMember, type Target } from './mentions.js';
import type { SymbolKind } from './results.js';
import type { Unit } from './unit.js';

const SUFFIXES: Readonly<Record<string, string>> = { f32: 'f', f16: 'h', i32: 'i', u32: 'u' };

/** A type by its shortest name, such as `vec3f`. */
export const typeText = ({ name }: Type): string =>
  name.replace(/\b(vec\d|mat\dx\d)<(f32|f16|i32|u32)>/g, (_, shape, scalar) => shape + SUFFIXES[scalar]);

/** A longer value is cut short. */
const MOST_PARTS = 16;

function datumText(type: Type, value: Datum, room: { parts: number }): string {
  if (typeof value !== 'object') {
    room.parts--;
    if (type.name === 'bool') return value ? 'true' : 'false';
    return String(type.name === 'f32' ? shortestF32(Number(value)) : value);
  }
  const parts: string[] = [];
  for (let i = 0; i < value.length && room.parts > 0; i++)
    parts.push(datumText(partType(type, i), value[i], room));
  if (parts.length < value.length) parts.push('…');
  return `${typeText(type).replace(/<.*abstract.*/, '')}(${parts.join(', ')})`;
}

export const valueText = ({ type, value }: Constant): string => datumText(type, value, { parts: MOST_PARTS });

/** A type that the checker has found, or else the one that is written. */
function knownType(unit: Unit, type: Type, written: Expr | undefined): string {
  if (type !== VOID) return typeText(type);
  return written ? unit.textOf(unit.tree.expressions.spanOf(written)) : '';
}

const typed = (name: string, type: string): string => (type ? `${name}: ${type}` : name);

export function parameterText(unit: Unit, parameter: Variable | Member): string {
  return typed(parameter.name.text, detailOf({ unit, node: parameter }));
}

export function resultText(unit: Unit, { type, returnType }: FunctionDeclaration): string {
  return returnType ? ` -> ${knownType(unit, type, returnType)}` : '';
}

/** The type or the signature that goes beside a name in a list. */
export function detailOf({ unit, node }: Target): string {
  if (isMember(node)) return knownType(unit, unit.analysis.semantics?.typeOf(node.type) ?? VOID, node.type);
  switch (node.kind) {
    case DeclarationKind.Function:
      return `(${node.parameters.map((each) => parameterText(unit, each)).join(', ')})${resultText(unit, node)}`;
    case DeclarationKind.Struct:
    case DeclarationKind.Assertion:
      return '';
    case DeclarationKind.Alias:
      return knownType(unit, node.type, node.expression);
    default:
      return knownType(unit, node.type, (node as Variable).declaredType);
  }
}

export function kindOf(node: Declaration | Member): SymbolKind {
  if (isMember(node)) return 'member';
  if (node.kind === DeclarationKind.Function) return 'function';
  if (node.kind === DeclarationKind.Struct) return 'struct';
  if (node.kind === DeclarationKind.Alias) return 'type';
  return node.kind === DeclarationKind.Const || node.kind === DeclarationKind.Override
    ? 'constant'
    : 'variable';
}

/** The bytes between the end of a member and the next member, or the end of its struct. */
export function paddingAfter({ members, size }: StructType, index: number): number {
  const { offset, type } = members[index];
  return hasRuntimeArray(type) ? 0 : (members[index + 1]?.offset ?? size) - offset - type.size;
}

const MOST_MEMBERS = 64;

function structText(unit: Unit, { name, members, type }: StructDeclaration): string {
  const texts = members.slice(0, MOST_MEMBERS).map((member) => `  ${parameterText(unit, member)},`);
  const width = Math.max(0, ...texts.map(({ length }) => length));
  const lines = texts.flatMap((text, i) => {
    if (type.kind !== 'struct') return text;
    const { offset, type: own } = type.members[i];
    const padding = paddingAfter(type, i);
    const line = `${text.padEnd(width)} // offset ${offset}${hasRuntimeArray(own) ? '' : `, size ${own.size}`}`;
    return padding > 0 ? [line, `  // ${padding} bytes of padding`] : line;
  });
  if (members.length > MOST_MEMBERS) lines.push(`  // and ${members.length - MOST_MEMBERS} more`);
  return [`struct ${name.text} {`, ...lines, '}'].join('\n');
}

function variableText(unit: Unit, variable: Variable): string {
  const written = (expr: Expr): string => unit.textOf(unit.tree.expressions.spanOf(expr));
  const { kind, template, constant, initializer } = variable;
  const declared = parameterText(unit, variable);
  if (kind === DeclarationKind.Parameter) return declared;
  const head = `${kindName(variable)}${template.length > 0 ? `<${template.map(written).join(', ')}>` : ''} ${declared}`;
  if (kind === DeclarationKind.Var || !initializer) return head;
  const value = constant ?? unit.analysis.semantics?.constantOf(initializer);
  if (value) return `${head} = ${valueText(value)}`;
  return kind === DeclarationKind.Override ? `${head} = ${written(initializer)}` : head;
}

/** A declaration with its types filled in, and without its body. */
export function declarationText(target: Target): string {
  const { unit, node } = target;
  const attributes = node.attributes.map((attribute) => `${unit.textOf(attribute)} `).join('');
  if (isMember(node)) return attributes + parameterText(unit, node);
  if (node.kind === DeclarationKind.Struct) return structText(unit, node);
  if (node.kind === DeclarationKind.Alias) return `alias ${node.name.text} = ${detailOf(target)}`;
  if (node.kind === DeclarationKind.Function) return `${attributes}fn ${node.name.text}${detailOf(target)}`;
  return attributes + variableText(unit, node as Variable);
}

/** The `//` comment that stands on the lines above a declaration, or else after it on its own line. */
export function commentOn({ unit, node }: Target): string | undefined {
  const { sources } = unit.tree;
  const { start } = sources.origin(node.attributes[0]?.start ?? node.start);
  const file = sources.fileAt(start);
  if (!file) return undefined;
  const { line, column } = file.lines.locate(start - file.start);
  const own = file.lines.lineText(line);
  // A parameter or a member that shares the line of its owner does not share its comment.
  if (/[({;]/.test(own.slice(0, column - 1))) return undefined;
  const lines: string[] = [];
  for (let above = line - 1; above > 0; above--) {
    const [, text] = /^\s*\/\/[/!]? ?(.*)/.exec(file.lines.lineText(above)) ?? [];
    if (text === undefined) break;
    lines.unshift(text);
  }
  return lines.join('\n').trim() || /[;,]\s*\/\/[/!]?\s*(.+)/.exec(own)?.[1];
}
