import {
  type AddressSpace,
  Constant,
  type ElementCount,
  F16,
  type Global,
  holdsType,
  type IrModule,
  isResource,
  Op,
  type PipelineExpr,
  type StructType,
  structType,
  type Type,
  U32,
  vectorType,
} from '@lanewise/ir';
import { Capability, Decoration, Dim, Storage } from '../enums.js';
import { Spv } from '../opcodes.js';
import { type Decorations, type OriginalResource, originOf } from '../origin.js';
import { Assembler } from './assembler.js';
import type { Ref } from './emitter.js';
import { inexpressible } from './errors.js';
import type { Place, Root } from './memory.js';
import { describe, Expressions, Overrides, SpecialisingEmitter } from './overrides.js';
import { Layout, Types } from './types.js';

const STORAGES: Record<AddressSpace, Storage> = {
  function: Storage.Function,
  private: Storage.Private,
  workgroup: Storage.Workgroup,
  uniform: Storage.Uniform,
  storage: Storage.StorageBuffer,
  immediate: Storage.PushConstant,
  handle: Storage.UniformConstant,
};

const holdsHalves = (type: Type): boolean => holdsType(type, ({ scalar }) => scalar === F16);

/** All that is declared outside functions. */
export class Globals {
  readonly assembler: Assembler;
  readonly types: Types;
  readonly overrides: Overrides;
  readonly #places = new Map<Global, Place>();
  readonly #originals = new Map<OriginalResource, number>();
  readonly #specialiser: SpecialisingEmitter;
  readonly #sizes: Expressions;

  /** With `isCoherent`, a barrier can make one invocation's writes to a resource visible to another. */
  constructor(
    readonly module: IrModule,
    readonly isCoherent: boolean,
  ) {
    this.assembler = new Assembler(originOf(module));
    this.types = new Types(this.assembler, (count) => this.size(count, 'an array size').id);
    this.#specialiser = new SpecialisingEmitter(this.types);
    this.overrides = new Overrides(module, this.types);
    this.#sizes = new Expressions(this.#specialiser, module, this.overrides);
  }

  /** An override-expression as a `u32` that is fixed when the pipeline is made. */
  size(expr: PipelineExpr, subject: string): Ref {
    this.#specialiser.subject = `${subject} that is computed from the overrides ${describe(expr)}`;
    return this.#specialiser.signedAs(this.#sizes.get(expr), U32);
  }

  place(global: Global): Place {
    const place = this.#places.get(global) ?? this.#declare(global);
    this.#places.set(global, place);
    return place;
  }

