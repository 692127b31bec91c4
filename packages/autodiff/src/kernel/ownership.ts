/**
 * Proves that no two invocations read the same element of a buffer or a workgroup variable, so that its adjoint needs
 * no atomics. It does so by finding how to recover an invocation's id from an index: for `row * n + j` with `j < n`,
 * `row` is the index divided by `n`. If every load has the same recipe, each element has one owner.
 */
import { builtinOf, uses, type ValueRanges, valueRanges, workgroupExtents } from '@lanewise/analysis';
import {
  type Block,
  type EntryPoint,
  type IrFunction,
  Op,
  type PointerType,
  swizzleLane,
  U32,
  type Value,
} from '@lanewise/ir';
import { isConstruct, type StatementTree } from '../canonical/statements.js';
import {
  addendsOf,
  counterOf,
  type Factor,
  factorOf,
  factorsOf,
  integerOf,
  isPure,
  spelling,
  stepsTo,
  uncast,
} from '../integers.js';
import { isShared } from '../slice.js';

/** For each part of the id that can be recovered, such as `local.0` or `group.1`, the steps that recover it. */
type Recipes = Map<string, string>;

const AXES = [0, 1, 2];
const MAX_DEPTH = 8;

const after = (step: string, recipes: Recipes): Recipes =>
  new Map([...recipes].map(([part, rest]) => [part, step + rest]));

export class Ownership {
  readonly #fn: IrFunction;
  readonly #ranges: ValueRanges;
  readonly #extents: readonly number[];
  readonly #localParts: readonly string[];
  /** Workgroups that differ only along an axis that the kernel never reads would race, so there is one along it. */
  readonly #groupParts = new Set<string>();
  readonly #fixed = new Map<Value, boolean>();

  constructor(readonly tree: StatementTree) {
    const { fn, analyses } = tree;
    this.#fn = fn;
    this.#ranges = analyses.get(valueRanges, fn);
    this.#extents = workgroupExtents(fn.entryPoint as EntryPoint);
    this.#localParts = AXES.filter((axis) => this.#extents[axis] > 1).map((axis) => `local.${axis}`);
    for (const value of [...fn.params, ...tree.instructions]) {
      const isWhole = fn.op(value) === Op.Param && fn.type(value).kind === 'struct';
      if (!isWhole && !/^(?:global_invocation|workgroup)_/.test(builtinOf(fn, value) ?? '')) continue;
      for (const user of analyses.get(uses, fn).users(value))
        if (!isWhole || fn.op(user) !== Op.Extract)
          for (const axis of axesRead(fn, user)) this.#groupParts.add(`group.${axis}`);
    }
  }

