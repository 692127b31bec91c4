import {
  BOOL,
  Constant,
  type Datum,
  type Diagnostic,
  F16,
  F32,
  foldConstants,
  I32,
  type IrModule,
  isFloat,
  isInteger,
  Op,
  type Override,
  type PipelineExpr,
  type ScalarType,
  scalarFromBits,
  type Type,
  U32,
  vectorType,
  zeroConstant,
} from '@lanewise/ir';
import { Decoration, Storage } from '../enums.js';
import { overridesIn } from '../expressions.js';
import { Spv } from '../opcodes.js';
import { sizeAdvice } from './advice.js';
import type { Binary } from './binary.js';
import { Layouts } from './layouts.js';
import { claimName } from './names.js';
import type { ReadOptions } from './options.js';
import { Kind, Shape } from './shape.js';
import { opcodeName, storageName } from './spellings.js';
import { diagnosticAt } from './words.js';

export type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

/** As many textures or samplers as a default device gives one stage. */
const MAX_RESOURCES = 16;
const MAX_OVERRIDE_ID = 65535;
/** How many instructions and parts of constants a module may become, beyond 64 for each of its words. */
const FREE_WORK = 1 << 20;

/** A module's types and constants, each read when it is first used. */
export class Declarations {
  readonly layouts: Layouts;
  readonly warnings: Diagnostic[] = [];
  /** The names of entry points and overrides, which the host uses and so must differ. */
  readonly interfaceNames = new Map<string, number>();
  readonly #shapes: (Shape | undefined)[];
  readonly #constants: (PipelineExpr | undefined)[];
  #heights: Map<PipelineExpr, number> | undefined;
  /** By `SpecId`. */
  readonly #overrides = new Map<number, Override>();
  /** The overrides whose constants differ in their defaults, and where the second is. */
  readonly #undecided = new Map<Override, number>();
  readonly #warned: string[] = [];
  #fixed: Map<number, number> | undefined;
  #work: number;

  /** `compute` gives the value of a composite constant or an `OpSpecConstantOp`. */
  constructor(
    readonly binary: Binary,
    readonly module: IrModule,
    readonly options: ReadOptions,
    readonly compute: (at: number) => PipelineExpr,
  ) {
    this.layouts = new Layouts(binary, module.types);
    this.#shapes = binary.table();
    this.#constants = binary.table();
    this.#work = FREE_WORK + 64 * binary.words.length;
  }

