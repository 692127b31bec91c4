import {
  BOOL,
  F32,
  I32,
  isZeroDatum,
  NONE,
  Op,
  opInfo,
  type TextureShape,
  type TextureType,
  type Type,
  U32,
  type Value,
  VOID,
  vectorType,
} from '@lanewise/ir';
import { BuiltIn, ImageOperand } from '../enums.js';
import { Spv } from '../opcodes.js';
import { axisCount, isArrayed, isDepth, sizeCount } from '../textures.js';
import type { Body } from './body.js';
import { noteAccess } from './guarantees.js';
import { Use, type Variable } from './variable.js';

const isSparse = (opcode: Spv): boolean =>
  (opcode >= Spv.ImageSparseSampleImplicitLod && opcode <= Spv.ImageSparseDrefGather) ||
  opcode === Spv.ImageSparseRead;

/** The instruction that does what a sparse one does, but gives no residency status. */
function plainOf(opcode: Spv): Spv {
  if (opcode === Spv.ImageSparseRead) return Spv.ImageRead;
  return isSparse(opcode) ? opcode - Spv.ImageSparseSampleImplicitLod + Spv.ImageSampleImplicitLod : opcode;
}

/** Whether `readImage` takes the instruction. */
export function isImageRead(opcode: Spv): boolean {
  const isQuery =
    opcode >= Spv.ImageQuerySizeLod && opcode <= Spv.ImageQuerySamples && opcode !== Spv.ImageQueryLod;
  return isQuery || isSparse(opcode) || (opcode >= Spv.ImageSampleImplicitLod && opcode <= Spv.ImageRead);
}

export const hasImplicitLevel = (opcode: Spv): boolean =>
  opcode >= Spv.ImageSampleImplicitLod &&
  opcode < Spv.ImageFetch &&
  (opcode - Spv.ImageSampleImplicitLod) % 2 === 0;

const isComparison = (opcode: Spv): boolean =>
  opcode < Spv.ImageFetch
    ? ((opcode - Spv.ImageSampleImplicitLod) & 2) !== 0
    : opcode === Spv.ImageDrefGather;

/** It keeps the logarithm of a step finite. */
const SHORTEST_STEP = 2 ** -64;
const OFFSET_ADVICE = 'add the offset to the coordinates';

/** One instruction on an image. */
class ImageAccess {
  readonly variable: Variable;
  readonly texture: Value;
  readonly shape: TextureShape;
  /** The optional operands, by the position of their bits. A gradient's second half comes last. */
  readonly #options: Value[] = [];

  constructor(
    readonly body: Body,
    /** The type of the texel or answer that it gives. */
    readonly type: Type,
    compares = false,
  ) {
    this.variable = body.handle(0).image ?? body.source.invalid('expected an image');
    this.texture = body.global(body.context.variables.resources.texture(this.variable, compares));
    this.shape = (body.typeOf(this.texture) as TextureType).texture;
  }

