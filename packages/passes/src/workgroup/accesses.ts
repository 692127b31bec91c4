import {
  type Analysis,
  type AnalysisCache,
  defineAnalysis,
  effects,
  isReadOnly,
  type Outline,
  outline,
  rootOf,
} from '@lanewise/analysis';
import { type Global, type IrFunction, NONE, Op, Trait, type Type, type Value } from '@lanewise/ir';

/** The kinds of memory that invocations share. Each has its own barrier. */
export type SharedSpace = 'workgroup' | 'storage' | 'texture';

/** A read or a write of memory that other invocations can reach. */
export interface SharedAccess {
  readonly inst: Value;
  readonly space: SharedSpace;
  /** `undefined` behind a parameter, which may be any. */
  readonly global: Global | undefined;
  /** `NONE` if a callee makes the access, or it is to a texture. */
  readonly pointer: Value;
  readonly writes: boolean;
}

export interface Barrier {
  readonly inst: Value;
  readonly space: SharedSpace;
}

export type SharedEvent = SharedAccess | Barrier;

export const isAccess = (event: SharedEvent): event is SharedAccess => 'writes' in event;

/** The barriers of a function and its accesses to shared memory, with those of its callees, in source order. */
export class SharedEvents {
  readonly all: SharedEvent[] = [];
  /** Where the events of each block start, by its position in the outline, and then where they end. */
  readonly starts: number[] = [];
  readonly #shape: Outline;

  constructor(
    readonly fn: IrFunction,
    readonly analyses: AnalysisCache,
  ) {
    this.#shape = analyses.get(outline, fn);
    for (const block of this.#shape.order) {
      this.starts.push(this.all.length);
      for (let inst = fn.first(block); inst !== NONE; inst = fn.next(inst)) this.#add(inst);
    }
    this.starts.push(this.all.length);
  }

  /** The first and the last event that may run before or after the one at `index`, as a loop repeats. */
  spanOf(index: number): [first: number, last: number] {
    let loop = this.#shape.loopOf(this.fn.blockOf(this.all[index].inst));
    while (loop?.parent) loop = loop.parent;
    return loop ? [this.starts[loop.start], this.starts[loop.end] - 1] : [index, index];
  }

  /** The indices of the workgroup barriers that are in no selection or loop, so that nothing can go round them. */
  dividers(): number[] {
    return this.all.flatMap((event, index) => {
      const isDivider = !isAccess(event) && this.fn.op(event.inst) === Op.WorkgroupBarrier;
      return isDivider && this.#shape.depth(this.fn.blockOf(event.inst)) === 0 ? index : [];
    });
  }

  #add(inst: Value): void {
    const { fn, all } = this;
    const op = fn.op(inst);
    if (op === Op.WorkgroupBarrier) all.push({ inst, space: 'workgroup' });
    else if (op === Op.StorageBarrier) all.push({ inst, space: 'storage' });
    else if (op === Op.TextureBarrier) all.push({ inst, space: 'texture' });
    else if (op === Op.Call) this.#addCall(inst);
    else if (op === Op.WorkgroupUniformLoad) {
      all.push({ inst, space: 'workgroup' });
      this.#addAccess(inst, fn.arg(inst, 0), false);
      all.push({ inst, space: 'workgroup' });
    } else if (fn.argCount(inst) > 0) {
      const bits = this.analyses.getModule(effects).traitsOf(fn, inst);
      if (bits & (Trait.Reads | Trait.Writes))
        this.#addAccess(inst, fn.arg(inst, 0), (bits & Trait.Writes) !== 0);
    }
  }

  #addAccess(inst: Value, target: Value, writes: boolean): void {
    const { fn } = this;
    const space = spaceOf(fn.type(target));
    if (!space || (space !== 'texture' && isReadOnly(fn, target))) return;
    const pointer = space === 'texture' || fn.op(inst) === Op.Call ? NONE : target;
    this.all.push({ inst, space, global: fn.globalOf(rootOf(fn, target)), pointer, writes });
  }

  #addCall(inst: Value): void {
    const { fn } = this;
    const known = this.analyses.getModule(effects);
    const { reads, writes, params } = known.of(fn.callee(inst));
    for (const touched of [reads, writes]) {
      for (let index = touched.next(0); index >= 0; index = touched.next(index + 1)) {
        const global = known.globals[index];
        const space = global.space === 'handle' ? spaceOf(global.type) : sharedSpace(global.space);
        if (space) this.all.push({ inst, space, global, pointer: NONE, writes: touched === writes });
      }
    }
    for (const [index, access] of params.entries())
      if (access !== 0) this.#addAccess(inst, fn.arg(inst, index), (access & Trait.Writes) !== 0);
  }
}

const sharedSpace = (space: string): SharedSpace | undefined =>
  space === 'workgroup' || space === 'storage' ? space : undefined;

function spaceOf(type: Type): SharedSpace | undefined {
  if (type.kind === 'texture') return type.texture.class === 'storage' ? 'texture' : undefined;
  return type.kind === 'pointer' ? sharedSpace(type.space) : undefined;
}

export const sharedEvents: Analysis<SharedEvents> = defineAnalysis({
  name: 'shared-events',
  dependsOn: 'module',
  compute: (fn, analyses) => new SharedEvents(fn, analyses),
});
