/** Shows whether a value that WGSL leaves open matters, by running again with junk in its place. */
import { type Incident, type Place, type Probe, type Probed, samePlace } from '@lanewise/interpreter';
import {
  type AddressSpace,
  BOOL,
  type Datum,
  I32,
  isFloat,
  Op,
  type PointerType,
  partType,
  type Type,
} from '@lanewise/ir';

/**
 * A `min` hides a high value and a `max` a low one. A test of a range or of a full mask hides both, so the third kind is
 * a float that is only a little off, or an integer with every bit set.
 */
export const JUNK = ['high', 'low', 'plausible'] as const;
export type Junk = (typeof JUNK)[number];

const READS: readonly Op[] = [Op.Load, Op.WorkgroupUniformLoad, Op.AtomicLoad, Op.ExtractAt, Op.TextureLoad];

export const isRead = ({ fn, inst }: Place): boolean => READS.includes(fn.op(inst));

export function mapScalars(type: Type, datum: Datum, change: (scalar: Type, value: number) => number): Datum {
  if (typeof datum !== 'object') return change(type, typeof datum === 'bigint' ? Number.NaN : datum);
  return datum.map((part, i) => mapScalars(partType(type, i), part, change));
}

function junkFor(junk: Junk, scalar: Type, value: number): number {
  if (scalar === BOOL) return 1 - value;
  if (junk === 'plausible') return isFloat(scalar) ? -value / 2 : scalar === I32 ? -1 : 0xffffffff;
  if (isFloat(scalar)) return junk === 'high' ? 1000 : -1000;
  if (junk === 'low') return value === 0 ? 1 : 0;
  return scalar === I32 ? (value + 1001) | 0 : (value + 1001) >>> 0;
}

/** The smallest scalar, in bytes. */
const CELL = 2;

/** The reads of one run whose values are open, in a form that lets a second run on the same inputs know them again. */
export class OpenReads {
  /** By variable and epoch, then by byte: the invocation whose write races with reads there. */
  readonly #writers = new Map<string, Map<number, number>>();
  /** The reads that went out of bounds, and those of textures that raced. */
  readonly #places: Place[] = [];

  get isEmpty(): boolean {
    return this.#writers.size === 0 && this.#places.length === 0;
  }

  /** Serves as the interpreter's `onIncident`. */
  readonly add = (incident: Incident): void => {
    const { rival, variable } = incident;
    const read = isRead(incident) ? incident : rival && isRead(rival) ? rival : undefined;
    if (!read) return;
    if (rival && variable && variable.global?.space !== 'handle') {
      const key = `${rival.readEpoch} ${variable.name}`;
      const writers = this.#writers.get(key) ?? new Map<number, number>();
      this.#writers.set(key, writers.set(rival.offset, (read === rival ? incident : rival).invocation));
    } else if (!this.#places.some((place) => samePlace(place, read))) this.#places.push(read);
  };

  /** Tells in which lanes a read that has just been made is open, or gives nothing if it is in none. */
  test({
    machine,
    args: [source, index],
    result,
    ...place
  }: Probed): ((lane: number) => boolean) | undefined {
    const isListed = this.#places.some((each) => samePlace(each, place));
    const op = place.fn.op(place.inst);
    if (op === Op.TextureLoad) return isListed ? () => true : undefined;
    if (op === Op.ExtractAt)
      return isListed ? (lane) => index.number(lane) >>> 0 >= source.type.count : undefined;
    const space: AddressSpace = (source.type as PointerType).space;
    const writers = this.#writers.get(`${machine.epochOf(space)} ${source.memory?.name}`);
    if (!isListed && !writers) return undefined;
    return (lane) => {
      const offset = source.number(lane);
      if (offset < 0) return isListed;
      for (let at = offset; writers && at < offset + result.type.size; at += CELL)
        if ((writers.get(at) ?? machine.firstInvocation + lane) !== machine.firstInvocation + lane)
          return true;
      return false;
    };
  }
}

/** A probe that puts junk in place of open reads, while it is given some. */
export class Spoiler {
  #reads: OpenReads | undefined;
  #junk: Junk = 'high';

  readonly probe: Probe = (instruction) => {
    const {
      args: [source],
      result,
    } = instruction;
    // An invocation's own variable can only be read amiss through an index.
    const isSafe = source?.isFixed && ['function', 'private'].includes((source.type as PointerType).space);
    if (!isRead(instruction) || isSafe) return undefined;
    const spoil = (scalar: Type, value: number): number => junkFor(this.#junk, scalar, value);
    return (lanes) => {
      const isOpen = this.#reads?.test(instruction);
      if (!isOpen) return;
      for (const lane of lanes)
        if (isOpen(lane)) result.set(lane, mapScalars(result.type, result.get(lane), spoil));
    };
  };

  /** Calls `run` with these reads spoilt. */
  during<Result>(reads: OpenReads, junk: Junk, run: () => Result): Result {
    [this.#reads, this.#junk] = [reads, junk];
    try {
      return run();
    } finally {
      this.#reads = undefined;
    }
  }
}
