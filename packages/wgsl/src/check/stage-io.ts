import {
  BOOL,
  F32,
  type IoAttributes,
  isInteger,
  type Stage,
  type Type,
  U32,
  vectorType,
} from '@lanewise/ir';
import { quote } from '../report.js';
import type {
  Attribute,
  AttributeName,
  FunctionDeclaration,
  Place,
  StructDeclaration,
} from '../syntax/ast.js';
import type { BuiltinValue } from '../syntax/vocabulary.js';
import { findAttribute, integerAttribute } from './attributes.js';
import type { Context } from './context.js';

export const IO_ATTRIBUTES: readonly AttributeName[] = ['location', 'builtin', 'interpolate', 'invariant'];

type Direction = 'input' | 'output';
type Port = `${Stage} ${Direction}`;

interface BuiltinRule {
  /** Absent for `clip_distances`, which takes an array of any length up to 8. */
  readonly type?: Type;
  readonly ports: readonly Port[];
  readonly enable?: string;
}

const COMPUTE: readonly Port[] = ['compute input'];
const VEC3U = vectorType(U32, 3);

const BUILTINS: Record<BuiltinValue, BuiltinRule> = {
  position: { type: vectorType(F32, 4), ports: ['vertex output', 'fragment input'] },
  vertex_index: { type: U32, ports: ['vertex input'] },
  instance_index: { type: U32, ports: ['vertex input'] },
  clip_distances: { ports: ['vertex output'], enable: 'clip_distances' },
  front_facing: { type: BOOL, ports: ['fragment input'] },
  frag_depth: { type: F32, ports: ['fragment output'] },
  primitive_index: { type: U32, ports: ['fragment input'], enable: 'primitive_index' },
  sample_index: { type: U32, ports: ['fragment input'] },
  sample_mask: { type: U32, ports: ['fragment input', 'fragment output'] },
  local_invocation_id: { type: VEC3U, ports: COMPUTE },
  local_invocation_index: { type: U32, ports: COMPUTE },
  global_invocation_id: { type: VEC3U, ports: COMPUTE },
  global_invocation_index: { type: U32, ports: COMPUTE },
  workgroup_id: { type: VEC3U, ports: COMPUTE },
  workgroup_index: { type: U32, ports: COMPUTE },
  num_workgroups: { type: VEC3U, ports: COMPUTE },
  subgroup_invocation_id: { type: U32, ports: ['compute input', 'fragment input'], enable: 'subgroups' },
  subgroup_size: { type: U32, ports: ['compute input', 'fragment input'], enable: 'subgroups' },
  subgroup_id: { type: U32, ports: COMPUTE, enable: 'subgroups' },
  num_subgroups: { type: U32, ports: COMPUTE, enable: 'subgroups' },
};

/** Reads the IO attributes of a member, parameter or result, and checks what does not depend on the stage. */
export function readIo(
  c: Context,
  attributes: readonly Attribute[],
  type: Type,
  at: Place,
): IoAttributes | undefined {
  if (attributes.length === 0) return undefined;
  const io: IoAttributes = {};
  const builtin = findAttribute(attributes, 'builtin');
  if (builtin) readBuiltin(c, io, builtin, type);

  const location = integerAttribute(c, attributes, 'location');
  if (location !== undefined) {
    io.location = location;
    if (!type.scalar || type.scalar === BOOL || type.kind === 'matrix')
      c.report.fail(
        'invalid-stage-io',
        at,
        `'@location' needs a numeric scalar or vector, not ${quote(type.name)}`,
      );
  }
  const blendSrc = findAttribute(attributes, 'blend_src');
  if (blendSrc) {
    io.blendSrc = integerAttribute(c, attributes, 'blend_src', 0, 1);
    c.requireExtension('dual_source_blending', blendSrc, "'@blend_src'");
    if (location !== 0)
      c.report.fail('invalid-stage-io', blendSrc, "'@blend_src' can be used only with '@location(0)'");
  }
  const interpolate = findAttribute(attributes, 'interpolate');
  if (interpolate) readInterpolation(c, io, interpolate, type);
  const invariant = findAttribute(attributes, 'invariant');
  if (invariant) {
    io.invariant = true;
    if (io.builtin !== 'position')
      c.report.fail('invalid-stage-io', invariant, "'@invariant' applies only to '@builtin(position)'");
  }
  return builtin || location !== undefined ? io : undefined;
}

