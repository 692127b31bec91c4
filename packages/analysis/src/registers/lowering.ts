import {
  type Block,
  type Global,
  type IrFunction,
  NONE,
  Op,
  type PointerType,
  Trait,
  type Type,
  traits,
  type Value,
} from '@lanewise/ir';
import type { ProgramBuilder } from '@lanewise/liveness';
import { derivesPointer } from '../pointers.js';
import { registersOf } from './size.js';

export const enum RegisterCategory {
  Uniform,
  Divergent,
}

/** What the lowering asks about the IR's values. */
export interface ValueView {
  /** Whether a value, or the member of it that `path` leads to, can differ between lanes. */
  isDivergent(fn: IrFunction, value: Value, path: readonly number[]): boolean;
  nameOf(fn: IrFunction, value: Value): string;
}

export interface RegisterOrigin {
  readonly fn: IrFunction;
  /** `NONE` for a private variable or the function's unified result. */
  readonly value: Value;
  /** The members that lead to this leaf, such as `.light.colour`. */
  readonly member: string;
}

/** An instruction or a phi in terms of the program's values. */
export interface Step {
  readonly kind: 'plain' | 'phi' | 'copy' | 'update' | 'call' | 'branch' | 'return';
  readonly inst: Value;
  readonly defs: readonly number[];
  readonly uses: readonly number[];
  /** Whether it stays even when nothing reads what it defines. */
  readonly hasEffect: boolean;
  readonly callee: number;
}

export interface Callee {
  readonly routine: number;
  /** The private variables that it or its callees touch. */
  readonly privates: ReadonlySet<Global>;
}

interface Context {
  readonly builder: ProgramBuilder;
  readonly origins: RegisterOrigin[];
  readonly callees: ReadonlyMap<IrFunction, Callee>;
  readonly view: ValueView;
}

interface Leaf {
  readonly path: readonly number[];
  readonly member: string;
  readonly size: number;
}

/** A struct of more registers than this is one value, so that nesting cannot multiply the leaves. */
const MAX_SPLIT_REGISTERS = 1024;

const isSplit = (type: Type): boolean => type.kind === 'struct' && registersOf(type) <= MAX_SPLIT_REGISTERS;

const leafLists = new WeakMap<Type, readonly Leaf[]>();

/** A type's leaves by flattened index. Anything but a struct is one leaf, or none if it takes no registers. */
function leavesOf(type: Type): readonly Leaf[] {
  let leaves = leafLists.get(type);
  if (leaves !== undefined) return leaves;
  if (type.kind === 'struct' && isSplit(type)) {
    leaves = type.members.flatMap((outer, index) =>
      leavesOf(outer.type).map(({ path, member, size }) => ({
        path: [index, ...path],
        member: `.${outer.name}${member}`,
        size,
      })),
    );
  } else leaves = registersOf(type) === 0 ? [] : [{ path: [], member: '', size: registersOf(type) }];
  leafLists.set(type, leaves);
  return leaves;
}

/**
 * Turns one function's instructions into steps. Building and taking apart a struct only regroups its leaves.
 * A variable in memory is one value, which stores update in place; a pointer is an offset into it, and takes
 * a register only once an index is not constant. The root holds the private variables for all its callees.
 */
export class FunctionLowering {
  readonly parameters: number[];
  readonly results: number[];
  readonly privates = new Set<Global>();
  /** Each IR value's leaves. For a pointer, its offset. */
  private readonly leaves = new Map<Value, readonly number[]>();
  /** For a pointer into a variable that this function holds, that variable. */
  private readonly variables = new Map<Value, number>();
  private readonly privateVariables = new Map<Global, number>();
  private steps: Step[] = [];

