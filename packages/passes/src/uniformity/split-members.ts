import { Uses } from '@lanewise/analysis';
import {
  Builder,
  type IrFunction,
  type IrModule,
  innermost,
  NONE,
  Op,
  type PointerType,
  partType,
  type Type,
  type Value,
} from '@lanewise/ir';
import { definePass, type ModulePass } from '@lanewise/pass-manager';
import { findSuspects } from './suspects.js';

/** The most elements of an array that is copied whole, since such a copy becomes one for each. */
const MAX_COPIED = 64;

/** To WGSL's rules a variable varies if any part of it does, and `split` leaves an array with a variable index whole. */
export const splitMembers: ModulePass<undefined> = definePass({
  name: 'split-members',
  summary: 'Turn a local array of structs or vectors into one array for each member or component.',
  runModule(module, { analyses }) {
    const changed = [...findSuspects(module, analyses)].filter(([fn, suspects]) => {
      let variables = [...suspects].filter((value) => fn.op(value) === Op.Variable);
      const before = fn.valueCount;
      // Each round takes one level off nested members.
      while (variables.length > 0) {
        const uses = new Uses(fn);
        variables = variables.flatMap((variable) => new Transposition(module, fn, uses, variable).run());
      }
      return fn.valueCount > before;
    });
    return changed.map(([fn]) => fn);
  },
});

const elementCount = (type: Type): number =>
  type.kind === 'array' ? type.count * elementCount(type.element) : 1;

class Transposition {
  readonly #builder: Builder;
  readonly #type: Type;
  /** What the innermost array holds. */
  readonly #record: Type;

  constructor(
    readonly module: IrModule,
    readonly fn: IrFunction,
    readonly uses: Uses,
    readonly variable: Value,
  ) {
    this.#builder = new Builder(fn);
    this.#type = this.#pointee(variable);
    this.#record = innermost(this.#type);
  }

  /** Returns the new variables. */
  run(): Value[] {
    const { fn, variable } = this;
    const record = this.#record;
    const isInitialised = fn.argCount(variable) > 0;
    if (this.#type.kind !== 'array' || (record.kind !== 'struct' && record.kind !== 'vector')) return [];
    if ((isInitialised && elementCount(this.#type) > MAX_COPIED) || !this.#canSplit(variable)) return [];
    const builder = this.#builder.before(variable);
    const parts = Array.from({ length: record.count }, (_, member) =>
      builder.variable(
        `${fn.nameOf(variable)}_${record.kind === 'struct' ? record.members[member].name : 'xyzw'[member]}`,
        this.#typeOfMember(this.#type, member),
        isInitialised ? this.#valueOfMember(fn.arg(variable, 0), member) : NONE,
      ),
    );
    this.#split(variable, parts);
    return parts;
  }

  #pointee(pointer: Value): Type {
    return (this.fn.type(pointer) as PointerType).element;
  }

  #canSplit(pointer: Value): boolean {
    const type = this.#pointee(pointer);
    return this.uses.users(pointer).every((user) => {
      const op = this.fn.op(user);
      if (op === Op.Load || op === Op.Store) return elementCount(type) <= MAX_COPIED;
      return type.kind === 'array'
        ? (op === Op.Field || op === Op.Index) && this.#canSplit(user)
        : op === Op.Field;
    });
  }

  #typeOfMember(type: Type, member: number): Type {
    return type.kind === 'array'
      ? this.module.types.array(this.#typeOfMember(type.element, member), type.count)
      : partType(type, member);
  }

  #valueOfMember(value: Value, member: number): Value {
    const builder = this.#builder;
    const type = this.fn.type(value);
    if (type.kind !== 'array') return builder.extract(value, member);
    const elements = Array.from({ length: type.count }, (_, i) =>
      this.#valueOfMember(builder.extract(value, i), member),
    );
    return builder.emit(Op.Construct, this.#typeOfMember(type, member), elements);
  }

  #loadWhole(type: Type, parts: readonly Value[]): Value {
    const builder = this.#builder;
    const values = Array.from({ length: type.count }, (_, i) =>
      type.kind === 'array'
        ? this.#loadWhole(
            type.element,
            parts.map((part) => builder.field(part, i)),
          )
        : builder.load(parts[i]),
    );
    return builder.emit(Op.Construct, type, values);
  }

  /** `parts` point to what `pointer` does, in the array of each member. */
  #split(pointer: Value, parts: readonly Value[]): void {
    const { fn } = this;
    const type = this.#pointee(pointer);
    for (const user of this.uses.users(pointer)) {
      const builder = this.#builder.before(user);
      const op = fn.op(user);
      if (op === Op.Load) fn.replace(user, this.#loadWhole(type, parts));
      else if (op === Op.Store) {
        for (const [member, part] of parts.entries())
          builder.store(part, this.#valueOfMember(fn.arg(user, 1), member));
        fn.remove(user);
      } else if (type.kind !== 'array') fn.replace(user, parts[fn.immediate(user)]);
      else {
        const elements = parts.map((part) =>
          op === Op.Field ? builder.field(part, fn.immediate(user)) : builder.index(part, fn.arg(user, 1)),
        );
        for (const element of elements) fn.setFlags(element, fn.flags(user));
        this.#split(user, elements);
      }
    }
    fn.remove(pointer);
  }
}
