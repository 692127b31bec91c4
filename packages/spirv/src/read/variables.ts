import {
  type Access,
  type AddressSpace,
  F32,
  type Global,
  hasRuntimeArray,
  isZeroDatum,
  type PipelineExpr,
  U32,
} from '@lanewise/ir';
import { STAGES } from '../counterparts.js';
import { BuiltIn, Decoration, Storage } from '../enums.js';
import { sizeAdvice } from './advice.js';
import type { Declarations } from './declarations.js';
import type { Findings } from './findings.js';
import { Notes } from './notes.js';
import { withoutArrays } from './push-constants.js';
import { Resources } from './resources.js';
import { AtomicParts, Kind, Shape } from './shape.js';
import { storageName } from './spellings.js';
import { differOnlyInDepth } from './texture-types.js';
import { Usage, Use, Variable } from './variable.js';

const MEMORY_DECORATIONS: readonly (readonly [Decoration, Use])[] = [
  [Decoration.Coherent, Use.Coherent],
  [Decoration.Volatile, Use.Volatile],
  [Decoration.Aliased, Use.Aliased],
];

/** What a default device has room for. */
const MAX_IMMEDIATE_BYTES = 64;

/** A module's variables, as WGSL declares them. */
export class Variables {
  /** By id. */
  readonly all = new Map<number, Variable>();
  /** Each once, with the elements of an array of resources in place of the array. */
  readonly list: Variable[] = [];
  readonly resources: Resources;
  hasArrays = false;
  /** The push constants that the code reads through a private copy, by that copy. */
  readonly pushConstants = new Map<Global, Global>();
  /** The buffer that stands for `BaseVertex` and `BaseInstance`, once an entry point reads one. */
  drawOffsets: Global | undefined = undefined;
  /** The initializers that each entry point has to compute and store. */
  readonly lateInitializers: [Global, PipelineExpr][] = [];
  readonly #stages: readonly (string | undefined)[];
  /** The first image that is declared at each binding. */
  readonly #images = new Map<string, Variable>();
  /** By `BuiltIn`. */
  readonly #implied: (Variable | undefined)[] = [];

