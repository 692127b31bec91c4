import type { Diagnostic } from '@lanewise/ir';

/**
 * Checks a file in each of its variants, or only in the one that is `chosen`. A diagnostic is given once,
 * and says in which variants it arises.
 */
export function inEachVariant(
  variants: readonly string[],
  chosen: string | undefined,
  diagnose: (variant: string | undefined) => readonly Diagnostic[],
): readonly (Diagnostic & { variants?: string[] })[] {
  if (variants.length === 0) return diagnose(chosen);
  const found = new Map<string, { diagnostic: Diagnostic; variants: string[] }>();
  for (const variant of chosen === undefined ? variants : [chosen]) {
    for (const diagnostic of diagnose(variant)) {
      const key = JSON.stringify(diagnostic);
      found.set(key, { diagnostic, variants: [...(found.get(key)?.variants ?? []), variant] });
    }
  }
  return [...found.values()].map(({ diagnostic, variants }) => {
    const message = `this is in the ${variants.length === 1 ? 'variant' : 'variants'} ${variants.map((name) => `'${name}'`).join(', ')}`;
    return { ...diagnostic, notes: [...diagnostic.notes, { message }], variants };
  });
}
