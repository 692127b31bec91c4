import {
  type Block,
  hasTrait,
  type IoAttributes,
  type IrFunction,
  NONE,
  Op,
  opInfo,
  ResultUniformity,
  readsStorageTexture,
  Trait,
  type Type,
  UniformityRule,
  type Value,
} from '@lanewise/ir';
import { SsaRewriter } from '@lanewise/ssa';
import type { Outline } from '../outline.js';
import { isWritableView, rootOf } from '../pointers.js';
import { type ControlNodes, controlNodes } from './control.js';
import { contentsSource, paramSource, Source, TaintGraph } from './graph.js';

/** A call, with the caller's node for each source of the callee. */
export interface CallSite {
  readonly callee: IrFunction;
  readonly inputs: readonly number[];
}

const isLocalPointer = (type: Type): boolean => type.kind === 'pointer' && type.space === 'function';
const selects = (op: Op): boolean => op === Op.Branch || op === Op.Switch;

/** Which sources reach each value and block of one function. */
export class FunctionUniformity {
  readonly graph: TaintGraph;
  readonly control: ControlNodes;
  readonly calls: CallSite[] = [];
  /** The builtins that need uniform control flow. */
  readonly collectives: Value[] = [];
  /** The sources that reach the result, and the memory behind each pointer parameter on return. */
  readonly resultSources: readonly number[];
  readonly outputSources: readonly (readonly number[])[];

  readonly #fn: IrFunction;
  readonly #summaries: ReadonlyMap<IrFunction, FunctionUniformity>;
  readonly #result: number;
  readonly #outputs: number[];
  /** For each pointer parameter, its contents at the top of the statements that only returns leave. */
  readonly #stale: number[];
  /** The contents of variables are put in SSA form, with nodes for values. */
  readonly #contents: SsaRewriter;
  readonly #variables = new Map<Value, number>();
  #block: Block;

