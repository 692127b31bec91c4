import {
  type AnalysisCache,
  callOrder,
  functionsReachedFrom,
  outline,
  variableBytes,
} from '@lanewise/analysis';
import { Builder, type EntryPoint, F32, IrFunction, type IrModule, NONE, TARGET, VOID } from '@lanewise/ir';
import { definePass, type ModulePass } from '@lanewise/pass-manager';
import { callsIn, removeUncalled } from '../calls/call-sites.js';
import { Cloner } from '../edit/clone.js';
import { canCall } from '../edit/hidden-builtins.js';
import { MAX_DEPTH } from '../loops/region.js';
import { returnsInvariant } from '../scalar/invariance.js';
import { foldWords, wordValue } from './fold.js';
import { type DispatchInput, dispatchInput, emitGuard, MAX_WORKGROUPS } from './guard.js';
import { type ExpectedWords, pathTo, setWord, type WordMap } from './words.js';
import { paysForTest, type WordUse, WorthFixing } from './worth.js';

/**
 * The three passes that specialise one module for the uniforms that it is expected to be given.
 *
 * A *case* is a copy of an entry point that runs only when the uniforms hold certain words. Between `split` and
 * `join` it is an entry point of its own, so every pass treats it as it does the original, with the same budgets.
 * A case is correct until `fold` changes it, and `fold` records each word that it relies on for `join` to test.
 */
export interface ExpectPasses {
  readonly split: ModulePass<undefined>;
  /** May run any number of times. Unrolling gives it new loads with constant indices. */
  readonly fold: ModulePass<undefined>;
  readonly join: ModulePass<undefined>;
}

interface Case {
  readonly original: IrFunction;
  readonly copy: IrFunction;
  readonly expected: ExpectedWords;
  readonly relied: ExpectedWords;
  readonly input: DispatchInput | undefined;
}

/** Makes the passes for one compilation. `expectations` are tested in order. */
export function expectPasses(expectations: readonly ExpectedWords[]): ExpectPasses {
  const cases: Case[] = [];
  return {
    split: definePass({
      name: 'split-cases',
      summary: 'Copy each entry point for each set of uniforms that it is expected to be given.',
      runModule(module, { analyses }) {
        const copies = new Map<IrFunction, IrFunction[]>();
        for (const entry of module.entryPoints) {
          const split = splitEntry(entry, expectations, analyses);
          cases.push(...split.cases);
          copies.set(entry, split.functions);
        }
        module.functions = module.functions.flatMap((fn) => [...(copies.get(fn) ?? []), fn]);
        return cases.length > 0;
      },
    }),
    fold: definePass({
      name: 'fold-expected',
      summary: 'In each copy, replace the expected uniforms by constants.',
      runModule(module) {
        const owners = soleCallers(module);
        const byCopy = new Map(cases.map((one) => [one.copy, one]));
        return module.functions.filter((fn) => {
          const owner = byCopy.get(owners.get(fn) as IrFunction);
          return owner && foldWords(fn, owner.expected, owner.relied);
        });
      },
    }),
    join: definePass({
      name: 'join-cases',
      summary: 'Put each copy into its entry point, behind a test of the uniforms that it relies on.',
      runModule(module, { analyses, report }) {
        for (const one of cases.toReversed()) join(one, analyses);
        if (cases.every(({ relied }) => relied.size === 0))
          report({
            severity: 'info',
            code: 'not-specialised',
            message:
              'not specialised: no expected value is a divisor, a trip count or a flag, so a test would cost more than it saves',
          });
        const called = functionsReachedFrom(module.entryPoints);
        const joined = new Set(cases.map(({ copy }) => copy).filter((copy) => !called.has(copy)));
        module.functions = module.functions.filter((fn) => !joined.has(fn));
        removeUncalled(module);
        return cases.length > 0;
      },
    }),
  };
}

/** The words that `entry` would run faster for knowing. */
export function wordsWorthFixing(entry: IrFunction, analyses: AnalysisCache): WordMap<WordUse> {
  return mayDiffer(entry) ? new WorthFixing(entry, analyses).words : new Map();
}

/** An `@invariant` position must be computed just as another shader computes it. */
const mayDiffer = (entry: IrFunction): boolean => !returnsInvariant(entry);

