import { type Block, type IrFunction, NONE, Op, type Value, VOID } from '@lanewise/ir';
import { appendAt } from '@lanewise/tables';
import type { AnalysisCache } from '../cache.js';
import type { DivergenceScope } from '../divergence/sources.js';
import { effects } from '../effects.js';
import { takenSuccessor } from '../graph.js';
import { type Loop, type Outline, outline } from '../outline.js';
import { uses } from '../uses.js';
import { Instructions, type OpenFrame } from './instructions.js';
import { escapingValues, indexesVariable } from './loop-facts.js';
import { type LoopCopy, type MachineBlock, MachineCode, type Node, NodeKind, type Site } from './machine.js';

export interface ExpandOptions {
  /** Among which invocations a uniform value agrees. */
  readonly scope?: DivergenceScope | undefined;
  /** To see what unrolling would do: loops to unroll whatever their size, with the most times that each repeats. */
  readonly unrolled?: ReadonlyMap<Loop, number>;
  /** How many levels of calls are inlined. The default is all. */
  readonly callDepth?: number;
}

/** Drivers unroll a loop of up to this many iterations, if they have up to this many scalar operations in all. */
const MAX_TRIPS = 32;
const MAX_UNROLLED_WORK = 832;
/** They go further to make the indices into a variable constant. */
const MAX_INDEXING_WORK = 16_384;
/** Past this many nodes no loop is unrolled and no function is inlined a second time, so the rest is linear. */
const MAX_NODES = 100_000;

/** A jump to a block that is not expanded yet, with the scalars that it gives to the phis there. */
interface Edge {
  readonly from: MachineBlock;
  readonly carried: readonly (readonly Node[])[];
  /** Whether it is the only way out of `from`. */
  readonly isAlone: boolean;
}

interface Activation extends OpenFrame {
  readonly depth: number;
  readonly shape: Outline;
  readonly waiting: Map<Block, Edge[]>;
  readonly returns: Edge[];
  /** For the merge of an unrolled loop, the values of the loop that later code reads. Each exit has its own. */
  readonly escaping: Map<Block, readonly Value[]>;
  /** How many of its branches have turned out to be constant. */
  folded: number;
}

/** A step of the walk. It yields each step that must finish before it goes on, so calls nest without recursion. */
type Task = Generator<Task, void, void>;

/** Walks a function in source order, through its calls and round its short loops, and makes its machine code. */
export class Expansion {
  readonly code: MachineCode;
  readonly instructions: Instructions;
  readonly #inlined = new Set<IrFunction>();
  /** The loops that have proved too long to unroll. */
  readonly #tooLong = new Set<Loop>();
  readonly #slots = new Map<readonly Block[], Map<Block, number>>();
  #loop: LoopCopy | undefined = undefined;

  constructor(
    root: IrFunction,
    private readonly analyses: AnalysisCache,
    private readonly options: ExpandOptions,
  ) {
    const frame = this.#activate(root, undefined, 0, 0);
    this.code = new MachineCode({ frame, inst: NONE });
    this.instructions = new Instructions(this.code, analyses.getModule(effects), options.scope ?? 'subgroup');
    this.instructions.defineInputs(frame);
    const tasks = [this.#body(frame)];
    while (tasks.length > 0) {
      const step = tasks[tasks.length - 1].next();
      if (step.done) tasks.pop();
      else tasks.push(step.value);
    }
  }

  get #hasRoom(): boolean {
    return this.code.nodeCount + this.instructions.work < MAX_NODES;
  }

  #inlines({ depth }: Activation, callee: IrFunction): boolean {
    return depth < (this.options.callDepth ?? Infinity) && (this.#hasRoom || !this.#inlined.has(callee));
  }

