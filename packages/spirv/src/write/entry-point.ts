import {
  type EntryPoint,
  F16,
  type Global,
  type IoAttributes,
  type IrFunction,
  isHandle,
  isInteger,
  Op,
  type PipelineExpr,
  type ScalarType,
  stageOutputsOf,
  type Type,
  U32,
  vectorType,
} from '@lanewise/ir';
import { BUILTINS, STAGES } from '../counterparts.js';
import { BuiltIn, Capability, Decoration, Mode, Storage, VERSION_1_3 } from '../enums.js';
import { Spv } from '../opcodes.js';
import { type OriginalEntryPoint, partKey, type StageVariable } from '../origin.js';
import { writeBarrier } from './concurrency.js';
import { type Emitter, idsOf, Ref } from './emitter.js';
import { inexpressible } from './errors.js';
import type { Globals } from './globals.js';
import { atomicOperands, load, loadHandle, type Place, partOf, store } from './memory.js';
import type { Expressions } from './overrides.js';
import { stringWords } from './section.js';

function builtInCapability(builtIn: BuiltIn): Capability {
  if (builtIn === BuiltIn.ClipDistance) return Capability.ClipDistance;
  if (builtIn === BuiltIn.PrimitiveId) return Capability.Geometry;
  if (builtIn === BuiltIn.SampleId) return Capability.SampleRateShading;
  return builtIn >= BuiltIn.SubgroupSize && builtIn <= BuiltIn.SubgroupLocalInvocationId
    ? Capability.Group
    : Capability.Shader;
}

/** The original variables, but for the varyings that linking with the other stage has dropped. */
function remainingVariables({ variables, parts }: OriginalEntryPoint, fn: IrFunction): StageVariable[] {
  const keys = new Set([
    ...fn.paramIo.map((io) => io && partKey(true, io)),
    ...stageOutputsOf(fn).map(({ io }) => partKey(false, io)),
  ]);
  const dropped = new Set(
    [...parts.values()].filter(({ isBuiltIn }) => !isBuiltIn).map(({ variable }) => variable),
  );
  for (const [key, { variable }] of parts) if (keys.has(key)) dropped.delete(variable);
  return variables.filter((variable) => !dropped.has(variable));
}

/** The parameters, result and start-up work of one entry point, which in SPIR-V takes and returns nothing. */
export class EntryWriter {
  readonly #entry: EntryPoint;
  readonly #interface: number[] = [];
  readonly #builtIns = new Map<string, Ref>();
  readonly #outputs: Place[];
  readonly #modes: Mode[] = [];
  readonly #original: OriginalEntryPoint | undefined;
  readonly #originals = new Map<StageVariable, number>();

  constructor(
    readonly out: Emitter,
    readonly globals: Globals,
    readonly expressions: Expressions,
    readonly fn: IrFunction,
  ) {
    this.#entry = fn.entryPoint as EntryPoint;
    this.#original = out.assembler.origin?.entryPoints.get(fn.name);
    if (this.#original)
      for (const variable of remainingVariables(this.#original, fn)) this.#declareOriginal(variable);
    this.#outputs = stageOutputsOf(fn, `${fn.name}_result`).map(({ name, type, io }) =>
      this.#declare(Storage.Output, name, type, io),
    );
  }

  #declareOriginal(variable: StageVariable): void {
    const { assembler, types } = this.out;
    const storage = variable.isInput ? Storage.Input : Storage.Output;
    const id = assembler.declare(Spv.Variable, types.pointer(storage, types.ofStage(variable.type)), [
      storage,
    ]);
    assembler.name(id, variable.name);
    assembler.decorateAll(id, variable.decorations);
    this.#interface.push(id);
    this.#originals.set(variable, id);
  }

  #declare(storage: Storage, name: string, type: Type, io: IoAttributes): Place {
    const { assembler, types } = this.out;
    const part = this.#original?.parts.get(partKey(storage === Storage.Input, io));
    if (part) {
      const id = this.#originals.get(part.variable) as number;
      return { root: { id, storage, type: part.type, wordsPerElement: 0 }, path: part.path, type: part.type };
    }
    const declared = io.builtin === 'sample_mask' ? this.globals.module.types.array(type, 1) : type;
    const id = assembler.declare(Spv.Variable, types.pointer(storage, types.of(declared)), [storage]);
    this.#interface.push(id);
    assembler.name(id, name);
    this.#decorate(id, storage === Storage.Input, type, io);
    if (type.scalar === F16) assembler.need(Capability.StorageInputOutput16);
    return {
      root: { id, storage, type: declared, wordsPerElement: 0 },
      path: declared === type ? [] : [0],
      type,
    };
  }

