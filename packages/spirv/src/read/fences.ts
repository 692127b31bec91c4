/**
 * A fence orders one invocation's accesses without waiting for the others, and WGSL has none. It can matter in two
 * ways. A control barrier may follow it, which can do the ordering itself. Or a *signal* may follow: a write that
 * another invocation watches for, to learn that some other memory, the *message*, is ready. That has no equivalent.
 */
import { rootOf } from '@lanewise/analysis';
import {
  Builder,
  type Global,
  hasTrait,
  type IrFunction,
  type IrModule,
  NONE,
  Op,
  Trait,
  type Value,
  VOID,
} from '@lanewise/ir';
import { fenceScope, fenceSemantics, Scope, Semantics } from '../enums.js';
import type { Context, Instance } from './body.js';
import { Use } from './variable.js';

type Site = readonly [fn: IrFunction, inst: Value];

/** The barriers that order this memory. Each is a control barrier too, so there is always one. */
export function barriersFor({ globals }: IrModule, semantics: number): Op[] {
  const barriers: Op[] = [];
  const writesImages = ({ type }: Global): boolean =>
    type.kind === 'texture' && type.texture.access === 'read_write';
  if (semantics & Semantics.ImageMemory && globals.some(writesImages)) barriers.push(Op.TextureBarrier);
  if (semantics & Semantics.UniformMemory) barriers.push(Op.StorageBarrier);
  if (semantics & Semantics.WorkgroupMemory || barriers.length === 0) barriers.push(Op.WorkgroupBarrier);
  return barriers;
}

const isControlBarrier = (op: Op): boolean => hasTrait(op, Trait.Barrier) && op !== Op.Fence;

const semanticsOf = ([fn, fence]: Site): number => fenceSemantics(fn.immediate(fence));

const reachesOtherWorkgroups = (fence: Site): boolean =>
  fenceScope(fence[0].immediate(fence[1])) === Scope.Device &&
  (semanticsOf(fence) & Semantics.DeviceMemory) !== 0;

const memoryOf = ({ space }: Global): number =>
  space === 'workgroup'
    ? Semantics.WorkgroupMemory
    : space === 'storage'
      ? Semantics.UniformMemory
      : Semantics.ImageMemory;

/** How a module uses the memory that invocations share. */
class Traffic {
  readonly barriers: Site[] = [];
  /** The atomics whose values are used, each as the path to it in its variable. */
  readonly #watched = new Map<Global, Set<string>>();
  readonly #callers = new Map<IrFunction, Site[]>();
  /** The variables that are both read and written, and not only atomically, with whether each is `Coherent`. */
  readonly #exchanged = new Map<Global, boolean>();

  constructor(
    readonly context: Context,
    functions: readonly IrFunction[],
  ) {
    for (const { global, usage } of context.variables.list) {
      const isShared = global && global.space !== 'private' && !usage.atomics?.isWhole;
      if (isShared && usage.bits & Use.Read && usage.bits & Use.Written)
        this.#exchanged.set(global, (usage.bits & Use.Coherent) !== 0);
    }
    for (const fn of functions) {
      this.#callers.set(fn, []);
      for (const inst of fn.insts()) {
        if (isControlBarrier(fn.op(inst))) this.barriers.push([fn, inst]);
        if (fn.op(inst) === Op.Call) this.#callers.get(fn.callee(inst))?.push([fn, inst]);
        for (const arg of fn.args(inst))
          if (hasTrait(fn.op(arg), Trait.Atomic)) this.#watch(fn, fn.arg(arg, 0));
      }
    }
  }

