import { countUses } from '@lanewise/analysis';
import { type Constant, type Datum, type IrFunction, isZeroDatum, Op } from '@lanewise/ir';
import { appendAt } from '@lanewise/tables';
import type { FunctionPlan } from '../plan/function.js';
import type { Naming } from './naming.js';

interface Entry {
  readonly key: Constant;
  /** What is declared: the key itself, or the abstract `const` that it came from. */
  constant: Constant;
  uses: number;
  /** A name that the author gave it. */
  hint: string;
  isShared: boolean;
  isDeclared: boolean;
}

/** Composite constants that are declared once at module scope, because that is shorter or the author did. */
export class SharedConstants {
  readonly #byHash = new Map<number, Entry[]>();
  readonly #entries: Entry[] = [];
  /** Those that the text has named so far. */
  readonly mentioned = new Set<Constant>();

  /** `declared` pairs a constant with the `const` of the output that already holds it. */
  constructor(
    functions: readonly IrFunction[],
    declared: readonly (readonly [concrete: Constant, declaration: Constant])[],
    readonly naming: Naming,
    /** A `const` of the source keeps its declaration if it is longer than this many tokens. */
    namedAbove: number,
    readonly isLibrary: boolean,
  ) {
    for (const fn of functions) this.#count(fn);
    // The loop reaches the entries that it adds. Parts that repeat could otherwise double the text at each level.
    if (!isLibrary) for (const { key } of this.#entries) this.#countParts(key);
    for (const entry of this.#entries) {
      const tokens = isZeroDatum(entry.constant.value) ? 3 : 2 + 2 * scalarCount(entry.constant.value, MANY);
      const isShorter =
        tokens > 4 &&
        entry.uses * (tokens - 1) > tokens + 4 &&
        (entry.uses > 2 || tokens > 10 || entry.hint !== '');
      entry.isShared = isShorter || (entry.constant.name !== '' && tokens > namedAbove);
    }
    for (const [concrete, declaration] of declared) {
      Object.assign(this.#entry(concrete), { constant: declaration, isShared: true, isDeclared: true });
    }
  }

  #count(fn: IrFunction): void {
    let uses: Int32Array | undefined;
    for (const value of fn.valuesOf(Op.Const)) {
      const constant = fn.constantOf(value) as Constant;
      if (constant.type.kind === 'scalar') continue;
      uses ??= countUses(fn);
      if (uses[value] === 0) continue;
      const entry = this.#entry(constant);
      entry.uses += uses[value];
      entry.hint ||= constant.name || fn.nameOf(value);
    }
  }

  #countParts(constant: Constant): void {
    if (!isLarge(constant)) return;
    for (let index = 0; index < constant.type.count; index++) {
      const part = constant.part(index);
      if (isLarge(part)) this.#entry(part).uses++;
    }
  }

  /** The name to write for a part of another constant. A library's are declared at module scope only by its author. */
  nameOfPart(part: Constant): string | undefined {
    if (!isLarge(part)) return undefined;
    const { constant, isDeclared } = this.#entry(part);
    return (isDeclared || !this.isLibrary) && constant.type === part.type ? this.nameOf(part) : undefined;
  }

  #entry(constant: Constant): Entry {
    let entry = this.#byHash.get(constant.hash)?.find((known) => known.key.equals(constant));
    if (!entry) {
      entry = { key: constant, constant, uses: 0, hint: '', isShared: false, isDeclared: false };
      this.#entries.push(entry);
      appendAt(this.#byHash, constant.hash, entry);
    }
    return entry;
  }

  /** The shared constants that one function uses and the source did not declare. */
  usedBy({ fn, expressions }: FunctionPlan): Constant[] {
    const used: Constant[] = [];
    for (let value = 0; value < fn.valueCount; value++) {
      const constant = expressions.useCounts[value] > 0 ? fn.constantOf(value) : undefined;
      const entry = constant && constant.type.kind !== 'scalar' ? this.#entry(constant) : undefined;
      if (entry?.isShared && !entry.isDeclared && this.nameOf(entry.constant)) used.push(entry.constant);
    }
    return used;
  }

  nameOf(constant: Constant): string | undefined {
    if (constant.type.kind === 'scalar') return undefined;
    const entry = this.#entry(constant);
    if (!entry.isShared) return undefined;
    if (!entry.isDeclared) this.mentioned.add(entry.constant);
    return this.naming.moduleName(entry.constant, entry.hint || 'K');
  }
}

/** More scalars than matter to any choice here. */
const MANY = 64;

/** A part of a constant that is larger than this may be written by name. */
export const LARGE_BYTES = 256;

const isLarge = ({ type, value }: Constant): boolean => type.size > LARGE_BYTES && !isZeroDatum(value);

/** How many scalars are written for a value, up to about `limit`. A vector that repeats one is written with one. */
function scalarCount(datum: Datum, limit: number): number {
  if (typeof datum !== 'object') return 1;
  if (datum.length <= 4 && datum.every((part) => part === datum[0] && typeof part !== 'object')) return 1;
  return datum.reduce<number>(
    (count, part) => (count < limit ? count + scalarCount(part, limit - count) : count),
    0,
  );
}
