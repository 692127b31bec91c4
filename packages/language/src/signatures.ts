import { builtinByName, overloadCandidates, type Span, type Type } from '@lanewise/ir';
import { DeclarationKind, type Expr } from '@lanewise/wgsl';
import { type OpenBracket, openBrackets } from './calls.js';
import { parameterText, resultText } from './describe.js';
import { isMember, type Target, targetAt } from './mentions.js';
import type { Signature, SignatureHelp } from './results.js';
import { Cursor } from './unit.js';
import type { Workspace } from './workspace.js';

/** Finds the parameters in the text of a signature, each of which starts with its name and a colon. */
function signatureOf(label: string): Signature {
  const close = label.indexOf(')');
  const starts = [...label.slice(0, close).matchAll(/(?<=\(|, )\p{XID_Continue}+: /gu)].map(
    ({ index }) => index,
  );
  const parameters: Span[] = starts.map((start, i) => ({ start, end: (starts[i + 1] ?? close + 2) - 2 }));
  return { label, parameters };
}

function declaredSignature({ unit, node }: Target): string | undefined {
  if (isMember(node)) return undefined;
  const isFunction = node.kind === DeclarationKind.Function;
  const parameters = isFunction ? node.parameters : unit.analysis.semantics?.structs.get(node.type)?.members;
  if (!parameters) return undefined;
  const list = parameters.map((parameter) => parameterText(unit, parameter)).join(', ');
  return `${node.name.text}(${list})${isFunction ? resultText(unit, node) : ''}`;
}

/** The types of the arguments that are finished. Each is the last expression to end before its comma. */
function argumentTypes({ semantics }: Cursor, { bracket, commas }: OpenBracket): Type[] {
  const { syntax } = semantics;
  const types: Type[] = [];
  for (let expr = 1 as Expr; expr < syntax.count && commas.length > 0; expr++) {
    if (syntax.startOf(expr) < bracket.end) continue;
    const index = commas.findIndex(({ start }) => syntax.endOf(expr) <= start);
    if (index >= 0 && index <= types.length) types[index] = semantics.typeOf(expr);
  }
  return types;
}

export function signatureHelpAt(workspace: Workspace, cursor: Cursor): SignatureHelp | undefined {
  if (cursor.isInComment) return undefined;
  for (const open of openBrackets(cursor)) {
    const { bracket, head, commas } = open;
    if (bracket.text !== '(' || !head) continue;
    const callee = new Cursor(cursor.unit, cursor.semantics, cursor.module, head.start);
    if (callee.tokensBefore().next().value?.text === 'fn') return undefined;
    const target = targetAt(workspace, callee);
    const op = builtinByName(head.text);
    const labels = target
      ? [declaredSignature(target) ?? []].flat()
      : op === undefined
        ? []
        : overloadCandidates(op, argumentTypes(cursor, open));
    if (labels.length === 0) continue;
    const hasRoom = ({ parameters }: Signature): number => Number(parameters.length > commas.length);
    return {
      signatures: labels.map(signatureOf).sort((a, b) => hasRoom(b) - hasRoom(a)),
      argument: commas.length,
    };
  }
  return undefined;
}
