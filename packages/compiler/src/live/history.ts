/** A set of values for some of a pipeline's watched words, which enough dispatches have had. */
export interface HotCase<Variant> {
  /** Positions in the list of watched words, and the bits of each. */
  readonly words: readonly number[];
  readonly bits: readonly number[];
  /** An object of its own, since a profile keeps it after the variant has gone. */
  readonly count: { dispatches: number };
  lastSeen: number;
  /** Absent while it is being built, and for good if that fails. */
  variant?: Variant;
}

interface Candidate {
  readonly bits: Uint32Array;
  dispatches: number;
}

/** How many sets of values are counted at once. */
const MAX_CANDIDATES = 64;
/** A word that has this many values among the candidates that never came again is one that keeps changing. */
const CHANGING = 16;
/** A case that this many of the pipeline's dispatches have passed by gives up its place to a new one. */
const STALE_AFTER = 64;

/** Decides, from the uniforms of one pipeline's dispatches, which values deserve a variant. */
export class UniformHistory<Variant> {
  readonly #cases: HotCase<Variant>[] = [];
  /** By hash. Two that collide are counted as one, which at worst earns a variant too soon. */
  readonly #candidates = new Map<number, Candidate>();
  #stableWords: number[];
  #threshold: number;
  #clock = 0;

  constructor(
    wordCount: number,
    threshold: number,
    readonly maxCases: number,
    readonly onHot: (hot: HotCase<Variant>) => void,
  ) {
    this.#stableWords = Array.from({ length: wordCount }, (_, word) => word);
    this.#threshold = threshold;
  }

  /** Whether no dispatch can have a variant any more. */
  get isSpent(): boolean {
    return this.#stableWords.length === 0 && this.#cases.length === 0;
  }

  /** Notes a dispatch whose watched words have these `bits`, and returns its variant if that is ready. */
  observe(bits: Uint32Array): Variant | undefined {
    this.#clock++;
    for (const hot of this.#cases) {
      if (!matches(hot, bits)) continue;
      hot.count.dispatches++;
      hot.lastSeen = this.#clock;
      return hot.variant;
    }
    if (this.#stableWords.length > 0) this.#count(bits);
    return undefined;
  }

  #count(bits: Uint32Array): void {
    let hash = 0;
    for (const word of this.#stableWords) {
      hash = Math.imul(hash ^ bits[word], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    let candidate = this.#candidates.get(hash);
    if (!candidate) {
      if (this.#candidates.size === MAX_CANDIDATES) {
        this.#startAfresh();
        return;
      }
      candidate = { bits: bits.slice(), dispatches: 0 };
      this.#candidates.set(hash, candidate);
    }
    if (++candidate.dispatches < this.#threshold || !this.#makeRoom()) return;
    this.#candidates.delete(hash);
    const words = this.#stableWords;
    const hot = {
      words,
      bits: words.map((word) => bits[word]),
      count: { dispatches: candidate.dispatches },
      lastSeen: this.#clock,
    };
    this.#cases.push(hot);
    this.onHot(hot);
  }

  /** Stops watching the words that keep changing, such as a step counter, so that the rest can be seen to repeat. */
  #startAfresh(): void {
    const passing = [...this.#candidates.values()].filter(({ dispatches }) => dispatches < this.#threshold);
    this.#stableWords = this.#stableWords.filter(
      (word) => new Set(passing.map(({ bits }) => bits[word])).size < CHANGING,
    );
    this.#candidates.clear();
  }

  /** Each replacement doubles what the next case must earn, so shapes that drift cause ever fewer compiles. */
  #makeRoom(): boolean {
    if (this.#cases.length < this.maxCases) return true;
    const stale = this.#cases.findIndex(({ lastSeen }) => this.#clock - lastSeen > STALE_AFTER);
    if (stale < 0) return false;
    this.#cases.splice(stale, 1);
    this.#threshold *= 2;
    return true;
  }
}

function matches({ words, bits: expected }: HotCase<unknown>, bits: Uint32Array): boolean {
  for (let i = 0; i < words.length; i++) if (bits[words[i]] !== expected[i]) return false;
  return true;
}
