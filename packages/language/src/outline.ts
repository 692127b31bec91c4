/** What is read off all of a file: its symbols, and the types that it leaves to be inferred. */

import { type Span, VOID } from '@lanewise/ir';
import {
  allLocals,
  type Declaration,
  DeclarationKind,
  ExprKind,
  type Member,
  type Variable,
} from '@lanewise/wgsl';
import { detailOf, kindOf, typeText } from './describe.js';
import { distinct } from './distinct.js';
import { declarationsIn, isMember } from './mentions.js';
import type { DeclaredSymbol, Hint } from './results.js';
import type { Unit } from './unit.js';

function symbolOf(unit: Unit, node: Declaration | Member, whole: Span): DeclaredSymbol {
  const { file, ...nameSpan } = unit.placeOf(node);
  const all = unit.placeOf(whole);
  const holdsName = all.file === file && all.start <= nameSpan.start && nameSpan.end <= all.end;
  const members = !isMember(node) && node.kind === DeclarationKind.Struct ? node.members : [];
  return {
    ...(holdsName ? all : { file, ...nameSpan }),
    name: node.name.text,
    kind: kindOf(node),
    detail: detailOf({ unit, node }),
    nameSpan,
    members: members.map((member) =>
      symbolOf(unit, member, { start: member.start, end: unit.tree.expressions.endOf(member.type) }),
    ),
  };
}

export function symbolsIn(units: readonly Unit[], file: string): DeclaredSymbol[] {
  const symbols = units.flatMap((unit) =>
    (unit.tree.modules[0]?.items ?? []).flatMap((item) => {
      const { declaration } = item;
      const isNamed = declaration?.name.text && declaration.kind !== DeclarationKind.Assertion;
      return isNamed ? symbolOf(unit, declaration, item) : [];
    }),
  );
  const own = symbols.filter((symbol) => symbol.file === file);
  return distinct(own, ({ nameSpan }) => nameSpan.start).sort((a, b) => a.start - b.start);
}

function typeHint(unit: Unit, variable: Variable, file: string, within: Span): Hint | undefined {
  const { type, declaredType, initializer } = variable;
  if (declaredType || !initializer || type === VOID || type.name.includes('abstract')) return undefined;
  if (
    variable.kind === DeclarationKind.Const &&
    unit.tree.expressions.kindOf(initializer) === ExprKind.Literal
  )
    return undefined;
  const place = unit.placeOf(variable);
  if (place.file !== file || place.end < within.start || place.end > within.end) return undefined;
  const text = typeText(type);
  // `let a = vec3f(…)` says its type itself.
  const start = unit.tree.expressions.startOf(initializer);
  const isSaid = [text, type.name].some(
    (name) => unit.textOf({ start, end: start + name.length + 1 }) === `${name}(`,
  );
  return isSaid ? undefined : { kind: 'type', offset: place.end, label: `: ${text}` };
}

export function typeHints(units: readonly Unit[], file: string, within: Span): Hint[] {
  const hints = units.flatMap((unit) =>
    unit.tree.modules
      .slice(0, 1)
      .flatMap(declarationsIn)
      .flatMap((declaration) => {
        if (declaration.kind === DeclarationKind.Function) return allLocals(declaration);
        return 'initializer' in declaration ? declaration : [];
      })
      .flatMap((variable) => typeHint(unit, variable, file, within) ?? []),
  );
  return distinct(hints, ({ offset }) => offset);
}
