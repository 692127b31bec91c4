import { workgroupExtents } from '@lanewise/analysis';
import {
  BOOL,
  Builder,
  type EntryPoint,
  type Global,
  type IrFunction,
  Op,
  type Type,
  U32,
  type Value,
  VOID,
} from '@lanewise/ir';
import { insertIf } from '../edit/blocks.js';
import { type BuiltinInput, findInput, readInput } from '../edit/builtin-inputs.js';

/** More stores than this for each invocation are not worth the memory saved. */
const MAX_STORES = 16;

/** The counts of nested arrays, outermost first, and what they hold. */
export function flattenArrays(type: Type): { counts: number[]; leaf: Type; total: number } {
  const counts: number[] = [];
  let leaf = type;
  for (; leaf.kind === 'array'; leaf = leaf.element) counts.push(leaf.count);
  return { counts, leaf, total: counts.reduce((product, count) => product * count, 1) };
}

/** The ids from which an invocation's place in its workgroup follows, best first. Adding one would change the interface. */
const IDS = ['local_invocation_index', 'local_invocation_id', 'global_invocation_id'];

const findId = (fn: IrFunction): BuiltinInput | undefined =>
  IDS.map((builtin) => findInput(fn, builtin)).find((input) => input !== undefined);

/** Whether the `lanes` invocations of the entry point `fn` can share the zeroing of a variable of `type`. */
export function canZero(fn: IrFunction, type: Type, lanes: number): boolean {
  const { leaf, total } = flattenArrays(type);
  return (
    (leaf.constructible || leaf.kind === 'atomic') &&
    total > 0 &&
    total <= MAX_STORES * lanes &&
    findId(fn) !== undefined
  );
}

/** Has the invocations zero `global` between them, ahead of `before`. */
export function zeroTogether(fn: IrFunction, global: Global, lanes: number, before: Value): void {
  const builder = new Builder(fn).before(before);
  const { counts, leaf, total } = flattenArrays(global.type);
  const lane = laneIndex(builder);
  const apply = (op: Op, value: Value, constant: number): Value =>
    builder.binary(op, op === Op.Less ? BOOL : U32, value, builder.constant(U32, constant));
  for (let start = 0; start < total; start += lanes) {
    if (start + lanes > total)
      builder.before(insertIf(fn, before, apply(Op.Less, lane, total - start), true));
    const position = apply(Op.Add, lane, start);
    let pointer = fn.global(global);
    let inner = total;
    for (const count of counts) {
      inner /= count;
      pointer = builder.index(pointer, apply(Op.Remainder, apply(Op.Divide, position, inner), count));
    }
    if (leaf.kind === 'atomic') builder.binary(Op.AtomicStore, VOID, pointer, builder.zero(leaf.element));
    else builder.store(pointer, builder.zero(leaf));
  }
}

function laneIndex(builder: Builder): Value {
  const { fn } = builder;
  const input = findId(fn) as BuiltinInput;
  const id = readInput(builder, input);
  if (input.builtin === IDS[0]) return id;
  let index = builder.zero(U32);
  for (const [axis, extent] of [...workgroupExtents(fn.entryPoint as EntryPoint).entries()].reverse()) {
    const size = builder.constant(U32, extent);
    const local = builder.binary(Op.Remainder, U32, builder.extract(id, axis), size);
    index = builder.binary(Op.Add, U32, builder.binary(Op.Multiply, U32, index, size), local);
  }
  return index;
}
