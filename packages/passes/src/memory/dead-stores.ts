import {
  AccessMode,
  fragmentFunctions,
  LiveVariables,
  type MemoryAccess,
  type MemoryAccesses,
  memoryAccesses,
  memoryTraffic,
  type Root,
  rootOf,
  uniformityRequired,
} from '@lanewise/analysis';
import { type IrFunction, Op, type Value } from '@lanewise/ir';
import { definePass, type ModulePass } from '@lanewise/pass-manager';
import { hasNestedPair } from './nested-pair.js';
import { Observers } from './observers.js';

export const deadStores: ModulePass<undefined> = definePass({
  name: 'dead-stores',
  summary: 'Remove stores, initializers and stack operations whose effect nothing reads.',
  preserves: [fragmentFunctions, uniformityRequired],
  runModule(module, { analyses, settings }) {
    const observers = new Observers(analyses, settings.scratch);
    return module.functions.filter((fn) => {
      const changed = settings.scratch.length > 0 && removeScratchTexels(fn, observers);
      const traffic = analyses.get(memoryTraffic, fn);
      const hasWrites = traffic.stores + traffic.initializers + traffic.stackWrites > 0;
      return (hasWrites && traffic.isTractable(analyses) && removeDeadWrites(fn, observers)) || changed;
    });
  },
});

function isRemovableWrite(fn: IrFunction, inst: Value): boolean {
  switch (fn.op(inst)) {
    case Op.Store:
    case Op.StackPush:
    case Op.StackPop:
    case Op.StackAccumulate:
      return true;
    case Op.Variable:
      return fn.argCount(inst) > 0;
    default:
      return false;
  }
}

function removeScratchTexels(fn: IrFunction, observers: Observers): boolean {
  const dead = fn.insts().filter((inst) => {
    const global = fn.op(inst) === Op.TextureStore ? fn.globalOf(rootOf(fn, fn.arg(inst, 0))) : undefined;
    return global !== undefined && !observers.isEverRead(global);
  });
  for (const inst of dead) fn.remove(inst);
  return dead.length > 0;
}

function removeDeadWrites(fn: IrFunction, observers: Observers): boolean {
  const { analyses } = observers;
  const memory = analyses.get(memoryAccesses, fn);
  const { roots } = memory.locations;
  const isUnread = roots.map(({ global }) => global !== undefined && !observers.isEverRead(global));
  const isKept = (root: Root): boolean => !isUnread[root.ordinal] && observers.isLiveAtExit(fn, root);
  const hasStacks = roots.some(({ type }) => type.kind === 'stack');
  const overwrites = ({ mode }: MemoryAccess): boolean => (mode & AccessMode.Overwrite) !== 0;
  if (!hasStacks && roots.every(isKept) && !hasNestedPair(memory, overwrites)) return false;

  const live = new LiveVariables(memory, isKept);
  const isDead = ({ inst, location }: MemoryAccess): boolean => {
    const { root } = location;
    if (isUnread[root.ordinal]) return true;
    if (live.isLive(location)) return false;
    // By WGSL's rules, assigning all of a variable makes it uniform again, whichever parts are then read.
    const resets = location === root && root.space === 'function' && fn.op(inst) === Op.Store;
    // Dawn also reads a pointer parameter at the end of the function's text, even if every path has returned by then.
    const isLookedAt = resets && (live.isReadAgain(root) || fn.op(root.value) === Op.Param);
    return !(isLookedAt && analyses.getModule(uniformityRequired));
  };
  let changed = false;
  const visit = (access: MemoryAccess): void => {
    const { inst, location } = access;
    if (!isRemovableWrite(fn, inst) || (fn.op(inst) === Op.StackPush && location.parent) || !isDead(access))
      return;
    if (fn.op(inst) === Op.Variable) fn.setArgs(inst, []);
    else fn.remove(inst);
    changed = true;
  };
  for (let block = 0; block < fn.blockCount; block++) live.scan(block, visit);
  return (hasStacks && removeUnreadEntries(memory)) || changed;
}

/** Removes each push that its block pops again unread, though the stack under it stays in use. */
function removeUnreadEntries(memory: MemoryAccesses): boolean {
  const { fn } = memory;
  let changed = false;
  for (let block = 0; block < fn.blockCount; block++) {
    // For each entry that this block has pushed, its operations so far, or nothing once it has been read.
    const pushed = new Map<Root, (Value[] | undefined)[]>();
    for (const { inst, location } of memory.inBlock(block)) {
      const op = fn.op(inst);
      if (location.root.type.kind !== 'stack' || op === Op.Removed) continue;
      const entries = pushed.get(location.root) ?? [];
      pushed.set(location.root, entries);
      if (op === Op.StackPush) {
        if (!location.parent) entries.push([inst]);
      } else if (op === Op.StackAccumulate) entries.at(-1)?.push(inst);
      else if (op === Op.StackPop) {
        const unread = entries.pop();
        if (!unread) continue;
        for (const dead of [...unread, inst]) fn.remove(dead);
        changed = true;
      } else if (op === Op.Call || op === Op.StackCreate) entries.length = 0;
      else if (entries.length > 0) entries[entries.length - 1] = undefined;
    }
  }
  return changed;
}
