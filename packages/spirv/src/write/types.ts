import {
  type ArrayType,
  BOOL,
  type Constant,
  type Datum,
  F16,
  F32,
  I32,
  innermost,
  isFloat,
  isZeroDatum,
  type PipelineExpr,
  partType,
  roundUp,
  type StructType,
  scalarToBits,
  strideOf,
  type TextureType,
  type Type,
  U32,
} from '@lanewise/ir';
import { TEXEL_FORMATS } from '../counterparts.js';
import { Capability, Decoration, Dim, type Storage } from '../enums.js';
import { Spv } from '../opcodes.js';
import type { StageType } from '../origin.js';
import { isArrayed, isDepth, sizeCount } from '../textures.js';
import type { Assembler } from './assembler.js';
import { inexpressible } from './errors.js';

/** Vulkan wants offsets and strides on the types in buffers, and none on the others. */
export const enum Layout {
  Plain,
  Explicit,
  /** The outermost struct of a buffer, which no other struct may hold. */
  Block,
  /** The same, for a storage buffer of the kind that SPIR-V 1.0 has. */
  BufferBlock,
}

const BASIC_FORMATS = /^(?:rgba(?:32|16)(?:float|.int)|rgba8|r32)/;

/** Declares types and constants when they are first needed. */
export class Types {
  readonly #ids: Map<Type, number>[] = [new Map(), new Map(), new Map(), new Map()];
  /** Whether the device may only store 16-bit floats. The values of such a type are then 32-bit ones. */
  readonly widensHalves: boolean;
  readonly #constants = new Map<Constant, number>();
  readonly #parts = new Map<Type, number>();
  readonly #extended = new Map<Type, boolean>();

  /** `specialised` gives the specialisation constant for an array's count. */
  constructor(
    readonly assembler: Assembler,
    readonly specialised: (count: PipelineExpr) => number,
  ) {
    this.widensHalves = assembler.origin?.capabilities.includes(Capability.Float16) === false;
  }

  of(type: Type, wanted: Layout = Layout.Plain): number {
    const layout =
      type.kind === 'struct' || type.kind === 'array' || this.isWidened(type) ? wanted : Layout.Plain;
    let id = this.#ids[layout].get(type);
    if (id === undefined) {
      id = this.#declare(type, layout);
      this.#ids[layout].set(type, id);
    }
    return id;
  }

  isWidened(type: Type): boolean {
    return this.widensHalves && type.scalar === F16;
  }

  pointer(storage: Storage, pointee: number): number {
    return this.assembler.intern(Spv.TypePointer, 0, [storage, pointee]);
  }

