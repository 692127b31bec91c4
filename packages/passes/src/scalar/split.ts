import { effects, Uses } from '@lanewise/analysis';
import {
  Builder,
  type IrFunction,
  NONE,
  Op,
  type PointerType,
  partType,
  TARGET,
  type Type,
  type Value,
} from '@lanewise/ir';
import { definePass } from '@lanewise/pass-manager';

export interface SplitOptions {
  /** The most elements that an array may have and still be split. */
  readonly maxElements: number;
}

export const split = definePass<SplitOptions>({
  name: 'split',
  summary:
    'Give each member of a local struct, and each element of a constant-indexed array, its own variable.',
  options: { maxElements: 64 },
  preserves: [effects],
  run(fn, { options }) {
    let candidates = fn
      .valuesOf(Op.Variable)
      .filter((variable) => isAggregate(storeType(fn, variable), options));
    let changed = false;
    // Each round takes one level off nested types.
    while (candidates.length > 0) {
      const uses = new Uses(fn);
      const chosen = candidates.filter((variable) => isWorthSplitting(fn, uses, variable));
      changed ||= chosen.length > 0;
      candidates = [];
      for (const variable of chosen) {
        for (const part of splitVariable(fn, variable, uses.users(variable)))
          if (isAggregate(storeType(fn, part), options)) candidates.push(part);
      }
    }
    return changed;
  },
});

const storeType = (fn: IrFunction, pointer: Value): Type => (fn.type(pointer) as PointerType).element;

const isAggregate = (type: Type, { maxElements }: SplitOptions): boolean =>
  type.kind === 'struct' || (type.kind === 'array' && type.count <= maxElements);

/** A variable that arrives whole and leaves whole is better kept so: it would be taken apart only to be rebuilt. */
function isWorthSplitting(fn: IrFunction, uses: Uses, variable: Value): boolean {
  const isOpaque = (value: Value): boolean => fn.op(value) !== Op.Const && fn.op(value) !== Op.Construct;
  let arrivesWhole = fn.argCount(variable) > 0 && isOpaque(fn.arg(variable, 0));
  let wholeLoads = 0;
  let hasField = false;
  const { count, size } = storeType(fn, variable);
  // A copy of the whole becomes one for each part, and so on down to the scalars.
  const mayCopy = size <= TARGET.limits.functionBytes;
  if (!mayCopy && fn.argCount(variable) > 0) return false;
  for (const user of uses.users(variable)) {
    const op = fn.op(user);
    if (op === Op.Field) hasField = true;
    else if (!mayCopy) return false;
    else if (op === Op.Store) arrivesWhole ||= isOpaque(fn.arg(user, 1));
    else if (op !== Op.Load) return false;
    else if (uses.users(user).some((reader) => fn.op(reader) !== Op.Extract)) wholeLoads++;
  }
  return hasField && (count <= 2 || wholeLoads === 0 || (!arrivesWhole && (wholeLoads - 1) * count <= 16));
}

function splitVariable(fn: IrFunction, variable: Value, users: readonly Value[]): Value[] {
  const type = storeType(fn, variable);
  const builder = new Builder(fn).before(variable);
  const name = fn.nameOf(variable);
  const parts: Value[] = [];
  for (let index = 0; index < type.count; index++) {
    const partName = type.kind === 'struct' ? type.members[index].name : `${name}_${index}`;
    const initial = fn.argCount(variable) > 0 ? builder.extract(fn.arg(variable, 0), index) : NONE;
    parts.push(builder.variable(partName, partType(type, index), initial));
  }
  for (const user of users) {
    builder.before(user);
    if (fn.op(user) === Op.Field) {
      fn.replace(user, parts[fn.immediate(user)]);
    } else if (fn.op(user) === Op.Load) {
      fn.rewrite(
        user,
        Op.Construct,
        parts.map((part) => builder.load(part)),
      );
    } else {
      for (const [index, part] of parts.entries())
        builder.store(part, builder.extract(fn.arg(user, 1), index));
      fn.remove(user);
    }
  }
  fn.remove(variable);
  return parts;
}
