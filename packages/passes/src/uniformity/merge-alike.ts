import { type Effects, effects, outline } from '@lanewise/analysis';
import { Builder, type IrFunction, NONE, Op, type Value } from '@lanewise/ir';
import { definePass, type ModulePass } from '@lanewise/pass-manager';
import { isPure } from '../edit/speculation.js';
import { findSuspects } from './suspects.js';

/** The most instructions that are computed again for one phi. */
const MAX_SIZE = 64;

/** After a varying branch every phi varies, even one whose arms each compute the same thing. */
export const mergeAlike: ModulePass<undefined> = definePass({
  name: 'merge-alike',
  summary: 'Compute a value that all arms of a branch compute alike once, where they meet.',
  runModule(module, { analyses }) {
    const all = analyses.getModule(effects);
    const changed = [...findSuspects(module, analyses)].filter(([fn, suspects]) => {
      const phis = analyses
        .get(outline, fn)
        .order.flatMap((block) =>
          fn.insts(block).filter((inst) => fn.op(inst) === Op.Phi && suspects.has(inst)),
        );
      return phis.filter((phi) => merge(fn, all, phi)).length > 0;
    });
    return changed.map(([fn]) => fn);
  },
});

function merge(fn: IrFunction, all: Effects, phi: Value): boolean {
  const block = fn.blockOf(phi);
  if (fn.loop(block)) return false;
  const operandsAt = (values: readonly Value[], index: number): Value[] =>
    values.map((value) => fn.arg(value, index));
  // A value that every arm uses is defined ahead of them all.
  const isShared = (values: readonly Value[]): boolean => values.every((value) => value === values[0]);
  let size = 0;
  const areAlike = (values: readonly Value[]): boolean => {
    const [first] = values;
    if (isShared(values)) return true;
    const isLikeFirst = (value: Value): boolean =>
      fn.op(value) === fn.op(first) &&
      fn.type(value) === fn.type(first) &&
      fn.immediate(value) === fn.immediate(first) &&
      fn.argCount(value) === fn.argCount(first);
    if (++size > MAX_SIZE || fn.blockOf(first) === NONE || fn.op(first) === Op.Call) return false;
    return (
      values.every((value) => isLikeFirst(value) && isPure(fn, all, value)) &&
      fn.args(first).every((_, i) => areAlike(operandsAt(values, i)))
    );
  };
  if (!areAlike(fn.args(phi))) return false;

  const builder = new Builder(fn).before(fn.afterPhis(block));
  const copy = (values: readonly Value[]): Value => {
    const [first] = values;
    if (isShared(values)) return first;
    const operands = fn.args(first).map((_, i) => copy(operandsAt(values, i)));
    const inst = builder.emit(fn.op(first), fn.type(first), operands, fn.immediate(first));
    fn.setFlags(
      inst,
      values.reduce((flags, value) => flags & fn.flags(value), -1),
    );
    return inst;
  };
  fn.replace(phi, copy(fn.args(phi)));
  return true;
}
