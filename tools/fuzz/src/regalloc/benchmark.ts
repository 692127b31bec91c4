import { runProgram } from '@lanewise/oracles';
import { allocate, checkAllocation, type RegisterFile } from '@lanewise/regalloc';
import { generateKernel, type Kernel } from './kernel.js';

/** The registers that the kernel asks of LLVM for gfx1030. */
const FILE: RegisterFile = {
  categories: [
    { name: 'v', count: 128 },
    { name: 's', count: 106 },
  ],
};

/** Only these count for LLVM: not its live variables, slot indexes, phi elimination or rewriting. */
const LLVM_PASSES = ['Live Interval Analysis', 'Register Coalescer', 'Greedy Register Allocator'];

/** `cpu` suits a busy machine. It counts against us the threads that collect garbage and compile. */
export type Clock = 'wall' | 'cpu';

function now(clock: Clock): number {
  const { user, system } = process.cpuUsage();
  return clock === 'wall' ? performance.now() : (user + system) / 1000;
}

const WARM_UP_RUNS = 3;
const TIMED_RUNS = 11;

export interface Timing {
  readonly instructions: number;
  readonly blocks: number;
  readonly registers: number;
  /** The median of warm runs, for live ranges, coalescing and allocation. */
  readonly milliseconds: number;
  /** Time by pass, if LLVM was asked. */
  readonly llvm: ReadonlyMap<string, number> | undefined;
}

/** Times kernels of several sizes. They take turns, so that all meet the same compiled code and the same noise. */
export function benchmark(sizes: readonly number[], withLlvm: boolean, clock: Clock = 'wall'): Timing[] {
  const kernels = sizes.map((size) => generateKernel(size));
  const samples = kernels.map((): number[] => []);
  for (let run = -WARM_UP_RUNS; run < TIMED_RUNS; run++) {
    for (const [index, { program }] of kernels.entries()) {
      const start = now(clock);
      allocate(program, FILE);
      if (run >= 0) samples[index].push(now(clock) - start);
    }
  }
  return kernels.map((kernel, index) => {
    const { allocation, stats } = allocate(kernel.program, FILE);
    checkAllocation(kernel.program, FILE, allocation);
    return {
      instructions: kernel.instructionCount,
      blocks: kernel.program.blocks.length,
      registers: stats.registersUsed[0],
      milliseconds: samples[index].sort((a, b) => a - b)[TIMED_RUNS >> 1],
      llvm: withLlvm ? timeLlvm(kernel, clock) : undefined,
    };
  });
}

export function timeLlvm({ llvm }: Kernel, clock: Clock = 'wall'): Map<string, number> {
  const flags = ['-march=amdgcn', '-mcpu=gfx1030', '-time-passes', '-filetype=null'];
  const { ok, stderr } = runProgram('llc', flags, llvm);
  if (!ok) throw new Error(`llc failed: ${stderr}`);
  // The last two columns before a pass's name are its processor and wall times. A pass that runs again gets a `#2`.
  const rows = [
    ...stderr.matchAll(
      /(\d+\.\d+) \( *[\d.]+%\) +(\d+\.\d+) \( *[\d.]+%\) +(?:\d+ +)?([A-Z][^#\n]*?)(?: #\d+)?$/gm,
    ),
  ];
  return new Map(
    LLVM_PASSES.map((pass) => {
      const times = rows
        .filter((row) => row[3] === pass)
        .map((row) => 1000 * Number(row[clock === 'cpu' ? 1 : 2]));
      if (times.length === 0) throw new Error(`llc reported no time for ${pass}`);
      return [pass, times.reduce((total, time) => total + time)];
    }),
  );
}
