import type { Fault, Run, Site } from '@lanewise/interpreter';
import { VOID } from '@lanewise/ir';
import type { Mismatch } from '../outputs.js';

const isWrite = ({ fn, inst }: Site): boolean => fn.type(inst) === VOID;

/** How much of a run a fault leaves undefined. */
const enum Reach {
  /** The values that come from the instruction. A compiler may add such a fault if nothing uses them. */
  Values,
  /** The memory that two writes race for. */
  Memory,
  Everything,
}

function reachOf(fault: Fault): Reach {
  if (fault.kind === 'out-of-bounds' || fault.kind === 'inactive-invocation') return Reach.Values;
  return fault.other && isWrite(fault) && isWrite(fault.other) ? Reach.Memory : Reach.Everything;
}

/** A fault after which nothing about the run is defined. */
export const poisonOf = ({ faults }: Run): Fault | undefined =>
  faults.find((fault) => reachOf(fault) === Reach.Everything);

export const faultText = ({ message, location }: Fault): string =>
  location ? `line ${location.line}: ${message}` : message;

/** A fault of `b` that reaches further than any of `a`. Lockstep can hide it from the results. */
export function gainedFault(
  a: Pick<Run, 'faults'>,
  b: Pick<Run, 'faults'>,
  allowUnguarded = false,
): Mismatch | undefined {
  const known = a.faults.reduce((reach, fault) => Math.max(reach, reachOf(fault)), Reach.Values);
  const fault = b.faults.find(
    (found) => reachOf(found) > known && !(allowUnguarded && found.kind === 'undefined-behavior'),
  );
  return fault && { where: fault.kind.replace('-', ' '), a: 'none', b: faultText(fault) };
}