  #decorate(id: number, isInput: boolean, type: Type, io: IoAttributes): void {
    const { assembler } = this.out;
    const { stage } = this.#entry;
    const { builtin, location, blendSrc, interpolation, sampling, depthMode } = io;
    if (builtin) {
      const named =
        BUILTINS.find(([, name]) => name === builtin)?.[0] ?? inexpressible(`@builtin(${builtin})`);
      assembler.decorate(
        id,
        Decoration.BuiltIn,
        named === BuiltIn.Position && isInput ? BuiltIn.FragCoord : named,
      );
      assembler.need(builtInCapability(named));
      if (named === BuiltIn.FragDepth) this.#modes.push(Mode.DepthReplacing);
    }
    if (depthMode === 'less' || depthMode === 'greater')
      this.#modes.push(depthMode === 'less' ? Mode.DepthLess : Mode.DepthGreater);
    if (io.invariant && !isInput) assembler.decorate(id, Decoration.Invariant);
    if (location !== undefined) assembler.decorate(id, Decoration.Location, location);
    if (io.component) assembler.decorate(id, Decoration.Component, io.component);
    if (blendSrc !== undefined) assembler.decorate(id, Decoration.Index, blendSrc);
    if (stage === 'compute' || (stage === 'fragment') !== isInput) return;
    if (interpolation === 'flat' || (isInput && isInteger(type.scalar)))
      assembler.decorate(id, Decoration.Flat);
    if (interpolation === 'linear') assembler.decorate(id, Decoration.NoPerspective);
    if (sampling === 'centroid') assembler.decorate(id, Decoration.Centroid);
    if (sampling !== 'sample') return;
    assembler.decorate(id, Decoration.Sample);
    assembler.need(Capability.SampleRateShading);
  }

  /** The value of a parameter. */
  input(name: string, type: Type, io: IoAttributes | undefined): Ref {
    const { out } = this;
    if (type.kind === 'struct')
      return out.compose(type, (i) =>
        this.input(type.members[i].name, type.members[i].type, type.members[i].io),
      );
    if (io?.builtin) return this.#builtIn(io.builtin, type, name, io);
    return this.#load(name, type, io as IoAttributes);
  }

  #load(name: string, type: Type, io: IoAttributes): Ref {
    return this.#signedLike(load(this.out, this.#declare(Storage.Input, name, type, io)), type);
  }

  /** GLSL declares some built-in values as signed. */
  #signedLike(value: Ref, type: Type): Ref {
    return isInteger(type.scalar) ? this.out.signedAs(value, type.scalar as ScalarType) : value;
  }

  #builtIn(builtin: string, type: Type, name = builtin, io: IoAttributes = { builtin }): Ref {
    let value = this.#builtIns.get(builtin);
    if (builtin === 'workgroup_index' || builtin === 'global_invocation_index')
      value ??= this.#linearIndex(builtin === 'workgroup_index');
    value ??= this.#load(name, type, io);
    this.#builtIns.set(builtin, value);
    return value;
  }

  #workgroupSize(): Ref[] {
    const { out } = this;
    return [0, 1, 2].map((i) => {
      const size: PipelineExpr | undefined = this.#entry.workgroupSize[i];
      return size ? this.globals.size(size, 'a workgroup size') : out.word(1);
    });
  }

  #linearIndex(ofWorkgroup: boolean): Ref {
    const { out } = this;
    const type = vectorType(U32, 3);
    const id = this.#builtIn(ofWorkgroup ? 'workgroup_id' : 'global_invocation_id', type);
    const groups = this.#builtIn('num_workgroups', type);
    const grid = ofWorkgroup
      ? groups
      : out.plain(Op.Multiply, groups, out.apply(Spv.CompositeConstruct, type, this.#workgroupSize()));
    const along = (axis: number, outer: Ref): Ref =>
      out.plain(Op.Add, out.extract(id, axis), out.plain(Op.Multiply, out.extract(grid, axis), outer));
    return along(0, along(1, out.extract(id, 2)));
  }

  /** Stores the result. `part` gives a member of it, or with no index all of it. */
  output(part: (index?: number) => Ref): void {
    const isStruct = this.fn.returnType.kind === 'struct';
    this.#outputs.forEach((place, i) => {
      store(this.out, place, this.#signedLike(part(isStruct ? i : undefined), place.type));
    });
  }

  /** Sets the variables in `used` that their declarations cannot, and mentions the resources that are not in it. */
  prepare(used: ReadonlySet<Global>): void {
    const { out, globals } = this;
    const cleared: Global[] = [];
    for (const global of used) {
      const { space, initializer, uninitialized } = global;
      if (initializer && initializer.kind !== 'constant')
        store(
          out,
          globals.place(global),
          out.atTop(() => this.expressions.get(initializer)),
        );
      if (space === 'workgroup' && !uninitialized) cleared.push(global);
    }
    for (const global of this.#entry.resources) if (!used.has(global)) this.#mention(globals.place(global));
    if ((out.assembler.origin?.version ?? 0) > VERSION_1_3)
      for (const global of [...used, ...this.#entry.resources])
        this.#interface.push(globals.place(global).root.id);
    if (cleared.length === 0) return;
    const first = this.#builtIn('local_invocation_index', U32);
    const stride = this.#workgroupSize().reduce((product, size) => out.plain(Op.Multiply, product, size));
    for (const global of cleared) this.#clear(globals.place(global).root, first, stride);
    writeBarrier(out, Op.WorkgroupBarrier);
  }

  /** Loads a handle, or copies the first number in a buffer: a reader may drop a load that nothing uses. */
  #mention({ root }: Place): void {
    // An element that is never reached need not be bound.
    if (root.element) return;
    let place: Place = { root, path: [], type: root.type };
    if (root.lacksFirstMember) place = partOf(this.out, place, 1);
    while (place.type.kind === 'struct' || place.type.kind === 'array') place = partOf(this.out, place, 0);
    if (place.type.kind === 'atomic')
      this.out.apply(Spv.AtomicLoad, place.type, atomicOperands(this.out, place));
    else if (isHandle(place.type)) loadHandle(this.out, place);
    else this.out.put(Spv.Store, this.out.variable(place.type), load(this.out, place));
  }

  /** The invocations share out the elements of an array. */
  #clear(root: Place['root'], first: Ref, stride: Ref): void {
    const { out } = this;
    const { type } = root;
    const whole: Place = { root, path: [], type };
    const count =
      type.kind !== 'array'
        ? out.word(1)
        : type.countExpr
          ? this.globals.size(type.countExpr, 'an array size')
          : out.word(type.count);
    out.loop(first, count, stride, (index) => {
      const place = type.kind === 'array' ? partOf(out, whole, index) : whole;
      const stored = place.type.kind === 'atomic' ? place.type.element : place.type;
      store(out, place, new Ref(out.types.zero(stored), stored));
    });
  }

  /** Declares the entry point, and returns the ids of its workgroup size if it has one. */
  finish(id: number): Ref[] | undefined {
    const { entryPoints, executionModes, origin, tables } = this.out.assembler;
    // From version 1.4 on, an entry point lists every variable that it uses.
    if (origin && origin.version > VERSION_1_3) for (const table of tables) this.#interface.push(table);
    const { stage } = this.#entry;
    entryPoints.put(Spv.EntryPoint, [
      STAGES.indexOf(stage),
      id,
      ...stringWords(this.#original?.name ?? this.fn.name),
      ...new Set(this.#interface),
    ]);
    if (stage === 'fragment') this.#modes.unshift(Mode.OriginUpperLeft);
    for (const mode of this.#original?.modes ?? this.#modes)
      executionModes.put(Spv.ExecutionMode, [id, mode]);
    if (stage !== 'compute') return undefined;
    const sizes = this.#workgroupSize();
    executionModes.put(Spv.ExecutionMode, [
      id,
      Mode.LocalSize,
      ...sizes.map((size) => Number(size.known?.value ?? 1)),
    ]);
    return sizes;
  }
}

/** Before Vulkan 1.3, overrides can set a workgroup size only through a constant that all entry points share. */
export function specialiseWorkgroupSize(
  { assembler, types }: Globals,
  sizes: ReadonlyMap<IrFunction, readonly Ref[]>,
): void {
  const [fn, chosen] = [...sizes].find(([, refs]) => refs.some((size) => !size.known)) ?? [];
  if (!fn || !chosen) return;
  const ids = idsOf(chosen);
  for (const [other, refs] of sizes) {
    if (idsOf(refs).join() !== ids.join())
      inexpressible(
        `the override-dependent workgroup size of '${fn.name}' beside the different size of '${other.name}'`,
      );
  }
  const id = assembler.declare(Spv.SpecConstantComposite, types.of(vectorType(U32, 3)), ids);
  assembler.decorate(id, Decoration.BuiltIn, BuiltIn.WorkgroupSize);
}