  constructor(
    fn: IrFunction,
    outline: Outline,
    summaries: ReadonlyMap<IrFunction, FunctionUniformity>,
    readonly trustsViews: boolean,
  ) {
    const graph = new TaintGraph(fn.valueCount, paramSource(fn.params.length));
    this.graph = graph;
    this.control = controlNodes(fn, outline, graph);
    this.#fn = fn;
    this.#summaries = summaries;
    this.#block = fn.entry;
    this.#result = graph.addNode();
    this.#contents = new SsaRewriter(fn, {
      createPhi: () => graph.addNode(),
      setPhiOperands: (phi, operands) => {
        for (const operand of operands) graph.flow(operand, phi);
      },
      replaceValue: (value, replacement) => graph.flow(replacement, value),
      initialValue: () => graph.addNode(),
    });
    this.#outputs = fn.params.map((param, index) => this.#addParam(param, index));
    this.#stale = this.#outputs.map((node) => (node === NONE ? NONE : graph.addNode()));
    for (const block of outline.order) {
      this.#block = block;
      if (fn.loop(block)?.merge === NONE) this.#readPointees(this.#stale);
      for (let inst = fn.first(block); inst !== NONE; inst = fn.next(inst)) this.#addInstruction(inst);
      if (fn.merge(block) === NONE && selects(fn.op(fn.last(block))) && !outline.loopOf(block))
        this.#readPointees(this.#stale);
    }
    this.#contents.finish();
    // Nothing calls an entry point, so nothing varies through its caller or its arguments.
    graph.solve(fn.entryPoint ? Source.Caller : graph.sourceCount);
    this.resultSources = graph.sourcesOf(this.#result);
    this.outputSources = this.#outputs.map((node) => (node === NONE ? [] : graph.sourcesOf(node)));
  }

  /** See `WgslUniformity.hasStalePointee`. */
  hasStalePointee(): boolean {
    return this.#stale.some((node, i) => {
      const returned = this.outputSources[i];
      if (node === NONE || returned.includes(Source.Varying)) return false;
      return this.graph
        .sourcesOf(node)
        .some((source) => source !== Source.Caller && !returned.includes(source));
    });
  }

  /** Makes what each pointer parameter holds here flow to its node among `nodes`. */
  #readPointees(nodes: readonly number[]): void {
    for (let i = 0; i < nodes.length; i++) {
      if (nodes[i] !== NONE) this.graph.flow(this.#read(this.#fn.params[i]), nodes[i]);
    }
  }

  #addParam(param: Value, index: number): number {
    const { graph } = this;
    const fn = this.#fn;
    const type = fn.type(param);
    graph.flow(graph.source(paramSource(index)), param);
    if (fn.entryPoint) {
      const inputs = type.kind === 'struct' ? type.members.map(({ io }) => io) : [fn.paramIo[index]];
      for (const io of inputs) {
        const source = fn.entryPoint.stage === 'compute' ? computeInputSource(io) : Source.Varying;
        if (source !== NONE) graph.flow(graph.source(source), param);
      }
    }
    if (!isLocalPointer(type)) return NONE;
    this.#write(param, graph.source(contentsSource(index)));
    return graph.addNode();
  }

  #addInstruction(inst: Value): void {
    const { graph } = this;
    const fn = this.#fn;
    const op = fn.op(inst);
    // Shared memory varies whatever is stored in it.
    if (op === Op.Store && !isLocalPointer(fn.type(fn.arg(inst, 0)))) return;
    // The pointer to a variable says nothing of its initializer, and a callee's summary speaks for its arguments.
    const count = op === Op.Variable || op === Op.Call ? 0 : fn.argCount(inst);
    this.#addInputs(inst, count);

    switch (op) {
      case Op.Call:
        this.#addCall(inst);
        break;
      case Op.Phi:
        // A phi is written as an assignment on each edge.
        for (const predecessor of fn.predecessors(this.#block))
          graph.flow(this.control.leaving[predecessor], inst);
        break;
      case Op.Variable:
      case Op.StackCreate:
        this.#write(inst, fn.argCount(inst) === 0 ? inst : graph.join(inst, fn.arg(inst, 0)));
        break;
      case Op.Load:
      case Op.StackTop:
      case Op.StackTopAdjoint:
        graph.flow(this.#read(fn.arg(inst, 0)), inst);
        break;
      case Op.Store:
        this.#assign(fn.arg(inst, 0), inst);
        break;
      case Op.StackPush:
      case Op.StackPop:
      case Op.StackAccumulate:
        this.#write(fn.arg(inst, 0), graph.join(inst, this.#read(fn.arg(inst, 0))));
        break;
      case Op.Return:
        graph.flow(inst, this.#result);
        this.#readPointees(this.#outputs);
        break;
      default:
        if (hasTrait(op, Trait.Convergent | Trait.Texture | Trait.Atomic) || op === Op.TextureStore)
          this.#addBuiltin(inst, op);
    }
  }

  /** Makes `inst` depend on its block's control flow and on its first `count` operands. */
  #addInputs(inst: Value, count: number): void {
    const { graph } = this;
    const fn = this.#fn;
    let hasControl = false;
    for (let i = 0; i < count; i++) {
      const operand = fn.arg(inst, i);
      if (graph.isKnownToVary(operand)) {
        graph.flow(operand, inst);
        return;
      }
      const home = fn.blockOf(operand);
      if (home !== NONE || fn.op(operand) === Op.Param) graph.flow(operand, inst);
      // An earlier instruction of the block brings the block's control flow with it.
      hasControl ||= home === this.#block && fn.op(inst) !== Op.Phi;
    }
    if (!hasControl) graph.flow(this.control.inside[this.#block], inst);
  }

  #addBuiltin(inst: Value, op: Op): void {
    const { graph } = this;
    const { rule, result } = opInfo(op);
    if (rule !== UniformityRule.None) this.collectives.push(inst);
    const varies =
      result === ResultUniformity.Varying ||
      (op === Op.TextureLoad && readsStorageTexture(op, this.#fn.type(this.#fn.arg(inst, 0))));
    if (varies) graph.flow(graph.source(Source.Varying), inst);
    else if (result === ResultUniformity.SubgroupUniform)
      graph.flow(graph.source(Source.AcrossSubgroups), inst);
  }

  #addCall(call: Value): void {
    const { graph } = this;
    const fn = this.#fn;
    const callee = fn.callee(call);
    const control = this.control.inside[this.#block];
    const args = fn.args(call);
    const inputs = [graph.source(Source.Varying), graph.source(Source.AcrossSubgroups), control];
    for (const arg of args) {
      const value = graph.join(control, arg);
      inputs.push(value, isLocalPointer(fn.type(arg)) ? graph.join(value, this.#read(arg)) : value);
    }
    // A callee without marks has no summary, and is given the benefit of the doubt.
    const summary = this.#summaries.get(callee);
    if (!summary) return;
    this.calls.push({ callee, inputs });
    for (const source of summary.resultSources) graph.flow(inputs[source], call);
    for (let i = 0; i < args.length; i++) {
      if (!isLocalPointer(fn.type(args[i]))) continue;
      const output = graph.addNode();
      graph.flow(control, output);
      for (const source of summary.outputSources[i]) graph.flow(inputs[source], output);
      this.#assign(args[i], output);
    }
  }

  /** The node for what is in the variable that `pointer` points into. */
  #read(pointer: Value): number {
    const { graph } = this;
    const type = this.#fn.type(pointer);
    if (type.kind === 'pointer' && type.space !== 'function') {
      const isSteady = type.access === 'read' || (this.trustsViews && isWritableView(this.#fn, pointer));
      return isSteady ? pointer : graph.source(Source.Varying);
    }
    const node = graph.addNode();
    this.#contents.load(this.#variable(pointer), this.#block, node);
    return node;
  }

  /** Only an assignment to the whole of a variable forgets what it held. */
  #assign(pointer: Value, node: number): void {
    const fn = this.#fn;
    let target = pointer;
    while (fn.op(target) === Op.Copy) target = fn.arg(target, 0);
    const isWhole = fn.op(target) === Op.Variable || fn.op(target) === Op.Param;
    this.#write(pointer, isWhole ? node : this.graph.join(node, this.#read(pointer)));
  }

  #write(pointer: Value, node: number): void {
    this.#contents.store(this.#variable(pointer), this.#block, node);
  }

  #variable(pointer: Value): number {
    const root = rootOf(this.#fn, pointer);
    let variable = this.#variables.get(root);
    if (variable === undefined) {
      variable = this.#variables.size;
      this.#variables.set(root, variable);
    }
    return variable;
  }
}

/** The source behind an input of a compute shader, or `NONE` if it is uniform. */
function computeInputSource(io: IoAttributes | undefined): number {
  switch (io?.builtin) {
    case 'workgroup_id':
    case 'workgroup_index':
    case 'num_workgroups':
    case 'num_subgroups':
    case 'subgroup_size':
      return NONE;
    case 'subgroup_id':
      return Source.AcrossSubgroups;
    default:
      return Source.Varying;
  }
}