  /** SPIR-V has no untyped buffers, and Vulkan 1.1 lacks some uniform layouts. Both become arrays of words. */
  #words({ type, space }: Global): Type {
    const { types } = this.module;
    if (space === 'uniform') return types.array(vectorType(U32, 4), Math.ceil(type.size / 16));
    let count: ElementCount = Math.ceil(type.size / 4);
    if (type.kind === 'buffer' && type.countExpr) {
      const by = (op: Op, left: PipelineExpr, right: number): PipelineExpr => ({
        kind: 'operation',
        op,
        type: left.type,
        args: [left, new Constant(left.type, right)],
        immediate: 0,
      });
      count = by(Op.Divide, by(Op.Add, type.countExpr, 3), 4);
    }
    return types.array(U32, count);
  }

  #declare(global: Global): Place {
    const { assembler, types } = this;
    const { name, space, type } = global;
    if (type.kind === 'texture' && type.texture.class === 'external')
      inexpressible(`the texture_external '${name}'`);
    const source = isResource(global) ? assembler.origin?.resources.get(name) : undefined;
    const original = source?.resource;
    const element = original?.count ? source?.element : undefined;
    if (original?.image) return this.#declareImage(global, original, original.image, element);
    const storage = original?.isBufferBlock ? Storage.Uniform : STORAGES[space];
    const isBuffer = space === 'uniform' || space === 'storage' || space === 'immediate';
    const isWords = type.kind === 'buffer' || (space === 'uniform' && !types.hasExtendedLayout(type));
    const contents = isWords ? this.#words(global) : type;
    const isWrapped = isBuffer && contents.kind !== 'struct';
    const declared = isWrapped
      ? structType(`${name}_block`, [{ name: 'contents', type: contents }])
      : contents;
    const operands: number[] = [storage];
    if (space === 'private') {
      const { initializer } = global;
      operands.push(initializer?.kind === 'constant' ? types.constant(initializer) : types.zero(type));
    }
    const lacksFirstMember = space === 'immediate' && original?.startsWithPadding === true;
    const layout = original?.isBufferBlock ? Layout.BufferBlock : isBuffer ? Layout.Block : Layout.Plain;
    const pointee = lacksFirstMember
      ? types.withoutPadding(declared as StructType)
      : types.of(declared, layout);
    const id = this.#variable(global, original, pointee, operands);
    if (isBuffer && holdsHalves(contents)) {
      const outsideStorage =
        space === 'uniform'
          ? Capability.UniformAndStorageBuffer16BitAccess
          : Capability.StoragePushConstant16;
      assembler.need(space === 'storage' ? Capability.StorageBuffer16BitAccess : outsideStorage);
    }

    const root: Root = {
      id,
      storage,
      type: declared,
      lacksFirstMember,
      element: element === undefined ? undefined : { index: element, type: pointee },
      wordsPerElement: isWords ? (space === 'uniform' ? 4 : 1) : 0,
    };
    const path = isWrapped ? [0] : [];
    if (!isWords) return { root, path, type };
    const countExpr = type.kind === 'buffer' ? type.countExpr : undefined;
    const end = countExpr
      ? this.size(countExpr, 'a buffer size')
      : type.size > 0
        ? this.#specialiser.word(type.size)
        : undefined;
    return { root, path, type, offset: this.#specialiser.word(0), end };
  }

  #declareImage(
    global: Global,
    original: OriginalResource,
    { sampled, operands }: NonNullable<OriginalResource['image']>,
    index: number | undefined,
  ): Place {
    const { assembler, types } = this;
    const type = assembler.intern(Spv.TypeImage, 0, [types.of(sampled), ...operands]);
    const pair = original.isCombined ? assembler.intern(Spv.TypeSampledImage, 0, [type]) : 0;
    const storage = Storage.UniformConstant;
    const element = index === undefined ? undefined : { index, type: pair || type };
    const id = this.#variable(global, original, pair || type, [storage]);
    return {
      root: {
        id,
        storage,
        type: global.type,
        wordsPerElement: 0,
        element,
        image: { type, pair, isSubpassInput: operands[0] === Dim.SubpassData },
      },
      path: [],
      type: global.type,
    };
  }

  /** The globals that stand for one original share its variable. `operands` starts with the storage class. */
  #variable(
    global: Global,
    original: OriginalResource | undefined,
    pointee: number,
    operands: number[],
  ): number {
    const { assembler, types } = this;
    const known = original && this.#originals.get(original);
    if (known) return known;
    const whole = original?.count
      ? assembler.intern(Spv.TypeArray, 0, [pointee, types.word(original.count)])
      : pointee;
    const id = assembler.declare(Spv.Variable, types.pointer(operands[0], whole), operands);
    if (original) this.#originals.set(original, id);
    assembler.name(id, original?.name ?? global.name);
    const own = original?.decorations ?? [];
    assembler.decorateAll(id, own);
    const added = this.#decorations(global, original !== undefined);
    assembler.decorateAll(
      id,
      added.filter(([decoration]) => !own.some(([other]) => other === decoration)),
    );
    return id;
  }

  #decorations({ group, binding, type, space, access }: Global, hasOwn: boolean): Decorations {
    const { guarantees } = this.module;
    const list: Decorations[number][] = [];
    if (group !== undefined && binding !== undefined)
      list.push([Decoration.DescriptorSet, group], [Decoration.Binding, binding]);
    const mode = space === 'storage' ? access : type.kind === 'texture' ? type.texture.access : undefined;
    if (mode === 'read' && !(hasOwn && type.kind === 'texture')) list.push([Decoration.NonWritable]);
    if (mode === 'write' && !hasOwn) list.push([Decoration.NonReadable]);
    if (mode && (guarantees.includes('coherent') || (mode === 'read_write' && this.isCoherent && !hasOwn)))
      list.push([Decoration.Coherent]);
    if ((mode || space === 'workgroup') && guarantees.includes('volatile')) list.push([Decoration.Volatile]);
    if (mode && guarantees.includes('aliased') && !hasOwn) list.push([Decoration.Aliased]);
    return list;
  }
}
