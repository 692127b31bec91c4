import { compile } from '@lanewise/compiler';
import {
  instructionStarts,
  nagaToWgsl,
  readSpirvApps,
  readSpirvSuite,
  runProgram,
  type SpirvShader,
  spirvOpt,
} from '@lanewise/oracles';
import type { Run } from '../run.js';
import { nagaReads } from './read.js';

const wall = (): number => performance.now();

/** It counts every thread of this process, and barely feels other processes. */
function cpu(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The best time of each contender in milliseconds. They take turns, so that noise falls on all alike. */
function race(now: () => number, rounds: number, ...contenders: (() => unknown)[]): number[] {
  const best = contenders.map(() => Number.POSITIVE_INFINITY);
  for (let round = 0; round < rounds; round++) {
    contenders.forEach((work, i) => {
      const start = now();
      work();
      best[i] = Math.min(best[i], now() - start);
    });
  }
  return best;
}

const line = (subject: string, ours: number, peer: string, theirs: number): string =>
  `  ${subject}: ${ours.toFixed(1)} ms; ${peer} ${theirs.toFixed(1)} ms; ${(theirs / ours).toFixed(2)}× as fast`;

function toWgsl(subject: string, modules: readonly SpirvShader[], rounds: number): void {
  const taken = modules.map(({ words }) => words).filter((words) => nagaReads(words) !== undefined);
  const [ours, theirs] = race(
    cpu,
    rounds,
    () => taken.map((words) => compile(words, { level: 0 })),
    () => taken.map(nagaToWgsl),
  );
  console.log(
    line(
      `to WGSL at -O0, the ${taken.length} ${subject} modules that naga takes, CPU time`,
      ours,
      'naga',
      theirs,
    ),
  );
}

export function speed({ corpus, tally }: Run): void {
  const apps = readSpirvApps(corpus);
  // CPU time counts V8's compiler threads, which stay busy for the first few seconds.
  toWgsl('suite', readSpirvSuite(corpus), 80);
  toWgsl('engine', apps, 500);
  const optimise = (): Uint32Array[] => apps.map(({ words }) => compile(words, { target: 'spirv' }).code);
  race(wall, 40, optimise);
  const [ours, theirs, starting] = race(
    wall,
    10,
    optimise,
    () => apps.map(({ words }) => spirvOpt(words)),
    () => apps.map(() => runProgram('spirv-opt', ['--version'])),
  );
  console.log(
    line('to SPIR-V at -O2, the engine modules', ours, 'spirv-opt -O, less its start-up,', theirs - starting),
  );
  optimise().forEach((words, i) => {
    const [left, peer] = [words, spirvOpt(apps[i].words)].map((module) => instructionStarts(module).length);
    console.log(`  ${apps[i].name}: ${left} instructions; spirv-opt -O leaves ${peer}`);
    tally.record(
      'no more instructions than spirv-opt -O leaves',
      apps[i].name,
      left > peer ? `${left} > ${peer}` : undefined,
    );
  });
}
