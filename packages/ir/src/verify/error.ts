import type { IrFunction } from '../function.js';
import { LocalNames } from '../text/names.js';
import { printInstruction } from '../text/print.js';
import { type Block, NONE, type Value } from '../value-table.js';

function describePlace(fn: IrFunction, block: Block, inst: Value): string {
  const where = `in @${fn.name}`;
  if (block === NONE) return where;
  const label = `${where}, block ${new LocalNames(fn).block(block)}`;
  return inst === NONE ? label : `${label}, at '${printInstruction(fn, inst)}'`;
}

/** A broken rule of the IR. The message names places as `printFunction` does. */
export class IrError extends Error {
  override readonly name = 'IrError';

  constructor(
    readonly rule: string,
    readonly fn?: IrFunction,
    readonly block: Block = NONE,
    readonly inst: Value = NONE,
  ) {
    super(fn ? `${describePlace(fn, block, inst)}: ${rule}` : rule);
  }
}