  /** Whether `loads`, which are all the active ones of `root`, never give two invocations the same element. */
  isExclusive(root: Value, loads: readonly Value[]): boolean {
    if (loads.every((load) => this.#isUpdate(load))) return true;
    const parts = isShared(this.tree, root) ? this.#localParts : [...this.#localParts, ...this.#groupParts];
    const all = loads.map((load) => this.#recipesOfLoad(load));
    return parts.every((part) =>
      all.every((recipes) => recipes.has(part) && recipes.get(part) === all[0].get(part)),
    );
  }

  /** A place that is stored to before the next barrier is the invocation's own, or the original has a data race. */
  #isUpdate(load: Value): boolean {
    const { tree } = this;
    const fn = this.#fn;
    const { statements } = tree.regionOf(load);
    for (const statement of statements.slice(statements.indexOf(load))) {
      if (
        isConstruct(statement)
          ? statement.regions.some(({ hasBarrier }) => hasBarrier)
          : tree.barriers.includes(statement)
      )
        break;
      if (
        !isConstruct(statement) &&
        fn.op(statement) === Op.Store &&
        fn.arg(statement, 0) === fn.arg(load, 0)
      )
        return true;
    }
    return false;
  }

  #recipesOfLoad(load: Value): Recipes {
    const fn = this.#fn;
    const recipes: Recipes = new Map();
    for (const [depth, step] of stepsTo(fn, fn.arg(load, 0)).entries()) {
      // A store to one component may write its whole vector.
      if (fn.op(step) !== Op.Index || (fn.type(fn.arg(step, 0)) as PointerType).element.kind === 'vector')
        continue;
      for (const [part, recipe] of this.#recipes([fn.arg(step, 1)], fn.blockOf(load), 0))
        recipes.set(part, `[${depth}]${recipe}`);
    }
    return recipes;
  }

  /** The recipes that start from the sum of `terms`, as it is in `block`. */
  #recipes(terms: readonly Value[], block: Block, depth: number): Recipes {
    const fn = this.#fn;
    const addends = terms.flatMap((term) => addendsOf(fn, term));
    if (depth > MAX_DEPTH || addends.length === 0) return new Map();
    for (const [index, addend] of addends.entries()) {
      const low = addends.toSpliced(index, 1);
      for (const [high, factor] of factorsOf(fn, addend)) {
        if (!this.#isFixedFactor(factor) || !this.#isBelow(low, factor, block)) continue;
        const name = this.#nameOf(factor);
        const found = [
          ...after(`/${name}`, this.#recipes([high], block, depth + 1)),
          ...after(`%${name}`, this.#recipes(low, block, depth + 1)),
        ];
        if (found.length > 0) return new Map(found);
      }
    }
    const offsets = addends.filter((addend) => this.#isFixed(addend));
    if (offsets.length > 0) {
      const step = `-(${offsets.map((offset) => spelling(fn, offset)).sort()})`;
      return after(
        step,
        this.#recipes(
          addends.filter((addend) => !offsets.includes(addend)),
          block,
          depth + 1,
        ),
      );
    }
    return addends.length === 1 ? this.#recipesOfTerm(uncast(fn, addends[0]), block, depth) : new Map();
  }

  #recipesOfTerm(value: Value, block: Block, depth: number): Recipes {
    const fn = this.#fn;
    const counter = counterOf(this.tree, value);
    if (counter) {
      const step = factorOf(fn, counter.step);
      const strides =
        counter.op === Op.Add && this.#isFixedFactor(step) && this.#isBelow([counter.initial], step, block);
      return strides
        ? after(`%${this.#nameOf(step)}`, this.#recipes([counter.initial], block, depth + 1))
        : new Map();
    }
    const op = fn.op(value);
    if (op === Op.Divide || op === Op.ShiftRight) {
      const [builtin, axis] = inputOf(this.#fn, fn.arg(value, 0));
      const by = integerOf(fn, fn.arg(value, 1)) ?? Number.NaN;
      const isGroup =
        builtin === 'global_invocation_id' && (op === Op.Divide ? by : 2 ** by) === this.#extents[axis];
      return new Map(isGroup ? [[`group.${axis}`, '']] : []);
    }
    const [builtin, axis] = inputOf(this.#fn, value);
    const size = this.#extents[axis];
    switch (builtin) {
      case 'workgroup_id':
        return new Map([[`group.${axis}`, '']]);
      case 'local_invocation_id':
        return new Map([[`local.${axis}`, '']]);
      case 'global_invocation_id':
        return new Map([
          [`group.${axis}`, size === 1 ? '' : `/${size}`],
          [`local.${axis}`, `%${size}`],
        ]);
      case 'local_invocation_index':
        return new Map(this.#localParts.map((part) => [part, this.#localParts.length === 1 ? '' : builtin]));
      case 'global_invocation_index':
        return new Map([...this.#localParts, ...this.#groupParts].map((part) => [part, builtin]));
      default:
        return new Map();
    }
  }

  /** Whether the sum of `terms` is at least zero and less than `factor`. */
  #isBelow(terms: readonly Value[], factor: Factor, block: Block): boolean {
    const fn = this.#fn;
    if (!terms.every((term) => this.#isNatural(term, block, 0))) return false;
    if ('number' in factor)
      return terms.reduce((sum, term) => sum + this.#ranges.at(term, block).max, 0) < factor.number;
    if (terms.length !== 1) return false;
    const isFactor = (other: Value): boolean =>
      spelling(fn, uncast(fn, other)) === spelling(fn, factor.value);
    return (
      this.#ranges.conditionsOn(terms[0], block).some(({ op, other }) => op === Op.Less && isFactor(other)) ||
      this.#isWholeGrid(terms[0], factor.value)
    );
  }

  /** Whether `step` is the number of invocations along the axis that `id` counts. */
  #isWholeGrid(id: Value, step: Value): boolean {
    const [builtin, axis] = inputOf(this.#fn, id);
    return (
      builtin === 'global_invocation_id' &&
      factorsOf(this.#fn, step).some(
        ([groups, size]) =>
          inputOf(this.#fn, groups).join() === `num_workgroups,${axis}` &&
          'number' in size &&
          size.number === this.#extents[axis],
      )
    );
  }

  #isNatural(value: Value, block: Block, depth: number): boolean {
    const fn = this.#fn;
    if (fn.type(value) === U32 || this.#ranges.at(value, block).min >= 0 || inputOf(this.#fn, value)[0])
      return true;
    const counter = counterOf(this.tree, value);
    const isGrowing = fn.op(value) === Op.Add || fn.op(value) === Op.Multiply;
    const parts =
      counter?.op === Op.Add ? [counter.initial, counter.step] : isGrowing ? fn.args(value) : undefined;
    return depth < MAX_DEPTH && (parts?.every((part) => this.#isNatural(part, block, depth + 1)) ?? false);
  }

  #nameOf(factor: Factor): string {
    return 'number' in factor ? `${factor.number}` : spelling(this.#fn, factor.value);
  }

  #isFixedFactor(factor: Factor): boolean {
    return 'number' in factor || this.#isFixed(factor.value);
  }

  /** Whether `value` is the same in every invocation and at every moment of a dispatch. */
  #isFixed(value: Value, depth = 0): boolean {
    const fn = this.#fn;
    if (builtinOf(fn, value) === 'num_workgroups') return true;
    if (!fn.isInstruction(value)) return fn.op(value) !== Op.Param;
    let isFixed = this.#fixed.get(value);
    if (isFixed === undefined) {
      isFixed =
        depth < MAX_DEPTH &&
        isPure(fn, value) &&
        fn.args(value).every((arg) => this.#isFixed(arg, depth + 1));
      this.#fixed.set(value, isFixed);
    }
    return isFixed;
  }
}

/** The built-in input that `value` is a component of, and the axis. */
export function inputOf(fn: IrFunction, value: Value): [builtin: string | undefined, axis: number] {
  let whole = uncast(fn, value);
  if (fn.op(whole) !== Op.Extract || builtinOf(fn, whole)) return [builtinOf(fn, whole), 0];
  let axis = fn.immediate(whole);
  for (
    whole = uncast(fn, fn.arg(whole, 0));
    fn.op(whole) === Op.Swizzle;
    whole = uncast(fn, fn.arg(whole, 0))
  )
    axis = swizzleLane(fn.immediate(whole), axis);
  return [builtinOf(fn, whole), axis];
}

function axesRead(fn: IrFunction, user: Value): readonly number[] {
  if (fn.op(user) === Op.Extract) return [fn.immediate(user)];
  if (fn.op(user) !== Op.Swizzle) return AXES;
  return Array.from({ length: fn.type(user).count }, (_, lane) => swizzleLane(fn.immediate(user), lane));
}
