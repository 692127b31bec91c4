// Lints from reaching definitions, on the IR as it is lowered, in which every `var` is still memory.
import {
  AccessMode,
  AnalysisCache,
  type MemoryAccess,
  memoryAccesses,
  type Root,
  reachingDefinitions,
} from '@lanewise/analysis';
import { type IrFunction, type IrModule, NONE, Op, type Value } from '@lanewise/ir';
import type { Finding } from './unused.js';

/** Reaching definitions take a table of blocks by accesses. At this size it is about 100 MB. */
const MAX_CELLS = 2 ** 29;

/** Whether `fn` sees all that one invocation does to a variable, from its start to its end. */
function isOwnedBy(fn: IrFunction, { global, value }: Root): boolean {
  return global ? fn.entryPoint !== undefined && global.space === 'private' : fn.op(value) === Op.Variable;
}

/** Assigning to some of a vector's components loads the rest, which the author did not write as a read. */
function isPartOfStore(fn: IrFunction, load: Value): boolean {
  for (
    let inst = fn.next(load);
    inst !== NONE && fn.spanStart(inst) === fn.spanStart(load) && fn.spanEnd(inst) === fn.spanEnd(load);
    inst = fn.next(inst)
  )
    if (fn.op(inst) === Op.Store) return true;
  return false;
}

function lintFunction(fn: IrFunction, analyses: AnalysisCache): Finding[] {
  const memory = analyses.get(memoryAccesses, fn);
  if (memory.count * fn.blockCount > MAX_CELLS) {
    const message = `'${fn.name}' is too large to be searched for dead stores and reads of zero`;
    return [
      { severity: 'info', code: 'not-linted', message, start: fn.span?.start ?? 0, end: fn.span?.end ?? 0 },
    ];
  }
  const reaching = analyses.get(reachingDefinitions, fn);
  const accesses = Array.from({ length: fn.blockCount }, (_, block) => memory.inBlock(block))
    .flat()
    .filter(({ location }) => isOwnedBy(fn, location.root));
  const findings: Finding[] = [];
  const report = (
    { inst, location: { root } }: MemoryAccess,
    code: string,
    describe: (name: string) => string,
  ): void => {
    const message = describe(`'${root.global?.name ?? fn.nameOf(root.value)}'`);
    findings.push({ code, message, start: fn.spanStart(inst), end: fn.spanEnd(inst) });
  };

  const isRead = new Set<Value>();
  const visit = (access: MemoryAccess): void => {
    if (!(access.mode & AccessMode.Read) || !isOwnedBy(fn, access.location.root)) return;
    const writes = reaching.writesTo(access.location);
    for (const write of writes) isRead.add(write);
    const isZero = (write: Value): boolean => fn.op(write) === Op.Variable && fn.argCount(write) === 0;
    const startsAsZero = access.location.root.global?.initializer === undefined;
    if (
      fn.op(access.inst) === Op.Load &&
      startsAsZero &&
      writes.every(isZero) &&
      !isPartOfStore(fn, access.inst)
    )
      report(
        access,
        'reads-initial-zero',
        (name) =>
          `nothing has written to ${access.location.parent ? `this part of ${name}` : name}, so it is always zero here`,
      );
  };
  for (let block = 0; block < fn.blockCount; block++) reaching.scan(block, visit);

  // A constant initializer is often there only to give a type, and an unused variable has a warning of its own.
  const isAssigned = new Set(
    accesses.filter(({ inst }) => fn.op(inst) === Op.Store).map(({ location }) => location.root),
  );
  for (const access of accesses) {
    const { inst, value, location } = access;
    const isComputedStart =
      fn.op(inst) === Op.Variable &&
      fn.argCount(inst) > 0 &&
      fn.isInstruction(value) &&
      isAssigned.has(location.root);
    if ((fn.op(inst) === Op.Store || isComputedStart) && !isRead.has(inst))
      report(access, 'dead-store', (name) => `nothing reads the value that this gives to ${name}`);
  }
  return findings;
}

/** Stores that nothing reads, and reads that only a variable's initial zero reaches. */
export function storeFindings(module: IrModule): Finding[] {
  const analyses = new AnalysisCache(module);
  return module.functions
    .filter((fn) => fn.entryPoint || fn.valuesOf(Op.Variable).length > 0)
    .flatMap((fn) => lintFunction(fn, analyses));
}