  constructor(
    private readonly fn: IrFunction,
    private readonly isRoot: boolean,
    private readonly context: Context,
  ) {
    this.parameters = fn.params.flatMap((param) => this.define(param));
    const returned = fn.insts().filter((inst) => fn.op(inst) === Op.Return && fn.argCount(inst) > 0);
    this.results = leavesOf(fn.returnType).map(({ path, member, size }, index) => {
      const varies = returned.some((inst) => context.view.isDivergent(fn, fn.arg(inst, 0), path));
      return this.newValue(NONE, `${fn.name}.result${member && `#${index}`}`, member, size, varies);
    });
  }

  /** `order` must put each block after those that dominate it. */
  lower(order: readonly Block[]): Map<Block, Step[]> {
    const { fn } = this;
    const bodies = order.map((block) => {
      this.steps = [];
      for (const inst of fn.insts(block)) this.lowerInstruction(inst);
      return this.steps;
    });
    // Phis come last, since they may read what is defined further down.
    return new Map(
      order.map((block, index) => {
        this.steps = [];
        for (let phi = fn.first(block); fn.op(phi) === Op.Phi; phi = fn.next(phi)) {
          const inputs = fn.args(phi).map((input) => this.leavesOf(input));
          for (const [i, leaf] of this.leavesOf(phi).entries()) {
            this.add(
              'phi',
              phi,
              [leaf],
              inputs.map((input) => input[i]),
            );
          }
        }
        return [block, this.steps.concat(bodies[index])];
      }),
    );
  }

  private lowerInstruction(inst: Value): void {
    const { fn } = this;
    const op = fn.op(inst);
    const type = fn.type(inst);
    const args = fn.args(inst);
    const operands: number[] = [];
    for (const arg of args) operands.push(...this.leavesOf(arg));
    if (op === Op.Phi) this.define(inst);
    else if (op === Op.Return) this.add('return', inst, [], operands, true);
    else if ((traits(op) & Trait.Terminator) !== 0) this.add('branch', inst, [], operands, true);
    else if (op === Op.Call) this.lowerCall(inst, args, operands);
    else if (op === Op.Variable) {
      const variable = this.newVariable(
        inst,
        this.context.view.nameOf(fn, inst),
        (type as PointerType).element,
      );
      this.variables.set(inst, variable);
      this.add('plain', inst, [variable], operands);
    } else if (type.kind === 'pointer' && derivesPointer(op)) this.lowerPointer(inst, args[0], operands);
    else if (op === Op.Store && this.variableOf(args[0]) !== NONE) {
      const variable = this.variableOf(args[0]);
      if (derivesPointer(fn.op(args[0]))) this.add('update', inst, [variable], [variable, ...operands]);
      else this.add('plain', inst, [variable], operands);
    } else if (!this.regroups(inst, args, operands)) this.lowerOperation(inst, args, operands);
  }

  private lowerOperation(inst: Value, args: readonly Value[], operands: readonly number[]): void {
    const { fn } = this;
    const op = fn.op(inst);
    const defs = this.define(inst);
    const keepsBits = (op === Op.Copy || op === Op.Bitcast) && defs.length === 1;
    if (keepsBits && registersOf(fn.type(inst)) === registersOf(fn.type(args[0])))
      this.add('copy', inst, defs, operands);
    else if (op === Op.Insert) this.add('update', inst, defs, operands);
    else {
      const memory = args.map((arg) => this.variableOf(arg)).filter((variable) => variable !== NONE);
      this.add('plain', inst, defs, [...operands, ...memory], (traits(op) & Trait.Writes) !== 0);
    }
  }

  /** Gives a struct operation its leaves, if it only picks among those of its operands. */
  private regroups(inst: Value, args: readonly Value[], operands: readonly number[]): boolean {
    const { fn } = this;
    const op = fn.op(inst);
    if (op === Op.Construct || op === Op.Copy) {
      if (isSplit(fn.type(inst))) this.leaves.set(inst, operands);
    } else if ((op === Op.Extract || op === Op.Insert) && isSplit(fn.type(args[0]))) {
      const whole = this.leavesOf(args[0]);
      const isInMember = leavesOf(fn.type(args[0])).map(({ path }) => path[0] === fn.immediate(inst));
      const start = isInMember.indexOf(true);
      const end = isInMember.lastIndexOf(true) + 1;
      if (op === Op.Extract) this.leaves.set(inst, whole.slice(start, end));
      else this.leaves.set(inst, whole.toSpliced(start, end - start, ...this.leavesOf(args[1])));
    }
    return this.leaves.has(inst);
  }

  private lowerPointer(inst: Value, parent: Value, operands: readonly number[]): void {
    const variable = this.variableOf(parent);
    if (variable !== NONE) this.variables.set(inst, variable);
    if (operands.slice(1).every((operand) => operand === NONE)) this.leaves.set(inst, operands.slice(0, 1));
    else this.add('plain', inst, this.define(inst, variable), operands);
  }

  private lowerCall(inst: Value, args: readonly Value[], operands: readonly number[]): void {
    const callee = this.context.callees.get(this.fn.callee(inst));
    if (callee === undefined) throw new Error(`'${this.fn.name}' comes before a function that it calls`);
    this.steps.push({
      kind: 'call',
      inst,
      defs: this.define(inst),
      uses: operands,
      hasEffect: true,
      callee: callee.routine,
    });
    const reached = [
      ...args.map((arg) => this.variableOf(arg)),
      ...[...callee.privates].map((g) => this.touch(g)),
    ];
    // The callee works on these variables where they lie, so they outlive the call.
    if (reached.some((variable) => variable !== NONE)) this.add('plain', inst, [], reached, true);
  }

  private add(
    kind: Step['kind'],
    inst: Value,
    defs: readonly number[],
    uses: readonly number[],
    hasEffect = false,
  ): void {
    this.steps.push({ kind, inst, defs, uses, hasEffect, callee: NONE });
  }

  private leavesOf(value: Value): readonly number[] {
    return this.leaves.get(value) ?? leavesOf(this.fn.type(value)).map(() => NONE);
  }

  private variableOf(pointer: Value): number {
    const global = this.fn.globalOf(pointer);
    return global?.space === 'private' ? this.touch(global) : (this.variables.get(pointer) ?? NONE);
  }

  /** Notes the use of a private variable, and returns its value if this function holds it. */
  private touch(global: Global): number {
    this.privates.add(global);
    if (!this.isRoot) return NONE;
    const variable = this.privateVariables.get(global) ?? this.newVariable(NONE, global.name, global.type);
    this.privateVariables.set(global, variable);
    return variable;
  }

  private define(value: Value, base = NONE): readonly number[] {
    const { fn, context } = this;
    const name = context.view.nameOf(fn, value);
    const defined = leavesOf(fn.type(value)).map(({ path, member, size }, index) =>
      this.newValue(
        value,
        member ? `${name}#${index}` : name,
        member,
        size,
        context.view.isDivergent(fn, value, path),
        base,
      ),
    );
    this.leaves.set(value, defined);
    return defined;
  }

  /** Memory that can be indexed lives in each lane's own registers. */
  private newVariable(value: Value, name: string, type: Type): number {
    return this.newValue(value, name, '', registersOf(type), true);
  }

  private newValue(
    value: Value,
    name: string,
    member: string,
    size: number,
    varies: boolean,
    base = NONE,
  ): number {
    const { builder, origins } = this.context;
    origins.push({ fn: this.fn, value, member });
    // GPUs with scalar registers load and address them in aligned pairs and quads.
    const alignment = varies || size === 1 ? 1 : size === 2 ? 2 : 4;
    return builder.value(varies ? RegisterCategory.Divergent : RegisterCategory.Uniform, {
      name,
      size,
      alignment,
      base,
    });
  }
}
