import type { Diagnostic, IrModule } from '@lanewise/ir';
import { type CheckResult, readWgsl, type Semantics, type WgslSource } from '@lanewise/wgsl';
import { type CheckOptions, checkAndReview } from '../check.js';
import { storeFindings } from './stores.js';
import { unusedDeclarations } from './unused.js';

function lintWarnings(semantics: Semantics, module: IrModule | undefined): Diagnostic[] {
  const { sources, modules } = semantics.tree;
  // What a shader imports or includes is there for others too, so it may well go unused.
  const ownFile = modules[0].file.name;
  const unused = unusedDeclarations(semantics).filter(({ start }) => sources.locate(start).file === ownFile);
  return [...unused, ...(module ? storeFindings(module) : [])]
    .sort((a, b) => a.start - b.start)
    .map(({ severity, code, message, start, end }) => ({
      severity: severity ?? 'warning',
      code,
      message,
      ...sources.locate(start, end),
      notes: [],
    }));
}

/** As `check`, with warnings of what is valid but is probably a mistake. */
export const lint = (source: WgslSource, options: CheckOptions = {}): CheckResult =>
  checkAndReview(source, options, (semantics) =>
    lintWarnings(semantics, readWgsl(source, { ...options, roots: 'all' }).module),
  );
