/** Tells the faults that any sensible input would meet from those that the made-up inputs may have caused. */
import { type Incident, type Place, samePlace } from '@lanewise/interpreter';
import { type IrFunction, isInteger, Op, type PointerType, type Value } from '@lanewise/ir';
import { edgesTo, guardsOf, sidesOf } from '../inputs/guards.js';
import type { InputMaker, Inputs, Recipe } from '../inputs/maker.js';
import { operandsOf } from '../inputs/parts.js';
import type { Scenario } from '../inputs/sensible.js';
import { type Input, sliceOf } from '../inputs/slice.js';
import { isRead } from '../spoil.js';
import { ACROSS_WORKGROUPS, type Axes, laneAxis, workgroupAxis } from './grid.js';
import type { NonFinite } from './non-finite.js';
import { overshootOf, type Sighting, type Watched } from './watch.js';

/** A run on made-up inputs. */
export interface Sample {
  readonly recipe: Recipe;
  readonly scenario: Scenario;
  readonly inputs: Inputs;
  readonly watched: Watched;
}

/** A sighting, with the run that it is from. */
export interface Case {
  readonly sample: Sample;
  readonly sighting: Sighting;
}

/** Why a fault may never happen with real inputs, or `CERTAIN`. */
export type Doubt = string | typeof CERTAIN;
export const CERTAIN = undefined;

/** So many runs with different inputs have to agree before a fault counts as one that they all have. */
const QUORUM = 3;
/** A bound that is wrong by more than this is more likely a promise about the inputs than a slip. */
const MAX_SLIP = 4;

const COUNTS_FROM_ZERO: readonly string[] = ['@builtin(vertex_index)', '@builtin(instance_index)'];

const hasQuorum = (cases: readonly Case[]): boolean =>
  new Set(cases.map(({ sample }) => sample.scenario)).size >= QUORUM;

const incidentOf = ({ incident }: Sighting): Incident => incident as Incident;
const accessesOf = (sighting: Sighting): Place[] => [
  sighting.incident,
  incidentOf(sighting).rival ?? sighting.incident,
];
const isOverlap = (sighting: Sighting): boolean =>
  sighting.kind === 'data-race' && samePlace(...(accessesOf(sighting) as [Place, Place]));

/** Whether a race is between the read and the write of one statement, such as `count += 1`. */
function isAccumulation(sighting: Sighting): boolean {
  const [read, write] = accessesOf(sighting).sort((a, b) => Number(isRead(b)) - Number(isRead(a)));
  const { fn } = write;
  return (
    isRead(read) &&
    !isRead(write) &&
    read.fn === fn &&
    fn.spanStart(read.inst) >= fn.spanStart(write.inst) &&
    fn.spanEnd(read.inst) <= fn.spanEnd(write.inst)
  );
}

/** Deeper expressions than this count as equal. */
const MAX_COMPARED_DEPTH = 8;

function isSpeltAlike(fn: IrFunction, a: Value, b: Value, depth = MAX_COMPARED_DEPTH): boolean {
  if (a === b || depth === 0) return true;
  const isComputed = fn.isInstruction(a) && fn.op(a) !== Op.Variable;
  if (!isComputed || fn.op(a) !== fn.op(b) || fn.argCount(a) !== fn.argCount(b)) return false;
  if (fn.op(a) === Op.Call ? fn.callee(a) !== fn.callee(b) : fn.immediate(a) !== fn.immediate(b))
    return false;
  return fn.args(a).every((operand, i) => isSpeltAlike(fn, operand, fn.arg(b, i), depth - 1));
}

/** Whether a race is with a read that may be of the element which its own invocation writes, as `a[i] = a[j]` is not. */
function mayUpdate(sighting: Sighting): boolean {
  const [first, second] = accessesOf(sighting);
  if (sighting.kind !== 'data-race' || !(isRead(first) || isRead(second))) return false;
  const { fn } = first;
  return fn !== second.fn || isSpeltAlike(fn, fn.arg(first.inst, 0), fn.arg(second.inst, 0));
}

const SHOWN_NAMES = 4;

function namesText(inputs: readonly Input[]): string {
  const names = [...new Set(inputs.map(({ name }) => name.replace(/\[\].*/, '')))];
  return names.slice(0, SHOWN_NAMES).join(', ') + (names.length > SHOWN_NAMES ? ' and more' : '');
}

const dependsOn = (inputs: readonly Input[]): string =>
  `it depends on ${namesText(inputs)}, which may be otherwise in a real run`;
const ON_DISPATCH = 'it depends on the number of workgroups, which may be smaller in a real run';

export class Judge {
  readonly #slices = new Map<string, readonly Input[]>();
  #sharedInputs: readonly Input[] | undefined;

  constructor(
    readonly maker: InputMaker,
    readonly samples: readonly Sample[],
  ) {}

