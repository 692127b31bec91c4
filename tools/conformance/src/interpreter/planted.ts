import { compile } from '@lanewise/compiler';
import { type IrModule, LineMap, Trait, traits } from '@lanewise/ir';
import { Random, readApps } from '@lanewise/oracles';
import { Coverage, Shader, verifyModules } from '@lanewise/verify';
import { readWgsl } from '@lanewise/wgsl';
import { select } from '../cases.js';
import { type Suite, share } from './suite.js';

const MIN_CAUGHT = 0.9;

const TOKEN =
  /\/\/.*|\/\*[\s\S]*?\*\/|0x\w+|(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?[iufh]?|\.?[\p{L}_][\p{L}\d_]*|->|\+\+|--|<<|>>|&&|\|\||[-+*/<>=!]=|\S/gu;

/** Any token may become another of its group. */
const GROUPS: readonly (readonly [kind: string, tokens: string])[] = [
  ['arithmetic', '+ - * /'],
  ['arithmetic', '+= -= *= /='],
  ['arithmetic', '% /'],
  ['arithmetic', '<< >>'],
  ['arithmetic', '& | ^'],
  ['condition', '< > <= >='],
  ['condition', '== !='],
  ['condition', '&& ||'],
  ['condition', 'true false'],
  ['builtin', 'min max'],
  ['builtin', 'sin cos'],
  ['builtin', 'floor ceil fract'],
  ['builtin', 'exp exp2 log log2 sqrt inverseSqrt'],
  ['builtin', 'all any'],
  ['builtin', 'dpdx dpdy'],
  ['builtin', 'workgroupBarrier storageBarrier'],
  ['component', '.x .y .z .w'],
  ['component', '.r .g .b .a'],
];

export interface Change {
  readonly kind: string;
  readonly offset: number;
  readonly from: string;
  readonly to: string;
}

/** One way to change each token that can be changed. */
export function possibleChanges(source: string, random: Random): Change[] {
  return [...source.matchAll(TOKEN)].flatMap(({ 0: from, index: offset }) => {
    const [, digits, suffix] = /^(\d+\.?\d*|\.\d+)([iufh]?)$/.exec(from) ?? [];
    if (digits !== undefined) {
      const next = String(Number(digits) + 1);
      return {
        kind: 'literal',
        offset,
        from,
        to: `${next}${digits.includes('.') && !next.includes('.') ? '.0' : ''}${suffix}`,
      };
    }
    const [kind, tokens] = GROUPS.find(([, group]) => group.split(' ').includes(from)) ?? [];
    return kind && tokens
      ? { kind, offset, from, to: random.pick(tokens.split(' ').filter((token) => token !== from)) }
      : [];
  });
}

export const applyChange = (source: string, { offset, from, to }: Change): string =>
  source.slice(0, offset) + to + source.slice(offset + from.length);

/** Whether the innermost instruction written around `offset` has run. */
function isReached(module: IrModule, coverage: Coverage, offset: number): boolean {
  let narrowest = Infinity;
  let reached = false;
  for (const fn of module.functions) {
    for (const inst of fn.insts()) {
      const [start, end] = [fn.spanStart(inst), fn.spanEnd(inst)];
      if (offset < start || offset >= end || end - start >= narrowest) continue;
      if (traits(fn.op(inst)) & Trait.Terminator && fn.argCount(inst) === 0) continue;
      narrowest = end - start;
      reached = coverage.has(fn, fn.blockOf(inst));
    }
  }
  return reached;
}

/**
 * Changes random tokens and counts how often `verify` fails. A change is in reached code if `verify` runs its
 * block in the original, and live if the output of `-O2` changes with it. Some such changes still alter
 * no result, and those count as missed.
 */
export const planted: Suite = (options) => {
  const scores = new Map<string, { caught: number; total: number }>();
  for (const { name, source } of select(readApps(options.corpus), options)) {
    const random = new Random(options.seed + source.length);
    const original = new Shader(source).module;
    const optimised = compile(source).code;
    const coverage = new Coverage();
    verifyModules(original, original, { coverage });
    let count = 0;
    for (const change of random.shuffled(possibleChanges(source, random))) {
      if (count === options.changes) break;
      if (!isReached(original, coverage, change.offset)) continue;
      const changed = applyChange(source, change);
      const { module } = readWgsl(changed);
      if (!module || compile(changed).code === optimised) continue;
      count++;
      const isCaught = verifyModules(original, module).verdict !== 'same';
      for (const kind of ['all', change.kind]) {
        const { caught = 0, total = 0 } = scores.get(kind) ?? {};
        scores.set(kind, { caught: caught + Number(isCaught), total: total + 1 });
      }
      if (isCaught || !options.verbose) continue;
      const lines = new LineMap(source);
      const { line, column } = lines.locate(change.offset);
      const text = lines.lineText(line);
      console.log(
        `missed ${name}:${line}: ${text.slice(Math.max(column - 60, 0), column - 1).trimStart()}«${change.from} → ${change.to}»${text.slice(column - 1 + change.from.length, column + 40)}`,
      );
    }
  }
  for (const [kind, { caught, total }] of scores)
    console.log(`planted changes, ${kind}: ${share(caught, total)} caught`);
  const { caught = 0, total = 1 } = scores.get('all') ?? {};
  return caught < MIN_CAUGHT * total ? ['too few planted changes were caught'] : [];
};