/** The cases of an entry point, and the functions that they add, callees first. */
function splitEntry(
  original: IrFunction,
  expectations: readonly ExpectedWords[],
  analyses: AnalysisCache,
): { cases: Case[]; functions: IrFunction[] } {
  const functions: IrFunction[] = [];
  if (!mayDiffer(original)) return { cases: [], functions };
  const worth = new WorthFixing(original, analyses);
  const input = dispatchInput(original, analyses);
  const distinct = new Map<string, ExpectedWords>();
  for (const expectation of expectations) {
    const expected = usableWords(analyses, expectation, worth.words);
    const key = JSON.stringify([...expected].map(([{ name }, words]) => [name, [...words]]));
    if (expected.size > 0) distinct.set(key, expected);
  }
  const cases = [...distinct.values()].map((expected): Case => {
    const copies = new Map<IrFunction, IrFunction>();
    for (const fn of callOrder(original, analyses)) {
      const callsCopy = callsIn(fn).some((call) => copies.has(fn.callee(call)));
      if (fn !== original && !worth.functions.has(fn) && !callsCopy) continue;
      const copy = new IrFunction(`${fn.name}_expected`, fn.returnType);
      copy.copyFrom(fn, copies);
      copy.isRoot = false;
      copies.set(fn, copy);
    }
    for (const copy of copies.values()) functions.push(copy);
    const copy = copies.get(original) as IrFunction;
    copy.entryPoint = { ...(copy.entryPoint as EntryPoint), maxWorkgroups: input && MAX_WORKGROUPS };
    return { original, copy, expected, relied: new Map(), input };
  });
  return { cases, functions };
}

/** Those of the `wanted` words that are expected, and that WGSL can write as constants and compare. */
function usableWords(
  analyses: AnalysisCache,
  expectation: ExpectedWords,
  wanted: WordMap<WordUse>,
): ExpectedWords {
  const usable: ExpectedWords = new Map();
  const uses: WordUse[] = [];
  for (const [global, offsets] of wanted) {
    for (const [offset, use] of offsets) {
      const bits = expectation.get(global)?.get(offset);
      if (bits === undefined) continue;
      if (pathTo(global.type, offset).scalar === F32 && !(isWholeFloat(bits) && canCall(analyses, 'bitcast')))
        continue;
      setWord(usable, global, offset, bits);
      uses.push(use);
    }
  }
  return paysForTest(uses) ? usable : new Map();
}

/** A float that holds a whole number is a flag or a count. Any other is likely to drift, as a weight does. */
const isWholeFloat = (bits: number): boolean => Number.isInteger(wordValue(F32, bits)) && bits !== 0x80000000;

/** For each function that only one entry point or root reaches, that one. Only then may it rely on a case's test. */
function soleCallers(module: IrModule): Map<IrFunction, IrFunction | undefined> {
  const owners = new Map<IrFunction, IrFunction | undefined>();
  for (const fn of module.functions.toReversed()) {
    if (fn.entryPoint || fn.isRoot) owners.set(fn, fn);
    const owner = owners.get(fn);
    for (const callee of callsIn(fn).map((call) => fn.callee(call)))
      owners.set(callee, owners.has(callee) && owners.get(callee) !== owner ? undefined : owner);
  }
  return owners;
}

function join({ original, copy, relied, input }: Case, analyses: AnalysisCache): void {
  copy.entryPoint = undefined;
  copy.paramIo = copy.paramIo.map(() => undefined);
  copy.returnIo = undefined;
  if (relied.size === 0) return;
  const shape = analyses.get(outline, copy);
  // Chrome bounds an index by the workgroup's size only in the entry point itself.
  const inlines =
    Math.max(shape.maxDepth, analyses.get(outline, original).maxDepth) <= MAX_DEPTH &&
    variableBytes(original) + variableBytes(copy) <= TARGET.limits.functionBytes;
  const builder = new Builder(original).before(original.first(original.entry));
  const fallback = original.splitBefore(original.first(original.entry));
  const guard = emitGuard(builder.appendTo(original.entry), relied, input);
  if (inlines) {
    const cloner = new Cloner(copy, original);
    for (const [index, param] of copy.params.entries()) cloner.map(param, original.params[index]);
    cloner.cloneBlocks(shape.order);
    // As an `else`. By WGSL's rules, code after an `if` varies if the arm has a varying return.
    builder.branch(guard, cloner.block(copy.entry), fallback);
  } else {
    const arm = original.addBlock();
    builder.branch(guard, arm, fallback, fallback);
    const result = builder.appendTo(arm).call(copy, original.params);
    builder.return(copy.returnType === VOID ? NONE : result);
  }
}