  /** The inputs that the faulty address, index or value is computed from. */
  inputsOf(sighting: Sighting): readonly Input[] {
    let inputs = this.#slices.get(sighting.key);
    if (!inputs) {
      const { badIndex } = incidentOf(sighting);
      const operands = (place: Place, first: number, end?: number): Place[] =>
        operandsOf([place]).slice(first, end);
      const address = (place: Place): Place[] =>
        isTexel(place) ? operands(place, 1, 2) : operands(place, 0, 1);
      const parts = badIndex
        ? operands(badIndex, 1)
        : sighting.kind === 'non-finite'
          ? operands(sighting, 0)
          : accessesOf(sighting).flatMap(address);
      inputs = this.maker.dependence.of(parts).inputs;
      this.#slices.set(sighting.key, inputs);
    }
    return inputs;
  }

  /** Those of them that were made up. An override that keeps its default was not. */
  madeUpOf({ sample, sighting }: Case): Input[] {
    return this.inputsOf(sighting).filter((input) => {
      if (input.kind === 'override')
        return Object.hasOwn(sample.inputs.constants, input.name) && !this.maker.isFixed(input);
      return (
        (input.kind === 'setting' || input.kind === 'data' || input.kind === 'length') &&
        !this.maker.isFixed(input)
      );
    });
  }