function readBuiltin(c: Context, io: IoAttributes, attribute: Attribute, type: Type): void {
  const [name, depthMode] = attribute.words;
  const rule = BUILTINS[name as BuiltinValue];
  io.builtin = name;
  if (rule.enable) c.requireExtension(rule.enable, attribute);
  const isClipArray = type.kind === 'array' && type.element === F32 && type.count >= 1 && type.count <= 8;
  if (rule.type ? type !== rule.type : !isClipArray) {
    const wanted = rule.type ? quote(rule.type.name) : "'array<f32, N>' with N up to 8";
    c.report.fail(
      'invalid-stage-io',
      attribute,
      `'@builtin(${name})' must have type ${wanted}, not ${quote(type.name)}`,
    );
  }
  if (depthMode === undefined) return;
  if (name !== 'frag_depth')
    c.report.fail('invalid-stage-io', attribute, `${quote(depthMode)} applies only to 'frag_depth'`);
  io.depthMode = depthMode;
}

function readInterpolation(c: Context, io: IoAttributes, attribute: Attribute, type: Type): void {
  const [interpolation, sampling] = attribute.words;
  const isFlat = interpolation === 'flat';
  io.interpolation = interpolation;
  if (io.location === undefined)
    c.report.fail('invalid-stage-io', attribute, "'@interpolate' can be used only with '@location'");
  if (isInteger(type.scalar) && !isFlat)
    c.report.fail('invalid-stage-io', attribute, "integers cannot be interpolated: use 'flat'");
  if (sampling === undefined) return;
  io.sampling = sampling;
  if (isFlat !== (sampling === 'first' || sampling === 'either')) {
    const wanted = isFlat ? "'first' or 'either'" : "'center', 'centroid' or 'sample'";
    c.report.fail(
      'invalid-stage-io',
      attribute,
      `${quote(interpolation)} interpolation is sampled at ${wanted}, not ${quote(sampling)}`,
    );
  }
}

/** One value that crosses a stage's boundary. */
interface Slot {
  readonly at: Place;
  readonly attributes: readonly Attribute[];
  readonly type: Type;
  readonly io: IoAttributes | undefined;
}

const spanOf = (slot: Slot, name: AttributeName): Place => findAttribute(slot.attributes, name) ?? slot.at;

function memberSlots(struct: StructDeclaration): Slot[] {
  const members = struct.type.kind === 'struct' ? struct.type.members : [];
  return struct.members.map((at, i) => ({
    at,
    attributes: at.attributes,
    type: members[i].type,
    io: members[i].io,
  }));
}

/** The rules on a struct's locations that hold even if no entry point uses it. */
export function checkStructLocations(c: Context, struct: StructDeclaration): void {
  const located = memberSlots(struct).filter(({ io }) => io?.location !== undefined);
  checkDistinctLocations(c, located);
  const source = located.find(({ io }) => io?.blendSrc !== undefined);
  if (!source) return;
  const plain = located.find(({ io }) => io?.blendSrc === undefined);
  if (plain)
    c.report.fail(
      'invalid-stage-io',
      plain.at,
      "in a struct that uses '@blend_src', each '@location' must have one",
    );
  if (located.length < 2)
    c.report.fail(
      'invalid-stage-io',
      spanOf(source, 'blend_src'),
      "'@blend_src(0)' and '@blend_src(1)' must both be present",
    );
  if (located[1].type !== source.type)
    c.report.fail(
      'invalid-stage-io',
      spanOf(located[1], 'blend_src'),
      "both '@blend_src' members must have the same type",
    );
}