  /** Gives each warning once. */
  warn(message: string, at = this.binary.at): void {
    if (this.#warned.includes(message)) return;
    this.#warned.push(message);
    this.warnings.push(diagnosticAt('warning', 'lossy-conversion', message, at));
  }

  /** Counts work that the input's size does not bound. */
  spend(work: number): void {
    this.#work -= work;
    if (this.#work < 0)
      this.binary.tooLarge(
        'the module grows too large as WGSL: it copies huge arrays, or calls functions with very many different pointers',
      );
  }

  shape(id: number): Shape {
    return this.#shapes[id] ?? this.#declareShape(id);
  }

  #declareShape(id: number): Shape {
    const shape = this.binary.declaration(id, (at) => this.#readShape(at));
    shape.at = this.binary.definition(id);
    this.#shapes[id] = shape;
    return shape;
  }

  #readShape(at: number): Shape {
    const { binary, layouts } = this;
    const opcode = binary.opcode(at);
    switch (opcode) {
      case Spv.TypeVoid:
        return new Shape(Kind.Void);
      case Spv.TypeBool:
        return new Shape(Kind.Scalar, BOOL);
      case Spv.TypeInt:
      case Spv.TypeFloat:
        return new Shape(Kind.Scalar, this.#number(at));
      case Spv.TypeVector:
      case Spv.TypeMatrix: {
        const part = this.shape(binary.word(at, 2));
        const count = binary.word(at, 3);
        const isVector = opcode === Spv.TypeVector;
        const fits = isVector
          ? part.kind === Kind.Scalar
          : part.kind === Kind.Vector && isFloat(part.type.scalar);
        if (!fits || count < 2 || count > 4)
          binary.invalid('a vector has 2 to 4 scalars, and a matrix 2 to 4 float vectors');
        return isVector ? layouts.vector(part, count) : layouts.matrix(part, count);
      }
      case Spv.TypeArray:
      case Spv.TypeRuntimeArray: {
        const stride = binary.notes(binary.word(at, 1)).get(Decoration.ArrayStride) ?? 0;
        return layouts.array(
          this.shape(binary.word(at, 2)),
          opcode === Spv.TypeArray ? this.#length(binary.word(at, 3)) : 0,
          stride,
        );
      }
      case Spv.TypeStruct: {
        const notes = binary.notes(binary.word(at, 1));
        const members: Shape[] = [];
        for (let i = 2; i < binary.length(at); i++)
          members.push(layouts.member(this.shape(binary.word(at, i)), notes.member(i - 2)));
        return layouts.struct(notes, members);
      }
      case Spv.TypePointer:
        if (binary.word(at, 2) === Storage.PhysicalStorageBuffer)
          binary.inexpressible(storageName(binary.word(at, 2)));
        return this.#pointer(binary.word(at, 2), binary.word(at, 3));
      case Spv.TypeImage:
        return this.#holding(Kind.Image, binary.word(at, 2));
      case Spv.TypeSampledImage:
        return this.#holding(Kind.SampledImage, binary.word(at, 2));
      case Spv.TypeSampler:
        return new Shape(Kind.Sampler);
      default:
        return binary.invalid('expected a type');
    }
  }

  #pointer(storage: Storage, pointee: number): Shape {
    const { binary } = this;
    const at = binary.definition(pointee);
    const isArray = binary.opcode(at) === Spv.TypeArray || binary.opcode(at) === Spv.TypeRuntimeArray;
    const notes = isArray ? binary.notes(binary.word(at, 2)) : undefined;
    const isBlock = notes?.has(Decoration.Block) || notes?.has(Decoration.BufferBlock);
    const isBuffer = isBlock && (storage === Storage.Uniform || storage === Storage.StorageBuffer);
    if (!isBuffer && !(isArray && storage === Storage.UniformConstant))
      return this.#holding(Kind.Pointer, pointee);
    const array = this.#holding(Kind.Resources, binary.word(at, 2));
    const count = binary.opcode(at) === Spv.TypeArray ? this.#length(binary.word(at, 3)) : 0;
    if (typeof count !== 'number')
      return binary.inexpressible(
        'an array of resources sized by a specialisation constant',
        sizeAdvice(count),
      );
    if (count === 0 || count > MAX_RESOURCES)
      binary.inexpressible(
        `an array of ${count || 'any number of'} ${isBuffer ? 'buffers' : 'images or samplers'}`,
        `give it a fixed size of at most ${MAX_RESOURCES}, or use one ${isBuffer ? 'buffer that holds an array' : 'image with layers'}`,
      );
    array.count = count;
    const pointer = new Shape(Kind.Pointer);
    pointer.element = array;
    return pointer;
  }

  #holding(kind: Kind, element: number): Shape {
    const shape = new Shape(kind);
    shape.element = this.shape(element);
    return shape;
  }

