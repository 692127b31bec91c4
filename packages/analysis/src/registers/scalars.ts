import { Constant, type Datum, partOffset, partType, type Type } from '@lanewise/ir';
import { type MachineCode, type Node, NodeKind } from './machine.js';

/** A value with more scalars than this stays in memory, and one node stands for all of it. */
const MAX_SCALARS = 256;

/** One scalar of a type, and its offset in bytes. */
interface Scalar {
  readonly type: Type;
  readonly offset: number;
}

/** Flattens types and constants into lists of scalars. */
export class Scalars {
  /** For a struct, where each member starts, and then the total. */
  readonly #starts = new Map<Type, number[]>();
  readonly #lists = new Map<Type, Scalar[]>();
  readonly #constants = new Map<Type, Map<Datum, Node>>();

  constructor(private readonly code: MachineCode) {}

  count(type: Type): number {
    if (type.kind === 'void') return 0;
    return type.kind === 'struct' || hasElements(type) ? this.start(type, type.count) : 1;
  }

  /** How many scalars come before a part. */
  start(type: Type, index: number): number {
    if (type.kind !== 'struct') return index * this.count(partType(type, 0));
    let starts = this.#starts.get(type);
    if (starts === undefined) {
      starts = [0];
      for (const member of type.members) starts.push(starts[starts.length - 1] + this.count(member.type));
      this.#starts.set(type, starts);
    }
    return starts[index];
  }

  isSplit(type: Type): boolean {
    return this.count(type) <= MAX_SCALARS;
  }

  of(type: Type): readonly Scalar[] {
    let list = this.#lists.get(type);
    if (list !== undefined) return list;
    list = [];
    if ((type.kind === 'struct' || hasElements(type)) && this.isSplit(type)) {
      for (let index = 0; index < type.count; index++) {
        for (const part of this.of(partType(type, index)))
          list.push({ type: part.type, offset: partOffset(type, index) + part.offset });
      }
    } else if (type.kind !== 'void') list.push({ type, offset: 0 });
    this.#lists.set(type, list);
    return list;
  }

  /** The members that lead to a scalar of a value, such as `.light.colour`. */
  memberPath(type: Type, scalar: number): string {
    if (type.kind !== 'struct' || !this.isSplit(type)) return '';
    const index = type.members.findIndex((_, member) => scalar < this.start(type, member + 1));
    const { name, type: inner } = type.members[index];
    return `.${name}${this.memberPath(inner, scalar - this.start(type, index))}`;
  }

  constant({ type, value }: Constant): Node[] {
    if (!this.isSplit(type)) return [this.code.create(NodeKind.Fixed, type)];
    const data = typeof value === 'object' ? ((value as unknown[]).flat(Infinity) as Datum[]) : [value];
    return this.of(type).map((scalar, index) => this.number(scalar.type, data[index]));
  }

  /** Equal scalars are one node. */
  number(type: Type, value: Datum): Node {
    let known = this.#constants.get(type);
    if (known === undefined) {
      known = new Map();
      this.#constants.set(type, known);
    }
    let node = known.get(value);
    if (node === undefined) {
      node = this.code.create(NodeKind.Fixed, type);
      node.constant = new Constant(type, value);
      known.set(value, node);
    }
    return node;
  }
}

const hasElements = ({ kind }: Type): boolean => kind === 'vector' || kind === 'matrix' || kind === 'array';
