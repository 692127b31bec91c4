// The process in which one measurement is made, so that none inherits another's compiled code or heap.
// Usage: probe.js <mode> <feature> <clock> <files...>; it prints one JSON value.
import { readFileSync } from 'node:fs';
import { GCProfiler, getHeapStatistics } from 'node:v8';
import { type Source, WARM_UP_MILLISECONDS, type Work, warmTime } from './features.js';
import { otherFeatures } from './tenfold.js';
import { median, now } from './timing.js';
import { loadWork } from './workloads.js';

const [mode, featureName, clockName, ...files] = process.argv.slice(2);
const clockKind = clockName === 'cpu' ? 'cpu' : 'wall';
const clock = (): number => now(clockKind);
const sources = files.map(
  (file): Source =>
    file.endsWith('.spv')
      ? new Uint32Array(new Uint8Array(readFileSync(file)).buffer)
      : readFileSync(file, 'utf8'),
);

/** The heap and the typed arrays outside it. */
function memoryInUse(): number {
  const { used_heap_size, external_memory } = getHeapStatistics();
  return used_heap_size + external_memory;
}

function settledMemory(): number {
  // The second collection frees what the first one's finalisers let go.
  globalThis.gc?.();
  globalThis.gc?.();
  return memoryInUse();
}

interface Cost {
  time: number;
  /** All the bytes that it allocates, and the most in use at once. */
  allocated: number;
  peak: number;
}

/** Times `work`, and watches the collector meanwhile. */
function costOf(work: () => unknown): Cost {
  const profiler = new GCProfiler();
  profiler.start();
  const [start, started] = [memoryInUse(), clock()];
  work();
  const time = clock() - started;
  const end = memoryInUse();
  let [allocated, peak] = [end - start, end];
  for (const { beforeGC, afterGC } of profiler.stop().statistics) {
    const [before, after] = [beforeGC, afterGC].map(
      ({ heapStatistics }) => heapStatistics.usedHeapSize + heapStatistics.externalMemory,
    );
    allocated += before - after;
    peak = Math.max(peak, before);
  }
  return { time, allocated, peak };
}

function costFromSettled(work: () => unknown): Cost {
  settledMemory();
  return costOf(work);
}

const SMALL_WARM_UP_MILLISECONDS = 500;
const TURNS_MILLISECONDS = 2000;

/**
 * The cost of a job and of one ten times its size. In each turn the large one runs between five small ones and five
 * more, so both bear their share of collecting garbage. The first half of the turns are a warm-up.
 */
function costTenfold(small: () => unknown, large: () => unknown): Omit<Cost, 'peak'>[] {
  warmTime(small, SMALL_WARM_UP_MILLISECONDS, clock);
  const fiveSmall = (): void => {
    for (let call = 0; call < 5; call++) small();
  };
  const turns: Record<'before' | 'whole' | 'after', Cost>[] = [];
  for (const start = clock(); turns.length < 2 || clock() - start < TURNS_MILLISECONDS; )
    turns.push({ before: costOf(fiveSmall), whole: costOf(large), after: costOf(fiveSmall) });
  const later = turns.slice(turns.length >> 1);
  const tenth = (of: keyof Cost): number =>
    median(later.map(({ before, after }) => (before[of] + after[of]) / 10));
  const whole = (of: keyof Cost): number => median(later.map((turn) => turn.whole[of]));
  return [tenth, whole].map((measure) => ({ time: measure('time'), allocated: measure('allocated') }));
}

const modes = {
  /** The first call, with the import before it; and then a warm one, with its peak memory. */
  calls(work: Work, start: number) {
    work(sources[0]);
    const first = clock() - start;
    const residentBytes = process.memoryUsage.rss();
    const warm = warmTime(() => work(sources[0]), WARM_UP_MILLISECONDS, clock);
    return { first, residentBytes, warm, peak: costFromSettled(() => work(sources[0])).peak };
  },
  /** Warm time and memory for the first half of the files, and for the second, which are ten times their size. */
  growth(work: Work) {
    const half = sources.length / 2;
    const [small, large] = [sources.slice(0, half), sources.slice(half)].map((some) => () => {
      for (const source of some) work(source);
    });
    return costTenfold(small, large);
  },
  once: (work: Work) => costFromSettled(() => work(sources[0])),
  /** The memory still held after each fifth of 10,000 calls, every one on a text with names of its own. */
  retention(work: Work) {
    return Array.from({ length: 5 }, (_, fifth) => {
      for (let call = fifth * 2000; call < (fifth + 1) * 2000; call++) {
        work(`${sources[call % sources.length]}
struct Extra${call} { values${call}: array<f32, ${call + 1}> }
@group(3) @binding(99) var<storage, read_write> extra${call}: Extra${call};
@compute @workgroup_size(1) fn entry${call}() { extra${call}.values${call}[0] = ${call}.5; }`);
      }
      return settledMemory();
    });
  },
};

export type ProbeModes = typeof modes;

const start = clock();
const work = await (otherFeatures.find(({ name }) => name === featureName)?.load() ?? loadWork(featureName));
console.log(JSON.stringify(modes[mode as keyof ProbeModes](work, start)));