  #number(at: number): ScalarType {
    const { binary } = this;
    const width = binary.word(at, 2);
    if (binary.opcode(at) === Spv.TypeInt)
      return width === 32
        ? binary.word(at, 3)
          ? I32
          : U32
        : binary.inexpressible(`${width}-bit integers`, 'use 32-bit ones');
    if (binary.length(at) > 3)
      binary.inexpressible('bfloat16 or 8-bit floats', 'use 32-bit or ordinary 16-bit ones');
    return width === 32
      ? F32
      : width === 16
        ? F16
        : binary.inexpressible(`${width}-bit floats`, 'use 32-bit ones');
  }

  #length(id: number): number | PipelineExpr {
    const length = this.#withFixed(this.constant(id), new Map());
    const isValid = length.type.kind === 'scalar' && isInteger(length.type);
    if (isValid && length.kind !== 'constant') return length;
    const count = isValid ? Number((length as Constant).value) : 0;
    return count > 0 ? count : this.binary.invalid("an array's length is a positive integer");
  }

  /** The value that the `constants` option gives the constants with this `SpecId`. */
  #fixedValue(specId: number | undefined): number | undefined {
    const { binary, options } = this;
    if (!options.constants) return undefined;
    this.#fixed ??= new Map(
      binary.specConstants.flatMap((at) => {
        const notes = binary.notes(binary.word(at, 2));
        const id = notes.get(Decoration.SpecId);
        const key = [`${id}`, binary.name(notes) || `constant_${id}`].find((each) =>
          Object.hasOwn(options.constants ?? {}, each),
        );
        return key === undefined || id === undefined ? [] : [[id, Number(options.constants?.[key])] as const];
      }),
    );
    return this.#fixed.get(specId ?? -1);
  }

  /** `expr` with the values that its integer and bool overrides are going to be fixed at. */
  #withFixed(expr: PipelineExpr, done: Map<PipelineExpr, PipelineExpr>): PipelineExpr {
    if (expr.kind === 'constant' || !this.options.constants) return expr;
    if (expr.kind === 'override') {
      const value = isFloat(expr.type) ? undefined : this.#fixedValue(expr.id);
      if (value === undefined) return expr;
      return new Constant(
        expr.type,
        expr.type === BOOL ? Number(value !== 0) : scalarFromBits(expr.type, value >>> 0),
      );
    }
    let result = done.get(expr);
    if (!result) {
      const args = expr.args.map((arg) => this.#withFixed(arg, done));
      result = args.every((arg, i) => arg === expr.args[i])
        ? expr
        : this.operation(expr.op, expr.type, args, expr.immediate);
      done.set(expr, result);
    }
    return result;
  }

  constant(id: number): PipelineExpr {
    return this.#constants[id] ?? this.#declareConstant(id);
  }

  #declareConstant(id: number): PipelineExpr {
    const constant = this.binary.declaration(id, (at) => this.#readConstant(at));
    this.#constants[id] = constant;
    return constant;
  }

  #readConstant(at: number): PipelineExpr {
    const { binary } = this;
    const opcode = binary.opcode(at);
    if (opcode !== Spv.Undef && (opcode < Spv.ConstantTrue || opcode > Spv.SpecConstantOp))
      binary.invalid('expected a value');
    const { type } = this.shape(binary.word(at, 1));
    if (type.kind === 'array' && type.countExpr)
      binary.inexpressible('a constant array sized by a specialisation constant', sizeAdvice(type.countExpr));
    if (!type.constructible)
      binary.inexpressible(
        'a constant that is a pointer, a handle or an array of no fixed size',
        'use a variable',
      );
    switch (opcode) {
      case Spv.Undef:
      case Spv.ConstantNull:
        return this.zero(type);
      case Spv.ConstantComposite:
      case Spv.SpecConstantComposite:
      case Spv.SpecConstantOp: {
        const value =
          (opcode === Spv.ConstantComposite && this.#plainComposite(at, type)) || this.compute(at);
        return value.type === type ? value : binary.invalid('a constant is not of its declared type');
      }
      case Spv.ConstantTrue:
      case Spv.ConstantFalse:
      case Spv.SpecConstantTrue:
      case Spv.SpecConstantFalse:
        if (type !== BOOL) binary.invalid('true and false are of type bool');
        return this.#specialised(
          at,
          new Constant(BOOL, opcode === Spv.ConstantTrue || opcode === Spv.SpecConstantTrue ? 1 : 0),
        );
      case Spv.Constant:
      case Spv.SpecConstant:
        if (type.kind !== 'scalar' || type === BOOL) binary.invalid('an OpConstant is a number');
        return this.#specialised(at, this.#fromBits(type, binary.word(at, 3)));
      default:
        return binary.inexpressible(opcodeName(opcode));
    }
  }

  /** A vector or matrix of finite constants, which is by far the commonest kind and needs no instructions. */
  #plainComposite(at: number, type: Type): Constant | undefined {
    if ((type.kind !== 'vector' && type.kind !== 'matrix') || this.binary.length(at) !== 3 + type.count)
      return undefined;
    const parts: Datum[] = [];
    for (let i = 0; i < type.count; i++) {
      const part = this.constant(this.binary.word(at, 3 + i));
      if (part.kind !== 'constant' || part.type !== type.element) return undefined;
      parts.push(part.value);
    }
    return new Constant(type, parts);
  }

  zero(type: Type): Constant {
    this.spend(type.size / 4);
    return zeroConstant(type);
  }

  #fromBits(type: Type, bits: number): PipelineExpr {
    const value = scalarFromBits(type, bits);
    if (Number.isFinite(value)) return new Constant(type, value);
    const cast = this.operation(
      Op.Bitcast,
      type === F16 ? vectorType(F16, 2) : type,
      [new Constant(U32, bits)],
      0,
    );
    return type === F16 ? this.operation(Op.Extract, type, [cast], 0) : cast;
  }

  #specialised(at: number, initializer: PipelineExpr): PipelineExpr {
    const { binary } = this;
    const notes = binary.notes(binary.word(at, 2));
    const id = notes.get(Decoration.SpecId);
    if (id === undefined) return initializer;
    if (id > MAX_OVERRIDE_ID && !binary.forVulkan)
      binary.inexpressible(`a SpecId above ${MAX_OVERRIDE_ID}`, 'use a smaller one');
    if (initializer.kind !== 'constant')
      return binary.inexpressible('a default that is infinite or NaN', 'give it a finite one');
    const twin = this.#overrides.get(id);
    if (twin && (!binary.forVulkan || this.#fixedValue(id) !== undefined))
      return this.#shareId(twin, initializer, binary.name(notes));
    const name = claimName(this.interfaceNames, binary.name(notes) || `constant_${id}`);
    const override: Override = { kind: 'override', name, type: initializer.type, id, initializer };
    this.module.overrides.push(override);
    this.#overrides.set(id, override);
    return override;
  }

  /** glslang gives a workgroup size its own constant, so one SpecId often has two. WGSL allows one override. */
  #shareId(twin: Writable<Override>, initializer: Constant, name: string): PipelineExpr {
    const { binary } = this;
    const { type } = initializer;
    if (twin.type !== type && !(isInteger(twin.type) && isInteger(type)))
      binary.inexpressible(
        `constants of type ${twin.type.name} and ${type.name} with SpecId ${twin.id}`,
        'give each an id of its own',
      );
    if (name && twin.name === `constant_${twin.id}`) twin.name = claimName(this.interfaceNames, name);
    if (twin.initializer && (twin.initializer as Constant).value !== initializer.value) {
      twin.initializer = undefined;
      this.#undecided.set(twin, binary.at);
    }
    return twin.type === type ? twin : this.operation(Op.Convert, type, [twin], 0);
  }

  /**
   * Two constants with one SpecId and different defaults are equal only once the host has set them, which is how
   * the writer tells. If `expr` is such an override, this makes `fallback` its default and returns true.
   */
  adoptDefault(expr: PipelineExpr | undefined, fallback: () => PipelineExpr | undefined): boolean {
    if (expr?.kind !== 'override' || !this.#undecided.has(expr)) return false;
    const initializer = fallback();
    const { overrides } = this.module;
    if (
      !initializer ||
      overridesIn(initializer).some((each) => overrides.indexOf(each) >= overrides.indexOf(expr))
    )
      return false;
    (expr as Writable<Override>).initializer ??= initializer;
    return true;
  }

  warnOfMissingDefaults(): void {
    for (const [{ id, name, initializer }, at] of this.#undecided) {
      if (!initializer && this.#fixedValue(id) === undefined)
        this.warn(
          `the constants with SpecId ${id} differ in their defaults, so '${name}' has none and must be set`,
          at,
        );
    }
  }

  /** An operation on constants and overrides, folded if it can be. */
  operation(op: Op, type: Type, args: readonly PipelineExpr[], immediate: number): PipelineExpr {
    const folded = args.every((arg) => arg.kind === 'constant') && foldConstants(op, type, args, immediate);
    if (folded) return folded;
    const expr: PipelineExpr = { kind: 'operation', op, type, args, immediate };
    const height = args.reduce((most, arg) => Math.max(most, this.#heights?.get(arg) ?? 0), 0) + 1;
    this.binary.checkNesting(height);
    this.#heights ??= new Map();
    this.#heights.set(expr, height);
    return expr;
  }
}
