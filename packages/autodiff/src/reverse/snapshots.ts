import { workgroupExtents } from '@lanewise/analysis';
import {
  type EntryPoint,
  Op,
  type PointerType,
  type Type,
  type TypeTable,
  type Value,
  VOID,
} from '@lanewise/ir';
import type { StatementTree } from '../canonical/statements.js';
import type { Code } from '../code.js';
import { memoryName, refuse } from '../refusal.js';
import { isShared } from '../slice.js';

/** A workgroup variable as a list of elements, of which each invocation saves `each`. */
interface Shares {
  /** The counts of its nested arrays, outermost first. */
  readonly counts: readonly number[];
  readonly element: Type;
  readonly lanes: number;
  readonly each: number;
}

/** Copies whole variables to values and back. The invocations of a workgroup divide a shared one among them. */
export class Snapshots {
  constructor(
    readonly tree: StatementTree,
    readonly types: TypeTable,
    readonly code: Code,
    readonly localIndex: () => Value,
  ) {}

  typeOf(root: Value): Type {
    if (!isShared(this.tree, root)) return (this.tree.fn.type(root) as PointerType).element;
    const { element, each } = this.#sharesOf(root);
    return this.types.array(element, each);
  }

  /** `pointer` stands for `root` in the new code. */
  take(root: Value, pointer: Value): Value {
    const { code } = this;
    if (!isShared(this.tree, root)) return code.load(pointer);
    const share = code.variable('share', this.typeOf(root));
    this.#eachShared(root, pointer, (element, index) =>
      code.store(code.index(share, index), code.load(element)),
    );
    return code.load(share);
  }

  restore(root: Value, pointer: Value, snapshot: Value): void {
    const { code } = this;
    if (!isShared(this.tree, root)) code.store(pointer, snapshot);
    else
      this.#eachShared(root, pointer, (element, index) =>
        code.store(element, code.binary(Op.ExtractAt, code.pointee(element), snapshot, index)),
      );
  }

  #sharesOf(root: Value): Shares {
    const { fn } = this.tree;
    const lanes = workgroupExtents(fn.entryPoint as EntryPoint).reduce((product, extent) => product * extent);
    const counts: number[] = [];
    let { element } = fn.type(root) as PointerType;
    for (; element.kind === 'array' && element.count > 0; element = element.element)
      counts.push(element.count);
    if (!element.constructible || lanes === Infinity)
      refuse(
        fn,
        this.tree.writersOf(root)[0],
        `the derivative must save ${memoryName(fn, root)} before this overwrites it, which takes a workgroup and a variable of fixed sizes, with no atomics`,
        "fix the overrides with 'constants', or write the new values to a second variable",
      );
    const total = counts.reduce((product, count) => product * count, 1);
    return { counts, element, lanes, each: Math.ceil(total / lanes) };
  }

  #eachShared(root: Value, pointer: Value, visit: (element: Value, index: Value) => void): void {
    const { code } = this;
    const { counts, lanes, each } = this.#sharesOf(root);
    code.emit(Op.WorkgroupBarrier, VOID, []);
    code.repeat(each, (index) => {
      const flat = code.apply(Op.Add, code.apply(Op.Multiply, index, code.u32(lanes)), this.localIndex());
      let stride = counts.reduce((product, count) => product * count, 1);
      code.when(code.apply(Op.Less, flat, code.u32(stride)), () => {
        let element = pointer;
        for (const count of counts) {
          stride /= count;
          const row = code.apply(Op.Divide, flat, code.u32(stride));
          element = code.index(element, code.apply(Op.Remainder, row, code.u32(count)));
        }
        visit(element, index);
      });
    });
    code.emit(Op.WorkgroupBarrier, VOID, []);
  }
}
