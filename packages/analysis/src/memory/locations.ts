import {
  type AddressSpace,
  type Global,
  type IrFunction,
  NONE,
  Op,
  type PointerType,
  partType,
  type StackType,
  type Type,
  type Value,
} from '@lanewise/ir';
import { derivesPointer } from '../pointers.js';

/** Past this many siblings, they are looked up by hash, and an index that may pick any is not followed. */
const FEW = 16;

/**
 * A piece of memory that a function names: a variable, a global, the memory behind a parameter, or a part of
 * one of those. Locations form a tree for each root, and equal access chains give the same object.
 */
export class Location {
  readonly root: Root;
  readonly depth: number;
  /** How many steps from the root have an index that is not known. */
  readonly dynamicDepth: number;
  readonly fixedParts: Location[] = [];
  readonly dynamicParts: Location[] = [];
  /** After `Locations.number`, this and all under it have the numbers `id` to `end - 1`. */
  id = 0;
  end = 0;
  #partsByKey: Map<number | string, Location> | undefined = undefined;

  constructor(
    readonly parent: Location | undefined,
    readonly type: Type,
    /** Its index in the parent is `base + offset`, or just `offset` if `base` is `NONE`. */
    readonly base: Value,
    readonly offset: number,
  ) {
    this.root = parent ? parent.root : (this as Location as Root);
    this.depth = parent ? parent.depth + 1 : 0;
    this.dynamicDepth = (parent?.dynamicDepth ?? 0) + (base === NONE ? 0 : 1);
  }

  /** Whether some of its memory is in none of its fixed parts. Bit sets use `id` to stand for that memory. */
  get hasRest(): boolean {
    return this.type.count === 0 || this.fixedParts.length < this.type.count;
  }

  /** The smallest location around this one whose place is known. */
  get fixedPrefix(): Location {
    let prefix: Location = this;
    while (prefix.dynamicDepth > 0) prefix = prefix.parent as Location;
    return prefix;
  }

  /** The steps down from `ancestor`, ending with this. */
  pathFrom(ancestor: Location): Location[] {
    const path: Location[] = [];
    for (let step: Location = this; step !== ancestor; step = step.parent as Location) path.push(step);
    return path.reverse();
  }

  /** Whether this and a sibling, or a cousin of the same depth, surely have different indices. */
  differsFrom(other: Location): boolean {
    return this.base === other.base && this.offset !== other.offset;
  }

  findPart(base: Value, offset: number): Location | undefined {
    if (this.#partsByKey) return this.#partsByKey.get(keyOf(base, offset));
    const parts = base === NONE ? this.fixedParts : this.dynamicParts;
    for (let i = 0; i < parts.length; i++) {
      if (parts[i].base === base && parts[i].offset === offset) return parts[i];
    }
    return undefined;
  }

  part(base: Value, offset: number, type: Type): Location {
    const known = this.findPart(base, offset);
    if (known) return known;
    const part = new Location(this, type, base, offset);
    const count = (base === NONE ? this.fixedParts : this.dynamicParts).push(part);
    if (this.#partsByKey) this.#partsByKey.set(keyOf(base, offset), part);
    else if (count > FEW) {
      const parts = [...this.fixedParts, ...this.dynamicParts];
      this.#partsByKey = new Map(parts.map((each) => [keyOf(each.base, each.offset), each]));
    }
    return part;
  }
}

const keyOf = (base: Value, offset: number): number | string =>
  base === NONE ? offset : `${base}+${offset}`;

/** A whole variable. A stack counts as one in function memory. */
export class Root extends Location {
  constructor(
    type: Type,
    readonly space: AddressSpace,
    /** The `variable`, `stackCreate` or parameter, or else `NONE`. */
    readonly value: Value,
    readonly global: Global | undefined,
    /** Its position in `Locations.roots`. */
    readonly ordinal: number,
  ) {
    super(undefined, type, NONE, 0);
  }

  /** Whether other invocations can reach it. */
  get isShared(): boolean {
    return this.space === 'workgroup' || this.space === 'storage';
  }
}

/** The locations of one function, made as they are asked for. */
export class Locations {
  readonly roots: Root[] = [];
  /** By `id`, once numbered. */
  readonly all: Location[] = [];
  readonly #byPointer = new Map<Value, Location>();
  readonly #byGlobal = new Map<Global, Root>();
  readonly #overlaps: (number[] | undefined)[] = [];

  constructor(readonly fn: IrFunction) {}

  /** The location of a pointer or a stack. */
  of(pointer: Value): Location {
    const { fn } = this;
    let location = this.#byPointer.get(pointer);
    if (location) return location;
    const chain: Value[] = [];
    let at = pointer;
    while (!location && derivesPointer(fn.op(at))) {
      chain.push(at);
      at = fn.arg(at, 0);
      location = this.#byPointer.get(at);
    }
    if (!location) {
      location = this.#rootFor(at);
      this.#byPointer.set(at, location);
    }
    for (let i = chain.length - 1; i >= 0; i--) {
      location = this.#step(location, chain[i]);
      this.#byPointer.set(chain[i], location);
    }
    return location;
  }

  ofGlobal(global: Global): Root {
    let root = this.#byGlobal.get(global);
    if (!root) {
      root = this.#addRoot(global.type, global.space, NONE, global);
      this.#byGlobal.set(global, root);
    }
    return root;
  }

  /** The value, or the adjoint, of a stack's top entry. */
  ofStackTop(stack: Value, adjoint: boolean): Location {
    return this.of(stack).part(NONE, adjoint ? 1 : 0, (this.fn.type(stack) as StackType).element);
  }

  #rootFor(value: Value): Root {
    const global = this.fn.globalOf(value);
    if (global) return this.ofGlobal(global);
    const type = this.fn.type(value);
    return type.kind === 'pointer'
      ? this.#addRoot(type.element, type.space, value, undefined)
      : this.#addRoot(type, 'function', value, undefined);
  }

  #addRoot(type: Type, space: AddressSpace, value: Value, global: Global | undefined): Root {
    const root = new Root(type, space, value, global, this.roots.length);
    this.roots.push(root);
    return root;
  }