  constructor(
    readonly declarations: Declarations,
    readonly findings: Findings,
  ) {
    const { binary } = declarations;
    this.#stages = binary.entryPoints.map((at) => STAGES[binary.word(at, 1)]);
    this.resources = new Resources(declarations, findings);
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
    const pointer = declarations.shape(binary.word(at, 1));
    if (pointer.kind !== Kind.Pointer) binary.invalid('a variable is a pointer');
    const whole = pointer.part(0);
    const declared = whole.kind === Kind.Resources ? whole.part(0) : whole;
    const notes = binary.notes(binary.word(at, 2));
    const isBuffer = binary.word(at, 3) === Storage.Uniform && declared.notes.has(Decoration.BufferBlock);
    const storage = isBuffer ? Storage.StorageBuffer : binary.word(at, 3);
    const usage = this.#usage(at, storage, [notes, ...declared.notes.members]);
    const shape = declarations.layouts.withAtomics(declared, usage.atomics);
    const name =
      binary.name(notes) || (declared.notes.namedAt ? `${binary.name(declared.notes)}_block` : 'global');
    const variable = new Variable(at, name, notes, storage, whole === declared ? shape : whole, usage);
    if (whole === declared) return this.#earlierImage(variable) ?? this.#declareOne(variable);
    this.hasArrays = true;
    for (let index = 0, { count } = whole; index < count; index++)
      variable.elements.push(
        this.#declareOne(
          new Variable(at, `${name}_${index}`, notes, storage, shape, usage, { index, count }),
        ),
      );
    return variable;
  }

  #usage(at: number, storage: Storage, notes: readonly (Notes | undefined)[]): Usage {
    const { binary } = this.declarations;
    const usage = this.findings.usageOf(binary, at);
    for (const [decoration, use] of MEMORY_DECORATIONS)
      if (binary.firstDecoration[decoration] && notes.some((each) => each?.has(decoration)))
        usage.bits |= use;
    const isShared = storage === Storage.StorageBuffer || storage === Storage.Workgroup;
    if (usage.bits & Use.Volatile && isShared && !binary.forVulkan && !this.#stages.includes('vertex')) {
      usage.atomics ??= new AtomicParts();
      usage.atomics.isWhole = true;
    }
    return usage;
  }

  /** glslang declares a texture twice if HLSL both compares and samples it. In WGSL it is one depth texture. */
  #earlierImage(variable: Variable): Variable | undefined {
    const { binary } = this.declarations;
    if (
      variable.storage !== Storage.UniformConstant ||
      variable.shape.kind === Kind.Sampler ||
      binary.forVulkan
    )
      return undefined;
    const first = this.#images.get(variable.slot);
    if (!first) this.#images.set(variable.slot, variable);
    const isSame = first && (first.name === variable.name || this.#stages.length === 1);
    if (!isSame || !differOnlyInDepth(binary, first.shape, variable.shape)) return undefined;
    this.findings.share(first, Use.Compared);
    return first;
  }

  #declareOne(variable: Variable): Variable {
    this.list.push(variable);
    if (variable.storage === Storage.UniformConstant) this.resources.declareHandle(variable);
    else this.#declareData(variable);
    return variable;
  }

  #declareData(variable: Variable): void {
    const { declarations, resources } = this;
    const { binary } = declarations;
    const { at, storage, shape } = variable;
    const { type } = shape;
    if (!shape.isData)
      binary.inexpressible(
        'an image, a sampler or a pointer that is stored',
        'remove the copy, as spirv-opt -O does',
      );
    if (storage !== Storage.Workgroup && type.kind === 'array' && type.countExpr)
      binary.inexpressible('an array sized by a specialisation constant', sizeAdvice(type.countExpr));
    if (storage !== Storage.StorageBuffer && hasRuntimeArray(type))
      binary.invalid('only a storage buffer has a runtime-sized array');
    if (storage === Storage.Input) return;
    const space = this.#space(variable);
    if (space !== 'private' && space !== 'workgroup' && shape.kind !== Kind.Struct)
      binary.invalid('a buffer is a struct');
    if (space === 'workgroup' && shape.notes.has(Decoration.Block))
      binary.inexpressible('workgroup blocks that share their memory', 'declare plain shared variables');
    const stored = space === 'immediate' && !binary.forVulkan ? withoutArrays(declarations, type) : type;
    let global = resources.global(
      variable,
      space,
      stored,
      variable.name,
      space === 'storage' ? this.#bufferAccess(variable) : undefined,
    );
    if (stored !== type) {
      const data = global;
      global = resources.global(variable, 'private', type, `${variable.name}_copy`);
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

  #space({ storage, shape }: Variable): AddressSpace {
    const { binary, options } = this.declarations;
    if (storage === Storage.Private || storage === Storage.Output) return 'private';
    if (storage === Storage.Workgroup) return 'workgroup';
    if (storage === Storage.Uniform) return 'uniform';
    if (storage === Storage.StorageBuffer) return 'storage';
    if (storage !== Storage.PushConstant) return binary.inexpressible(storageName(storage));
    const { pushConstants = 'auto' } = options;
    if (binary.forVulkan || pushConstants === 'immediate') return 'immediate';
    return this.findings.pushesToBuffer(pushConstants === 'uniform' || shape.type.size > MAX_IMMEDIATE_BYTES)
      ? 'uniform'
      : 'immediate';
  }

  /** A vertex stage takes only read-only buffers, and a fragment stage must agree with it. Atomics need writable ones. */
  #bufferAccess({ notes, shape, usage }: Variable): Access {
    if (usage.bits & Use.Written || usage.atomics) return 'read_write';
    const isReadOnly =
      notes.has(Decoration.NonWritable) ||
      shape.members.every((_, i) => shape.notes.member(i).has(Decoration.NonWritable));
    const draws = this.#stages.some((stage) => stage !== 'compute');
    return isReadOnly || (draws && !this.declarations.binary.forVulkan) ? 'read' : 'read_write';
  }

  /** A built-in value that an instruction needs, whether or not the module declares it. */
  impliedInput(builtIn: BuiltIn, name: string): Variable {
    let variable = this.#implied[builtIn];
    if (!variable) {
      const notes = new Notes();
      notes.set(Decoration.BuiltIn, builtIn);
      const { binary, layouts } = this.declarations;
      const shape =
        builtIn === BuiltIn.FragCoord
          ? layouts.vector(new Shape(Kind.Scalar, F32), 4)
          : new Shape(Kind.Scalar, U32);
      variable = new Variable(binary.at, name, notes, Storage.Input, shape, new Usage());
      this.#implied[builtIn] = variable;
    }
    return variable;
  }

  /** Records a use. `isAllowed` says whether the variable's present type can take it. */
  note(variable: Variable, use: Use, isAllowed: boolean): void {
    if (use === Use.Compared) this.findings.share(variable, use, isAllowed);
    variable.usage.bits |= use;
    this.findings.areNew ||= !isAllowed;
  }
}
