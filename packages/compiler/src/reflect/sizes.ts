import { evaluatePipeline, type Global, type PipelineExpr, roundUp } from '@lanewise/ir';

/** With each override at its default. */
export function defaultOf(expr: PipelineExpr): number | null {
  const result = evaluatePipeline(expr, new Map());
  return typeof result === 'string' ? null : Number(result.value);
}

/** As `maxComputeWorkgroupStorageSize` counts them, or `null` if that needs an override with no default. */
export function workgroupBytes(variables: Iterable<Global>): number | null {
  let total = 0;
  for (const { type } of variables) {
    const countExpr = type.kind === 'array' || type.kind === 'buffer' ? type.countExpr : undefined;
    const count = countExpr ? defaultOf(countExpr) : 1;
    if (count === null) return null;
    total += roundUp(16, countExpr && type.kind === 'buffer' ? count : count * type.size);
  }
  return total;
}
