import type { Diagnostic, IrModule } from '@lanewise/ir';
import { findUnportable } from '@lanewise/passes';
import type { CompileOptions } from './options.js';

/** naga's limits are those of its WGSL reader. */
export const wantsPortable = ({ portable, target }: CompileOptions): boolean =>
  portable === true && target !== 'spirv';

/** A warning for each thing that naga still refuses. Other browsers take the output, so it is no error. */
export function portabilityWarnings(module: IrModule): Diagnostic[] {
  return findUnportable(module)
    .map(
      ({ feature, reason, at }): Diagnostic => ({
        severity: 'warning',
        code: 'not-portable',
        message: `not portable: naga lacks '${feature}', which is beyond rewriting here`,
        ...module.sources.locate(at?.start ?? 0, at?.end),
        notes: [{ message: reason }],
      }),
    )
    .sort((a, b) => a.line - b.line || a.column - b.column);
}