  #step(parent: Location, pointer: Value): Location {
    const { fn } = this;
    switch (fn.op(pointer)) {
      case Op.Copy:
        return parent;
      case Op.Field:
        return parent.part(NONE, fn.immediate(pointer), partType(parent.type, fn.immediate(pointer)));
      case Op.Index:
        return this.#element(parent, fn.arg(pointer, 1));
      default:
        return parent.part(pointer, 0, (fn.type(pointer) as PointerType).element);
    }
  }

  #element(parent: Location, index: Value): Location {
    const { fn } = this;
    const type = partType(parent.type, 0);
    const known = fn.constantOf(index)?.value as number | undefined;
    if (known !== undefined && known >= 0 && (known < parent.type.count || parent.type.count === 0))
      return parent.part(NONE, known, type);
    const op = fn.op(index);
    if (op === Op.Add || op === Op.Subtract) {
      const right = fn.constantOf(fn.arg(index, 1))?.value as number | undefined;
      if (right !== undefined)
        return parent.part(fn.arg(index, 0), (op === Op.Add ? right : -right) | 0, type);
      const left = fn.constantOf(fn.arg(index, 0))?.value as number | undefined;
      if (left !== undefined && op === Op.Add) return parent.part(fn.arg(index, 1), left | 0, type);
    }
    return parent.part(index, 0, type);
  }

  /** Numbers the locations in pre-order. None may be added afterwards. */
  number(): void {
    const { all } = this;
    const pending: Location[] = this.roots.slice().reverse();
    for (let location = pending.pop(); location; location = pending.pop()) {
      location.id = all.length;
      location.end = all.push(location);
      for (const part of location.dynamicParts) pending.push(part);
      for (const part of location.fixedParts) pending.push(part);
    }
    for (let id = all.length - 1; id >= 0; id--) {
      const { parent, end } = all[id];
      if (parent && end > parent.end) parent.end = end;
    }
  }

  /** Pairs `start, end` that hold the id of every location that may share memory with this one. */
  overlapping(location: Location): readonly number[] {
    this.#overlaps[2 * location.id] ??= findOverlaps(location, true);
    return this.#overlaps[2 * location.id] as number[];
  }

  /** The same, without the locations around it that share memory with it only through their fixed parts. */
  overlappingRests(location: Location): readonly number[] {
    this.#overlaps[2 * location.id + 1] ??= findOverlaps(location, false);
    return this.#overlaps[2 * location.id + 1] as number[];
  }
}

/** Follows the path of `location` down its tree, through every part that each step may pick. */
function findOverlaps(location: Location, withAncestors: boolean): number[] {
  const { root } = location;
  // Views of a buffer can overlap in any way.
  if (location === root || root.type.kind === 'buffer') return [root.id, root.end];
  const ranges: number[] = [];
  let frontier: Location[] = [root];
  for (const step of location.pathFrom(root)) {
    const next: Location[] = [];
    const isFixed = step.base === NONE;
    for (const node of frontier) {
      if (next.length + node.dynamicParts.length + (isFixed ? 0 : node.fixedParts.length) > 2 * FEW) {
        ranges.push(node.id, node.end);
        continue;
      }
      const exact = isFixed ? node.findPart(NONE, step.offset) : undefined;
      if (exact) next.push(exact);
      if (!isFixed) next.push(...node.fixedParts);
      for (const part of node.dynamicParts) if (!part.differsFrom(step)) next.push(part);
      if (withAncestors || !exact) ranges.push(node.id, node.id + 1);
    }
    frontier = next;
  }
  for (const node of frontier) ranges.push(node.id, node.end);
  return ranges;
}
