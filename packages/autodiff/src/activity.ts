/**
 * Activity analysis (Hascoët and Pascual, 2013). A value is *varied* if it depends on an input, *useful* if an output
 * depends on it, and *active* if both. Only active values get derivatives. The problems are solved on the graph of
 * data dependences, in which a variable or a buffer is one node.
 */
import { rootOf } from '@lanewise/analysis';
import { ListGraph } from '@lanewise/cfg';
import { type Direction, solve } from '@lanewise/dataflow';
import {
  BOOL,
  hasTrait,
  type IrFunction,
  isFloat,
  isInteger,
  NONE,
  Op,
  type PointerType,
  Trait,
  type Value,
} from '@lanewise/ir';
import { isWriter, type StatementTree } from './canonical/statements.js';
import { hasFloats, holdsScalar } from './code.js';
import { derivativeOf } from './formulas.js';
import { memoryName, refuse } from './refusal.js';

const enum Fact {
  None = 0,
  Holds = 1,
  /** Its integers hold the bits of varied floats. If they become floats again, the derivative would be lost. */
  Encoded = 2,
}

export interface Roles {
  /** Parameters, and the globals that stand for buffers. */
  readonly inputs: readonly Value[];
  readonly outputs: readonly Value[];
}

/** WGSL has no overloading, so an author declares one for each type: `stop_gradient`, `stop_gradient_vec3`. */
export const stopsGradient = ({ name }: IrFunction): boolean => /^stop_gradient(?:$|_|\d)/.test(name);

export class Activity {
  readonly #varied: readonly Fact[];
  readonly #useful: readonly Fact[];
  readonly #risky: readonly Fact[];

  constructor(
    readonly tree: StatementTree,
    roles: Roles,
  ) {
    const { fn } = tree;
    const carrying = this.#graph((inst, index) => this.carries(inst, index));
    const inputs = new Set(roles.inputs);
    const outputs = new Set(roles.outputs);
    this.#varied = spread(carrying, 'forward', (value, fact) =>
      inputs.has(value) ? Fact.Holds : vary(fn, value, fact),
    );
    this.#useful = spread(carrying, 'backward', (value, fact) => (outputs.has(value) ? Fact.Holds : fact));
    this.#risky = spread(
      this.#graph(() => true),
      'forward',
      (value, fact) => (!hasFloats(fn.type(value)) ? Fact.None : isSingular(fn, value) ? Fact.Holds : fact),
    );
  }

  /** For a pointer, whether the memory behind it is active. */
  isActive(value: Value): boolean {
    const { fn } = this.tree;
    const node = rootOf(fn, value);
    return (this.#varied[node] & this.#useful[node] & Fact.Holds) !== 0 && hasFloats(fn.type(value));
  }

  /** Refuses a derivative that passes through memory other than `tracked` and local variables. */
  checkMemory(tracked: (root: Value) => boolean): void {
    const { tree } = this;
    const { fn } = tree;
    for (const inst of tree.instructions) {
      const root = tree.memoryOf(inst);
      if (root === NONE || !this.isActive(inst) || !this.#varied[root]) continue;
      const isPlain = fn.op(inst) === Op.Load || fn.op(inst) === Op.WorkgroupUniformLoad;
      const isBytes = (fn.type(root) as PointerType).element?.kind === 'buffer';
      if (isPlain && !isBytes && (fn.op(root) === Op.Variable || tracked(root))) continue;
      refuse(
        fn,
        inst,
        `the derivative would pass through ${memoryName(fn, root)}, which has no gradient`,
        fn.entryPoint
          ? 'name it as an output, or keep the value in a local or workgroup variable'
          : 'keep the value in a local variable',
      );
    }
  }

  /** Whether `value` may be infinite or NaN though all inputs are finite. */
  isRisky(value: Value): boolean {
    return this.#risky[value] !== Fact.None;
  }

  /** The positions of the operands of an active instruction that pass it a derivative. */
  activeOperands(inst: Value): number[] {
    const { fn } = this.tree;
    const isVaried = (arg: Value): boolean => this.#varied[rootOf(fn, arg)] !== Fact.None;
    const needsFloats = derivativeOf(fn, inst) !== undefined || !isOpaque(fn.op(inst));
    return fn
      .args(inst)
      .flatMap((arg, index) =>
        this.carries(inst, index) && (needsFloats ? this.isActive(arg) : isVaried(arg)) ? index : [],
      );
  }

  /** Whether the result of `inst`, or the memory that it writes, changes smoothly or bit by bit with an operand. */
  carries(inst: Value, index: number): boolean {
    const { fn } = this.tree;
    const op = fn.op(inst);
    const operand = fn.type(fn.arg(inst, index)).scalar;
    if (op === Op.Call) return !stopsGradient(fn.callee(inst));
    if (op === Op.ExtractAt) return index === 0;
    if (op === Op.Convert) return isFloat(operand) === isFloat(fn.type(inst).scalar);
    if (fn.type(inst).scalar === BOOL) return false;
    const derivative = isFloat(fn.type(inst).scalar) || isFloat(operand) ? derivativeOf(fn, inst) : undefined;
    return !derivative || Boolean(derivative.forward[index]);
  }

  /** The last node is the entry, and leads to every other. */
  #graph(links: (inst: Value, index: number) => boolean): ListGraph {
    const { tree } = this;
    const { fn } = tree;
    const graph = new ListGraph(fn.valueCount + 1, fn.valueCount);
    for (let value = fn.valueCount - 1; value >= 0; value--) graph.addEdge(graph.entry, value);
    for (const inst of tree.instructions) {
      const memory = tree.memoryOf(inst);
      if (fn.type(inst).kind === 'pointer' && fn.op(inst) !== Op.Variable) continue;
      if (memory !== NONE) graph.addEdge(memory, inst);
      const user = memory !== NONE && isWriter(fn.op(inst)) ? memory : inst;
      for (const [index, arg] of fn.args(inst).entries())
        if (fn.type(arg).kind !== 'pointer' && links(inst, index)) graph.addEdge(arg, user);
    }
    return graph;
  }
}

function spread(
  graph: ListGraph,
  direction: Direction,
  step: (value: Value, fact: Fact) => Fact,
): readonly Fact[] {
  const { before, after } = solve<Fact>(graph, {
    direction,
    lattice: { bottom: Fact.None, join: (a, b) => a | b, equals: Object.is },
    transfer: (node, fact) => (node === graph.entry ? Fact.None : step(node, fact)),
  });
  return direction === 'forward' ? after : before;
}

/** Whether `op` can make floats of integers' bits, or the reverse. */
export const isOpaque = (op: Op): boolean => op === Op.Bitcast || hasTrait(op, Trait.Packing | Trait.Texture);

function vary(fn: IrFunction, value: Value, incoming: Fact): Fact {
  if (incoming === Fact.None) return Fact.None;
  const type = fn.type(value);
  const fact = isOpaque(fn.op(value)) ? Fact.Holds | Fact.Encoded : incoming;
  if (type.kind === 'texture' || (type.kind === 'pointer' && type.element.kind === 'buffer')) return fact;
  return fact & ((hasFloats(type) ? Fact.Holds : 0) | (holdsScalar(type, isInteger) ? Fact.Encoded : 0));
}

/** Whether `value` itself can make an infinity or a NaN of finite operands. */
export function isSingular(fn: IrFunction, value: Value): boolean {
  const op = fn.op(value);
  if (op === Op.Divide && fn.op(fn.arg(value, 1)) === Op.Const) return false;
  return op === Op.Call || op === Op.Bitcast || (derivativeOf(fn, value)?.isSingular ?? false);
}
