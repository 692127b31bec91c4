import { type AnalysisCache, type Outline, outline as outlineOf, shortCircuitPhi } from '@lanewise/analysis';
import { type Block, type IrFunction, NONE, Op, type Value } from '@lanewise/ir';

/**
 * Gives the phis at merge blocks a default, as an author would: `var x = 0; if c { x = 1; }`.
 *
 * The copy for a phi's operand normally goes on its edge, which would add an `else` to an `if` that had none
 * and put statements into a loop's test. A `copy` ahead of the construct, once coalesced, leaves that edge empty.
 */
export function hoistDefaults(fn: IrFunction, analyses: AnalysisCache): void {
  if (!hasPhis(fn)) return;
  const outline = analyses.get(outlineOf, fn);
  const phis = mergePhis(fn, outline);
  if (phis.length === 0) return;
  const usage = new Usage(fn, outline);
  const defaults = new Map<Value, Value>();
  for (const phi of phis) defaults.set(phi, chooseDefault(fn, outline, usage, defaults, phi));

  // Outer phis come last. A chain of `else if`s with one default shares the outermost copy.
  const inherited = new Map<Value, Value>();
  for (const phi of phis.reverse()) {
    const value = defaults.get(phi) ?? NONE;
    if (value === NONE) continue;
    const copy = inherited.get(phi) ?? copyAhead(fn, outline, phi, value);
    if (copy === NONE) continue;
    for (let i = 0; i < fn.argCount(phi); i++) {
      const operand = fn.arg(phi, i);
      if (operand === value) fn.setArg(phi, i, copy);
      else if (defaults.get(operand) === value && isNested(fn, outline, usage, operand, phi))
        inherited.set(operand, copy);
    }
  }
}

function hasPhis(fn: IrFunction): boolean {
  for (let block = 1; block < fn.blockCount; block++)
    if (fn.hasBlock(block) && fn.op(fn.first(block)) === Op.Phi) return true;
  return false;
}

function mergePhis(fn: IrFunction, outline: Outline): Value[] {
  const phis: Value[] = [];
  for (const block of outline.order) {
    const header = outline.markedBy(block);
    if (header === NONE || fn.loop(header)?.continuing === block || fn.loop(block)) continue;
    if (endsShortCircuit(fn, header, block)) continue;
    for (let phi = fn.first(block); fn.op(phi) === Op.Phi; phi = fn.next(phi)) phis.push(phi);
  }
  return phis;
}

/** How many uses each value has, and the position of the last block that needs it. */
class Usage {
  readonly counts: Int32Array;
  readonly lastBlock: Int32Array;

  constructor(fn: IrFunction, outline: Outline) {
    this.counts = new Int32Array(fn.valueCount);
    this.lastBlock = new Int32Array(fn.valueCount);
    outline.order.forEach((block, position) => {
      for (let inst = fn.first(block); inst !== NONE; inst = fn.next(inst)) {
        const isPhi = fn.op(inst) === Op.Phi;
        for (let i = 0; i < fn.argCount(inst); i++) {
          const operand = fn.arg(inst, i);
          const at = isPhi ? outline.position(fn.predecessors(block)[i]) : position;
          this.counts[operand]++;
          if (at > this.lastBlock[operand]) this.lastBlock[operand] = at;
        }
      }
    });
  }
}

function isNested(fn: IrFunction, outline: Outline, usage: Usage, inner: Value, outer: Value): boolean {
  const header = outline.markedBy(fn.blockOf(outer));
  return usage.counts[inner] === 1 && outline.position(fn.blockOf(inner)) > outline.position(header);
}

/** The operand on the edge that skips the construct, else the default of a phi inside it. */
function chooseDefault(
  fn: IrFunction,
  outline: Outline,
  usage: Usage,
  defaults: Map<Value, Value>,
  phi: Value,
): Value {
  const merge = fn.blockOf(phi);
  const header = outline.markedBy(merge);
  const skipping = fn
    .predecessors(merge)
    .findIndex((block) => block === header || endsShortCircuit(fn, header, block));
  const candidates = skipping >= 0 ? [fn.arg(phi, skipping)] : [];
  for (let i = 0; skipping < 0 && i < fn.argCount(phi); i++) {
    const operand = fn.arg(phi, i);
    if (isNested(fn, outline, usage, operand, phi)) candidates.push(defaults.get(operand) ?? NONE);
  }
  return (
    candidates.find((value) => value !== NONE && needsCopy(fn, outline, usage, value, header, merge)) ?? NONE
  );
}

/** Whether `block` takes the result of an `&&` or `||` whose left side ends `header`. */
const endsShortCircuit = (fn: IrFunction, header: Block, block: Block): boolean =>
  fn.merge(header) === block && shortCircuitPhi(fn, header) !== NONE;

/** Whether `value` is known ahead of the construct and cannot simply become the phi's variable. */
function needsCopy(
  fn: IrFunction,
  outline: Outline,
  usage: Usage,
  value: Value,
  header: Block,
  merge: Block,
): boolean {
  const block = fn.blockOf(value);
  if (block === NONE) return true;
  const isLoop = fn.loop(header)?.merge === merge;
  if (outline.position(block) > outline.position(header) - (isLoop ? 1 : 0)) return false;
  const around = outline.loopOf(merge);
  return (
    usage.lastBlock[value] >= outline.position(merge) ||
    (around !== undefined && !outline.contains(around, block))
  );
}

/** Where the test that ends `block` begins, ahead of its `&&`s and `||`s. */
function startOfTest(fn: IrFunction, outline: Outline, block: Block): Block {
  let start = block;
  while (outline.markedBy(start) !== NONE && endsShortCircuit(fn, outline.markedBy(start), start))
    start = outline.markedBy(start);
  return start;
}

function copyAhead(fn: IrFunction, outline: Outline, phi: Value, value: Value): Value {
  const merge = fn.blockOf(phi);
  const header = outline.markedBy(merge);
  let block = header;
  if (fn.loop(header)?.merge === merge) {
    block = fn.predecessors(header).find((from) => outline.position(from) < outline.position(header)) ?? NONE;
  } else if (outline.isCondition(startOfTest(fn, outline, header))) {
    return NONE;
  }
  const copy = fn.create(Op.Copy, fn.type(phi), 1);
  fn.setArg(copy, 0, value);
  fn.setSpan(copy, fn.spanStart(phi), fn.spanEnd(phi));
  fn.place(copy, block, fn.last(block));
  return copy;
}
