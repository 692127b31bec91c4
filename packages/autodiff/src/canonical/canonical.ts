/**
 * Copies a function into *canonical form*: its calls are inlined, but for those with derivatives of their own, and no
 * construct is left early. A `break`, `continue` or `return` sets a flag that guards what it would have skipped, and a
 * loop's one exit is the test at its top. Such code can be run backwards by mirroring it.
 */
import { type AnalysisCache, type Loop, type Outline, outline, uses } from '@lanewise/analysis';
import { type Block, BOOL, type IrFunction, NONE, Op, type Value, VOID } from '@lanewise/ir';
import type { Code } from '../code.js';
import { refuse } from '../refusal.js';
import { Escapes, isPlainTest, onlyStepsCounters } from './escapes.js';

export interface Surroundings {
  readonly code: Code;
  readonly analyses: AnalysisCache;
  /** Whether a call stays a call. */
  keepsCall(caller: IrFunction, call: Value): boolean;
  /** What stands for a global, a constant or an override. */
  imported(source: IrFunction, value: Value): Value;
}

/** Limits on constructs within constructs, calls included, and on the size of the copy. */
const MAX_DEPTH = 400;
const MAX_VALUES = 400_000;

/** Where a jump may go: the target of a mark, a loop's header, or `RETURN`. */
type Target = Block;
const RETURN: Target = NONE;

interface Flag {
  /** Where it is declared, and so cleared. */
  readonly anchor: Value;
  readonly name: string;
  variable?: Value;
}

/** Emits the body of `source` on `args`, and gives its result, or `NONE`. */
export function inlineBody(
  around: Surroundings,
  source: IrFunction,
  args: readonly Value[],
  depth = 0,
): Value {
  return new BodyCopy(around, source, args, depth).run();
}

class BodyCopy {
  readonly #code: Code;
  readonly #shape: Outline;
  readonly #escapes: Escapes;
  readonly #values = new Map<Value, Value>();
  /** The variables that stand for phis, and for values that are used outside their scope. */
  readonly #slots = new Map<Value, Value>();
  /** The targets of the constructs that are being copied. */
  readonly #open = new Map<Target, Flag>();
  #result: Value = NONE;
  #depth: number;

  constructor(
    readonly around: Surroundings,
    readonly source: IrFunction,
    args: readonly Value[],
    depth: number,
  ) {
    this.#code = around.code;
    this.#shape = around.analyses.get(outline, source);
    this.#escapes = new Escapes(source, this.#shape);
    this.#depth = depth;
    for (const [index, param] of source.params.entries()) this.#values.set(param, args[index]);
  }

  run(): Value {
    const { source } = this;
    if (source.returnType !== VOID) this.#result = this.#code.variable('', source.returnType);
    this.#declareSlots(undefined);
    this.#openTarget(RETURN, 'returned');
    this.#sequence(source.entry, RETURN);
    return this.#result === NONE ? NONE : this.#code.load(this.#result);
  }

