import { cycleForest } from '@lanewise/cfg';
import { seededRandom } from '@lanewise/cfg/testing';
import { callGraph, type Program } from '@lanewise/liveness';
import { randomProgram } from '@lanewise/liveness/testing';
import {
  type Allocation,
  AllocationError,
  allocate,
  checkAllocation,
  type RegisterFile,
} from '@lanewise/regalloc';
import { FAULTS, plantFault, runsCorrectly } from '@lanewise/regalloc/testing';

export const REGISTER_COUNTS = [8, 32, 128] as const;

export interface RandomReport {
  programs: number;
  withCalls: number;
  irreducible: number;
  /** For each register count, the programs that spilled. */
  spilled: number[];
  /** Changed allocations that a run showed to be wrong, and how many of those the checker refused. */
  planted: number;
  caught: number;
  failures: string[];
}

/** Allocates and checks random programs. Each also gets a planted fault at each register count. */
export function checkRandomPrograms(count: number, firstSeed: number): RandomReport {
  const spilled = REGISTER_COUNTS.map(() => 0);
  const report: RandomReport = {
    programs: count,
    withCalls: 0,
    irreducible: 0,
    spilled,
    planted: 0,
    caught: 0,
    failures: [],
  };
  for (let seed = firstSeed; seed < firstSeed + count; seed++) {
    const size = seed % 20 === 0 ? { blocks: 40, instructions: 20 } : {};
    const program = randomProgram(seed, { wide: seed % 4 !== 1, ...size });
    if (callGraph(program).sites.length > 0) report.withCalls++;
    if (program.routines.some(({ graph }) => !cycleForest(graph).reducible)) report.irreducible++;
    for (const [index, registers] of REGISTER_COUNTS.entries()) {
      const file = { categories: [{ count: registers }, { count: registers }] };
      const fail = (reason: string): number =>
        report.failures.push(`seed ${seed}, ${registers} registers: ${reason}`);
      const { allocation, stats } = allocate(program, file, { coalesce: seed % 7 !== 0 });
      if (stats.spilledRegisters > 0) spilled[index]++;
      const refusal = refusalOf(program, file, allocation);
      if (refusal !== undefined) fail(refusal);
      if (!runsEverywhere(program, allocation, seed)) fail('a run read the wrong value');

      const fault = FAULTS[(seed + index) % FAULTS.length];
      const wrong = plantFault(program, allocation, fault, seededRandom(seed));
      if (wrong === undefined || runsEverywhere(program, wrong, seed)) continue;
      report.planted++;
      if (refusalOf(program, file, wrong) === undefined)
        fail(`the checker missed a planted fault (${fault})`);
      else report.caught++;
    }
  }
  return report;
}

function runsEverywhere(program: Program, allocation: Allocation, seed: number): boolean {
  return program.routines.every((_, routine) =>
    runsCorrectly(program, allocation, routine, seededRandom(seed)),
  );
}

/** Why the checker refuses an allocation, if it does. */
export function refusalOf(program: Program, file: RegisterFile, allocation: Allocation): string | undefined {
  try {
    checkAllocation(program, file, allocation);
    return undefined;
  } catch (error) {
    if (error instanceof AllocationError) return error.message;
    throw error;
  }
}
