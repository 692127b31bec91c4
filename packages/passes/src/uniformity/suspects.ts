import { type AnalysisCache, rootOf, WgslUniformity } from '@lanewise/analysis';
import { controlDependence } from '@lanewise/cfg';
import { type Block, type IrFunction, type IrModule, NONE, Op, type Value } from '@lanewise/ir';
import { appendAt } from '@lanewise/tables';

/** The instructions that may write each function variable or pointer parameter. */
function writersOf(fn: IrFunction): Map<Value, Value[]> {
  const writers = new Map<Value, Value[]>();
  for (const inst of fn.insts()) {
    const targets =
      fn.op(inst) === Op.Store ? [fn.arg(inst, 0)] : fn.op(inst) === Op.Call ? fn.args(inst) : [];
    for (const target of targets) {
      const type = fn.type(target);
      if (type.kind === 'pointer' && type.space === 'function') appendAt(writers, rootOf(fn, target), inst);
    }
  }
  return writers;
}

/** The backward slice of `roots`: all that their operands come from, and the branches that decide if they run. */
function sliceOf(fn: IrFunction, roots: readonly Value[], operands: readonly Value[]): Set<Value> {
  const controllers = controlDependence(fn);
  const writers = writersOf(fn);
  const slice = new Set(operands);
  const addControl = (block: Block): void => {
    for (const branch of controllers[block]) slice.add(fn.last(branch));
  };
  for (const root of roots) addControl(fn.blockOf(root));
  for (const value of slice) {
    const block = fn.blockOf(value);
    for (const writer of writers.get(value) ?? []) slice.add(writer);
    if (block === NONE) continue;
    addControl(block);
    for (const arg of fn.args(value)) slice.add(arg);
    if (fn.op(value) === Op.Phi) for (const from of fn.predecessors(block)) slice.add(fn.last(from));
  }
  return slice;
}

/**
 * The *suspects* of each function: the values and branches on which something depends that WGSL's uniformity rules
 * refuse. Repairs change only these, and leave the rest of a shader as its author wrote it.
 */
export function findSuspects(module: IrModule, analyses: AnalysisCache): Map<IrFunction, Set<Value>> {
  const errors = new WgslUniformity(module, analyses, false)
    .violations()
    .filter(({ severity }) => severity === 'error');
  const suspects = new Map<IrFunction, Set<Value>>();
  for (const fn of module.functions) {
    const own = errors.filter((error) => error.fn === fn);
    const calls = fn.insts().filter((inst) => fn.op(inst) === Op.Call && suspects.has(fn.callee(inst)));
    if (own.length + calls.length === 0) continue;
    const operands = [
      ...own.flatMap(({ inst, operand }) => (operand === NONE ? [] : fn.arg(inst, operand))),
      ...calls.flatMap((call) => fn.args(call)),
    ];
    suspects.set(fn, sliceOf(fn, [...own.map(({ inst }) => inst), ...calls], operands));
  }
  return suspects;
}
