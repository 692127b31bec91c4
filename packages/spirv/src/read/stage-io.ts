/** Turns an entry point's Input and Output variables into parameters and a result. */
import {
  BOOL,
  everyScalar,
  F32,
  type Global,
  type IoAttributes,
  isInteger,
  isZeroDatum,
  type MemberDeclaration,
  NONE,
  Op,
  type Stage,
  structType,
  type Type,
  U32,
  type Value,
  vectorType,
} from '@lanewise/ir';
import { BUILTINS } from '../counterparts.js';
import { BuiltIn, Capability, Decoration, Storage } from '../enums.js';
import { computeMasks } from './ballots.js';
import type { Body } from './body.js';
import { supplyDrawOffsets } from './draw-offsets.js';
import { claimName } from './names.js';
import type { Notes } from './notes.js';
import { Kind, type Shape } from './shape.js';
import { builtInName } from './spellings.js';
import type { Variable } from './variable.js';

/** Far above any device's limit. */
const MAX_LOCATIONS = 256;

const FEATURES: Record<string, string | undefined> = {
  clip_distances: 'clip-distances',
  primitive_index: 'primitive-index',
};

/** A scalar, a vector or a built-in value, somewhere in a variable. */
export interface Leaf {
  readonly name: string;
  readonly type: Type;
  readonly io: IoAttributes;
  readonly variable: Variable;
  readonly path: readonly number[];
}

/** The stage in which a built-in value is an input, or an output, and its type. */
function builtInSignature(builtIn: BuiltIn, isInput: boolean, shape: Shape): [Stage[], Type] {
  switch (builtIn) {
    case BuiltIn.Position:
    case BuiltIn.FragCoord:
      return [[isInput ? 'fragment' : 'vertex'], vectorType(F32, 4)];
    case BuiltIn.ClipDistance:
      return [
        isInput || shape.count > 8 || shape.element?.type !== F32 || shape.padded ? [] : ['vertex'],
        shape.type,
      ];
    case BuiltIn.FragDepth:
      return [isInput ? [] : ['fragment'], F32];
    case BuiltIn.SampleMask:
      return [['fragment'], U32];
    default: {
      const isVector = builtIn >= BuiltIn.NumWorkgroups && builtIn <= BuiltIn.GlobalInvocationId;
      const stages: Stage[] = [
        builtIn >= BuiltIn.VertexIndex ? 'vertex' : builtIn >= BuiltIn.NumWorkgroups ? 'compute' : 'fragment',
      ];
      if (builtIn === BuiltIn.SubgroupSize || builtIn === BuiltIn.SubgroupLocalInvocationId)
        stages.push('fragment');
      return [
        isInput ? stages : [],
        isVector ? vectorType(U32, 3) : builtIn === BuiltIn.FrontFacing ? BOOL : U32,
      ];
    }
  }
}

/** Whether an output's initializer alone gives it a value that matters. */
function startsWithEffect(
  { global, shape }: Variable,
  path: readonly number[],
  builtIn: BuiltIn,
  forVulkan: boolean,
): boolean {
  const initializer = global?.initializer;
  if (initializer?.kind !== 'constant') return initializer !== undefined;
  const { value } = path.length === 0 ? initializer : initializer.part(shape.slot(path[0]));
  const cullsNothing = builtIn === BuiltIn.CullDistance && everyScalar(value, (distance) => distance >= 0);
  return !isZeroDatum(value) && (forVulkan || !cullsNothing);
}

/** The inputs or the outputs of one entry point, flattened as WGSL needs them. */
class Signature {
  readonly leaves: Leaf[] = [];
  /** All leaves, and also the built-in values that the code leaves alone. */
  readonly declared: Leaf[] = [];
  readonly #names = new Map<string, number>();
  readonly #taken = new Set<string>();
  #location: number | undefined;

  constructor(
    readonly body: Body,
    readonly stage: Stage,
    readonly isInput: boolean,
  ) {}

  add(variable: Variable): void {
    this.body.source.at = variable.at;
    this.#location = undefined;
    this.#visit(variable, variable.name, variable.shape, [], [variable.notes]);
  }