  /** Whether some run with the same size of subgroup ran the same instructions as widely, with no such fault. */
  #hasWitness({ sample, sighting }: Case, isWide: (axes: Axes) => boolean = () => true): boolean {
    const places = sighting.kind === 'data-race' ? accessesOf(sighting) : [sighting];
    return this.samples.some(({ watched, inputs }) => {
      if (!watched.observation.finished || inputs.subgroupSize !== sample.inputs.subgroupSize) return false;
      const visitors = places.map((place) => watched.visitorsOf(place));
      if (
        visitors.includes(undefined) ||
        !isWide(visitors.reduce((axes, each) => axes | (each?.axes ?? 0), 0))
      )
        return false;
      return ![...watched.sightings.values()].some(({ key }) => key === sighting.key);
    });
  }

  /** `all` has every sighting of the same fault, `one` among them. */
  doubtOf(one: Case, all: readonly Case[]): Doubt {
    switch (one.sighting.kind) {
      case 'out-of-bounds':
        return this.#index(one, all);
      case 'data-race':
        return this.#race(one, all);
      case 'non-finite':
        return this.#nonFinite(one, all);
      default:
        return CERTAIN;
    }
  }

  #index(one: Case, all: readonly Case[]): Doubt {
    const { badIndex, invocation, variable } = incidentOf(one.sighting);
    const madeUp = this.madeUpOf(one);
    if (!badIndex) return madeUp.length > 0 ? dependsOn(madeUp) : 'it depends on the size of what is bound';
    const overshoot = overshootOf(badIndex);
    const array = badIndex.fn.type(badIndex.fn.arg(badIndex.inst, 0));
    const isSized =
      variable?.global?.space !== 'storage' || ((array as PointerType).element ?? array).count > 0;
    const movesWithDispatch = this.inputsOf(one.sighting).some(
      ({ kind }) => kind === 'workgroup' || kind === 'grid',
    );
    const isInFirstWorkgroup = (one.sample.watched.grid.between(0, invocation) & ACROSS_WORKGROUPS) === 0;
    const isSlip = Math.abs(overshoot) <= MAX_SLIP;
    if (madeUp.length === 0 && (isSized || overshoot < 0) && (!movesWithDispatch || isInFirstWorkgroup)) {
      if (isSlip || !this.#hasWitness(one)) return CERTAIN;
      return 'it happens for some made-up sizes and not for others';
    }
    // A bound that is out by the same amount whatever the sizes is the shader's own.
    const overshootIn = ({ sighting }: Case): number =>
      overshootOf(incidentOf(sighting).badIndex ?? badIndex);
    const alike = all.filter((each) => overshootIn(each) === overshoot);
    if (overshoot >= 0 && isSlip && hasQuorum(alike) && alike.length === all.length) return CERTAIN;
    if (overshoot < 0 && !this.#isFromData(badIndex)) {
      if (isSlip && hasQuorum(alike) && 2 * alike.length >= all.length) return CERTAIN;
      if (hasQuorum(all) && all.every((each) => overshootIn(each) < 0) && !this.#hasWitness(one))
        return CERTAIN;
    }
    return madeUp.length > 0
      ? dependsOn(madeUp)
      : isSized
        ? ON_DISPATCH
        : `it depends on the length of ${variable?.name}`;
  }

  /** An index that is read from the data may be meant to count from 1. */
  #isFromData(index: Place): boolean {
    const { inputs } = sliceOf(this.maker.dependence, operandsOf([index]).slice(1), { ignoresLoops: true });
    return inputs.some(({ kind, name }) => kind === 'data' && !COUNTS_FROM_ZERO.includes(name));
  }

  #race(one: Case, all: readonly Case[]): Doubt {
    const { sample, sighting } = one;
    const { variable } = incidentOf(sighting);
    // Invocations that all do the very same thing are meant to be one, if a made-up count decides how many there are.
    if (this.#isUniform() && ![...sample.watched.sightings.values()].some(isAccumulation)) {
      const guards = this.#guardInputs(one);
      const counts = guards.filter((input) => input.kind === 'setting' && !this.maker.isFixed(input));
      if (counts.length > 0 && guards.some(({ kind }) => kind === 'lane')) return dependsOn(counts);
    }
    const beside = [...sample.watched.sightings.values()].filter(
      (other) => incidentOf(other).variable === variable,
    );
    // Sizes that do not fit make invocations overlap: two of them write one element at one instruction.
    const overlaps = beside.filter((other) => isOverlap(other) && (other.axes & sighting.axes) !== 0);
    if (isOverlap(sighting)) {
      const isUpdate = beside.some(
        (other) =>
          other.kind === 'data-race' && other.axes === sighting.axes && accessesOf(other).some(isRead),
      );
      return this.#overlap(one, isUpdate);
    }
    const isUpdate = accessesOf(sighting).some(isRead);
    const madeUp = this.madeUpOf(one).filter(({ kind }) => kind !== 'length');
    if (overlaps.length > 0 && (madeUp.length > 0 || sighting.axes & ACROSS_WORKGROUPS)) {
      const doubts = overlaps.map((overlap) => this.#overlap({ sample, sighting: overlap }, isUpdate));
      return doubts.includes(CERTAIN) ? CERTAIN : doubts[0];
    }
    if (madeUp.length === 0) return CERTAIN;
    if (madeUp.some(({ kind }) => kind === 'data') && variable?.global?.space !== 'workgroup')
      return dependsOn(madeUp);
    if (variable?.global?.space === 'workgroup') return CERTAIN;
    const across = sighting.axes & ACROSS_WORKGROUPS;
    const isWide = (axes: Axes): boolean => (across ? (axes & across) === across : axes !== 0);
    return hasQuorum(all) && !this.#hasWitness(one, isWide) ? CERTAIN : dependsOn(madeUp);
  }

  /** Two invocations write one element at one instruction. With `isUpdate`, they also read it. */
  #overlap(one: Case, isUpdate: boolean): Doubt {
    const { sighting } = one;
    const { fn, inst } = sighting;
    const madeUp = this.madeUpOf(one).filter(({ kind }) => kind !== 'length');
    const addressed = this.inputsOf(sighting).reduce(
      (axes, { kind, axis = 0 }) =>
        axes | (kind === 'lane' ? laneAxis(axis) : kind === 'workgroup' ? workgroupAxis(axis) : 0),
      0,
    );
    if (madeUp.some(({ kind }) => kind === 'data')) {
      // WGSL has no atomic floats, so a shader that updates floats through indices mostly knows that they differ.
      const isCounting =
        isInteger(fn.type(fn.arg(inst, fn.argCount(inst) - 1)).scalar) &&
        isUpdate &&
        [...one.sample.watched.sightings.values()].some(
          (other) => mayUpdate(other) && accessesOf(other).some((access) => samePlace(access, sighting)),
        );
      return isCounting ? CERTAIN : dependsOn(madeUp);
    }
    if (sighting.isHarmless) return ON_DISPATCH;
    // The address ignores all that tells the two apart, so no sizes would give them one each.
    const isBlind = (sighting.axes & addressed) === 0;
    if (madeUp.length > 0 && !isBlind) return dependsOn(madeUp);
    if (sighting.axes & ACROSS_WORKGROUPS) {
      const isPerInvocation = madeUp.length === 0 && addressed !== 0;
      return (sighting.axes & addressed & ACROSS_WORKGROUPS) === 0 && (isUpdate || isPerInvocation)
        ? CERTAIN
        : ON_DISPATCH;
    }
    const choosers = isUpdate ? [] : this.#guardInputs(one).filter(({ kind }) => kind === 'data');
    return choosers.length > 0 && this.#hasWitness(one) ? dependsOn(choosers) : CERTAIN;
  }

  /** Whether no access to a buffer or to workgroup memory depends on which invocation makes it. */
  #isUniform(): boolean {
    const { dependence } = this.maker;
    this.#sharedInputs ??= dependence.of(operandsOf(dependence.sharedAccesses)).inputs;
    return !this.#sharedInputs.some(({ kind }) => kind === 'lane' || kind === 'workgroup');
  }

  /** The inputs that decide whether an instruction runs. */
  #guardInputs({ sample, sighting: { fn, inst } }: Case): readonly Input[] {
    const { dependence } = this.maker;
    const edges = edgesTo({ fn, inst }, dependence, sample.watched.reached);
    return dependence.of(edges.flatMap((edge) => guardsOf(edge, dependence).flatMap(sidesOf))).inputs;
  }

  #nonFinite(one: Case, all: readonly Case[]): Doubt {
    const madeUp = this.madeUpOf(one);
    if (madeUp.length === 0) return CERTAIN;
    return hasQuorum(all) && !(one.sighting.incident as NonFinite).isOverflow && !this.#hasWitness(one)
      ? CERTAIN
      : dependsOn(madeUp);
  }
}

const isTexel = ({ fn, inst }: Place): boolean =>
  fn.op(inst) === Op.TextureStore || fn.op(inst) === Op.TextureLoad;
