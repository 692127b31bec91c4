import {
  type Block,
  type Global,
  IrFunction,
  NONE,
  type PipelineExpr,
  StageBit,
  type Type,
  type Value,
} from '@lanewise/ir';
import { Storage } from '../enums.js';
import { Composer } from './composer.js';
import type { Declarations } from './declarations.js';
import { Kind, type Shape } from './shape.js';
import type { Crossing } from './validate.js';
import type { Variable } from './variable.js';
import type { Variables } from './variables.js';

export const USE_IN_EACH_BRANCH = 'use the variables themselves, in each branch of the choice';

/** A SPIR-V pointer. One into an input, which never changes, holds the value there instead. */
export class Pointer {
  /** For a column of a row-major matrix: its index, while `value` and `shape` are still the matrix's. */
  column: Value = NONE;

  constructor(
    readonly value: Value,
    readonly shape: Shape,
    /** Absent for function memory. */
    readonly variable: Variable | undefined,
    readonly parent: Pointer | undefined = undefined,
    /** Which member of `parent` it is, or 0 for an element. */
    readonly member = 0,
  ) {}
}

/** An image, a sampler or both, or a pointer to one. It always goes back to known variables. */
export class Handle {
  constructor(
    readonly image: Variable | undefined,
    readonly sampler: Variable | undefined,
  ) {}
}

/** A pointer to a whole array of buffers, images or samplers. Each element is a variable of its own. */
export class ResourceArray {
  constructor(readonly variable: Variable) {}
}

/** What comes from an element of a `ResourceArray` whose index is known only at run time: one item for each. */
export class Choice {
  constructor(
    readonly index: Value,
    readonly options: readonly Item[],
  ) {}
}

export type Item = Value | Pointer | Handle | ResourceArray | Choice;

/** What a parameter is in one instance: a variable, a handle, or the position of an IR parameter. */
export type Binding = Variable | Handle | number;

/** One IR function for a SPIR-V function and one choice of the globals and handles that it is passed. */
export class Instance {
  readonly fn: IrFunction;
  readonly calls: { readonly inst: Value; readonly callee: Instance }[] = [];
  /** The parameter that brings each input it reads. */
  readonly inputs = new Map<Variable, Value>();
  readonly globals = new Set<Global>();
  /** The returns that follow an `OpKill`, here or in a callee. */
  readonly kills: Value[] = [];
  /** Its `OpEntryPoint`, or 0. */
  entryAt = 0;
  discards = false;
  /** Its `Op.Fence`s, which `settleFences` decides on. */
  readonly fences: Value[] = [];
  /** The last entry point whose callees were walked through it. */
  reachedFrom: Instance | undefined = undefined;
  /** The stages that its own instructions can run in. */
  stages: number = StageBit.All;

  constructor(
    readonly at: number,
    name: string,
    returnType: Type,
    readonly bindings: readonly Binding[],
  ) {
    this.fn = new IrFunction(name, returnType);
  }

  input(variable: Variable): Value {
    const param = this.inputs.get(variable) ?? this.fn.addParam(variable.name, variable.shape.type);
    this.inputs.set(variable, param);
    return param;
  }
}

/** What the functions of one module share. Functions are read one at a time, so they share the id tables too. */
export interface Context {
  readonly declarations: Declarations;
  readonly variables: Variables;
  readonly items: (Item | undefined)[];
  readonly shapes: (Shape | undefined)[];
  /** The block that defines each id. */
  readonly homes: (Block | undefined)[];
  /** The function for which the other tables hold. */
  readonly owners: (Instance | undefined)[];
}

/** Builds one function, and reads the operands of the instruction that it is at. */
export class Body extends Composer {
  at = 0;
  /** The word of the instruction that holds operand 0. */
  first = 0;
  readonly crossings: Crossing[] = [];
  #computed: Map<PipelineExpr, Value> | undefined;
  #lastComputed: Value = NONE;

  constructor(
    readonly context: Context,
    readonly instance: Instance,
  ) {
    super(instance.fn, context.declarations);
  }

