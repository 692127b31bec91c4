/** Says what is wrong with a line, and what to do about it. */
import { partType, type SourceLocation, strideOf } from '@lanewise/ir';
import { BANKS, SECTOR_BYTES, WEIGHTS, WORD_BYTES } from './model.js';
import type { AccessCounts } from './profiler.js';
import type { Problem } from './result.js';

/** A request may cost this many times its least before it is worth a word. One that is only misaligned stays below it. */
const TOLERATED = 1.5;
const BUSY_ENOUGH = 0.75;

/** To two decimals at most. */
export const rounded = (value: number): number => Math.round(value * 100) / 100;

const ACCESS_NAMES = { read: 'read of', write: 'write to', atomic: 'atomic update of' } as const;

/** Whether the access picks one member of each element, so that lanes are a whole struct apart. */
function picksMember({ fn, inst, stride }: AccessCounts): boolean {
  for (let pointer = fn.arg(inst, 0); fn.isInstruction(pointer); pointer = fn.arg(pointer, 0)) {
    const base = fn.type(fn.arg(pointer, 0));
    const element =
      base.kind === 'pointer' && base.element.kind === 'array' ? partType(base.element, 0) : undefined;
    if (element && element.kind !== 'scalar' && strideOf(element) === stride) return true;
  }
  return false;
}

function coalescingRemedy(access: AccessCounts): string {
  const { stride = 0, size, space, variable } = access;
  if (space === 'uniform')
    return `A uniform buffer is fastest when all lanes read one address. Make '${variable}' a storage buffer, in the order of the lanes.`;
  if (stride > size && picksMember(access))
    return `Each lane takes ${size} bytes of an element of ${stride}. Keep that member in an array of its own, or load whole elements.`;
  if (stride >= SECTOR_BYTES || stride > size)
    return `Neighbouring lanes are ${stride} bytes apart. Let local_invocation_id.x pick neighbouring elements, or pass the data through a tile in workgroup memory.`;
  return 'The lanes of a subgroup are in several places. Widen the workgroup along x, or order the data so that neighbouring lanes use neighbouring elements.';
}

function bankRemedy({ stride = 0, size, variable }: AccessCounts): string {
  const words = stride / WORD_BYTES;
  return stride > size && words % 2 === 0
    ? `Neighbouring lanes are ${words} words apart, and there are ${BANKS} banks. Pad each row of '${variable}' by one element, or let neighbouring lanes use neighbouring elements.`
    : `Lay '${variable}' out so that the lanes of a subgroup use neighbouring words, or pad its rows by one element.`;
}

export function accessProblems(access: AccessCounts, location: SourceLocation): Problem[] {
  const { variable, space, kind, requests, actual, least, contention } = access;
  const subject = `this ${ACCESS_NAMES[kind]} '${variable}'`;
  const problems: Problem[] = [];
  if (actual > TOLERATED * least && space === 'workgroup') {
    const ways = `${rounded(actual / least)}`;
    const message = `${subject} has ${/^(8|11|18)\b/.test(ways) ? 'an' : 'a'} ${ways}-way bank conflict`;
    problems.push({
      ...location,
      kind: 'bank-conflict',
      message,
      remedy: bankRemedy(access),
      waste: (actual - least) * WEIGHTS.bankPass,
    });
  } else if (actual > TOLERATED * least && actual - least > requests / 2) {
    const message = `${subject} touches ${rounded(actual / requests)} sectors for each subgroup, where ${rounded(least / requests)} would do`;
    problems.push({
      ...location,
      kind: 'uncoalesced',
      message,
      remedy: coalescingRemedy(access),
      waste: (actual - least) * WEIGHTS.sector,
    });
  }
  if (contention > 2 * TOLERATED * requests) {
    const isLocal = space === 'workgroup';
    problems.push({
      ...location,
      kind: 'atomic-contention',
      message: `${subject} has ${rounded(contention / requests)} lanes of a subgroup at one address, and they take turns`,
      remedy: isLocal
        ? 'Combine the values within each subgroup first, as with subgroupAdd, or keep several copies of the counter.'
        : 'Combine the values in workgroup memory or with subgroupAdd first, and let one invocation update the buffer.',
      waste: (contention - requests) * (isLocal ? WEIGHTS.workgroupAtomic : WEIGHTS.storageAtomic),
    });
  }
  return problems;
}

/** `share` of the invocations of a subgroup were active, over so many instructions. */
export function divergenceProblems(location: SourceLocation, share: number, instructions: number): Problem[] {
  if (share >= BUSY_ENOUGH) return [];
  return [
    {
      ...location,
      kind: 'idle-lanes',
      message: `only ${Math.round(100 * share)}% of a subgroup's invocations run this line together`,
      remedy:
        'Let neighbouring invocations take the same branches and the same number of turns, or pack the active ones together.',
      waste: Math.round(instructions * (1 - share) * WEIGHTS.instruction),
    },
  ];
}

/** A workgroup of `width` invocations leaves lanes of its last subgroup empty, over so many instructions. */
export function sizeProblems(
  location: SourceLocation,
  width: number,
  subgroupSize: number,
  instructions: number,
): Problem[] {
  const share = width / (Math.ceil(width / subgroupSize) * subgroupSize);
  if (share >= BUSY_ENOUGH) return [];
  return [
    {
      ...location,
      kind: 'idle-lanes',
      message: `a workgroup of ${width} fills only ${Math.round(100 * share)}% of the lanes of its subgroups`,
      remedy: `Make the size of the workgroup a multiple of ${subgroupSize}.`,
      waste: Math.round(instructions * (1 - share) * WEIGHTS.instruction),
    },
  ];
}
