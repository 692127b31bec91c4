/** Finds the operations that turn finite values into a NaN or an infinity. */
import { type Place, type Probe, type Probed, samePlace } from '@lanewise/interpreter';
import {
  datumText,
  F16,
  hasTrait,
  isFloat,
  MAX_F16,
  MAX_F32,
  Op,
  opInfo,
  Trait,
  type Type,
} from '@lanewise/ir';
import { mapScalars } from '../spoil.js';

/** One operation that did so, in one invocation. */
export interface NonFinite extends Place {
  readonly invocation: number;
  /** Whether the true result is a number that is only too large, as opposed to there being none. */
  readonly isOverflow: boolean;
  readonly message: string;
}

/** What a second run puts in place of those results: the nearest finite value, or else 1, which `spared` does not get. */
export interface Mending {
  readonly saturates?: boolean;
  readonly spared?: Place;
}

/** A `bitcast` or an unpacking makes a NaN only because it is asked to. */
const computesFloats = (op: Op, type: Type): boolean =>
  isFloat(type.scalar) &&
  hasTrait(op, Trait.Foldable) &&
  !hasTrait(op, Trait.Composite | Trait.Packing) &&
  op !== Op.Bitcast &&
  op !== Op.Transpose &&
  op !== Op.Copy;

const scalarsOf = (datum: unknown): number[] =>
  [datum].flat(2).map((each) => (typeof each === 'number' ? each : Number.NaN));

const saturated = (scalar: Type, value: number): number =>
  (Math.sign(value) || 0) * (scalar === F16 ? MAX_F16 : MAX_F32);

function describe({ fn, inst, args, result, machine }: Probed, lane: number): NonFinite {
  const op = fn.op(inst);
  const { name, symbol } = opInfo(op);
  const results = scalarsOf(result.get(lane));
  const at = results.findIndex((value) => !Number.isFinite(value));
  const isComponent =
    result.type.kind === 'vector' &&
    hasTrait(op, Trait.Componentwise) &&
    args.every(({ type }) => type.kind !== 'matrix');
  const operands = args.map((arg) =>
    isComponent && arg.type.kind === 'vector'
      ? ([arg.type.scalar, arg.number(lane, at)] as const)
      : ([arg.type, arg.get(lane)] as const),
  );
  const texts = operands.map(([type, datum]) => datumText(type, datum));
  const scalar = result.type.scalar?.name;
  const text =
    symbol && texts.length === 2
      ? texts.join(` ${symbol} `)
      : `${op === Op.Convert ? scalar : name}(${texts.join(', ')})`;
  const hasNoValue = Number.isNaN(results[at]);
  const isOverflow =
    !hasNoValue && op !== Op.Atanh && operands.every(([, datum]) => scalarsOf(datum).some(Boolean));
  const outcome = isOverflow
    ? `overflows ${scalar}, and gives an infinity`
    : `gives ${hasNoValue ? 'a NaN' : 'an infinity'}`;
  return { fn, inst, invocation: machine.firstInvocation + lane, isOverflow, message: `${text} ${outcome}` };
}

export class NonFiniteWatch {
  /** Is told of each such result, with a function that describes it. */
  listener: ((place: Place, describe: () => NonFinite) => void) | undefined;
  mending: Mending | undefined;

  readonly probe: Probe = (instruction) => {
    const { fn, inst, args, result, machine } = instruction;
    if (!computesFloats(fn.op(inst), fn.type(inst))) return undefined;
    return (lanes) => {
      if (!(this.listener || this.mending) || !result.hasNonFinite(lanes)) return;
      for (const lane of lanes) {
        const one = [lane];
        if (!result.hasNonFinite(one) || args.some((arg) => arg.hasNonFinite(one))) continue;
        if (this.mending) this.#mend(instruction, lane, this.mending);
        else if (!machine.isHelper[lane])
          return this.listener?.(instruction, () => describe(instruction, lane));
      }
    };
  };

  #mend(instruction: Probed, lane: number, { spared, saturates }: Mending): void {
    const { result } = instruction;
    if (spared && samePlace(spared, instruction)) return;
    const mended = (scalar: Type, value: number): number =>
      Number.isFinite(value) ? value : saturates ? saturated(scalar, value) : 1;
    result.set(lane, mapScalars(result.type, result.get(lane), mended));
  }
}