  /** `notes` holds those of the part, then of all that it lies in. */
  #visit(
    variable: Variable,
    name: string,
    shape: Shape,
    path: number[],
    notes: Notes[],
    isElement = false,
  ): void {
    if (shape.isEmpty) return;
    const builtIn = notes[0].get(Decoration.BuiltIn);
    if (!isElement) this.#location = notes[0].get(Decoration.Location) ?? this.#location;
    if (builtIn !== undefined) this.#addBuiltIn(variable, name, shape, path, notes, builtIn);
    else if (shape.kind <= Kind.Vector)
      this.#addLeaf(variable, name, shape.type, path, this.#userAttributes(shape.type, notes));
    else {
      for (let i = 0; i < shape.count; i++) {
        const isStruct = shape.kind === Kind.Struct;
        const own = shape.notes.member(i);
        const partName = this.body.source.name(own) || `${name}_${i}`;
        this.#visit(
          variable,
          partName,
          shape.part(i).declared,
          [...path, i],
          isStruct ? [own, ...notes] : notes,
          !isStruct,
        );
      }
    }
  }

  #addBuiltIn(
    variable: Variable,
    name: string,
    shape: Shape,
    path: number[],
    notes: Notes[],
    builtIn: BuiltIn,
  ): void {
    const { source, instance } = this.body;
    const builtin = BUILTINS.find(([number]) => number === builtIn)?.[1];
    // glslang declares all of gl_PerVertex, whatever the shader writes.
    const isUsed = this.isInput
      ? instance.inputs.has(variable)
      : variable.touched[path[0] ?? 0] || startsWithEffect(variable, path, builtIn, source.forVulkan);
    // WGSL would write a zero to an output that the shader leaves alone.
    const isOptional =
      !builtin ||
      builtIn === BuiltIn.ClipDistance ||
      (this.isInput ? source.forVulkan : builtin !== 'position');
    const io: IoAttributes = { builtin: builtin ?? (source.forVulkan ? builtInName(builtIn) : '') };
    if ((!isUsed && isOptional) || (builtIn === BuiltIn.PointSize && !source.forVulkan)) {
      if (isUsed && !variable.touched[path[0] ?? 0])
        this.body.declarations.warn(
          'points are one pixel wide in WebGPU, whatever the initializer of PointSize says',
        );
      this.declared.push({ name, type: shape.type, io, variable, path });
      return;
    }
    const [stages, type] = builtin
      ? builtInSignature(builtIn, this.isInput, shape)
      : [[] as Stage[], shape.type];
    // The inputs are read once, at the start, but this one changes where the shader discards.
    const changes =
      builtIn === BuiltIn.HelperInvocation &&
      source.capabilities.includes(Capability.DemoteToHelperInvocation);
    if (source.forVulkan ? changes : !stages.includes(this.stage))
      source.inexpressible(
        `BuiltIn ${builtInName(builtIn)} as a ${this.stage} ${this.isInput ? 'input' : 'output'}`,
      );
    if ((builtin === 'position' || source.forVulkan) && notes.some((each) => each.has(Decoration.Invariant)))
      io.invariant = true;
    this.#addLeaf(variable, name, type, builtIn === BuiltIn.SampleMask ? [...path, 0] : path, io);
  }

  #userAttributes(type: Type, notes: readonly Notes[]): IoAttributes {
    const { source } = this.body;
    const find = (decoration: Decoration): number | undefined =>
      notes.find((each) => each.has(decoration))?.get(decoration);
    const has = (decoration: Decoration): boolean => find(decoration) !== undefined;
    if (this.#location === undefined || this.stage === 'compute' || type.scalar === BOOL)
      return source.invalid('an input or output is a BuiltIn, or numbers with a Location');
    const io: IoAttributes = { location: this.#location++ };
    if (find(Decoration.Component)) {
      if (!source.forVulkan)
        source.inexpressible('the decoration Component', 'give it a location of its own');
      io.component = find(Decoration.Component) as number;
    }
    if (source.forVulkan && has(Decoration.Invariant)) io.invariant = true;
    if (find(Decoration.Index)) io.blendSrc = 1;
    if ((this.stage === 'fragment') !== this.isInput) return io;
    if (has(Decoration.Flat) || isInteger(type.scalar)) io.interpolation = 'flat';
    else {
      const sampling = has(Decoration.Sample) ? 'sample' : has(Decoration.Centroid) ? 'centroid' : undefined;
      if (sampling || has(Decoration.NoPerspective))
        io.interpolation = has(Decoration.NoPerspective) ? 'linear' : 'perspective';
      if (sampling) io.sampling = sampling;
    }
    return io;
  }

  #addLeaf(variable: Variable, name: string, type: Type, path: number[], io: IoAttributes): void {
    const { source } = this.body;
    const key =
      io.builtin ??
      `Location ${io.location}${io.blendSrc ? ' Index 1' : ''}${io.component ? ` Component ${io.component}` : ''}`;
    if (this.#taken.has(key) && !(this.isInput && io.builtin))
      source.inexpressible(`two variables for ${key}`, 'keep only one');
    if (this.#taken.add(key).size > MAX_LOCATIONS)
      source.tooLarge(`an entry point has more than ${MAX_LOCATIONS} inputs or outputs`);
    const feature = io.blendSrc ? 'dual-source-blending' : FEATURES[io.builtin ?? ''];
    if (feature && !source.forVulkan)
      this.body.declarations.warn(
        `'${name}' needs the feature '${feature}', which a device has only if it is asked for`,
      );
    const leaf = { name: claimName(this.#names, name), type, io, variable, path };
    this.leaves.push(leaf);
    this.declared.push(leaf);
  }

  freeName(name: string): string {
    return claimName(this.#names, name);
  }
}

function flatten(body: Body, stage: Stage, variables: readonly Variable[], storage: Storage): Signature {
  const signature = new Signature(body, stage, storage === Storage.Input);
  for (const variable of variables) if (variable.storage === storage) signature.add(variable);
  return signature;
}

/** Replaces the parameters that stood for whole Input variables with those that WGSL can declare. */
export function addInputs(body: Body, stage: Stage, listed: readonly Variable[]): Leaf[] {
  const { fn, instance, source } = body;
  if (!source.forVulkan) {
    computeMasks(body);
    supplyDrawOffsets(body);
  }
  const { leaves, declared: all } = flatten(
    body,
    stage,
    [...new Set([...listed, ...instance.inputs.keys()])],
    Storage.Input,
  );
  fn.params = [];
  fn.paramIo = [];
  // Several variables may be one built-in value.
  const declared = new Map<string | IoAttributes, Value>();
  const params = leaves.map(({ name, type, io }) => {
    const param = declared.get(io.builtin ?? io) ?? fn.addParam(name, type, io);
    declared.set(io.builtin ?? io, param);
    return param;
  });
  body.before(fn.first(fn.entry));
  for (const [variable, whole] of instance.inputs) {
    source.at = variable.at;
    let next = leaves.findIndex((leaf) => leaf.variable === variable);
    const build = (shape: Shape, depth: number): Value => {
      if (shape.isEmpty) return body.zero(shape.type);
      if (leaves[next]?.variable !== variable)
        source.invalid('an input has parts that no built-in value gives');
      if (leaves[next].path.length > depth)
        return body.compose(shape, (i) => build(shape.part(i).declared, depth + 1));
      return body.signedAs(params[next++], shape.type.scalar);
    };
    const value = build(variable.shape, 0);
    if (fn.type(value) !== variable.shape.type) source.invalid('a built-in value has the wrong type');
    fn.replace(whole, value);
  }
  return all;
}

function loadLeaf(body: Body, { variable, path, type }: Leaf): Value {
  let pointer = body.global(variable.global as Global);
  let { shape } = variable;
  for (const index of path) {
    body.checkPart(shape, index);
    pointer = body.field(pointer, shape.slot(index));
    if (shape.padded) pointer = body.field(pointer, 0);
    shape = shape.part(index);
  }
  return body.signedAs(body.load(pointer), type.scalar);
}

/** Makes each return of an entry point give what its Output variables, which are private ones, then hold. */
export function addOutputs(body: Body, stage: Stage, listed: readonly Variable[]): Leaf[] {
  const { fn, instance } = body;
  const signature = flatten(body, stage, listed, Storage.Output);
  const { leaves } = signature;
  if (leaves.some(({ io }) => io.blendSrc)) {
    for (const { io } of leaves) if (io.location !== undefined) io.blendSrc ??= 0;
  }
  const members: MemberDeclaration[] = leaves.map(({ name, type, io }) => ({ name, type, io }));
  const lacksPosition =
    stage === 'vertex' && !body.source.forVulkan && !leaves.some(({ io }) => io.builtin === 'position');
  if (lacksPosition)
    members.push({
      name: signature.freeName('position'),
      type: vectorType(F32, 4),
      io: { builtin: 'position' },
    });
  if (members.length === 0) return signature.declared;
  const isSingle = members.length === 1;
  fn.returnType = isSingle ? members[0].type : structType(`${fn.name}_output`, members);
  fn.returnIo = isSingle ? members[0].io : undefined;
  const kills = new Set(instance.kills);
  for (let block = 0; block < fn.blockCount; block++) {
    const exit = fn.last(block);
    if (exit === NONE || fn.op(exit) !== Op.Return || kills.has(exit)) continue;
    body.declarations.spend(members.length);
    body.before(exit);
    const values = members.map(({ type }, i) =>
      i < leaves.length ? loadLeaf(body, leaves[i]) : body.zero(type),
    );
    fn.setArgs(exit, isSingle ? values : [body.assemble(fn.returnType, values)]);
  }
  return signature.declared;
}
