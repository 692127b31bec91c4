import { parseModule, printModule, verifyModule } from '@lanewise/ir';
import { configure, type Pass, type Settings } from './pass.js';
import { runPasses } from './run.js';

export interface FileTestResult {
  /** Both modules in canonical text. The test passes when they are equal. */
  readonly actual: string;
  readonly expected: string;
  /** The file with its second half replaced by what the passes gave. */
  readonly updated: string;
}

const EXPECT = /^\/\/ expect:( unchanged)?[ \t]*(?:\r?\n|$)/m;

/**
 * Runs a test that is one file: a `// pipeline: a, b` line, IR, a `// expect:` line and more IR.
 * The last two may be just `// expect: unchanged`. A `// settings:` line gives `Settings` as JSON, and an
 * `// options:` line gives each pass's options by its name. The IR is verified after every pass.
 */
export function runFileTest(text: string, available: readonly Pass[]): FileTestResult {
  const divider = EXPECT.exec(text);
  if (!divider) throw new Error("a file test needs a '// expect:' line");
  const input = text.slice(0, divider.index);
  const header = (name: string): string | undefined =>
    new RegExp(`^// ${name}:(.*)$`, 'm').exec(input)?.[1].trim();
  const pipeline = header('pipeline');
  if (!pipeline) throw new Error("a file test needs a '// pipeline:' line");
  const options: Record<string, object> = JSON.parse(header('options') ?? '{}');
  const settings: Partial<Settings> = JSON.parse(header('settings') ?? '{}');
  const passes = pipeline.split(/[\s,]+/).map((name) => {
    const pass = available.find((candidate) => candidate.name === name);
    if (!pass) throw new Error(`no pass is named '${name}'`);
    return options[name] ? configure(pass, options[name]) : pass;
  });

  const module = parseModule(input);
  verifyModule(module);
  const before = printModule(module);
  runPasses(module, passes, { ...settings, verify: true });
  const actual = printModule(module);
  const expected = divider[1]
    ? before
    : printModule(parseModule(text.slice(divider.index + divider[0].length)));
  const updated = actual === before ? `${input}// expect: unchanged\n` : `${input}// expect:\n${actual}`;
  return { actual, expected, updated };
}
