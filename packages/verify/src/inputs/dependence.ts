import { derivesPointer, functionsReachedFrom } from '@lanewise/analysis';
import { type CycleForest, cycleForest, type DominatorTree, dominatorTree } from '@lanewise/cfg';
import type { Place } from '@lanewise/interpreter';
import {
  type Global,
  hasTrait,
  type IrFunction,
  isResource,
  Op,
  stageInputsOf,
  Trait,
  type Value,
} from '@lanewise/ir';
import { appendAt } from '@lanewise/tables';
import { ANY, type Path } from './names.js';
import { overlaps, type Part, PartSet, WHOLE } from './parts.js';
import { type Slice, sliceOf } from './slice.js';

/** A global, or the instruction that declares a function's variable, or a pointer that the host passes. */
export type Root = Global | Place;

interface Target {
  readonly root: Root;
  readonly path: Path;
}

/** An instruction that puts `value` at a path in some variable. */
interface Write extends Place {
  readonly value: Value;
  readonly path: Path;
}

/**
 * How values pass through the calls and variables of one function and all that it calls. It does not tell one call
 * of a function from another, nor one moment of a variable from another.
 */
export class Dependence {
  readonly functions: ReadonlySet<IrFunction>;
  readonly #calls = new Map<IrFunction, Place[]>();
  readonly #returns = new Map<IrFunction, Place[]>();
  readonly #writes = new Map<Root, Write[]>();
  readonly #roots = new Map<IrFunction, Place[]>();
  readonly #cycles = new Map<IrFunction, CycleForest>();
  readonly #dominators = new Map<IrFunction, DominatorTree>();
  readonly #targets = new Map<IrFunction, Target[][]>();
  readonly #lengths = new Set<Global>();
  /** The instructions that write to a buffer or texture, by its variable. */
  readonly effects: Map<Global, Place[]> = new Map();
  /** The instructions that read or write anything that invocations share. */
  readonly sharedAccesses: Place[] = [];
  readonly #ops = new Set<Op>();

