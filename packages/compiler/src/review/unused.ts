import type { Span } from '@lanewise/ir';
import { allLocals, type Declaration, DeclarationKind, type Semantics } from '@lanewise/wgsl';

/** What a lint has to say about a place. */
export interface Finding extends Span {
  /** The default is a warning. */
  readonly severity?: 'info';
  readonly code: string;
  readonly message: string;
}

/** The module-scope declarations that entry points and assertions lead to. In a library, that is all of them. */
function reachedDeclarations(semantics: Semantics): Set<Declaration> {
  const { order, functions } = semantics;
  const entryPoints = functions.filter(({ entryPoint }) => entryPoint);
  if (entryPoints.length === 0) return new Set(order);
  const reached = new Set<Declaration>([
    ...entryPoints,
    ...order.filter(({ kind }) => kind === DeclarationKind.Assertion),
  ]);
  for (const { mentions } of reached) {
    for (const mention of mentions) {
      const target = semantics.targetOf(mention);
      if (target && 'kind' in target) reached.add(target);
    }
  }
  return reached;
}

function unusedGlobal(declaration: Declaration): Finding {
  const { name, start, end } = declaration;
  if ('global' in declaration && declaration.global?.group !== undefined) {
    const message = `no entry point uses the binding '${name.text}', so a layout made with 'auto' has no place for it`;
    return { code: 'unused-binding', message, start, end };
  }
  return { code: 'unused-declaration', message: `no entry point uses '${name.text}'`, start, end };
}

/** Declarations that nothing uses. A name that starts with `_` says that this is meant. */
export function unusedDeclarations(semantics: Semantics): Finding[] {
  const reached = reachedDeclarations(semantics);
  const mentioned = new Set<unknown>();
  for (const { target } of semantics.references()) mentioned.add(target);
  const isPlain = ({ name }: Declaration): boolean => !name.text.startsWith('_');
  const globals = semantics.order.filter((declaration) => !reached.has(declaration) && isPlain(declaration));
  const locals = semantics.functions
    .flatMap((fn) => allLocals(fn).slice(fn.parameters.length))
    .filter((local) => !mentioned.has(local) && isPlain(local));
  return [
    ...globals.map(unusedGlobal),
    ...locals.map(({ name, start, end }) => ({
      code: 'unused-declaration',
      message: `'${name.text}' is never used`,
      start,
      end,
    })),
  ];
}
