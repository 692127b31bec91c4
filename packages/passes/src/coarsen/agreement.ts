import { type AnalysisCache, divergence, type Outline, outline, wgslUniformity } from '@lanewise/analysis';
import {
  type Block,
  hasTrait,
  type IrFunction,
  NONE,
  Op,
  type PointerType,
  readsStorageTexture,
  Trait,
  type Value,
} from '@lanewise/ir';

/** Which constructs the invocations of a workgroup go through in step, so that one copy can serve several of them. */
export class Agreement {
  /** The headers of the selections that a `break` or a `continue` leaves. */
  readonly #escaped = new Set<Block>();
  /** The headers of the loops and switches that invocations may leave or continue at different points. */
  readonly #ragged = new Set<Block>();
  readonly #divergent = new Set<Block>();
  /** Phis and loads that give every invocation the same. */
  readonly #common: Value[] = [];
  readonly #shape: Outline;

  constructor(
    readonly fn: IrFunction,
    analyses: AnalysisCache,
  ) {
    this.#shape = analyses.get(outline, fn);
    const truth = analyses.getModule(divergence).of(fn, 'workgroup');
    const rules = analyses.getModule(wgslUniformity);
    for (const block of this.#shape.order) {
      for (const inst of fn.insts(block))
        if ((fn.op(inst) === Op.Phi || readsBuffer(fn, inst)) && !truth.isDivergent(inst))
          this.#common.push(inst);
      if (fn.successors(block).length < 2) continue;
      const selector = fn.arg(fn.last(block), 0);
      const isUniformByRule =
        !rules.controlMayVary(fn, block) &&
        !rules.valueMayVary(fn, selector) &&
        this.#isInScope(selector, block);
      if (!isUniformByRule && truth.isDivergentUse(selector, block)) this.#divergent.add(block);
    }
    // In source order, so that a switch is known to be ragged by the time of a `continue` that follows its `break`.
    for (const block of this.#shape.order)
      for (const target of fn.successors(block)) this.#noteEdge(block, target);
  }

  #isInScope(value: Value, block: Block): boolean {
    const home = this.fn.blockOf(value);
    return home === NONE || this.#shape.inScope(home, block);
  }

  #noteEdge(from: Block, to: Block): void {
    const { fn } = this;
    const shape = this.#shape;
    const loop = shape.loopOf(from);
    const owner = loop?.header === to ? to : shape.markedBy(to);
    if (owner === NONE || (!fn.loop(owner) && fn.op(fn.last(owner)) !== Op.Switch)) return;
    for (let block = from; block !== owner; block = shape.headerOf(block)) {
      this.#escaped.add(block);
      if (this.#divergent.has(block) || this.#ragged.has(block)) this.#ragged.add(owner);
    }
  }

  get hasRaggedSwitch(): boolean {
    return [...this.#ragged].some((header) => !this.fn.loop(header));
  }

  /** What stands now for the phis and the reads of buffers that give every invocation the same. */
  commonValues(): Set<Value> {
    return new Set(this.#common.map((value) => this.fn.resolve(value)));
  }

  /** Whether all who reach the branch or switch that ends `block` go the same way. */
  onSelection(block: Block): boolean {
    return !this.#divergent.has(block);
  }

  /** Whether all who enter a loop take each of its `break`s and `continue`s together. */
  onLoop(header: Block): boolean {
    return !this.#ragged.has(header);
  }

  /** Whether every way out of the selection that ends `block` leads to its merge. */
  isClosed(block: Block): boolean {
    return this.fn.merge(block) !== NONE && !this.#escaped.has(block);
  }
}

/** Whether `inst` reads a texture or a storage buffer that the shader cannot change. */
export function readsBuffer(fn: IrFunction, inst: Value): boolean {
  const op = fn.op(inst);
  if (op !== Op.Load)
    return (
      hasTrait(op, Trait.Texture) &&
      op !== Op.TextureStore &&
      !readsStorageTexture(op, fn.type(fn.arg(inst, 0)))
    );
  const { space, access } = fn.type(fn.arg(inst, 0)) as PointerType;
  return space === 'storage' && access === 'read';
}
