import {
  type Access,
  type AddressSpace,
  defaultAccess,
  type Global,
  isZeroDatum,
  type PipelineExpr,
  SAMPLER,
  SAMPLER_COMPARISON,
  type ScalarType,
  type Type,
  U32,
} from '@lanewise/ir';
import { STAGES } from '../counterparts.js';
import { type BuiltIn, Decoration, Storage } from '../enums.js';
import { type OriginalResource, originOf } from '../origin.js';
import type { Declarations } from './declarations.js';
import { isUnsized } from './layouts.js';
import { claimName } from './names.js';
import { Notes } from './notes.js';
import { withoutArrays } from './push-constants.js';
import { AtomicParts, Kind, Shape } from './shape.js';
import { storageName } from './spellings.js';
import { imageOf, textureTypeOf } from './texture-types.js';
import { Usage, Use, Variable } from './variable.js';

const MEMORY_DECORATIONS: readonly (readonly [Decoration, Use])[] = [
  [Decoration.Coherent, Use.Coherent],
  [Decoration.Volatile, Use.Volatile],
  [Decoration.Aliased, Use.Aliased],
];

/** A module's variables, as WGSL declares them. */
export class Variables {
  readonly all = new Map<number, Variable>();
  /** Whether the code has shown that a variable needs another type, so that the module must be read again. */
  stale = false;
  /** The push constants that the code reads through a private copy, by that copy. */
  readonly pushConstants = new Map<Global, Global>();
  /** The initializers that each entry point has to compute and store. */
  readonly lateInitializers: [Global, PipelineExpr][] = [];
  readonly #hasVertexStage: boolean;
  readonly #positions = new Map<Global, number>();
  readonly #resourceNames = new Map<string, number>();
  #hasCombinedSampler = false;
  readonly #sharing = new Set<Global>();
  /** By `BuiltIn`. */
  readonly #implied: (Variable | undefined)[] = [];

  constructor(
    readonly declarations: Declarations,
    readonly usages: Map<number, Usage>,
  ) {
    const { binary } = declarations;
    this.#hasVertexStage = binary.entryPoints.some((at) => STAGES[binary.word(at, 1)] === 'vertex');
  }

  declareAll(): void {
    const { binary } = this.declarations;
    for (const at of binary.variables) {
      binary.at = at;
      this.all.set(binary.word(at, 2), this.#declare(at));
    }
  }

  #declare(at: number): Variable {
    const { declarations } = this;
    const { binary } = declarations;
    const id = binary.word(at, 2);
    const pointer = declarations.shape(binary.word(at, 1));
    if (pointer.kind !== Kind.Pointer) binary.invalid('a variable is a pointer');
    const usage = this.usages.get(id) ?? new Usage();
    this.usages.set(id, usage);
    const declared = pointer.part(0);
    const notes = binary.notes(id);
    for (const [decoration, use] of MEMORY_DECORATIONS) {
      if (
        binary.firstDecoration[decoration] &&
        [notes, ...declared.notes.members].some((each) => each?.has(decoration))
      )
        usage.bits |= use;
    }
    const isBuffer = binary.word(at, 3) === Storage.Uniform && declared.notes.has(Decoration.BufferBlock);
    const storage = isBuffer ? Storage.StorageBuffer : binary.word(at, 3);
    const isShared = storage === Storage.StorageBuffer || storage === Storage.Workgroup;
    if (usage.bits & Use.Volatile && isShared && !binary.forVulkan && !this.#hasVertexStage) {
      usage.atomics ??= new AtomicParts();
      usage.atomics.isWhole = true;
    }
    const shape = declarations.layouts.withAtomics(declared, usage.atomics);
    const name =
      binary.name(notes) || (declared.notes.namedAt ? `${binary.name(declared.notes)}_block` : 'global');
    const variable = new Variable(at, name, notes, storage, shape, usage);
    if (storage === Storage.UniformConstant) {
      this.#hasCombinedSampler ||= shape.kind === Kind.SampledImage;
      if (shape.kind < Kind.Image)
        binary.inexpressible('a uniform outside a block', 'put it in a uniform block');
      if (shape.kind !== Kind.Sampler)
        variable.global = this.#global(variable, 'handle', textureTypeOf(binary, variable));
    } else this.#declareData(variable);
    return variable;
  }

