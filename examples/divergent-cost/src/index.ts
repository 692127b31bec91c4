import { defineModuleAnalysis, divergence, explainLoop, type Loop, outline } from '@lanewise/analysis';
import { type IrFunction, Op, opInfo, type Value } from '@lanewise/ir';
import { definePass, definePlugin, type Pass, type Plugin } from '@lanewise/pass-manager';

export interface Options {
  /** The names of the operations to report. A `*` at the end stands for any ending. */
  readonly costly: readonly string[];
  readonly severity: 'warning' | 'error';
}

type Operations = ReadonlyMap<IrFunction, ReadonlySet<string>>;

/** The names of what one instruction runs: its own operation, or all of its callee's. */
const runBy = (fn: IrFunction, inst: Value, known: Operations): string[] =>
  fn.op(inst) === Op.Call ? [...(known.get(fn.callee(inst)) ?? [])] : [opInfo(fn.op(inst)).name];

/** The operations that each function runs, through its calls too. */
const operations = defineModuleAnalysis<Operations>({
  name: 'operations',
  computeModule(module) {
    const known = new Map<IrFunction, Set<string>>();
    // Callees come before their callers.
    for (const fn of module.functions)
      known.set(fn, new Set(fn.insts().flatMap((inst) => runBy(fn, inst, known))));
    return known;
  },
});

const matches = (name: string, pattern: string): boolean =>
  pattern.endsWith('*') ? name.startsWith(pattern.slice(0, -1)) : name === pattern;

/** A subgroup repeats a loop until its last lane leaves, so every lane pays for the slowest one's iterations. */
export const divergentCost: Pass<Options> = definePass<Options>({
  name: 'divergent-cost',
  summary: 'Report costly operations in loops that lanes leave at different times.',
  options: {
    costly: ['textureSample*', 'textureGather*', 'atomic*', 'pow', 'asin', 'acos', 'atan*', 'determinant'],
    severity: 'warning',
  },
  run(fn, { analyses, options, report }) {
    const shape = analyses.get(outline, fn);
    if (shape.loops.length === 0) return false;
    const lanes = analyses.getModule(divergence).of(fn);
    const known = analyses.getModule(operations);

    // Outer loops come first, so a loop can inherit its parent's reason.
    const reasons = new Map<Loop | undefined, string | undefined>();
    for (const loop of shape.loops) {
      reasons.set(loop, explainLoop(lanes, loop.header).at(-1)?.message ?? reasons.get(loop.parent));
    }

    for (const block of shape.order) {
      const reason = reasons.get(shape.loopOf(block));
      if (reason === undefined) continue;
      for (const inst of fn.insts(block)) {
        const costly = runBy(fn, inst, known).find((name) =>
          options.costly.some((pattern) => matches(name, pattern)),
        );
        if (costly === undefined) continue;
        const through = fn.op(inst) === Op.Call ? `, through '${fn.callee(inst).name}',` : '';
        report({
          severity: options.severity,
          message: `${costly} runs${through} in a loop that lanes leave at different times: ${reason}`,
          at: { fn, inst },
        });
      }
    }
    return false;
  },
});

// At the start, the code is still as its author wrote it.
const plugin: Plugin = definePlugin({
  name: 'divergent-cost',
  passes: [{ pass: divergentCost, before: 'all' }],
});
export default plugin;
