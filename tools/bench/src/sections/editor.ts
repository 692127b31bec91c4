import type { Shader } from '@lanewise/oracles';
import { LanguageServer } from '../language-server.js';
import { appsOf, megabytes, ms, printTable, type Section, type Settings } from '../section.js';
import { median } from '../timing.js';

/** It is typed a key at a time, which gives errors until it is whole. As many spaces follow, and then all is deleted. */
const TYPED = '_ = normalize(vec3f(1)).xy;';
const EDITS = 10_000;

/** The edits of one round, at the start of the shader's last statement that stands on a line of its own. */
function editsOf(server: LanguageServer, { source }: Shader) {
  const line = source.split('\n').findLastIndex((text) => /^\s+[\w.]+.*[ (].*;\s*$/.test(text));
  const at = (character: number) => ({ line, character });
  const keys = [...TYPED, ...' '.repeat(TYPED.length)];
  return [
    ...keys.map((key, i) => ({
      cursor: at(i + 1),
      isValid: i >= TYPED.length - 1,
      make: () => server.replace(at(i), at(i), key),
    })),
    { cursor: at(0), isValid: true, make: () => server.replace(at(0), at(keys.length), '') },
  ];
}

async function latencies(shader: Shader, { clock, rounds }: Settings): Promise<string[]> {
  const server = new LanguageServer();
  const now = async (): Promise<number> =>
    clock === 'wall' ? performance.now() : (await server.usage()).cpu;
  const timed = async (work: () => Promise<unknown>): Promise<number> => {
    const start = await now();
    await work();
    return (await now()) - start;
  };
  const first = await timed(() => server.open(shader.source));
  const [valid, faulty, completion, hover]: number[][] = [[], [], [], []];
  for (let round = 0; round < rounds; round++) {
    for (const { cursor, isValid, make } of editsOf(server, shader)) {
      (isValid ? valid : faulty).push(await timed(make));
      const word = {
        ...cursor,
        character: Math.min(Math.max(cursor.character - 1, 0), TYPED.indexOf('(') - 1),
      };
      completion.push(await timed(() => server.ask('completion', cursor)));
      hover.push(await timed(() => server.ask('hover', word)));
    }
  }
  const slow = await timed(() => server.slowHints());
  server.stop();
  const spread = (values: number[]): string =>
    `${ms(median(values))}, ${ms(values.toSorted((a, b) => a - b)[Math.floor(values.length * 0.95)])}`;
  return [
    `${Math.round(shader.source.length / 1000)} KB`,
    ms(first),
    ...[valid, faulty, completion, hover].map(spread),
    ms(slow),
  ];
}

async function memory(shader: Shader): Promise<string[][]> {
  const server = new LanguageServer();
  await server.open(shader.source);
  const edits = editsOf(server, shader);
  const rows: string[][] = [];
  for (let done = 1; done <= EDITS; done++) {
    const { cursor, make } = edits[(done - 1) % edits.length];
    await make();
    await server.ask(done % 2 ? 'hover' : 'completion', cursor);
    if (done % (EDITS / 5) === 0) rows.push([String(done), megabytes((await server.usage(true)).bytes)]);
  }
  server.stop();
  return rows;
}

export const editor: Section = {
  summary: "the language server's latency as keys are typed, and its memory over 10,000 edits",
  async run(settings) {
    const apps = appsOf(settings);
    const nearest = (size: number): Shader =>
      apps.reduce((a, b) => (Math.abs(a.source.length - size) <= Math.abs(b.source.length - size) ? a : b));
    const [small, large] = [nearest(5000), nearest(195_000)];
    printTable(
      'From a message to its answer, in ms: the median, and the 95th percentile',
      ['Shader', 'Start-up', 'Diagnostics, valid', 'With an error', 'Completion', 'Hover', 'Slow hints'],
      [await latencies(small, settings), await latencies(large, settings)],
    );
    printTable('What the server holds as a 5 KB shader is edited', ['Edits', 'MiB'], await memory(small));
  },
};
