import {
  type Access,
  type AddressSpace,
  defaultAccess,
  type Global,
  SAMPLER,
  SAMPLER_COMPARISON,
  type ScalarType,
  type Type,
} from '@lanewise/ir';
import { Decoration, Dim, Storage } from '../enums.js';
import { type OriginalResource, originOf } from '../origin.js';
import type { Declarations, Writable } from './declarations.js';
import type { Findings } from './findings.js';
import { claimName } from './names.js';
import { Kind } from './shape.js';
import { ImageWord, imageOf, textureTypeOf } from './texture-types.js';
import { Use, type Variable } from './variable.js';

/** Makes the IR's globals. One image or sampler of SPIR-V may need several. */
export class Resources {
  /** The variable behind each global that the host supplies, in the order of their declarations. */
  readonly sources = new Map<Writable<Global>, Variable>();
  readonly #positions = new Map<Global, number>();
  readonly #names = new Map<string, number>();
  readonly #originals = new Map<number, OriginalResource>();

  constructor(
    readonly declarations: Declarations,
    readonly findings: Findings,
  ) {}

  /** It starts at the variable's own set and binding; `placeBindings` moves it if it must. */
  global(
    variable: Variable,
    space: AddressSpace,
    type: Type,
    wanted: string,
    access: Access = defaultAccess(space),
  ): Global {
    const { binary, module } = this.declarations;
    const isResource = space !== 'private' && space !== 'workgroup';
    const isBound = isResource && space !== 'immediate';
    const wasBound =
      isBound && variable.storage !== Storage.PushConstant && variable.storage !== Storage.Input;
    if (wasBound && !variable.notes.has(Decoration.Binding))
      binary.invalid('a resource has no Binding', variable.at);
    const [group, binding] = isBound ? [variable.group, variable.binding] : [];
    const name = isResource ? claimName(this.#names, wanted) : wanted;
    const global: Global = { name, space, access, type, group, binding, initializer: undefined };
    this.#positions.set(global, module.globals.push(global));
    if (!isResource) return global;
    this.sources.set(global, variable);
    originOf(module)?.resources.set(name, {
      resource: this.#original(variable),
      element: variable.array?.index ?? 0,
    });
    return global;
  }

  #original({ at, notes, shape, usage, array }: Variable): OriginalResource {
    const { binary } = this.declarations;
    const image = imageOf(shape);
    const hasAliasedMember = usage.bits & Use.Aliased && !notes.has(Decoration.Aliased);
    const original = this.#originals.get(at) ?? {
      name: binary.name(notes),
      decorations: hasAliasedMember ? [...notes.list(), [Decoration.Aliased] as const] : notes.list(),
      image: image && {
        sampled: image.part(0).type as ScalarType,
        operands: [...binary.words.subarray(image.at + ImageWord.Dim, image.at + ImageWord.Format + 1)],
      },
      count: array?.count ?? 0,
      isCombined: shape.kind === Kind.SampledImage,
      isBufferBlock: shape.notes.has(Decoration.BufferBlock),
      startsWithPadding: shape.hasPadding && !shape.isEmpty,
    };
    this.#originals.set(at, original);
    return original;
  }

  inDeclaredOrder(globals: Global[]): Global[] {
    return globals.sort((a, b) => (this.#positions.get(a) as number) - (this.#positions.get(b) as number));
  }

  /** Declares the texture of an image. A sampler gets its type when it is used. */
  declareHandle(variable: Variable): void {
    const { binary } = this.declarations;
    const { shape, name } = variable;
    if (shape.kind < Kind.Image)
      binary.inexpressible('a uniform outside a block', 'put it in a uniform block');
    if (shape.kind === Kind.Sampler) return;
    const image = imageOf(shape);
    if (image?.kind !== Kind.Image) binary.invalid('a sampled image holds an image');
    else {
      variable.isSubpassInput = binary.word(image.at, ImageWord.Dim) === Dim.SubpassData;
      if (binary.word(image.at, ImageWord.Depth) === 1 && !variable.isSubpassInput)
        this.findings.share(variable, Use.Compared, true);
    }
    // Vulkan ignores `Depth`, so an image that is written back keeps its colours except where it is compared.
    const isDepth = !binary.forVulkan && (this.findings.uses(variable) & Use.Compared) !== 0;
    variable.global = this.global(
      variable,
      'handle',
      textureTypeOf(this.declarations, variable, isDepth),
      name,
    );
  }

  texture(variable: Variable, compares: boolean): Global {
    if (!compares || !this.declarations.binary.forVulkan) return variable.global as Global;
    variable.depthView ??= this.global(
      variable,
      'handle',
      textureTypeOf(this.declarations, variable, true),
      variable.name,
    );
    return variable.depthView;
  }

  /** WGSL's samplers either compare or do not, so one that is used both ways becomes two. */
  sampler(variable: Variable, compares: boolean): Global {
    const index = compares ? 1 : 0;
    let global = variable.samplers[index];
    if (!global) {
      // The name of a comparison sampler, and its binding, depend on whether there is a plain one too.
      if (!compares) this.findings.share(variable, Use.Sampled, !variable.samplers[1]);
      const isSecond = compares && this.findings.uses(variable) & Use.Sampled;
      const suffix = isSecond ? '_comparison' : variable.shape.kind === Kind.SampledImage ? '_sampler' : '';
      global = this.global(
        variable,
        'handle',
        compares ? SAMPLER_COMPARISON : SAMPLER,
        variable.name + suffix,
      );
      variable.samplers[index] = global;
    }
    return global;
  }

  /** Declares the samplers that nothing sampled with, since they are still part of the interface. */
  declareIdleSamplers(variables: readonly Variable[]): void {
    for (const variable of variables) {
      if (variable.shape.kind === Kind.Sampler && !variable.samplers.some(Boolean))
        variable.samplers[0] = this.global(variable, 'handle', SAMPLER, variable.name);
    }
  }
}