function checkDistinctLocations(c: Context, slots: readonly Slot[]): void {
  if (slots.length < 2) return;
  const seen = new Map<number, Slot>();
  for (const slot of slots) {
    if (slot.io?.location === undefined) continue;
    const key = slot.io.blendSrc ? -1 : slot.io.location;
    const first = seen.get(key);
    if (first) {
      const note = { at: spanOf(first, 'location'), message: 'it is first used here' };
      c.report.fail(
        'invalid-stage-io',
        spanOf(slot, 'location'),
        `location ${slot.io.location} is used twice`,
        note,
      );
    }
    seen.set(key, slot);
  }
}

const PORTS: Record<Stage, readonly [input: Port, output: Port]> = {
  vertex: ['vertex input', 'vertex output'],
  fragment: ['fragment input', 'fragment output'],
  compute: ['compute input', 'compute output'],
};

/** Checks an entry point's parameters and result against its stage. */
export function checkStageInterface(c: Context, fn: FunctionDeclaration, stage: Stage): void {
  const inputs: Slot[] = [];
  for (const at of fn.parameters) {
    for (const slot of flatten(c, { at, attributes: at.attributes, type: at.type, io: at.io }))
      inputs.push(slot);
  }
  checkPort(c, fn, inputs, PORTS[stage][0]);
  const result = { at: fn, attributes: fn.returnAttributes, type: fn.type, io: fn.returnIo };
  const outputs = fn.returnType ? flatten(c, result) : [];
  checkPort(c, fn, outputs, PORTS[stage][1]);
  if (stage === 'vertex' && !outputs.some(({ io }) => io?.builtin === 'position'))
    c.report.fail(
      'invalid-stage-io',
      fn,
      `the vertex shader ${quote(fn.name.text)} must return a '@builtin(position)'`,
    );
}

function flatten(c: Context, slot: Slot): Slot[] {
  return slot.type.kind === 'struct' ? memberSlots(c.structs.get(slot.type) as StructDeclaration) : [slot];
}

function checkPort(c: Context, fn: FunctionDeclaration, slots: readonly Slot[], port: Port): void {
  const builtins: string[] = [];
  const where = { at: fn, message: `it is a ${port} of ${quote(fn.name.text)}` };
  for (const slot of slots) {
    const { io, type, at } = slot;
    const note = at === fn ? undefined : where;
    if (type.kind === 'struct')
      c.report.fail('invalid-stage-io', at, `a ${port} struct cannot hold another struct`, note);
    if (!io) c.report.fail('invalid-stage-io', at, `a ${port} needs '@location' or '@builtin'`, note);
    if (io.builtin !== undefined) {
      const attribute = spanOf(slot, 'builtin');
      const { ports } = BUILTINS[io.builtin as BuiltinValue];
      if (io.location !== undefined)
        c.report.fail('invalid-stage-io', attribute, `a ${port} cannot have both '@builtin' and '@location'`);
      if (builtins.includes(io.builtin))
        c.report.fail('invalid-stage-io', fn, `${quote(io.builtin)} is a ${port} twice`, {
          at: attribute,
          message: 'the second is here',
        });
      if (!ports.includes(port))
        c.report.fail(
          'invalid-stage-io',
          attribute,
          `${quote(io.builtin)} is a ${ports.join(' or a ')}, not a ${port}`,
          note,
        );
      builtins.push(io.builtin);
    } else if (port.startsWith('compute')) {
      c.report.fail(
        'invalid-stage-io',
        spanOf(slot, 'location'),
        "a compute shader cannot use '@location'",
        note,
      );
    } else if (io.blendSrc !== undefined && port !== 'fragment output') {
      c.report.fail(
        'invalid-stage-io',
        spanOf(slot, 'blend_src'),
        "'@blend_src' applies only to a fragment output",
        note,
      );
    } else if (
      isInteger(type.scalar) &&
      !io.interpolation &&
      (port === 'vertex output' || port === 'fragment input')
    ) {
      c.report.fail('invalid-stage-io', at, `an integer ${port} needs '@interpolate(flat)'`, note);
    }
  }
  checkDistinctLocations(c, slots);
}
