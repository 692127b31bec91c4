import type { Override, PipelineExpr } from '@lanewise/ir';

/** The overrides that an expression names. */
export function overridesIn(root: PipelineExpr): Override[] {
  const parts = new Set([root]);
  for (const part of parts) if (part.kind === 'operation') for (const arg of part.args) parts.add(arg);
  return [...parts].filter((part) => part.kind === 'override');
}
