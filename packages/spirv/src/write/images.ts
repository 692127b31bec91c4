import {
  F32,
  I32,
  Op,
  resolveOverload,
  type ScalarType,
  type Signature,
  type TextureShape,
  type TextureType,
  type Type,
  U32,
  vectorType,
} from '@lanewise/ir';
import { Capability, ImageOperand } from '../enums.js';
import { Spv } from '../opcodes.js';
import { isArrayed, sizeCount } from '../textures.js';
import { convert } from './arithmetic.js';
import type { Emitter, Operand, Ref } from './emitter.js';
import { clampIndex, HandleRef } from './memory.js';

const shaped = (scalar: ScalarType, count: number): Type =>
  count === 1 ? scalar : vectorType(scalar, count);

/** One texture builtin. */
class TextureCall {
  /** The arguments, by the names that WGSL gives the parameters. */
  readonly #args: Record<string, Ref | undefined> = {};
  readonly #image: Ref;
  readonly #shape: TextureShape;

  constructor(
    readonly out: Emitter,
    readonly op: Op,
    args: readonly Ref[],
    readonly isGuarded: boolean,
  ) {
    const { names } = resolveOverload(
      op,
      args.map((arg) => arg.type),
      false,
    ) as Signature;
    for (let i = 0; i < args.length; i++) this.#args[names[i]] = args[i];
    this.#image = this.#args.t as Ref;
    this.#shape = (this.#image.type as TextureType).texture;
  }

  write(type: Type): Ref | undefined {
    const { out } = this;
    switch (this.op) {
      case Op.TextureNumLevels:
        return this.#query(Spv.ImageQueryLevels, U32);
      case Op.TextureNumSamples:
        return this.#query(Spv.ImageQuerySamples, U32);
      case Op.TextureNumLayers:
        return out.extract(this.#size(out.word(0)), 2);
      case Op.TextureDimensions: {
        const size = this.#size(this.#level());
        return size.type === type ? size : out.op(Spv.VectorShuffle, type, size, size, 0, 1);
      }
      case Op.TextureStore:
        out.put(Spv.ImageWrite, this.#image, this.#place(this.#args.coords as Ref), this.#args.value as Ref);
        return undefined;
      default: {
        const texel = this.op === Op.TextureLoad ? this.#load() : this.#sample();
        return texel.type === type ? texel : out.extract(texel, 0);
      }
    }
  }

  #query(opcode: Spv, type: Type, ...rest: Ref[]): Ref {
    this.out.assembler.need(Capability.ImageQuery);
    return this.out.op(opcode, type, this.#image, ...rest);
  }

  get #hasLevels(): boolean {
    return this.#shape.class === 'sampled' || this.#shape.class === 'depth';
  }

  /** With the number of layers as its last component. */
  #size(level: Ref): Ref {
    const type = shaped(U32, sizeCount(this.#shape) + Number(isArrayed(this.#shape)));
    return this.#hasLevels
      ? this.#query(Spv.ImageQuerySizeLod, type, level)
      : this.#query(Spv.ImageQuerySize, type);
  }

  #bounded(index: Ref, count: Spv): Ref {
    return this.isGuarded && index.known?.value !== 0
      ? clampIndex(this.out, index, this.#query(count, U32))
      : index;
  }

  #level(): Ref {
    return this.#bounded(this.#args.level ?? this.out.word(0), Spv.ImageQueryLevels);
  }

  /** SPIR-V takes the layer as one more coordinate. */
  #place(coords: Ref): Ref {
    const layer = this.#args.array_index;
    if (!layer) return coords;
    const scalar = coords.type.scalar as ScalarType;
    return this.out.op(
      Spv.CompositeConstruct,
      vectorType(scalar, coords.type.count + 1),
      coords,
      convert(this.out, scalar, layer, false),
    );
  }

  #load(): Ref {
    const { out } = this;
    const level = this.#level();
    const given = this.#place(this.#args.coords as Ref);
    const place = this.isGuarded ? clampIndex(out, given, this.#size(level)) : given;
    const type = vectorType(this.#shape.sampled, 4);
    const sample = this.#args.sample_index;
    if (this.#image instanceof HandleRef && this.#image.isSubpassInput)
      return out.op(
        Spv.ImageRead,
        type,
        this.#image,
        out.filled(given.type, 0),
        ...(sample ? [ImageOperand.Sample, sample] : []),
      );
    if (sample)
      return out.op(
        Spv.ImageFetch,
        type,
        this.#image,
        place,
        ImageOperand.Sample,
        this.#bounded(sample, Spv.ImageQuerySamples),
      );
    return this.#hasLevels
      ? out.op(Spv.ImageFetch, type, this.#image, place, ImageOperand.Lod, level)
      : out.op(Spv.ImageRead, type, this.#image, place);
  }

  /** Coordinates that stay half a texel from the edges. */
  #inset(coords: Ref): Ref {
    const { out } = this;
    const margin = out.plain(
      Op.Divide,
      out.filled(coords.type, 0.5),
      convert(out, coords.type, this.#size(out.word(0)), false),
    );
    return out.plain(Op.Clamp, coords, margin, out.plain(Op.Subtract, out.filled(coords.type, 1), margin));
  }

  #pair(sampler: Ref): number {
    const { out } = this;
    const image = this.#image;
    if (sampler instanceof HandleRef) return sampler.pair;
    const imageType = image instanceof HandleRef ? image.imageType : out.types.of(image.type);
    const type = out.assembler.intern(Spv.TypeSampledImage, 0, [imageType]);
    return out.shared(Spv.SampledImage, type, [image.id, sampler.id], false);
  }

  #sample(): Ref {
    const { out, op } = this;
    const { s: sampler, coords, bias, ddx, ddy, offset, component, depth_ref: reference } = this.#args;
    const clamps = op === Op.TextureSampleBaseClampToEdge;
    const level = clamps || op === Op.TextureSampleCompareLevel ? out.filled(F32, 0) : this.#args.level;
    const gathers = op === Op.TextureGather || op === Op.TextureGatherCompare;
    const operands: Operand[] = [this.#place(clamps ? this.#inset(coords as Ref) : (coords as Ref))];
    if (reference) operands.push(reference);
    else if (gathers) operands.push(component ?? out.filled(I32, 0));
    const mask =
      (bias ? ImageOperand.Bias : 0) |
      (level ? ImageOperand.Lod : 0) |
      (ddx ? ImageOperand.Grad : 0) |
      (offset ? ImageOperand.ConstOffset : 0);
    if (mask) operands.push(mask);
    for (const option of [bias, level && convert(out, F32, level, false), ddx, ddy, offset])
      if (option) operands.push(option);

    const pair = this.#pair(sampler as Ref);
    const opcode = gathers
      ? Spv.ImageGather + (reference ? 1 : 0)
      : Spv.ImageSampleImplicitLod + (level || ddx ? 1 : 0) + (reference ? 2 : 0);
    return out.op(
      opcode,
      reference && !gathers ? F32 : vectorType(this.#shape.sampled, 4),
      pair,
      ...operands,
    );
  }
}

export function writeTextureCall(
  out: Emitter,
  op: Op,
  type: Type,
  args: readonly Ref[],
  isGuarded: boolean,
): Ref | undefined {
  return new TextureCall(out, op, args, isGuarded).write(type);
}
