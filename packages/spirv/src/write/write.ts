import { type Global, type IrFunction, type IrModule, isResource, NONE, Op } from '@lanewise/ir';
import { structure } from '@lanewise/structure';
import { Calls } from './calls.js';
import type { Ref } from './emitter.js';
import { type EntryWriter, specialiseWorkgroupSize } from './entry-point.js';
import { inexpressible } from './errors.js';
import { FunctionWriter, writeKillFunction } from './function.js';
import { Globals } from './globals.js';

/** What a function's own instructions name. */
interface Mentions {
  readonly globals: Set<Global>;
  readonly callees: Set<IrFunction>;
  ordersResources: boolean;
}

function mentionsOf(fn: IrFunction): Mentions {
  const mentions: Mentions = { globals: new Set(), callees: new Set(), ordersResources: false };
  for (let block = 0; block < fn.blockCount; block++) {
    for (let inst = fn.first(block); inst !== NONE; inst = fn.next(inst)) {
      const op = fn.op(inst);
      if (op === Op.Call) mentions.callees.add(fn.callee(inst));
      mentions.ordersResources ||= op === Op.StorageBarrier || op === Op.TextureBarrier;
      for (let i = 0; i < fn.argCount(inst); i++) {
        const global = fn.globalOf(fn.arg(inst, i));
        if (global) mentions.globals.add(global);
      }
    }
  }
  return mentions;
}

function globalsReached(entry: IrFunction, mentions: ReadonlyMap<IrFunction, Mentions>): Set<Global> {
  const reached = new Set([entry]);
  const used = new Set<Global>();
  for (const fn of reached) {
    const { callees, globals } = mentions.get(fn) as Mentions;
    for (const callee of callees) reached.add(callee);
    for (const global of globals) used.add(global);
  }
  return used;
}

/**
 * Writes a module as SPIR-V 1.3 for Vulkan 1.1, or as the version that it was read from `forVulkan`, with WGSL's run-time rules kept wherever an operation is not
 * `Flag.Unguarded`. A function without merge marks is given them.
 * @throws CompileError for a module with no entry point, an external texture, or a size that SPIR-V cannot compute.
 */
export function writeSpirv(module: IrModule): Uint32Array {
  const { entryPoints, functions } = module;
  if (entryPoints.length === 0) inexpressible('a module with no entry point');
  for (const fn of functions) if (!fn.structured) structure(fn);
  const mentions = new Map(functions.map((fn) => [fn, mentionsOf(fn)]));
  const globals = new Globals(
    module,
    [...mentions.values()].some((each) => each.ordersResources),
  );
  globals.assembler.mayContract = !module.guarantees.includes('no_contraction');
  for (const global of module.globals) if (isResource(global)) globals.place(global);

  const calls = new Calls();
  const workgroupSizes = new Map<IrFunction, Ref[]>();
  for (const fn of entryPoints)
    calls.instances.push({ fn, id: globals.assembler.newId(), parameters: [], args: [] });
  const entries = new Map<EntryWriter, number>();
  for (const instance of calls.instances) {
    const writer = new FunctionWriter(globals, calls, instance);
    writer.entry?.prepare(globalsReached(instance.fn, mentions));
    writer.write();
    if (writer.entry) entries.set(writer.entry, instance.id);
  }
  writeKillFunction(globals);
  for (const [entry, id] of entries) {
    const sizes = entry.finish(id);
    if (sizes) workgroupSizes.set(entry.fn, sizes);
  }
  specialiseWorkgroupSize(globals, workgroupSizes);
  return globals.assembler.finish();
}
