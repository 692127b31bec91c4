import {
  type Block,
  constructTree,
  Flag,
  IrError,
  NONE,
  Op,
  type Type,
  type Value,
  VOID,
} from '@lanewise/ir';
import { intTable } from '@lanewise/tables';
import { Capability, LoopControl } from '../enums.js';
import { Spv } from '../opcodes.js';
import type { Calls, Instance } from './calls.js';
import { EntryWriter } from './entry-point.js';
import type { Globals } from './globals.js';
import { InstructionWriter } from './instructions.js';
import { Section } from './section.js';

/** Writes the blocks of one function, with the merge instructions that SPIR-V wants. */
export class FunctionWriter extends InstructionWriter {
  readonly entry: EntryWriter | undefined;
  readonly #labels: number[];
  readonly #isMarked: boolean[];
  /** The label that ends each block, and for a few edges the label of a block put on the edge. */
  readonly #exits: number[];
  readonly #edgeLabels: (Map<Block, number> | undefined)[] = [];
  /** Where each phi's operands are to be filled in. */
  readonly #phis: { readonly phi: Value; readonly at: number }[] = [];
  /** The blocks that stand in for marks that nothing reaches. */
  readonly #unreachable = new Section();
  readonly #firstLabel: number;
  readonly #order: readonly Block[];

  constructor(
    globals: Globals,
    calls: Calls,
    readonly instance: Instance,
  ) {
    super(globals, calls, instance.fn);
    const { fn } = this;
    const { order, fault } = constructTree(fn);
    if (fault) throw new IrError(fault.rule, fn, fault.block);
    this.#order = order;
    this.#labels = intTable(fn.blockCount, 0);
    this.#exits = intTable(fn.blockCount, 0);
    this.#isMarked = new Array<boolean>(fn.blockCount).fill(false);
    for (const block of order) {
      this.#labels[block] = this.assembler.newId();
      const loop = fn.loop(block);
      for (const target of [fn.merge(block), loop?.merge ?? NONE, loop?.continuing ?? NONE])
        if (target !== NONE) this.#isMarked[target] = true;
    }
    this.label = this.#firstLabel = this.#labels[fn.entry];
    const entry = fn.entryPoint && new EntryWriter(this, globals, this.expressions, fn);
    this.entry = entry;
    fn.params.forEach((param, i) => {
      this.written[param] = entry
        ? entry.input(fn.nameOf(param), fn.type(param), fn.paramIo[i])
        : instance.args[i];
    });
  }