  constructor(readonly root: IrFunction) {
    this.functions = functionsReachedFrom([root]);
    const insts = [...this.functions].flatMap((fn) => fn.insts().map((inst) => ({ fn, inst })));
    for (const place of insts) {
      const { fn, inst } = place;
      const op = fn.op(inst);
      this.#ops.add(op);
      if (op === Op.Call) appendAt(this.#calls, fn.callee(inst), place);
      else if (op === Op.Return && fn.argCount(inst) > 0)
        appendAt(this.#returns, fn, { fn, inst: fn.arg(inst, 0) });
    }
    for (const place of insts) this.#noteMemory(place);
  }

  #noteMemory(place: Place): void {
    const { fn, inst } = place;
    const op = fn.op(inst);
    const last = fn.argCount(inst) - 1;
    const isLength = op === Op.ArrayLength || op === Op.BufferLength;
    const isWrite =
      op === Op.Store || op === Op.TextureStore || (hasTrait(op, Trait.Atomic) && op !== Op.AtomicLoad);
    const subject = last < 0 ? undefined : fn.type(fn.arg(inst, 0));
    const isOwn =
      subject?.kind === 'pointer' && (subject.space === 'function' || subject.space === 'private');
    if (!isOwn && (isWrite || hasTrait(op, Trait.Reads | Trait.Texture))) this.sharedAccesses.push(place);
    if (last < 0 || !(isLength || isWrite || op === Op.Variable)) return;
    for (const { root, path } of this.targetsOf(fn, op === Op.Variable ? inst : fn.arg(inst, 0))) {
      if (isLength && 'space' in root) this.#lengths.add(root);
      if (isLength) continue;
      appendAt(this.#writes, root, { fn, inst, value: fn.arg(inst, last), path });
      if ('space' in root && isResource(root)) appendAt(this.effects, root, place);
    }
  }

  uses(test: (op: Op) => boolean): boolean {
    return [...this.#ops].some(test);
  }

  /** Whether the size of a subgroup can change what the code does. */
  get usesSubgroups(): boolean {
    const { root } = this;
    const inputs = root.entryPoint ? stageInputsOf(root) : [];
    return (
      this.uses((op) => hasTrait(op, Trait.Subgroup)) ||
      inputs.some(({ io }) => io.builtin?.includes('subgroup'))
    );
  }

  /** Whether the code asks how long a buffer is. */
  readsLengthOf(global: Global): boolean {
    return this.#lengths.has(global);
  }

  callsOf(fn: IrFunction): readonly Place[] {
    return this.#calls.get(fn) ?? [];
  }

  /** The variables that a pointer or a texture may refer to, each with the path into it. */
  targetsOf(fn: IrFunction, pointer: Value): Target[] {
    const known = this.#targets.get(fn) ?? [];
    this.#targets.set(fn, known);
    known[pointer] ??= this.#findTargets(fn, pointer);
    return known[pointer];
  }

  #findTargets(start: IrFunction, pointer: Value): Target[] {
    const targets: Target[] = [];
    const pending = new PartSet();
    pending.add({ fn: start, inst: pointer, path: WHOLE });
    for (const part of pending.list) {
      const { fn, inst, path } = part;
      const op = fn.op(inst);
      if (derivesPointer(op)) {
        const index = op === Op.Index ? (fn.constantOf(fn.arg(inst, 1))?.value ?? ANY) : fn.immediate(inst);
        const isView = op === Op.BufferView || op === Op.BufferArrayView;
        pending.add({
          fn,
          inst: fn.arg(inst, 0),
          path: op === Op.Copy ? path : isView ? [ANY] : [Number(index), ...path],
        });
      } else if (op === Op.Param && fn !== this.root) {
        for (const argument of this.#argumentsFor(part)) pending.add({ ...argument, path });
      } else targets.push({ root: fn.globalOf(inst) ?? this.#rootAt(fn, inst), path });
    }
    return targets;
  }

  #rootAt(fn: IrFunction, inst: Value): Place {
    const roots = this.#roots.get(fn) ?? [];
    this.#roots.set(fn, roots);
    roots[inst] ??= { fn, inst };
    return roots[inst];
  }

  #argumentsFor({ fn, inst }: Place): Place[] {
    const position = fn.params.indexOf(inst);
    return this.callsOf(fn).map((call) => ({ fn: call.fn, inst: call.fn.arg(call.inst, position) }));
  }

  /** The values that a parameter, a call or a load of a whole variable passes on unchanged. */
  originsOf(place: Place): readonly Place[] {
    const { fn, inst } = place;
    const op = fn.op(inst);
    if (op === Op.Param) return this.#argumentsFor(place);
    if (op === Op.Call) return this.#returns.get(fn.callee(inst)) ?? [];
    if (op === Op.Copy) return [{ fn, inst: fn.arg(inst, 0) }];
    if (op !== Op.Load) return [];
    return this.targetsOf(fn, fn.arg(inst, 0)).flatMap(({ root, path }) =>
      this.writesTo(root)
        .filter((write) => write.path.length === path.length && overlaps(write.path, path))
        .map((write) => ({ fn: write.fn, inst: write.value })),
    );
  }

  writesTo(root: Root): readonly Write[] {
    return this.#writes.get(root) ?? [];
  }

  cyclesOf(fn: IrFunction): CycleForest {
    const cycles = this.#cycles.get(fn) ?? cycleForest(fn);
    this.#cycles.set(fn, cycles);
    return cycles;
  }

  dominatorsOf(fn: IrFunction): DominatorTree {
    const tree = this.#dominators.get(fn) ?? dominatorTree(fn);
    this.#dominators.set(fn, tree);
    return tree;
  }

  /** The inputs that some values are computed from. */
  of(parts: readonly (Place | Part)[]): Slice {
    return sliceOf(this, parts);
  }
}
