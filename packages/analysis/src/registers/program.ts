import { cycleForest } from '@lanewise/cfg';
import { type Block, type IrFunction, listFunction, NONE, type Value } from '@lanewise/ir';
import { type Program, ProgramBuilder } from '@lanewise/liveness';
import type { AnalysisCache } from '../cache.js';
import { callOrder } from '../call-graph.js';
import { type DivergenceScope, divergence } from '../divergence/index.js';
import { outline } from '../outline.js';
import { type Callee, FunctionLowering, type RegisterOrigin, type Step, type ValueView } from './lowering.js';

/** A function and all that it calls, as `@lanewise/liveness` and `@lanewise/regalloc` see them. */
export interface RegisterProgram {
  readonly program: Program;
  /** The function behind each routine. The root is last. */
  readonly functions: readonly IrFunction[];
  /** Where each of the program's values comes from. */
  readonly origins: readonly RegisterOrigin[];
  /** The instruction at each position, in the function that owns the position, or `NONE`. */
  readonly instructionAt: readonly Value[];
}

/**
 * Judges divergence for the calls that `root` makes, and names values as the IR's text form does. A value that
 * is read after a loop with a divergent exit needs a register in each lane, however uniform it is inside.
 */
export function valueView(root: IrFunction, analyses: AnalysisCache, scope?: DivergenceScope): ValueView {
  const byFunction = analyses.getModule(divergence).from(root, scope);
  const listings = new Map([...byFunction.keys()].map((fn) => [fn, listFunction(fn)]));
  const readers = new Map([...byFunction.keys()].map((fn) => [fn, readersElsewhere(fn)]));
  return {
    isDivergent(fn, value, path) {
      const found = byFunction.get(fn);
      if (found === undefined || found.isDivergent(value, path)) return true;
      return (readers.get(fn)?.get(value) ?? []).some((block) => found.isDivergentUse(value, block, path));
    },
    nameOf: (fn, value) => (listings.get(fn)?.valueName(value) ?? '').slice(fn.nameOf(value) === '' ? 0 : 1),
  };
}

/** For each instruction, the other blocks that read it. */
function readersElsewhere(fn: IrFunction): Map<Value, Block[]> {
  const readers = new Map<Value, Block[]>();
  for (const inst of fn.insts()) {
    const block = fn.blockOf(inst);
    for (const arg of fn.args(inst)) {
      if (fn.blockOf(arg) === NONE || fn.blockOf(arg) === block) continue;
      const blocks = readers.get(arg) ?? [];
      if (blocks.at(-1) !== block) blocks.push(block);
      readers.set(arg, blocks);
    }
  }
  return readers;
}

/** Describes `root` and its callees in terms of 32-bit registers. Code whose result nothing needs is left out. */
export function registerProgram(
  root: IrFunction,
  analyses: AnalysisCache,
  view: ValueView = valueView(root, analyses),
): RegisterProgram {
  const builder = new ProgramBuilder();
  const functions = callOrder(root, analyses);
  const origins: RegisterOrigin[] = [];
  const callees = new Map<IrFunction, Callee>();
  const numbered: [number, Value][] = [];
  for (const fn of functions) {
    const order = layOut(fn, analyses);
    const lowering = new FunctionLowering(fn, fn === root, { builder, origins, callees, view });
    const steps = lowering.lower(order);
    const needed = neededValues([...steps.values()].flat());
    // An entry point's inputs cost nothing until they are read.
    const parameters = lowering.parameters.filter((value) => fn !== root || needed.has(value));
    const routine = builder.routine(fn, { name: fn.name, parameters, results: lowering.results });
    for (const block of order) emitBlock(builder, block, steps.get(block) ?? [], needed, numbered);
    callees.set(fn, { routine, privates: lowering.privates });
  }
  const program = builder.finish();
  const instructionAt = new Array<Value>(program.positionCount).fill(NONE);
  for (const [number, inst] of numbered) instructionAt[number] = inst;
  return { program, functions, origins, instructionAt };
}

/** Above this many blocks, early exits could cut the ranges into a quadratic number of segments. */
const LARGE_FUNCTION = 1024;

/** Source order, except that a large function has the blocks that return early at its end. */
function layOut(fn: IrFunction, analyses: AnalysisCache): readonly Block[] {
  const order = fn.structured ? analyses.get(outline, fn).order : cycleForest(fn).order;
  if (order.length <= LARGE_FUNCTION) return order;
  const onward = new Set(order.slice(-1));
  for (const block of onward) for (const source of fn.predecessors(block)) onward.add(source);
  return [...order.filter((block) => onward.has(block)), ...order.filter((block) => !onward.has(block))];
}

/** The values on which some effect depends. */
function neededValues(steps: readonly Step[]): Set<number> {
  const needed = new Set<number>();
  const writers = new Map<number, Step[]>();
  for (const step of steps) {
    if (step.hasEffect) for (const use of step.uses) needed.add(use);
    for (const def of step.hasEffect ? [] : step.defs) {
      const known = writers.get(def);
      if (known === undefined) writers.set(def, [step]);
      else known.push(step);
    }
  }
  const kept = new Set<Step>();
  for (const value of needed) {
    for (const step of writers.get(value) ?? []) {
      if (!kept.has(step)) for (const use of step.uses) needed.add(use);
      kept.add(step);
    }
  }
  needed.delete(NONE);
  return needed;
}

function emitBlock(
  builder: ProgramBuilder,
  block: Block,
  steps: readonly Step[],
  needed: ReadonlySet<number>,
  numbered: [number, Value][],
): void {
  builder.block(block);
  for (const step of steps) {
    const defs = step.defs.map((def) => (needed.has(def) ? def : NONE));
    if (!step.hasEffect && defs.every((def) => def === NONE)) continue;
    if (step.kind === 'phi') builder.phi(defs[0], step.uses);
    else numbered.push([emitStep(builder, step, defs), step.inst]);
  }
}

function emitStep(builder: ProgramBuilder, { kind, uses, callee }: Step, defs: readonly number[]): number {
  switch (kind) {
    case 'copy':
      return builder.copy(defs[0], uses[0]);
    case 'update':
      return builder.twoAddress(defs[0], uses[0], uses.slice(1));
    case 'call':
      return builder.call(callee, defs, uses);
    case 'branch':
      return builder.branch(uses);
    case 'return':
      return builder.return(uses);
    default:
      return builder.instruction(defs, uses);
  }
}
