import { select } from '@lanewise/conformance';
import { benchmark, divergentLoops, timeBoth } from '@lanewise/fuzz';
import { algorithms } from '../algorithms.js';
import { openBrowser } from '../chromium.js';
import { cellsOr, fileOf, probe } from '../processes.js';
import { megabytes, ms, printTable, type Section, type Settings, times } from '../section.js';
import { sum } from '../timing.js';

const SIZES = [3000, 30000];

async function measureAlone(settings: Settings): Promise<void> {
  const files = SIZES.map((size) => fileOf(String(size)));
  const rows: string[][] = [];
  const browser = await openBrowser();
  try {
    for (const { name } of select([...algorithms], settings)) {
      const cells = await cellsOr(async () => {
        const [small, large] = probe('growth', name, settings, files);
        const calls = files.map((file) => probe('calls', name, settings, [file]));
        const inPage = [
          await browser.time(name, String(SIZES[0])),
          await browser.time(name, String(SIZES[1])),
        ];
        return [
          `${ms(small.time)}, ${ms(large.time)}`,
          calls.map(({ first }) => ms(first)).join(', '),
          inPage.map(ms).join(', '),
          calls.map(({ peak }) => megabytes(peak)).join(', '),
          times(large.time / small.time),
          times(large.allocated / small.allocated),
        ];
      });
      rows.push([name, ...cells]);
    }
  } finally {
    await browser.close();
  }
  printTable(
    'Algorithm packages, on 3,000 blocks and on 30,000',
    ['Work', 'Warm, ms', 'First call, ms', 'Chromium, ms', 'Peak heap, MiB', 'Time', 'Memory'],
    rows,
  );
}

export const algorithmPackages: Section = {
  summary: 'each algorithm package alone, and uniformity and allocation against LLVM',
  async run(settings) {
    await measureAlone(settings);

    const versus = (work: string, size: string, ours: number, llvm: number): string[] => [
      work,
      size,
      ms(ours),
      ms(llvm),
      times(llvm / ours),
    ];
    const uniformity = SIZES.map((size) => {
      const { ours, llvm } = timeBoth(divergentLoops(size), settings.rounds);
      return versus('uniformity, with dominators and cycles', `${size} blocks`, ours, llvm);
    });
    const allocation = benchmark([10_000, 100_000], true).map(({ instructions, milliseconds, llvm }) =>
      versus(
        'regalloc, with live ranges and coalescing',
        `${instructions} instructions`,
        milliseconds,
        sum([...(llvm?.values() ?? [])]),
      ),
    );
    printTable(
      'Against LLVM 22',
      ['Work', 'Size', 'Lanewise, ms', 'LLVM, ms', 'Speed-up'],
      [...uniformity, ...allocation],
    );
  },
};
