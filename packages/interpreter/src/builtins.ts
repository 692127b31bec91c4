/** The built-in inputs that follow from where an invocation is. */
import type { Datum } from '@lanewise/ir';
import type { Machine } from './machine.js';
import { RunError, type StageInput } from './options.js';

export function subgroupBuiltin(
  { subgroupSize, width }: Machine,
  builtin: string,
  lane: number,
): Datum | undefined {
  switch (builtin) {
    case 'subgroup_size':
      return subgroupSize;
    case 'subgroup_invocation_id':
      return lane % subgroupSize;
    case 'subgroup_id':
      return Math.floor(lane / subgroupSize);
    case 'num_subgroups':
      return Math.ceil(width / subgroupSize);
    default:
      return undefined;
  }
}

function coordinates(index: number, size: readonly number[]): number[] {
  const row = Math.floor(index / size[0]);
  const layer = Math.floor(row / size[1]);
  return [index - row * size[0], row - layer * size[1], layer];
}

export function computeInput(size: readonly number[], groups: readonly number[]): StageInput {
  const width = size[0] * size[1] * size[2];
  const globalId = (invocation: number): number[] => {
    const group = coordinates(Math.floor(invocation / width), groups);
    const id = coordinates(invocation % width, size);
    for (let axis = 0; axis < 3; axis++) id[axis] += group[axis] * size[axis];
    return id;
  };
  return (invocation, { builtin }) => {
    switch (builtin) {
      case 'local_invocation_index':
        return invocation % width;
      case 'local_invocation_id':
        return coordinates(invocation % width, size);
      case 'workgroup_index':
        return Math.floor(invocation / width);
      case 'workgroup_id':
        return coordinates(Math.floor(invocation / width), groups);
      case 'num_workgroups':
        return groups;
      case 'global_invocation_id':
        return globalId(invocation);
      case 'global_invocation_index':
        return globalId(invocation).reduceRight((index, x, axis) => index * size[axis] * groups[axis] + x, 0);
      default:
        throw new RunError(`a compute shader has no input '${builtin}'`);
    }
  };
}