  #note(use: Use, isAllowed: boolean): void {
    this.body.context.variables.note(this.variable, use, isAllowed);
  }

  /** Reads the optional operands, whose mask is operand `index`. */
  #readOptions(index: number, allowed: number): void {
    const { body } = this;
    const mask = index < body.operandCount ? body.word(index) : 0;
    if (mask & ImageOperand.Offsets) this.#refuse('with the image operand Offsets', OFFSET_ADVICE);
    const coherent =
      ImageOperand.MakeTexelAvailable | ImageOperand.MakeTexelVisible | ImageOperand.NonPrivateTexel;
    noteAccess(
      body.context,
      this.variable,
      (mask & ImageOperand.VolatileTexel) !== 0,
      (mask & coherent) !== 0,
    );
    let next = index + 1;
    ['Bias', 'Lod', 'Grad', 'ConstOffset', 'Offset', 'ConstOffsets', 'Sample', 'MinLod'].forEach(
      (name, position) => {
        const bit = 1 << position;
        if (mask & bit & ~allowed)
          this.#refuse(
            `with the image operand ${name}`,
            name.includes('Offset') ? OFFSET_ADVICE : 'compute the level, and sample at it',
          );
        this.#options[position] = mask & bit ? body.value(next++) : NONE;
        if (mask & bit & ImageOperand.Grad) this.#options[8] = body.value(next++);
      },
    );
  }

  #option(bit: ImageOperand): Value {
    return this.#options[31 - Math.clz32(bit)];
  }

  #refuse(how: string, advice: string): never {
    return this.body.source.inexpressible(`a read of the image '${this.variable.name}' ${how}`, advice);
  }

  #offset(): Value {
    const { body } = this;
    const offset = Math.max(this.#option(ImageOperand.ConstOffset), this.#option(ImageOperand.Offset));
    return offset === NONE ? NONE : body.signedAs(body.slice(offset, 0, axisCount(this.shape)), I32);
  }

  #isZero(value: Value): boolean {
    const known = this.body.fn.constantOf(value);
    return known !== undefined && isZeroDatum(known.value);
  }

  #emit(op: Op, type: Type, args: readonly Value[]): Value {
    this.body.instance.stages &= opInfo(op).stages;
    return this.body.emit(op, type, args);
  }

  /** A texel in the instruction's result type. A depth has the other components that Vulkan gives it. */
  #result(texel: Value): Value {
    const { body, type } = this;
    const needsRest = body.typeOf(texel) === F32 && type !== F32;
    const whole = needsRest
      ? body.assemble(vectorType(F32, 4), [texel, body.zero(F32), body.zero(F32), body.filled(F32, 1)])
      : texel;
    return body.signedAs(body.slice(whole, 0, type.count || 1), type.scalar);
  }

  #nearest(value: Value): Value {
    const { body } = this;
    return body.unguarded(body.unary(Op.Convert, I32, body.unary(Op.Round, F32, value)));
  }

  sample(opcode: Spv): Value {
    const { body, shape } = this;
    const gathers = opcode >= Spv.ImageGather;
    const variant = opcode - Spv.ImageSampleImplicitLod;
    const compares = isComparison(opcode);
    const projects = !gathers && (variant & 4) !== 0;
    if (compares) this.#note(Use.Compared, isDepth(shape));
    if (shape.sampled !== F32 && !gathers) this.#refuse('that samples integers', 'fetch the texel');
    const isFiltered = !gathers && !isDepth(shape) && shape.dimension !== '1d';
    const levels = gathers
      ? 0
      : ImageOperand.Lod | (isFiltered || compares ? ImageOperand.Bias | ImageOperand.Grad : 0);
    const offsets = shape.dimension === '1d' ? 0 : ImageOperand.ConstOffset | ImageOperand.Offset;
    const mayClamp = isFiltered && !shape.dimension.startsWith('cube') && !body.source.forVulkan;
    this.#readOptions(compares || gathers ? 3 : 2, levels | offsets | (mayClamp ? ImageOperand.MinLod : 0));

    const sampler = body.handle(0).sampler ?? body.source.invalid('expected a sampled image');
    const axes = axisCount(shape);
    const place = body.value(1);
    const extra = projects || isArrayed(shape) ? body.slice(place, axes, axes + 1) : NONE;
    const projected = (value: Value): Value => (projects ? body.combine(Op.Divide, value, extra) : value);
    const args = [
      this.texture,
      body.global(body.context.variables.resources.sampler(sampler, compares)),
      projected(body.slice(place, 0, axes)),
    ];
    if (isArrayed(shape)) args.push(this.#nearest(extra));
    if (compares) args.push(projected(body.value(2)));
    else if (gathers && !isDepth(shape)) args.unshift(body.constant(U32, this.#component()));
    else if (gathers && this.#component() !== 0)
      return body.filled(vectorType(F32, 4), Number(this.#component() === 3));
    const common = [...args];
    const op = gathers
      ? compares
        ? Op.TextureGatherCompare
        : Op.TextureGather
      : compares
        ? this.#comparison()
        : this.#level(args);
    const offset = this.#offset();
    const rest = offset === NONE ? [] : [this.#constantOffset(offset)];
    const type = isDepth(shape) && !gathers ? F32 : vectorType(shape.sampled, 4);
    const texel = this.#emit(op, type, [...args, ...rest]);
    const least = this.#option(ImageOperand.MinLod);
    if (least === NONE || this.#isZero(least)) return this.#result(texel);
    const clamped = this.#emit(Op.TextureSampleLevel, type, [...common, least, ...rest]);
    const isBelow = body.binary(Op.Less, BOOL, this.#levelOfDetail(common[2]), least);
    return this.#result(body.emit(Op.Select, type, [texel, clamped, isBelow]));
  }

  /** The level that an isotropic filter chooses: the logarithm of the longer step, in texels, to the next pixel. */
  #levelOfDetail(coordinates: Value): Value {
    const { body } = this;
    const type = body.typeOf(coordinates);
    const size = body.unary(
      Op.Convert,
      type,
      body.unary(Op.TextureDimensions, body.like(coordinates, U32), this.texture),
    );
    const gradient = this.#option(ImageOperand.Grad);
    const steps =
      gradient === NONE
        ? [Op.Dpdx, Op.Dpdy].map((op) => body.unary(op, type, coordinates))
        : [gradient, this.#options[8]];
    const [across, down] = steps.map((step) =>
      body.unary(Op.Length, F32, body.combine(Op.Multiply, step, size)),
    );
    const longer = body.combine(Op.Max, body.combine(Op.Max, across, down), body.filled(F32, SHORTEST_STEP));
    const level = body.unguarded(body.unary(Op.Log2, F32, longer));
    const bias = this.#option(ImageOperand.Bias);
    return bias === NONE ? level : body.combine(Op.Add, level, bias);
  }

  #component(): number {
    const component = this.body.known(2);
    return component >>> 0 < 4 ? component : this.body.source.invalid('a gathered component is 0 to 3');
  }

  #constantOffset(offset: Value): Value {
    const known = this.body.fn.constantOf(offset)?.value;
    const fits = Array.isArray(known) && known.every((part) => part >= -8 && part <= 7);
    return fits ? offset : this.#refuse('with an Offset that is not a constant from -8 to 7', OFFSET_ADVICE);
  }

  /** WGSL compares at the implicit level or at level 0, which gradients of zero also choose. */
  #comparison(): Op {
    const levels = [
      this.#option(ImageOperand.Lod),
      this.#option(ImageOperand.Grad),
      this.#options[8] ?? NONE,
    ].filter((value) => value !== NONE);
    const bias = this.#option(ImageOperand.Bias);
    if (![...levels, bias].every((value) => value === NONE || this.#isZero(value)))
      this.#refuse('that compares with a Lod, Grad or Bias other than zero', 'compare at level 0');
    return levels.length > 0 ? Op.TextureSampleCompareLevel : Op.TextureSampleCompare;
  }

  #level(args: Value[]): Op {
    const bias = this.#option(ImageOperand.Bias);
    const level = this.#option(ImageOperand.Lod);
    const gradient = this.#option(ImageOperand.Grad);
    if (level !== NONE) {
      args.push(isDepth(this.shape) ? this.#nearest(level) : level);
      return Op.TextureSampleLevel;
    }
    if (gradient !== NONE) {
      args.push(gradient, this.#options[8]);
      return Op.TextureSampleGrad;
    }
    if (bias !== NONE) args.push(bias);
    return bias === NONE ? Op.TextureSample : Op.TextureSampleBias;
  }

  /** A subpass input is read where the fragment is. */
  #ownPixel(): Value {
    const { body } = this;
    const position = body.instance.input(body.context.variables.impliedInput(BuiltIn.FragCoord, 'position'));
    return body.unguarded(body.unary(Op.Convert, vectorType(I32, 2), body.swizzle(position, [0, 1])));
  }

  #texelPlace(): Value[] {
    const { body, shape } = this;
    const axes = axisCount(shape);
    const place = body.value(1);
    if (this.variable.isSubpassInput && !body.source.forVulkan) return [this.texture, this.#ownPixel()];
    const offset = this.#offset();
    const coordinates = body.slice(place, 0, axes);
    const args = [
      this.texture,
      offset === NONE ? coordinates : body.combine(Op.Add, body.signedAs(coordinates, I32), offset),
    ];
    if (isArrayed(shape)) args.push(body.slice(place, axes, axes + 1));
    return args;
  }

  load(): Value {
    const { body, shape } = this;
    const isStorage = shape.class === 'storage';
    if (isStorage) this.#note(Use.Read, shape.access !== 'write');
    const selector = isStorage
      ? 0
      : shape.class.endsWith('multisampled')
        ? ImageOperand.Sample
        : ImageOperand.Lod;
    this.#readOptions(2, selector | ImageOperand.ConstOffset | ImageOperand.Offset);
    const args = this.#texelPlace();
    if (selector) args.push(this.#option(selector) === NONE ? body.zero(I32) : this.#option(selector));
    return this.#result(
      body.unguarded(this.#emit(Op.TextureLoad, isDepth(shape) ? F32 : vectorType(shape.sampled, 4), args)),
    );
  }

  store(): void {
    const { body, shape } = this;
    this.#note(Use.Written, shape.access !== 'read');
    this.#readOptions(3, 0);
    const texel = body.signedAs(body.value(2), shape.sampled);
    const parts = [texel];
    for (let count = body.typeOf(texel).count || 1; count < 4; count++) parts.push(body.zero(shape.sampled));
    const whole = parts.length === 1 ? texel : body.assemble(vectorType(shape.sampled, 4), parts);
    this.#emit(Op.TextureStore, VOID, [...this.#texelPlace(), whole]);
  }

  query(opcode: Spv): Value {
    const { body, shape, texture } = this;
    if (opcode >= Spv.ImageQueryLevels)
      return this.#result(
        body.unary(
          opcode === Spv.ImageQueryLevels ? Op.TextureNumLevels : Op.TextureNumSamples,
          U32,
          texture,
        ),
      );
    const count = sizeCount(shape);
    const args = opcode === Spv.ImageQuerySizeLod ? [texture, body.value(1)] : [texture];
    const size = body.unguarded(
      body.emit(Op.TextureDimensions, count === 1 ? U32 : vectorType(U32, count), args),
    );
    if (!isArrayed(shape)) return this.#result(size);
    return this.#result(
      body.assemble(vectorType(U32, count + 1), [size, body.unary(Op.TextureNumLayers, U32, texture)]),
    );
  }
}

/** Any image instruction with a value. The status of a sparse read is 0; asking what that means is refused. */
export function readImage(body: Body, given: Spv): Value {
  const opcode = plainOf(given);
  const { result } = body;
  if (opcode !== given) body.checkPart(result, 1);
  const access = new ImageAccess(
    body,
    (opcode === given ? result : result.part(1)).type,
    isComparison(opcode),
  );
  const value =
    opcode === Spv.ImageFetch || opcode === Spv.ImageRead
      ? access.load()
      : opcode >= Spv.ImageQuerySizeLod
        ? access.query(opcode)
        : access.sample(opcode);
  return opcode === given
    ? value
    : body.compose(result, (i) => (i === 1 ? value : body.zero(result.part(i).type)));
}

export function readImageWrite(body: Body): void {
  new ImageAccess(body, VOID).store();
}