  #activate(fn: IrFunction, call: Site | undefined, first: number, depth: number): Activation {
    return {
      fn,
      call,
      first,
      depth,
      end: Infinity,
      scalars: new Array(fn.valueCount),
      addresses: new Map(),
      shape: this.analyses.get(outline, fn),
      waiting: new Map(),
      returns: [],
      escaping: new Map(),
      folded: 0,
    };
  }

  *#body(frame: Activation): Task {
    const { code } = this;
    code.frames.push(frame);
    frame.waiting.set(frame.fn.entry, [{ from: code.block, carried: [], isAlone: true }]);
    yield* this.#region(frame, 0, frame.shape.order.length, undefined);
    frame.end = code.nodes.length;
  }

  /** Expands the blocks at `[start, end)` of the outline, which lie in `loop`. */
  *#region(frame: Activation, start: number, end: number, loop: Loop | undefined): Task {
    const { code, instructions } = this;
    const { fn, shape } = frame;
    for (let position = start; position < end; position++) {
      const block = shape.order[position];
      const inner = shape.loopOf(block) as Loop;
      if (inner !== loop) {
        if (frame.waiting.has(block)) yield this.#loopAt(frame, inner);
        position = inner.end - 1;
        continue;
      }
      if (block !== loop?.header && !this.#enter(frame, block)) continue;
      for (let inst = fn.afterPhis(block); inst !== NONE; inst = fn.next(inst)) {
        code.site = { frame, inst };
        if (inst === fn.last(block)) this.#leave(frame, block, inst);
        else if (fn.op(inst) === Op.Call && this.#inlines(frame, fn.callee(inst)))
          yield this.#inline(frame, inst);
        else instructions.expand(frame, inst);
      }
    }
  }

  *#inline(caller: Activation, call: Value): Task {
    const { code, instructions } = this;
    const { site } = code;
    const frame = this.#activate(caller.fn.callee(call), site, code.nodes.length, caller.depth + 1);
    this.#inlined.add(frame.fn);
    instructions.work++;
    for (const [index, param] of frame.fn.params.entries()) {
      const arg = caller.fn.arg(call, index);
      if (frame.fn.type(param).kind === 'pointer')
        frame.addresses.set(param, instructions.addressOf(caller, arg));
      else frame.scalars[param] = instructions.nodesOf(caller, arg);
    }
    yield* this.#body(frame);
    code.site = site;
    if (frame.returns.length === 0) code.startBlock([code.block], this.#loop);
    else {
      this.#join(frame.returns);
      instructions.define(caller, call, this.#merge(frame.returns, 0));
    }
  }

  /** Carries on in `block`, if anything jumps to it. */
  #enter(frame: Activation, block: Block): boolean {
    const edges = frame.waiting.get(block);
    if (edges === undefined) return false;
    frame.waiting.delete(block);
    this.#join(edges);
    for (const [index, value] of [...frame.fn.phis(block), ...(frame.escaping.get(block) ?? [])].entries()) {
      this.code.site = { frame, inst: value };
      this.instructions.define(frame, value, this.#merge(edges, index));
    }
    return true;
  }

  #join(edges: readonly Edge[]): void {
    const { code } = this;
    const [{ from, isAlone }] = edges;
    if (edges.length === 1 && isAlone && from === code.block && from.loop === this.#loop) return;
    code.startBlock(
      edges.map((edge) => edge.from),
      this.#loop,
    );
  }

  /** The scalars of one carried value where `edges` meet. */
  #merge(edges: readonly Edge[], index: number): readonly Node[] {
    if (edges.length === 1) return edges[0].carried[index];
    return edges[0].carried[index].map((first, scalar) => {
      const incoming = edges.map(({ carried }) => carried[index][scalar]);
      if (incoming.every((node) => node === first)) return first;
      return this.code.add(NodeKind.Phi, Op.Phi, first.type, incoming);
    });
  }

  #leave(frame: Activation, block: Block, terminator: Value): void {
    const { code, instructions } = this;
    const { fn } = frame;
    const operand = fn.argCount(terminator) > 0 ? instructions.nodesOf(frame, fn.arg(terminator, 0)) : [];
    if (fn.op(terminator) === Op.Return) {
      if (frame.call) frame.returns.push({ from: code.block, carried: [operand], isAlone: true });
      else code.add(NodeKind.Tuple, Op.Return, VOID, operand).hasEffect = true;
      return;
    }
    let targets = fn.successors(block);
    const known = operand[0]?.constant;
    if (known !== undefined) {
      targets = [takenSuccessor(fn, block, known)];
      frame.folded++;
    }
    if (targets.length > 1) code.block.branch = { condition: operand[0], site: code.site };
    for (const target of targets) {
      const phis = fn.phis(target);
      const slot = phis.length === 0 ? NONE : this.#slotOf(frame, block, target);
      const carried = [...phis.map((phi) => fn.arg(phi, slot)), ...(frame.escaping.get(target) ?? [])];
      const edge = {
        from: code.block,
        carried: carried.map((value) => instructions.nodesOf(frame, value)),
        isAlone: targets.length === 1,
      };
      appendAt(frame.waiting, target, edge);
    }
  }

  /** Which predecessor of `to` a block is. The merge of a wide switch has too many to search each time. */
  #slotOf({ fn }: Activation, from: Block, to: Block): number {
    const predecessors = fn.predecessors(to);
    if (predecessors.length < 16) return predecessors.indexOf(from);
    const slots = this.#slots.get(predecessors) ?? new Map(predecessors.map((block, slot) => [block, slot]));
    this.#slots.set(predecessors, slots);
    return slots.get(from) as number;
  }

  /** Tries to unroll a loop. If it runs on for too long, that is taken back, and it is expanded as a loop. */
  *#loopAt(frame: Activation, loop: Loop): Task {
    const { code, instructions } = this;
    const { header } = loop;
    const repeats = this.options.unrolled?.get(loop);
    this.#enter(frame, header);
    if (repeats !== undefined || (this.#hasRoom && !this.#tooLong.has(loop))) {
      const checkpoint = code.checkpoint();
      const initial = frame.fn.phis(header).map((phi) => frame.scalars[phi]);
      const [returns, work] = [frame.returns.length, instructions.work];
      const copy = this.#copyOf(frame, loop, true);
      yield* this.#unroll(frame, loop, repeats);
      copy.end = code.nodes.length;
      if (!frame.waiting.has(header)) return;
      code.restore(checkpoint);
      instructions.work = work;
      frame.returns.length = returns;
      for (const block of [header, loop.merge]) frame.waiting.delete(block);
      frame.escaping.delete(loop.merge);
      for (const [index, phi] of frame.fn.phis(header).entries()) frame.scalars[phi] = initial[index];
    }
    yield* this.#keepLoop(frame, loop);
  }

  #copyOf(frame: Activation, loop: Loop, isUnrolled: boolean): LoopCopy {
    const { code } = this;
    const copy = { frame, loop, isUnrolled, preheader: code.block, first: code.nodes.length, end: 0 };
    code.loops.push(copy);
    return copy;
  }

  /** If it gives up, an edge to the header is left waiting. */
  *#unroll(frame: Activation, loop: Loop, repeats: number | undefined): Task {
    const { instructions } = this;
    const { fn, waiting } = frame;
    const { header, start, end } = loop;
    const { work } = instructions;
    const users = this.analyses.get(uses, fn);
    const limit = indexesVariable(fn, loop, users) ? MAX_INDEXING_WORK : MAX_UNROLLED_WORK;
    // With only a constant test in its header, it has one exit, so the last iteration's values serve.
    const hasOneExit =
      repeats === undefined &&
      fn.successors(header).includes(loop.merge) &&
      fn.predecessors(loop.merge).length === 1;
    if (!hasOneExit) frame.escaping.set(loop.merge, escapingValues(frame.shape, loop, users));
    for (let trip = 0; ; trip++) {
      const { folded } = frame;
      yield* this.#region(frame, start, start + 1, loop);
      if (repeats === undefined && frame.folded === folded && fn.successors(header).includes(loop.merge)) {
        for (const successor of fn.successors(header)) waiting.delete(successor);
        waiting.set(header, []);
        return;
      }
      yield* this.#region(frame, start + 1, end, loop);
      if (trip === repeats) waiting.delete(header);
      if (!waiting.has(header)) return;
      const isTooLong = trip >= MAX_TRIPS || frame.folded === folded || instructions.work - work > limit;
      if (repeats === undefined ? isTooLong : !this.#hasRoom) {
        this.#tooLong.add(loop);
        return;
      }
      this.#enter(frame, header);
    }
  }

  *#keepLoop(frame: Activation, loop: Loop): Task {
    const { code, instructions } = this;
    const { fn, shape } = frame;
    const outer = this.#loop;
    const copy = this.#copyOf(frame, loop, false);
    this.#loop = copy;
    code.startBlock([code.block], copy);
    const header = code.block;
    for (const block of shape.blocksOf(loop))
      for (let inst = fn.first(block); inst !== NONE; inst = fn.next(inst))
        instructions.forgetWrites(frame, inst);
    const phis = fn.phis(loop.header).map((phi) => {
      code.site = { frame, inst: phi };
      const nodes = instructions
        .nodesOf(frame, phi)
        .map((node) => code.add(NodeKind.Phi, Op.Phi, node.type, [node]));
      instructions.define(frame, phi, nodes);
      return nodes;
    });
    yield* this.#region(frame, loop.start, loop.end, loop);
    for (const { from, carried } of frame.waiting.get(loop.header) ?? []) {
      header.predecessors.push(from);
      for (const [index, nodes] of phis.entries())
        for (const [scalar, phi] of nodes.entries()) phi.args = [...phi.args, carried[index][scalar]];
    }
    frame.waiting.delete(loop.header);
    this.#loop = outer;
    copy.end = code.nodes.length;
  }
}