  #declare(type: Type, layout: Layout): number {
    const { assembler } = this;
    switch (type.kind) {
      case 'void':
        return assembler.intern(Spv.TypeVoid, 0, []);
      case 'scalar':
        if (type === BOOL) return assembler.intern(Spv.TypeBool, 0, []);
        if (this.isWidened(type) && layout === Layout.Plain) return this.of(F32);
        if (type === F16) assembler.need(Capability.Float16);
        return isFloat(type)
          ? assembler.intern(Spv.TypeFloat, 0, [type.size * 8])
          : assembler.intern(Spv.TypeInt, 0, [32, type === I32 ? 1 : 0]);
      case 'vector':
      case 'matrix':
        return assembler.intern(type.kind === 'vector' ? Spv.TypeVector : Spv.TypeMatrix, 0, [
          this.of(type.element, layout),
          type.count,
        ]);
      case 'atomic':
        if (type.element.kind === 'scalar') return this.of(type.element);
        assembler.need(Capability.Int64);
        assembler.need(Capability.Int64Atomics);
        return assembler.intern(Spv.TypeInt, 0, [64, 0]);
      case 'array':
        return this.#array(type, layout);
      case 'struct':
        return this.#struct(type, layout);
      case 'texture':
        return this.#image(type);
      case 'sampler':
        return assembler.intern(Spv.TypeSampler, 0, []);
      default:
        return inexpressible(`a value of type ${type.name}`);
    }
  }

  /** The type of a stage variable, as SPIR-V that was read declared it. */
  ofStage(stage: StageType): number {
    const { assembler } = this;
    if (stage.kind === 'plain') return this.of(stage.type, Layout.Explicit);
    if (stage.kind === 'array')
      return assembler.intern(Spv.TypeArray, 0, [this.ofStage(stage.element), this.word(stage.count)]);
    const id = assembler.declare(
      Spv.TypeStruct,
      0,
      stage.members.map(({ type }) => this.ofStage(type)),
    );
    assembler.name(id, stage.name);
    assembler.decorateAll(id, stage.decorations);
    stage.members.forEach(({ name, decorations }, i) => {
      assembler.name(id, name, i);
      assembler.decorateAll(id, decorations, i);
    });
    return id;
  }

  #array({ element, count, countExpr }: ArrayType, layout: Layout): number {
    const operands = [this.of(element, layout)];
    if (count || countExpr) operands.push(countExpr ? this.specialised(countExpr) : this.word(count));
    const opcode = operands.length > 1 ? Spv.TypeArray : Spv.TypeRuntimeArray;
    if (layout === Layout.Plain) return this.assembler.intern(opcode, 0, operands);
    const id = this.assembler.declare(opcode, 0, operands);
    this.assembler.decorate(id, Decoration.ArrayStride, strideOf(element));
    return id;
  }

  /** A block with no member at the bytes below its second, since a push constant range need not hold them. */
  withoutPadding(type: StructType): number {
    return this.#struct({ ...type, members: type.members.slice(1) }, Layout.Block);
  }

  #struct({ name, members }: StructType, layout: Layout): number {
    const { assembler } = this;
    const inner = layout === Layout.Plain ? layout : Layout.Explicit;
    const id = assembler.declare(
      Spv.TypeStruct,
      0,
      members.map((member) => this.of(member.type, inner)),
    );
    assembler.name(id, name);
    if (layout === Layout.Block) assembler.decorate(id, Decoration.Block);
    if (layout === Layout.BufferBlock) assembler.decorate(id, Decoration.BufferBlock);
    members.forEach((member, i) => {
      assembler.name(id, member.name, i);
      if (layout === Layout.Plain) return;
      assembler.decorateMember(id, i, Decoration.Offset, member.offset);
      const matrix = innermost(member.type);
      if (matrix.kind !== 'matrix') return;
      assembler.decorateMember(id, i, Decoration.ColMajor);
      assembler.decorateMember(id, i, Decoration.MatrixStride, strideOf(matrix.element));
    });
    return id;
  }

  #image({ texture, name }: TextureType): number {
    const { assembler } = this;
    const { dimension, format, access } = texture;
    if (texture.class === 'external') inexpressible(name);
    if (dimension === '1d') assembler.need(format ? Capability.Image1D : Capability.Sampled1D);
    if (dimension === 'cube_array') assembler.need(Capability.SampledCubeArray);
    const formatNumber = Math.max(0, TEXEL_FORMATS.indexOf(format ?? ''));
    if (formatNumber && !BASIC_FORMATS.test(format as string))
      assembler.need(Capability.StorageImageExtendedFormats);
    if (format && !formatNumber) {
      if (access !== 'write') assembler.need(Capability.StorageImageReadWithoutFormat);
      if (access !== 'read') assembler.need(Capability.StorageImageWriteWithoutFormat);
    }
    const dim = dimension[0] === 'c' ? Dim.Cube : sizeCount(texture) - 1;
    const traits = [isDepth(texture), isArrayed(texture), texture.class.endsWith('multisampled')].map(Number);
    return assembler.intern(Spv.TypeImage, 0, [
      this.of(texture.sampled),
      dim,
      ...traits,
      format ? 2 : 1,
      formatNumber,
    ]);
  }

  /** Whether WGSL's layout of `type` is also one that Vulkan 1.1 allows in a uniform buffer. */
  hasExtendedLayout(type: Type): boolean {
    if (type.kind === 'matrix' || type.kind === 'array')
      return strideOf(type.element) % 16 === 0 && this.hasExtendedLayout(type.element);
    if (type.kind !== 'struct') return type.kind !== 'buffer';
    const fits =
      this.#extended.get(type) ??
      type.members.every(({ type: member, offset }, i) => {
        if (member.kind === 'scalar' || member.kind === 'vector') return true;
        const next = type.members[i + 1]?.offset ?? Number.POSITIVE_INFINITY;
        return (
          offset % 16 === 0 && next >= roundUp(16, offset + member.size) && this.hasExtendedLayout(member)
        );
      });
    this.#extended.set(type, fits);
    return fits;
  }

  /** How many members a struct has at all depths. An array counts as its element, since a loop can copy it. */
  copiedParts(outer: Type): number {
    const type = innermost(outer);
    if (type.kind !== 'struct') return 1;
    const count =
      this.#parts.get(type) ?? type.members.reduce((sum, member) => sum + this.copiedParts(member.type), 0);
    this.#parts.set(type, count);
    return count;
  }

  /** A `u32` constant. */
  word(value: number): number {
    return this.datum(U32, value);
  }

  zero(type: Type): number {
    return type.kind === 'scalar'
      ? this.datum(type, 0)
      : this.assembler.intern(Spv.ConstantNull, this.of(type), []);
  }

  constant(constant: Constant): number {
    if (typeof constant.value !== 'object') return this.datum(constant.type, constant.value);
    const id = this.#constants.get(constant) ?? this.datum(constant.type, constant.value);
    this.#constants.set(constant, id);
    return id;
  }

  datum(type: Type, datum: Datum): number {
    const { assembler } = this;
    if (type === BOOL)
      return assembler.intern(datum ? Spv.ConstantTrue : Spv.ConstantFalse, this.of(type), []);
    if (typeof datum !== 'object')
      return assembler.intern(Spv.Constant, this.of(type), [
        scalarToBits(this.isWidened(type) ? F32 : type, datum),
      ]);
    if (isZeroDatum(datum)) return this.zero(type);
    const parts: number[] = [];
    datum.forEach((part, i) => {
      const repeats = i > 0 && type.kind !== 'struct' && Object.is(part, datum[i - 1]);
      parts.push(repeats ? parts[i - 1] : this.datum(partType(type, i), part));
    });
    return assembler.intern(Spv.ConstantComposite, this.of(type), parts);
  }
}
