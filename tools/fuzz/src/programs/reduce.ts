import { childrenOf, type Fragment, type Part, render } from './grammar/fragment.js';
import type { Program } from './grammar/program.js';

/** The nearest fragments within `outer` that could stand in its place. */
function standIns(outer: Fragment, within: Fragment = outer): Fragment[] {
  const nameOf = ({ role }: Fragment): string => (role === 'statement' ? role : role.name);
  return childrenOf(within.parts).flatMap((inner) =>
    nameOf(inner) === nameOf(outer) ? [inner] : standIns(outer, inner),
  );
}

/** What to try in a fragment's place, the boldest first. */
function simplifications(fragment: Fragment): (readonly Part[])[] {
  const inner = standIns(fragment);
  const { role } = fragment;
  if (role === 'statement') return inner.length === 0 ? [[]] : [[], inner];
  if (childrenOf(fragment.parts).length === 0 && /^[\d-]|^\w+(<.*>)?\(1?\)$/.test(render(fragment)))
    return [];
  const literals = role.scalar ? [`${role.name}()`, `${role.name}(1)`] : [`${role.name}()`];
  return [...literals.map((literal) => [literal]), ...inner.map(({ parts }) => parts)];
}

/**
 * Shrinks a program for as long as it stays `interesting`, by dropping and unwrapping statements and by putting
 * simpler values in the place of others. It edits the program's tree. Many candidates are invalid WGSL.
 */
export async function reduceProgram(
  program: Program,
  interesting: (candidate: Program) => Promise<boolean>,
): Promise<Program> {
  let best = program;
  const tried = new Set([program.source]);

  const simplify = async (fragment: Fragment): Promise<boolean> => {
    const { parts } = fragment;
    for (const simpler of simplifications(fragment)) {
      fragment.parts = simpler;
      const candidate = { ...program, source: render(program.tree) };
      const fresh = !tried.has(candidate.source);
      tried.add(candidate.source);
      if (fresh && (await interesting(candidate))) {
        best = candidate;
        return true;
      }
    }
    fragment.parts = parts;
    return false;
  };

  // From last to first, so that uses go before their declarations are tried.
  const sweep = async (within: Part, values: boolean): Promise<void> => {
    for (const fragment of childrenOf(within).reverse()) {
      if (fragment.role !== 'statement' && !values) continue;
      while (fragment.parts.length > 0 && (await simplify(fragment)));
      await sweep(fragment.parts, values);
    }
  };

  await sweep(program.tree, false);
  for (let before: Program | undefined; before !== best; ) {
    before = best;
    await sweep(program.tree, true);
  }
  return best;
}
