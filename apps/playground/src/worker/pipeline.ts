import { compile, type PassEvent, readSource } from '@lanewise/compiler';
import { type IrModule, Op, printModule } from '@lanewise/ir';
import type { Source, Tuning } from '../state/state.js';
import { type Diff, diffIr } from './diff.js';
import { LastResult } from './last-result.js';
import { optionsOf, stepsOf } from './options.js';

export interface Step {
  readonly id: string;
  readonly name: string;
  readonly summary: string;
  /** Absent if it is switched off. */
  readonly milliseconds?: number;
  readonly changed?: boolean;
  /** How many instructions it added, less those that it removed. */
  readonly growth?: number;
}

export interface Pipeline {
  readonly steps: readonly Step[];
  /** By source line that has code: the id of the step that removed the last of it, or else `kept` or `unreached`. */
  readonly fates: ReadonlyMap<number, string>;
}

const stepsOn = ({ level, off }: Tuning): ReturnType<typeof stepsOf> =>
  stepsOf(level).filter(({ id }) => !off.includes(id));

/** Compiles with the first `count` steps that are on, and reports each. */
function runSteps(
  source: Source,
  tuning: Tuning,
  count: number,
  onStep: (index: number, event: PassEvent) => void,
): void {
  const passes = stepsOn(tuning)
    .slice(0, count)
    .map(({ pass }) => pass);
  let done = 0;
  compile(source, {
    ...optionsOf(tuning),
    passes,
    onPass(event): void {
      // The compiler adds passes of its own that an input needs.
      if (event.name === passes[done]?.name) onStep(done++, event);
    },
  });
}

const irOf = (source: Source): IrModule => readSource(source, { target: 'wgsl' }).module;

const sizeOf = ({ functions }: IrModule): number => functions.reduce((sum, fn) => sum + fn.insts().length, 0);

/** The source lines that a module has instructions for. Jumps do not count, since they carry the spans of whole statements. */
function linesOf({ functions, sources }: IrModule): Set<number> {
  const starts = new Set<number>();
  for (const fn of functions)
    for (const inst of fn.insts())
      if (fn.spanEnd(inst) > 0 && fn.op(inst) !== Op.Jump) starts.add(fn.spanStart(inst));
  return new Set([...starts].map((start) => sources.locate(start).line));
}

export function pipeline(source: Source, tuning: Tuning): Pipeline {
  // Compiling first warms the passes up, so that their times are not those of the JIT.
  compile(source, optionsOf(tuning));
  const ids = stepsOn(tuning).map(({ id }) => id);
  const runs = new Map<string, Partial<Step>>();
  const first = irOf(source);
  const fates = new Map<number, string>();
  for (const line of linesOf(readSource(source, { roots: 'all' }).module)) fates.set(line, 'unreached');
  let [size, lines] = [sizeOf(first), linesOf(first)];
  runSteps(source, tuning, ids.length, (index, { milliseconds, changed, module }) => {
    const growth = changed ? sizeOf(module) - size : 0;
    size += growth;
    runs.set(ids[index], { milliseconds, changed, growth });
    if (!changed) return;
    for (const line of lines) fates.set(line, ids[index]);
    lines = linesOf(module);
  });
  for (const line of lines) fates.set(line, 'kept');
  const steps = stepsOf(tuning.level).map(({ id, pass: { name, summary } }) => ({
    id,
    name,
    summary,
    ...runs.get(id),
  }));
  return { steps, fates };
}

/** The IR on each side of one step. Printing costs several times what a pass does, so no other step is printed. */
const textsAround = new LastResult((source, { tuning, index }: { tuning: Tuning; index: number }) => {
  const texts = index === 0 ? [printModule(irOf(source))] : [];
  runSteps(source, tuning, index + 1, (at, { module }) => {
    if (at >= index - 1) texts.push(printModule(module));
  });
  return texts;
});

/** What one step did to the IR. */
export function passDiff(
  source: Source,
  tuning: Tuning,
  id: string,
  isExact: boolean,
  isWhole: boolean,
): Diff {
  const index = stepsOn(tuning).findIndex((step) => step.id === id);
  if (index < 0) return { text: '', added: 0, removed: 0, isMinimal: true };
  const [before, after] = textsAround.get(source, { tuning, index });
  return diffIr(before, after, isExact, isWhole);
}
