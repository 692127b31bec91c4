import { type Diagnostic, LineMap } from '@lanewise/ir';
import { findUnportable, type Unportable } from '@lanewise/passes';
import { declarationSpans } from '@lanewise/wgsl';
import type { CompileOptions } from './options.js';
import type { Input } from './read-wgsl.js';

/** naga's limits are those of its WGSL reader. */
export const wantsPortable = ({ portable, target }: CompileOptions): boolean =>
  portable === true && target !== 'spirv';

/** A warning for each thing that naga still refuses. Other browsers take the output, so it is no error. */
export function portabilityWarnings({ module, text, tokenCount }: Input): Diagnostic[] {
  const found = findUnportable(module);
  if (found.length === 0) return [];
  const lines = new LineMap(text);
  const declarations = tokenCount === undefined ? undefined : declarationSpans(text);
  const spanOf = (at: Unportable['at']): [number, number] => {
    if (typeof at !== 'string') return [at.fn.spanStart(at.inst), at.fn.spanEnd(at.inst)];
    const span = declarations?.get(at);
    if (span) return [span.start, span.end];
    const mention = text.indexOf(at);
    return mention < 0 ? [0, 0] : [mention, mention + at.length];
  };
  return found
    .map(
      ({ feature, reason, at }): Diagnostic => ({
        severity: 'warning',
        message: `not portable: naga lacks '${feature}', which is beyond rewriting here`,
        ...lines.locate(...spanOf(at)),
        notes: [{ message: reason }],
      }),
    )
    .sort((a, b) => a.line - b.line || a.column - b.column);
}
