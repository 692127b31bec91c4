/** Decides whether runs that agreed went through enough of a shader to be worth a verdict. */
import { siteAt } from '@lanewise/interpreter';
import type { IrFunction, IrModule } from '@lanewise/ir';
import { type Coverage, everyBlock } from './coverage.js';
import type { Dependence } from './inputs/dependence.js';

/** The least share of the instructions that some input might reach. */
const MIN_SHARE = 0.5;

function instructionCount(blocks: Coverage): number {
  let count = 0;
  for (const [fn, block] of blocks.blocks()) count += fn.insts(block).length;
  return count;
}

/** Why the blocks in `reached` are too few out of those in `live`, if they are. Writes to `scratch` do not count. */
export function shortfallOf(
  reached: Coverage,
  live: Coverage,
  { effects }: Dependence,
  scratch: readonly string[] = [],
): string | undefined {
  for (const [{ name }, writes] of effects) {
    const isIn = (blocks: Coverage): boolean =>
      writes.some(({ fn, inst }) => blocks.has(fn, fn.blockOf(inst)));
    if (isIn(live) && !isIn(reached) && !scratch.includes(name)) return `no run reached a write to '${name}'`;
  }
  const share = instructionCount(reached) / instructionCount(live);
  return share < MIN_SHARE ? `the runs reached only ${Math.floor(100 * share)}% of the code` : undefined;
}

/** One module of a comparison, with the blocks that runs of one function reached. */
export interface Side {
  readonly module: IrModule;
  readonly fn: IrFunction;
  readonly reached: Coverage;
}

/** The text of each instruction that was reached, and of each that was not. Its line stands for one with no text. */
function textsOf({ module: { sources }, fn: root, reached }: Side): [reached: string, missed: string] {
  const texts: [string[], string[]] = [[], []];
  for (const [fn, block] of everyBlock([root]).blocks()) {
    for (const inst of fn.insts(block)) {
      const constants = fn.args(inst).map((arg) => fn.constantOf(arg)?.value ?? '');
      const hasText = fn.successors(block).length === 0 || inst !== fn.last(block);
      const [start, end] =
        hasText && siteAt(sources, { fn, inst }).location ? [fn.spanStart(inst), fn.spanEnd(inst)] : [0, 0];
      texts[Number(!reached.has(fn, block))].push(
        `${fn.op(inst)} ${constants} ${sources.slice(start, end).replace(/\s/g, '')}`,
      );
    }
  }
  return [texts[0].join('\n'), texts[1].join('\n')];
}

/** Whether two shaders differ, but only in code that no run reached. Runs say nothing about such an edit. */
export function differOnlyWhereUnreached(a: Side, b: Side): boolean {
  const [first, second] = [textsOf(a), textsOf(b)];
  return first[0] === second[0] && first[1] !== second[1];
}
