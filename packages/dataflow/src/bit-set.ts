/** How many 32-bit words hold `size` bits. */
export function wordsFor(size: number): number {
  return (size + 31) >>> 5;
}

/** A set of the integers `0 .. size - 1`. Sets that are combined must have the same size. */
export class BitSet implements Iterable<number> {
  readonly size: number;
  readonly #words: Int32Array;
  readonly #start: number;
  readonly #length: number;

  /** An empty set or, given `words`, a live view of those from `start` on. */
  constructor(size: number, words: Int32Array = new Int32Array(wordsFor(size)), start = 0) {
    this.size = size;
    this.#words = words;
    this.#start = start;
    this.#length = wordsFor(size);
  }

  static from(size: number, members: Iterable<number>): BitSet {
    const set = new BitSet(size);
    for (const member of members) set.add(member);
    return set;
  }

  has(member: number): boolean {
    return member >>> 0 < this.size && (this.#words[this.#start + (member >>> 5)] & (1 << member)) !== 0;
  }

  /** Returns whether the member is new. */
  add(member: number): boolean {
    if (member >>> 0 >= this.size) throw new RangeError(`${member} does not fit a set of size ${this.size}`);
    const index = this.#start + (member >>> 5);
    const before = this.#words[index];
    this.#words[index] = before | (1 << member);
    return (before & (1 << member)) === 0;
  }

  /** Returns whether the member was there. */
  delete(member: number): boolean {
    if (!this.has(member)) return false;
    this.#words[this.#start + (member >>> 5)] &= ~(1 << member);
    return true;
  }

  /** Adds the members from `start` to `end - 1`. */
  addRange(start: number, end: number): void {
    this.#setRange(start, end, -1);
  }

  deleteRange(start: number, end: number): void {
    this.#setRange(start, end, 0);
  }

  #setRange(start: number, end: number, bits: number): void {
    if (start >= end) return;
    if (start < 0 || end > this.size)
      throw new RangeError(`${start} to ${end} does not fit a set of size ${this.size}`);
    const last = (end - 1) >>> 5;
    for (let index = start >>> 5, mask = -1 << start; index <= last; index++, mask = -1) {
      if (index === last) mask &= -1 >>> -end;
      this.#flip(index, (this.#word(index) ^ bits) & mask);
    }
  }

  clear(): void {
    this.#words.fill(0, this.#start, this.#start + this.#length);
  }

  /** Adds every possible member. */
  fill(): void {
    const end = this.#start + this.#length;
    this.#words.fill(-1, this.#start, end);
    if (this.size & 31) this.#words[end - 1] = ~(-1 << this.size);
  }

  clone(): BitSet {
    return new BitSet(this.size, this.#words.slice(this.#start, this.#start + this.#length));
  }

  copyFrom(other: BitSet): void {
    this.#checkSize(other);
    for (let index = 0; index < this.#length; index++) this.#words[this.#start + index] = other.#word(index);
  }

  /** Returns whether this set changed. */
  unionWith(other: BitSet): boolean {
    this.#checkSize(other);
    let changed = 0;
    for (let index = 0; index < this.#length; index++)
      changed |= this.#flip(index, other.#word(index) & ~this.#word(index));
    return changed !== 0;
  }

  /** Returns whether this set changed. */
  intersectWith(other: BitSet): boolean {
    this.#checkSize(other);
    let changed = 0;
    for (let index = 0; index < this.#length; index++)
      changed |= this.#flip(index, this.#word(index) & ~other.#word(index));
    return changed !== 0;
  }

  /** Returns whether this set changed. */
  subtract(other: BitSet): boolean {
    this.#checkSize(other);
    let changed = 0;
    for (let index = 0; index < this.#length; index++)
      changed |= this.#flip(index, this.#word(index) & other.#word(index));
    return changed !== 0;
  }

  intersects(other: BitSet): boolean {
    this.#checkSize(other);
    for (let index = 0; index < this.#length; index++)
      if (this.#word(index) & other.#word(index)) return true;
    return false;
  }

  equals(other: BitSet): boolean {
    if (other.size !== this.size) return false;
    for (let index = 0; index < this.#length; index++)
      if (this.#word(index) !== other.#word(index)) return false;
    return true;
  }

  isEmpty(): boolean {
    return this.next(0) < 0;
  }

  /** The number of members. */
  count(): number {
    let total = 0;
    for (let index = 0; index < this.#length; index++) {
      const word = this.#word(index);
      const pairs = word - ((word >>> 1) & 0x55555555);
      const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
      total += Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
    }
    return total;
  }

  /** The least member that is at least `from` and below `end`, or -1. Loops over it allocate nothing. */
  next(from: number, end: number = this.size): number {
    const length = Math.min(this.#length, wordsFor(end));
    let mask = -1 << from;
    for (let index = from >>> 5; index < length; index++, mask = -1) {
      const word = this.#word(index) & mask;
      if (word === 0) continue;
      const member = (index << 5) + 31 - Math.clz32(word & -word);
      return member < end ? member : -1;
    }
    return -1;
  }

  /** The members in ascending order. */
  toArray(): number[] {
    const members: number[] = [];
    for (let member = this.next(0); member >= 0; member = this.next(member + 1)) members.push(member);
    return members;
  }

  [Symbol.iterator](): Iterator<number> {
    return this.toArray().values();
  }

  #word(index: number): number {
    return this.#words[this.#start + index];
  }

  #flip(index: number, bits: number): number {
    this.#words[this.#start + index] ^= bits;
    return bits;
  }

  #checkSize(other: BitSet): void {
    if (other.size !== this.size)
      throw new RangeError(`Sets of sizes ${this.size} and ${other.size} cannot be combined`);
  }
}