  #declareData(variable: Variable): void {
    const { declarations } = this;
    const { binary } = declarations;
    const { at, storage, shape } = variable;
    const { type } = shape;
    if (!shape.isData)
      binary.inexpressible(
        'an image, a sampler or a pointer that is stored',
        'remove the copy, as spirv-opt -O does',
      );
    if (storage !== Storage.Workgroup && type.kind === 'array' && type.countExpr)
      binary.inexpressible(
        'an array sized by a specialisation constant outside Workgroup memory',
        'give it a fixed size',
      );
    if (storage !== Storage.StorageBuffer && isUnsized(type))
      binary.invalid('only a storage buffer has a runtime-sized array');
    if (storage === Storage.Input) return;
    const space = this.#space(storage);
    const isBuffer = space === 'uniform' || space === 'storage' || space === 'immediate';
    if (isBuffer && shape.kind !== Kind.Struct)
      binary.inexpressible('an array of buffers', 'declare each as a variable of its own');
    if (space === 'workgroup' && shape.notes.has(Decoration.Block))
      binary.inexpressible('workgroup blocks that share their memory', 'declare plain shared variables');
    const stored = space === 'immediate' && !binary.forVulkan ? withoutArrays(declarations, type) : type;
    let global = this.#global(variable, space, stored);
    if (stored !== type) {
      const data = global;
      global = this.#global(variable, 'private', type, `${variable.name}_copy`);
      this.pushConstants.set(global, data);
    }
    variable.global = global;
    if (binary.length(at) < 5) {
      if (space === 'workgroup') global.uninitialized = true;
      return;
    }
    const initializer = declarations.constant(binary.word(at, 4));
    if (initializer.type !== type && !shape.piecewise)
      binary.invalid("an initializer is not of its variable's type");
    if (initializer.kind === 'constant' && isZeroDatum(initializer.value)) return;
    if (space !== 'private') binary.invalid('only a Private or Output variable has an initializer');
    if (initializer.kind === 'operation') this.lateInitializers.push([global, initializer]);
    else global.initializer = initializer;
  }

  #space(storage: Storage): AddressSpace {
    if (storage === Storage.Private || storage === Storage.Output) return 'private';
    if (storage === Storage.Workgroup) return 'workgroup';
    if (storage === Storage.Uniform) return 'uniform';
    if (storage === Storage.StorageBuffer) return 'storage';
    return storage === Storage.PushConstant
      ? 'immediate'
      : this.declarations.binary.inexpressible(storageName(storage));
  }

  #global(variable: Variable, space: AddressSpace, type: Type, wanted = variable.name): Global {
    const { binary, module } = this.declarations;
    const isBound = space === 'handle' || space === 'uniform' || space === 'storage';
    const binding = isBound
      ? (variable.notes.get(Decoration.Binding) ?? binary.invalid('a resource has no Binding', variable.at))
      : undefined;
    const access = space === 'storage' ? this.#bufferAccess(variable) : defaultAccess(space);
    const group = isBound ? variable.group : undefined;
    const isResource = isBound || space === 'immediate';
    const name = isResource ? claimName(this.#resourceNames, wanted) : wanted;
    if (isResource) originOf(module)?.resources.set(name, this.#original(variable));
    const global: Global = { name, space, access, type, group, binding, initializer: undefined };
    this.#positions.set(global, module.globals.push(global));
    return global;
  }

  #original(variable: Variable): OriginalResource {
    const { name, notes, shape } = variable;
    const { binary } = this.declarations;
    const image = imageOf(shape);
    const isAliased = (variable.usage.bits & Use.Aliased) !== 0;
    variable.original ??= {
      name: binary.name(notes) && name,
      decorations: [
        ...notes.list(),
        ...(isAliased && !notes.has(Decoration.Aliased) ? [[Decoration.Aliased] as const] : []),
      ],
      image: image && {
        sampled: image.part(0).type as ScalarType,
        operands: [3, 4, 5, 6, 7, 8].map((i) => binary.word(image.at, i)),
      },
      isCombined: shape.kind === Kind.SampledImage,
      isBufferBlock: shape.notes.has(Decoration.BufferBlock),
      startsWithPadding: shape.type.count > shape.count,
    };
    return variable.original;
  }

  inDeclaredOrder(globals: Global[]): Global[] {
    return globals.sort((a, b) => (this.#positions.get(a) as number) - (this.#positions.get(b) as number));
  }

  /** WGSL's vertex stage takes only read-only buffers, and its atomics only writable ones. */
  #bufferAccess({ notes, shape, usage }: Variable): Access {
    if (usage.bits & Use.Written || usage.atomics) return 'read_write';
    const isReadOnly =
      notes.has(Decoration.NonWritable) ||
      shape.members.every((_, i) => shape.notes.member(i).has(Decoration.NonWritable));
    return isReadOnly || (this.#hasVertexStage && !this.declarations.binary.forVulkan)
      ? 'read'
      : 'read_write';
  }

  /**
   * The samplers of combined image samplers take the bindings after their set's highest, in binding order.
   * So do all that have an image's binding, as HLSL declares combined ones, once an entry point uses such a pair.
   */
  bindSplitSamplers(): void {
    if (this.#sharing.size === 0 && !this.#hasCombinedSampler) return;
    const bound = [...this.all.values()].filter((variable) => variable.notes.has(Decoration.Binding));
    const slotOf = ({ group, binding }: Variable): string => `${group} ${binding}`;
    const sharesBindings = bound.some(
      ({ shape, samplers }) =>
        shape.kind === Kind.Sampler && samplers.some((each) => each && this.#sharing.has(each)),
    );
    const images = new Set(
      sharesBindings ? bound.filter(({ shape }) => shape.kind === Kind.Image).map(slotOf) : [],
    );
    const highest = new Map<number, number>();
    for (const { group, binding } of bound) highest.set(group, Math.max(highest.get(group) ?? 0, binding));
    for (const variable of bound.sort((a, b) => a.binding - b.binding)) {
      const { shape, group, samplers } = variable;
      if (shape.kind !== Kind.SampledImage && !(shape.kind === Kind.Sampler && images.has(slotOf(variable))))
        continue;
      const binding = (highest.get(group) as number) + 1;
      highest.set(group, binding);
      for (const sampler of samplers) if (sampler) sampler.binding = binding;
    }
  }

  /** Records that an entry point uses this sampler and also an image with its binding. */
  noteSharedBinding(sampler: Global): void {
    this.#sharing.add(sampler);
  }

  /** A `u32` built-in value that an instruction needs, whether or not the module declares it. */
  impliedInput(builtIn: BuiltIn, name: string): Variable {
    let variable = this.#implied[builtIn];
    if (!variable) {
      const notes = new Notes();
      notes.set(Decoration.BuiltIn, builtIn);
      const { at } = this.declarations.binary;
      variable = new Variable(at, name, notes, Storage.Input, new Shape(Kind.Scalar, U32), new Usage());
      this.#implied[builtIn] = variable;
    }
    return variable;
  }

  texture(variable: Variable, compares: boolean): Global {
    const { binary } = this.declarations;
    if (!compares || !binary.forVulkan) return variable.global as Global;
    variable.depthView ??= this.#global(variable, 'handle', textureTypeOf(binary, variable, true));
    return variable.depthView;
  }

  sampler(variable: Variable, compares: boolean): Global {
    const isSplit = variable.shape.kind === Kind.SampledImage;
    const name = isSplit ? `${variable.name}_sampler` : variable.name;
    const type = compares ? SAMPLER_COMPARISON : SAMPLER;
    const index = compares ? 1 : 0;
    variable.samplers[index] ??= this.#global(variable, 'handle', type, name);
    return variable.samplers[index];
  }

  /**
   * Declares the samplers that nothing sampled with, since they are still part of the interface. The half of a
   * combined one matters only to SPIR-V, where it says that the binding is a combined one.
   */
  declareIdleSamplers(): void {
    for (const variable of this.all.values()) {
      const { kind } = variable.shape;
      const isDeclared =
        kind === Kind.Sampler || (kind === Kind.SampledImage && this.declarations.binary.forVulkan);
      if (isDeclared && !variable.samplers[1]) this.sampler(variable, false);
    }
  }

  /** Records a use. `isAllowed` says whether the variable's present type can take it. */
  note({ usage }: Variable, use: Use, isAllowed: boolean): void {
    usage.bits |= use;
    this.stale ||= !isAllowed;
  }
}
