/** The parameters of entry points. */

import { type Datum, type IoAttributes, stageValuesOf, type Type } from '@lanewise/ir';
import type { Column } from './columns/file.js';
import type { Machine } from './machine.js';
import { type Lanes, RunError, type StageInput } from './options.js';
import type { Routine } from './routine.js';

function subgroupBuiltin({ subgroupSize, width }: Machine, builtin: string, lane: number): Datum | undefined {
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

/** How far apart neighbours along each axis are, when a grid of this size is numbered in order. */
const stridesOf = ([x, y]: readonly number[]): number[] => [1, x, x * y];

/** One scalar of a compute shader's inputs. Each is the sum of a share of the workgroup and one of the lane. */
interface ComputeInput {
  readonly column: Column;
  readonly ofGroup: (group: number) => number;
  readonly ofLane: Int32Array;
}

/** The inputs of one dispatch. */
export class ComputeInputs {
  readonly #inputs: ComputeInput[] = [];

  constructor(
    readonly routine: Routine,
    readonly size: readonly number[],
    readonly groups: readonly number[],
  ) {
    const { fn, machine } = routine;
    fn.params.forEach((param, i) => {
      const { type, columns } = routine.register(param);
      let next = 0;
      for (const part of stageValuesOf('', type, fn.paramIo[i])) {
        for (let axis = 0; axis < (part.type.count || 1); axis++) {
          const [ofGroup, share] = this.#shares(part.io.builtin ?? '', axis);
          const ofLane = new Int32Array(machine.width);
          for (let lane = 0; lane < ofLane.length; lane++) ofLane[lane] = share(lane);
          this.#inputs.push({ column: columns[next++], ofGroup, ofLane });
        }
      }
    });
  }

  #shares(
    builtin: string,
    axis: number,
  ): [ofGroup: (group: number) => number, ofLane: (lane: number) => number] {
    const { size, groups } = this;
    const { machine } = this.routine;
    const coordinate = (grid: readonly number[], along = axis): ((index: number) => number) => {
      const stride = stridesOf(grid)[along];
      return (index) => Math.floor(index / stride) % grid[along];
    };
    const none = (): number => 0;
    switch (builtin) {
      case 'local_invocation_index':
        return [none, (lane) => lane];
      case 'local_invocation_id':
        return [none, coordinate(size)];
      case 'workgroup_index':
        return [(group) => group, none];
      case 'workgroup_id':
        return [coordinate(groups), none];
      case 'num_workgroups':
        return [() => groups[axis], none];
      case 'global_invocation_id':
        return [(group) => coordinate(groups)(group) * size[axis], coordinate(size)];
      case 'global_invocation_index': {
        const strides = stridesOf(size.map((count, i) => count * groups[i]));
        return [
          (group) =>
            strides.reduce((sum, stride, i) => sum + coordinate(groups, i)(group) * size[i] * stride, 0),
          (lane) => strides.reduce((sum, stride, i) => sum + coordinate(size, i)(lane) * stride, 0),
        ];
      }
      default:
        if (subgroupBuiltin(machine, builtin, 0) === undefined)
          throw new RunError(`a compute shader has no input '${builtin}'`);
        return [none, (lane) => subgroupBuiltin(machine, builtin, lane) as number];
    }
  }

  /** Sets the parameters for the workgroup with this number. */
  set(group: number): void {
    const { ints } = this.routine.machine.file;
    for (const { column, ofGroup, ofLane } of this.#inputs) {
      const share = ofGroup(group);
      for (let lane = 0; lane < ofLane.length; lane++) ints[column + lane] = share + ofLane[lane];
    }
  }
}

const NO_ATTRIBUTES: IoAttributes = {};

/** Sets the parameters of a vertex or fragment shader, for the batch that its machine has started. */
export function setStageInputs(routine: Routine, lanes: Lanes, input: StageInput): void {
  const { fn, machine } = routine;
  const read = (lane: number, type: Type, io: IoAttributes = NO_ATTRIBUTES): Datum =>
    (io.builtin ? subgroupBuiltin(machine, io.builtin, lane) : undefined) ??
    input(machine.firstInvocation + lane, io, type);
  for (let i = 0; i < fn.params.length; i++) {
    const register = routine.register(fn.params[i]);
    const { type } = register;
    for (const lane of lanes) {
      if (type.kind !== 'struct') register.set(lane, read(lane, type, fn.paramIo[i]));
      else {
        const members: Datum[] = [];
        for (const member of type.members) members.push(read(lane, member.type, member.io));
        register.set(lane, members);
      }
    }
  }
}