  #declareSlots(loop: Loop | undefined): void {
    const { source } = this;
    for (const value of this.#escapes.declaredIn(loop)) {
      const type = source.type(value);
      this.#slots.set(
        value,
        this.#code.variable(source.nameOf(value), type.kind === 'pointer' ? type.element : type),
      );
    }
  }

  /** `value` as `block` sees it. */
  #read(value: Value, block: Block): Value {
    const { source } = this;
    if (!source.isInstruction(value)) return this.#values.get(value) ?? this.around.imported(source, value);
    if (this.#shape.inScope(source.blockOf(value), block)) return this.#values.get(value) as Value;
    const slot = this.#slots.get(value);
    if (slot !== undefined) return source.op(value) === Op.Variable ? slot : this.#code.load(slot);
    return this.#code.copyOf(source, value, this.#operands(value, block));
  }

  #operands(inst: Value, block: Block = this.source.blockOf(inst)): Value[] {
    return this.source.args(inst).map((arg) => this.#read(arg, block));
  }

  #instructions(block: Block): void {
    const { source } = this;
    const code = this.#code;
    const last = source.last(block);
    for (let inst = source.first(block); inst !== last; inst = source.next(inst)) {
      const op = source.op(inst);
      const slot = this.#slots.get(inst);
      code.at(source, inst);
      if (op === Op.Phi) this.#values.set(inst, code.load(slot as Value));
      else if (op === Op.Variable && slot !== undefined) {
        code.store(slot, this.#operands(inst)[0] ?? code.zero(code.pointee(slot)));
        this.#values.set(inst, slot);
      } else {
        const copy = op === Op.Call ? this.#call(inst) : code.copyOf(source, inst, this.#operands(inst));
        if (slot !== undefined) code.store(slot, copy);
        this.#values.set(inst, copy);
      }
    }
    code.at(source, last);
  }

  #call(call: Value): Value {
    const { source, around } = this;
    const code = this.#code;
    const args = this.#operands(call);
    if (around.keepsCall(source, call)) return code.copyOf(source, call, args);
    const callee = source.callee(call);
    if (code.fn.valueCount > MAX_VALUES || this.#depth > MAX_DEPTH)
      refuse(
        source,
        call,
        'the function is too large once its calls are inlined',
        'differentiate a part of it',
      );
    for (const [index, param] of callee.params.entries()) {
      const type = callee.type(param);
      if (type.kind === 'pointer' && type.element !== code.pointee(args[index]))
        refuse(source, call, 'this call passes a buffer as one of another size', 'give both the same type');
      code.named(callee.nameOf(param), args[index]);
    }
    const result = inlineBody(around, callee, args, this.#depth + 1);
    return result === NONE ? NONE : code.named(source.nameOf(call), result);
  }

  #openTarget(target: Target, name: string): void {
    this.#open.set(target, { anchor: this.#code.anchor(), name });
  }

  #flag(target: Target): Value {
    const flag = this.#open.get(target) as Flag;
    flag.variable ??= this.#code.ahead(flag.anchor).variable(flag.name, BOOL);
    return flag.variable;
  }

  /** A test that no jump to any of `targets` is under way, and then each of `others`. */
  #noneTaken(targets: Iterable<Target>, ...others: Value[]): Value {
    const code = this.#code;
    const tests = [
      ...[...targets].map((target) => code.apply(Op.Not, code.load(this.#flag(target)))),
      ...others,
    ];
    return tests.reduce((left, right) => code.apply(Op.And, left, right));
  }

  #unlessTaken(targets: ReadonlySet<Target>, emit: () => void): void {
    if (targets.size === 0) emit();
    else this.#code.when(this.#noneTaken(targets), emit);
  }

  /** Falling off the end of the current statement list reaches `next`. Any other target takes a flag. */
  #leave(target: Target, next: Target): Set<Target> {
    if (target !== next) this.#code.store(this.#flag(target), this.#code.constant(BOOL, 1));
    return new Set([target]);
  }

  #assignPhis(from: Block, to: Block): void {
    const { source } = this;
    const edge = source.predecessors(to).indexOf(from);
    const copies: [Value, Value][] = [];
    for (let phi = source.first(to); source.op(phi) === Op.Phi; phi = source.next(phi))
      copies.push([this.#slots.get(phi) as Value, this.#read(source.arg(phi, edge), from)]);
    for (const [slot, value] of copies) this.#code.store(slot, value);
  }

  #edge(from: Block, to: Block, next: Target): Set<Target> {
    this.#assignPhis(from, to);
    return this.#open.has(to) ? this.#leave(to, next) : this.#sequence(to, next);
  }

  /** Copies the statements from `start` on, and gives the targets at which they may end. */
  #sequence(start: Block, next: Target, isInsideLoop = false): Set<Target> {
    const { source } = this;
    if (++this.#depth > MAX_DEPTH)
      refuse(
        source,
        source.last(start),
        'the code is nested too deeply to differentiate',
        'split it into functions',
      );
    let block = start;
    let ends: Set<Target>;
    for (let isHeader = isInsideLoop; ; isHeader = false) {
      const loop = source.loop(block) && !isHeader ? this.#shape.loopOf(block) : undefined;
      const onward = loop ? loop.merge : this.#onwardFrom(block);
      ends = loop ? this.#loop(loop) : this.#block(block, onward, next);
      if (onward === NONE || !ends.delete(onward)) break;
      block = onward;
      if (ends.size === 0) continue;
      this.#unlessTaken(ends, () => {
        for (const end of this.#sequence(onward, next)) ends.add(end);
      });
      break;
    }
    this.#depth--;
    return ends;
  }

  /** The block that follows this one in its statement list. A merge that only one arm reaches joins that arm. */
  #onwardFrom(block: Block): Block {
    const { source } = this;
    const op = source.op(source.last(block));
    if (op === Op.Jump)
      return this.#open.has(source.successors(block)[0]) ? NONE : source.successors(block)[0];
    const merge = source.merge(block);
    return op === Op.Branch && merge !== NONE && source.predecessors(merge).length === 1 ? NONE : merge;
  }

  #block(block: Block, onward: Block, next: Target): Set<Target> {
    const { source } = this;
    const code = this.#code;
    this.#instructions(block);
    const terminator = source.last(block);
    const successors = source.successors(block);
    const [operand] = this.#operands(terminator);
    if (successors.length === 0) {
      if (operand !== undefined) code.store(this.#result, operand);
      return this.#leave(RETURN, next);
    }
    if (onward !== NONE) this.#openTarget(onward, 'left');
    const ends = new Set<Target>();
    const follow = (arm: number): void => {
      for (const end of this.#edge(block, successors[arm], onward === NONE ? next : onward)) ends.add(end);
    };
    const cases = source.op(terminator) === Op.Switch ? source.cases(terminator) : undefined;
    if (successors.length === 1) follow(0);
    else code.select(operand, cases, successors.length, follow);
    if (onward !== NONE) this.#open.delete(onward);
    return ends;
  }

  #loop(loop: Loop): Set<Target> {
    const { source } = this;
    const { header, merge, continuing } = loop;
    const code = this.#code;
    const hasTest = isPlainTest(source, loop, this.#escapes);
    const exits = new Set<Target>();
    if (merge !== NONE) this.#openTarget(merge, 'done');
    if (merge !== NONE && source.predecessors(merge).length > Number(hasTest)) exits.add(merge);
    if (this.#shape.blocksOf(loop).some((block) => source.successors(block).length === 0)) exits.add(RETURN);
    if (!hasTest && exits.size === 0)
      refuse(source, source.last(header), 'this loop never ends', 'give it a way out');

    const inward = source.successors(header).find((block) => block !== merge) as Block;
    const test = (): Value => {
      if (!hasTest) return this.#noneTaken(exits);
      this.#instructions(header);
      const [outcome] = this.#operands(source.last(header));
      return this.#noneTaken(
        exits,
        inward === source.successors(header)[0] ? outcome : code.apply(Op.Not, outcome),
      );
    };
    const repeat = (): void => void this.#sequence(continuing, header);
    // A counter that goes on counting after a `break` is still an induction variable.
    const alwaysSteps =
      continuing !== NONE &&
      onlyStepsCounters(source, this.#shape, this.around.analyses.get(uses, source), loop);
    const body = (): void => {
      this.#declareSlots(loop);
      const end = continuing === NONE ? header : continuing;
      this.#openTarget(header, '');
      this.#openTarget(end, 'skipped');
      const ends = hasTest ? this.#edge(header, inward, end) : this.#sequence(header, end, true);
      ends.delete(end);
      this.#open.delete(continuing === NONE ? header : continuing);
      if (continuing !== NONE && !alwaysSteps) this.#unlessTaken(ends, repeat);
    };
    code.while(test, body, alwaysSteps ? repeat : undefined, source.loop(header)?.unroll);
    this.#open.delete(header);
    if (merge === NONE) return exits;
    this.#open.delete(merge);
    return exits.add(merge);
  }
}