  write(): void {
    const { fn, body } = this;
    for (const block of this.#order) this.#writeBlock(block);
    const phiOperands: number[] = [];
    for (const { phi, at } of this.#phis) {
      const block = fn.blockOf(phi);
      fn.predecessors(block).forEach((from, i) => {
        const { id } = this.ref(fn.arg(phi, i));
        body.words[at + 2 * i] = id;
        body.words[at + 2 * i + 1] = this.#edgeLabels[from]?.get(block) ?? this.#exits[from];
        phiOperands.push(id);
      });
    }
    body.dropUnusedParts(this.#firstLabel, this.assembler.bound, phiOperands);
    this.#assemble();
  }

  #assemble(): void {
    const { assembler, types, fn } = this;
    const { id, parameters } = this.instance;
    const result: Type = this.entry ? VOID : fn.returnType;
    const signature = assembler.intern(Spv.TypeFunction, 0, [
      types.of(result),
      ...parameters.map(([type]) => type),
    ]);
    const { functions } = assembler;
    assembler.name(id, fn.name);
    functions.put(Spv.Function, [types.of(result), id, 0, signature]);
    for (const parameter of parameters) functions.put(Spv.FunctionParameter, parameter);
    functions.put(Spv.Label, [this.#firstLabel]);
    for (const section of [this.variables, this.top, this.body, this.#unreachable]) functions.append(section);
    functions.put(Spv.FunctionEnd, []);
  }

  /** The label of a mark's target. For one that is missing, a block that only runs `opcode`. */
  #markLabel(target: Block, opcode = Spv.Unreachable, ...operands: number[]): number {
    if (target !== NONE) return this.#labels[target];
    const label = this.assembler.newId();
    this.#unreachable.put(Spv.Label, [label]);
    this.#unreachable.put(opcode, operands);
    return label;
  }

  #writeBlock(block: Block): void {
    const { fn } = this;
    if (block !== fn.entry) this.startBlock(this.#labels[block]);
    const loop = fn.loop(block);
    let idleBackEdge = 0;
    if (loop) {
      // The first block of a function cannot be branched to, and it has no phis.
      if (block === fn.entry) this.splitBlock();
      const continuing = this.#markLabel(loop.continuing, Spv.Branch, this.label);
      const control =
        loop.unroll === 1
          ? LoopControl.DontUnroll
          : loop.unroll === Number.POSITIVE_INFINITY
            ? LoopControl.Unroll
            : 0;
      this.pendingLoop = [this.#markLabel(loop.merge), continuing, control];
      if (loop.continuing === NONE) idleBackEdge = continuing;
    }
    const last = fn.last(block);
    for (let inst = fn.first(block); inst !== last; inst = fn.next(inst)) {
      const op = fn.op(inst);
      if (op === Op.Phi) this.#writePhi(inst, idleBackEdge);
      else if (op !== Op.Discard) this.writeInstruction(inst, block);
      else if (fn.flags(inst) & Flag.Unguarded && fn.successors(block).length === 0) {
        if (this.pendingLoop) this.splitBlock();
        this.put(Spv.Kill);
        return;
      } else if (fn.flags(inst) & Flag.Unguarded) {
        // Inlining has left code after an `OpKill`, which must end its block. A call need not.
        this.assembler.kill ||= this.assembler.newId();
        this.op(Spv.FunctionCall, VOID, this.assembler.kill);
      } else {
        this.assembler.need(Capability.DemoteToHelperInvocation);
        this.put(Spv.DemoteToHelperInvocation);
      }
    }
    this.#writeTerminator(block, last);
  }

  #writePhi(phi: Value, idleBackEdge: number): void {
    const type = this.fn.type(phi);
    const operands = new Array<number>(2 * this.fn.argCount(phi)).fill(0);
    if (idleBackEdge) operands.push(this.types.zero(type), idleBackEdge);
    this.written[phi] = this.apply(Spv.Phi, type, operands);
    this.#phis.push({ phi, at: this.body.length - operands.length });
  }

  #writeTerminator(block: Block, last: Value): void {
    const { fn } = this;
    const op = fn.op(last);
    const successors = fn.successors(block);
    const merge = fn.merge(block);
    // A branch with no merge of its own needs none in SPIR-V either, if it breaks or continues.
    const selects =
      op === Op.Switch ||
      (op === Op.Branch && (merge !== NONE || !successors.some((to) => this.#isMarked[to])));
    if (this.pendingLoop && (selects || successors.length === 0)) this.splitBlock();
    this.#exits[block] = this.label;
    if (op === Op.Return) this.#writeReturn(last);
    else if (op === Op.Unreachable) this.put(Spv.Unreachable);
    else {
      const operands = op === Op.Jump ? [] : [this.ref(fn.arg(last, 0))];
      this.mergeLoop();
      if (selects) this.put(Spv.SelectionMerge, this.#markLabel(merge), 0);
      if (op === Op.Switch) this.#writeSwitch(block, last);
      else
        this.put(
          op === Op.Jump ? Spv.Branch : Spv.BranchConditional,
          ...operands,
          ...successors.map((to) => this.#labels[to]),
        );
    }
  }

  #writeReturn(exit: Value): void {
    const value = this.fn.argCount(exit) > 0 ? this.fn.arg(exit, 0) : NONE;
    this.entry?.output((index) => (index === undefined ? this.ref(value) : this.member(value, index)));
    if (value === NONE || this.entry) this.put(Spv.Return);
    else this.put(Spv.ReturnValue, this.ref(value));
  }

  /** A case has to be a block inside the switch, so one that only continues gets a block of its own. */
  #writeSwitch(block: Block, last: Value): void {
    const { fn } = this;
    const successors = fn.successors(block);
    const { selectors, defaultIndex } = fn.cases(last);
    const labels = successors.map((to) =>
      this.#isMarked[to] && to !== fn.merge(block) ? this.assembler.newId() : this.#labels[to],
    );
    // The default's own selectors would add nothing, and naga misreads them.
    const cases = selectors.flatMap((group, i) =>
      i === defaultIndex ? [] : group.flatMap((selector) => [selector, labels[i]]),
    );
    this.code.put(Spv.Switch, [this.ref(fn.arg(last, 0)).id, labels[defaultIndex]].concat(cases));
    successors.forEach((to, i) => {
      if (labels[i] === this.#labels[to]) return;
      this.startBlock(labels[i]);
      this.put(Spv.Branch, this.#labels[to]);
      this.#edgeLabels[block] = (this.#edgeLabels[block] ?? new Map<Block, number>()).set(to, labels[i]);
    });
  }
}

export function writeKillFunction({ assembler, types }: Globals): void {
  const { functions, kill } = assembler;
  if (!kill) return;
  const result = types.of(VOID);
  functions.put(Spv.Function, [result, kill, 0, assembler.intern(Spv.TypeFunction, 0, [result])]);
  functions.put(Spv.Label, [assembler.newId()]);
  functions.put(Spv.Kill, []);
  functions.put(Spv.FunctionEnd, []);
}
