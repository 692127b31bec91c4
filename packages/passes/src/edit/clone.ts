import {
  type Block,
  type Global,
  type IrFunction,
  NONE,
  Op,
  type PipelineExpr,
  type Value,
} from '@lanewise/ir';

/** Copies blocks from one function into another, or into the same one. */
export class Cloner {
  readonly #values = new Map<Value, Value>();
  readonly #blocks = new Map<Block, Block>();

  constructor(
    readonly source: IrFunction,
    readonly target: IrFunction,
  ) {}

  /** Makes copies use `replacement` for `value`. A phi that is mapped beforehand is not copied. */
  map(value: Value, replacement: Value): void {
    this.#values.set(value, replacement);
  }

  /** What stands for `value` in the copy. Within one function, a value that was not copied stands for itself. */
  value(value: Value): Value {
    const { source, target } = this;
    const known = this.#values.get(value);
    if (known !== undefined || source === target) return target.resolve(known ?? value);
    const imported =
      source.op(value) === Op.Global
        ? target.global(source.globalOf(value) as Global)
        : target.pipeline(source.pipelineOf(value) as PipelineExpr);
    this.#values.set(value, imported);
    return imported;
  }

  /** The copy of `block`. */
  block(block: Block): Block {
    return this.#blocks.get(block) ?? NONE;
  }

  /**
   * Copies `blocks`, which are in source order, with their marks and the edges among them. Any other edge or
   * mark goes where `outside` says. Phis at those targets are left to the caller.
   */
  cloneBlocks(blocks: readonly Block[], outside: (block: Block) => Block = (block) => block): void {
    const { source, target } = this;
    for (const block of blocks) this.#blocks.set(block, target.addBlock());
    const inside = (block: Block): Block =>
      block === NONE ? NONE : (this.#blocks.get(block) ?? outside(block));
    const phis: Value[] = [];
    for (const block of blocks) {
      const copy = this.block(block);
      for (let inst = source.first(block); inst !== NONE; inst = source.next(inst)) {
        if (source.op(inst) === Op.Phi && this.#values.has(inst)) continue;
        if (source.op(inst) === Op.Phi) phis.push(inst);
        target.place(this.cloneInst(inst), copy);
      }
      for (const successor of source.successors(block)) target.addEdge(copy, inside(successor));
      target.setMerge(copy, inside(source.merge(block)));
      const loop = source.loop(block);
      if (loop)
        target.setLoop(copy, { ...loop, merge: inside(loop.merge), continuing: inside(loop.continuing) });
    }
    for (const phi of phis) this.#fillPhi(phi);
  }

  /** Copies one instruction, and leaves it to be placed. */
  cloneInst(inst: Value): Value {
    const { source, target } = this;
    const op = source.op(inst);
    const count = op === Op.Phi ? 0 : source.argCount(inst);
    let immediate = source.immediate(inst);
    if (op === Op.Call) immediate = target.immediateFor(source.callee(inst));
    else if (op === Op.Switch) immediate = target.immediateFor(source.cases(inst));
    const copy = target.create(op, source.type(inst), count, immediate);
    for (let i = 0; i < count; i++) target.setArg(copy, i, this.value(source.arg(inst, i)));
    target.setFlags(copy, source.flags(inst));
    target.setSpan(copy, source.spanStart(inst), source.spanEnd(inst));
    target.setName(copy, source.nameOf(inst));
    this.#values.set(inst, copy);
    return copy;
  }

  #fillPhi(phi: Value): void {
    const { source, target } = this;
    const block = source.blockOf(phi);
    const incoming = new Map(
      source.predecessors(block).map((from, slot) => [this.block(from), source.arg(phi, slot)]),
    );
    const operands = target
      .predecessors(this.block(block))
      .map((from) => this.value(incoming.get(from) as Value));
    target.setArgs(this.value(phi), operands);
  }
}