  #watch(fn: IrFunction, pointer: Value): void {
    let path = '';
    let step = pointer;
    for (; !fn.globalOf(step); step = fn.arg(step, 0))
      path += ` ${fn.op(step) === Op.Field ? fn.immediate(step) : fn.constantOf(fn.arg(step, 1))?.value}`;
    const global = fn.globalOf(step) as Global;
    this.#watched.set(global, (this.#watched.get(global) ?? new Set<string>()).add(path));
  }

  /** Refuses the first of `fences` that may pass a message, to other workgroups if `isWide`. */
  refuseSignals(fences: readonly Site[], isWide: boolean): void {
    let memory = fences.reduce((all, fence) => all | semanticsOf(fence), 0);
    if (isWide) memory &= Semantics.DeviceMemory;
    const places = [...this.#watched].flatMap(([global, paths]) =>
      memoryOf(global) & memory ? [...paths].map(() => global) : [],
    );
    const plain = [...this.#exchanged].find(
      ([global, isCoherent]) => memoryOf(global) & memory && (isCoherent || !isWide),
    );
    const message = plain?.[0] ?? places[1];
    if (!message) return;
    const seen = new Map<IrFunction, Set<Value>>();
    for (const fence of fences) {
      const signal = this.#signalAfter(fence, isWide, seen);
      if (!signal) continue;
      this.context.declarations.binary.inexpressible(
        `a memory barrier that makes '${message.name}' visible to ${isWide ? 'other workgroups' : 'other invocations'} before a write to '${signal.name}'`,
        isWide
          ? 'do the work that reads it in a second dispatch, or use a workgroup barrier if no other workgroup does'
          : 'put a control barrier between the two, where every invocation reaches it',
        fence[0].spanStart(fence[1]),
      );
    }
  }

  /** Within a workgroup the search ends at a control barrier. `seen` holds what is known to lead to no signal. */
  #signalAfter(fence: Site, isWide: boolean, seen: Map<IrFunction, Set<Value>>): Global | undefined {
    const pending = [fence];
    for (let site = pending.pop(); site; site = pending.pop()) {
      const [fn, inst] = site;
      const visited = seen.get(fn) ?? new Set<Value>();
      const op = fn.op(inst);
      if (visited.has(inst) || (!isWide && isControlBarrier(op))) continue;
      seen.set(fn, visited.add(inst));
      if (op === Op.Store || (hasTrait(op, Trait.Atomic) && hasTrait(op, Trait.Writes))) {
        const target = fn.globalOf(rootOf(fn, fn.arg(inst, 0)));
        const isWatched =
          target && (op === Op.Store ? !isWide && this.#exchanged.get(target) : this.#watched.has(target));
        if (isWatched && (!isWide || target.space === 'storage')) return target;
      }
      if (op === Op.Call) pending.push([fn.callee(inst), fn.callee(inst).first(fn.entry)]);
      if (op === Op.Return)
        for (const [caller, call] of this.#callers.get(fn) ?? []) pending.push([caller, caller.next(call)]);
      if (fn.next(inst) !== NONE) pending.push([fn, fn.next(inst)]);
      else for (const block of fn.successors(fn.blockOf(inst))) pending.push([fn, fn.first(block)]);
    }
    return undefined;
  }
}

/** Adds, ahead of `inst`, the barriers for `semantics` that are not beside it already. */
function addBarriers(module: IrModule, [fn, inst]: Site, semantics: number): void {
  const present = new Set<Op>();
  for (const step of [(at: Value) => fn.previous(at), (at: Value) => fn.next(at)]) {
    for (
      let at = inst, left = 8;
      left > 0 && at !== NONE && hasTrait(fn.op(at), Trait.Barrier);
      at = step(at), left--
    )
      present.add(fn.op(at));
  }
  const builder = new Builder(fn).before(inst);
  for (const op of barriersFor(module, semantics)) if (!present.has(op)) builder.emit(op, VOID, []);
}

/** Replaces fences by barriers. SPIR-V that is written back keeps those that a barrier does not equal. */
export function settleFences(context: Context, instances: readonly Instance[]): void {
  const { module, binary } = context.declarations;
  const fences = instances.flatMap(({ fn, fences }) => fences.map((inst): Site => [fn, inst]));
  if (fences.length === 0) return;
  const traffic = new Traffic(context, module.functions);
  const blockKey = ([fn, inst]: Site): string => `${module.functions.indexOf(fn)} ${fn.blockOf(inst)}`;
  const synchronised = new Set(traffic.barriers.map(blockKey));
  // Every invocation runs a block that has a control barrier, so a fence there can become one.
  const lone = new Set(fences.filter((fence) => !synchronised.has(blockKey(fence))));
  if (!binary.forVulkan) {
    traffic.refuseSignals(fences.filter(reachesOtherWorkgroups), true);
    traffic.refuseSignals([...lone], false);
    const semantics = [...lone].reduce((all, fence) => all | semanticsOf(fence), 0);
    if (semantics) for (const barrier of traffic.barriers) addBarriers(module, barrier, semantics);
  }
  for (const fence of fences) {
    if (binary.forVulkan && (lone.has(fence) || reachesOtherWorkgroups(fence))) {
      if (!module.guarantees.includes('ordered')) module.guarantees.push('ordered');
      continue;
    }
    if (!lone.has(fence)) addBarriers(module, fence, semanticsOf(fence));
    fence[0].remove(fence[1]);
  }
}
