import { liveRanges, NONE, type Program, ProgramBuilder, registerPressure } from '@lanewise/liveness';
import { type AllocationStats, allocate, checkAllocation } from '@lanewise/regalloc';
import type { Node } from './to-ssa.js';
import type { Toy } from './toy.js';

/** Both packages read one description of the program. Its values have the ids of the nodes. */
function describe(toy: Toy, nodes: readonly Node[]): Program {
  const builder = new ProgramBuilder();
  for (const { name } of nodes) builder.value(0, { name });
  builder.routine(toy);
  for (let block = 0; block < toy.blockCount; block++) {
    builder.block(block);
    nodes.forEach(({ name, op, operands, block: home }, id) => {
      if (home !== block) return;
      if (op === 'phi') builder.phi(id, operands);
      else if (op === 'copy') builder.copy(id, operands[0]);
      else if (op === 'branch') builder.branch(operands);
      else builder.instruction(name ? id : NONE, operands);
    });
  }
  return builder.finish();
}

/** With `@lanewise/liveness`: the most values that are live at once. */
export const peakPressure = (toy: Toy, nodes: readonly Node[]): number =>
  registerPressure(liveRanges(describe(toy, nodes), { phiCopies: 'on-edge' })).peak.registers[0];

/** With `@lanewise/regalloc`: what it costs to run on a machine with `count` registers. */
export function allocateRegisters(toy: Toy, nodes: readonly Node[], count: number): AllocationStats {
  const program = describe(toy, nodes);
  const file = { categories: [{ name: 'r', count }] };
  const { allocation, stats } = allocate(program, file);
  checkAllocation(program, file, allocation);
  return stats;
}