  get operandCount(): number {
    return this.source.length(this.at) - this.first;
  }

  word(operand: number): number {
    return this.source.word(this.at, this.first + operand);
  }

  get result(): Shape {
    return this.declarations.shape(this.source.word(this.at, 1));
  }

  define(id: number, item: Item, shape: Shape | undefined, home: Block = this.block): void {
    const { items, shapes, homes, owners } = this.context;
    homes[id] = home;
    items[id] = item;
    shapes[id] = shape;
    owners[id] = this.instance;
  }

  itemNamed(id: number): Item {
    const { owners, homes, items } = this.context;
    if (owners[id] !== this.instance) return this.#import(id);
    const home = homes[id] as Block;
    if (home !== this.block && home !== this.fn.entry)
      this.crossings.push({ id, home, usedIn: this.block, at: this.source.at });
    return items[id] as Item;
  }

  /** The first mention, in this function, of a module's variable or constant. */
  #import(id: number): Item {
    const { context, source, declarations } = this;
    const variable = context.variables.all.get(id);
    const item = variable ? this.variableItem(variable) : this.expression(declarations.constant(id));
    this.define(id, item, declarations.shape(source.word(source.definition(id), 1)), this.fn.entry);
    return item;
  }

  item(operand: number): Item {
    return this.itemNamed(this.word(operand));
  }

  valueNamed(id: number): Value {
    const item = this.itemNamed(id);
    return typeof item === 'number'
      ? item
      : this.source.inexpressible(
          'a pointer, an image or a sampler that is chosen, stored or returned',
          USE_IN_EACH_BRANCH,
        );
  }

  value(operand: number): Value {
    return this.valueNamed(this.word(operand));
  }

  /** The shape of an operand that is a value. */
  shape(operand: number): Shape {
    this.value(operand);
    return this.context.shapes[this.word(operand)] as Shape;
  }

  pointer(operand: number): Pointer {
    return this.asPointer(this.item(operand));
  }

  asPointer(item: Item): Pointer {
    return item instanceof Pointer ? item : this.source.invalid('expected a pointer to data');
  }

  handle(operand: number): Handle {
    const item = this.item(operand);
    return item instanceof Handle ? item : this.source.invalid('expected an image or a sampler');
  }

  /** An operand that has to be a constant integer. */
  known(operand: number): number {
    return (
      this.literal(this.value(operand)) ??
      this.source.inexpressible('a scope or other setting that is not a constant', 'make it one')
    );
  }

  global(global: Global): Value {
    this.instance.globals.add(global);
    return this.fn.global(global);
  }

  variableItem(variable: Variable): Pointer | Handle | ResourceArray {
    const { storage, shape, global } = variable;
    if (shape.kind === Kind.Resources) return new ResourceArray(variable);
    if (shape.isEmpty) return new Pointer(NONE, shape, variable);
    if (storage === Storage.UniformConstant) {
      if (global) this.instance.globals.add(global);
      return new Handle(global && variable, shape.kind === Kind.Image ? undefined : variable);
    }
    return new Pointer(global ? this.global(global) : this.instance.input(variable), shape, variable);
  }

  /** An operation on constants is computed at the top of the function: as an override-expression, an overflow or
   * an infinity in it would be an error. */
  expression(expr: PipelineExpr): Value {
    const { fn } = this;
    if (expr.kind !== 'operation' || this.instance.at === 0) return fn.pipeline(expr);
    this.#computed ??= new Map();
    let inst = this.#computed.get(expr);
    if (inst === undefined) {
      const args = expr.args.map((arg) => this.expression(arg));
      inst = fn.create(expr.op, expr.type, 0, expr.immediate);
      fn.setArgs(this.unguarded(inst), args);
      fn.place(
        inst,
        fn.entry,
        this.#lastComputed === NONE ? fn.first(fn.entry) : fn.next(this.#lastComputed),
      );
      this.#lastComputed = inst;
      this.#computed.set(expr, inst);
    }
    return inst;
  }
}
