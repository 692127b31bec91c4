// Code that moves values between JavaScript and the bytes of a buffer. Each type gets a function to write it and one
// to read it, with every offset a number, so that the engine compiles them to plain stores and loads.
import {
  type ArrayType,
  type MatrixType,
  runtimeArrayLayout,
  type StructType,
  strideOf,
  type Type,
  type VectorType,
} from '@lanewise/ir';
import { block, literal, type ModuleText, type Typed, toJavaScript } from './module-text.js';
import { runtimeFunction, runtimeType } from './runtime.js';

/** What `DataView`'s methods and the typed arrays call each scalar. */
const SCALARS: Readonly<Record<string, string>> = {
  f32: 'Float32',
  i32: 'Int32',
  u32: 'Uint32',
  f16: 'Uint16',
};

/** From this many numbers, a typed array's `set` is quicker than a loop. */
const BULK_COUNT = 64;

type Composite = VectorType | MatrixType | ArrayType | StructType;

const withoutAtomic = (type: Type): Type => (type.kind === 'atomic' ? type.element : type);

const plus = (offset: number): string => (offset === 0 ? 'at' : `at + ${offset}`);

/** The offset of each number of a vector or a matrix, column by column. */
function offsetsIn(type: VectorType | MatrixType): number[] {
  const rows = type.kind === 'matrix' ? type.element.count : type.count;
  const columnStride = type.kind === 'matrix' ? strideOf(type.element) : 0;
  const count = type.kind === 'matrix' ? type.count * rows : rows;
  return Array.from(
    { length: count },
    (_, i) => Math.floor(i / rows) * columnStride + (i % rows) * type.scalar.size,
  );
}

/** Maths libraries keep a column of three in four numbers, as a buffer does. */
const isPadded = (type: Type): type is MatrixType => type.kind === 'matrix' && type.element.count === 3;

const tuple = (length: number): string => `[${Array(length).fill('number').join(', ')}]`;

export class Packers {
  readonly #module: ModuleText;
  readonly #ids = new Map<Type, string>();
  readonly #packable = new Map<Type, boolean>();

  constructor(module: ModuleText) {
    this.#module = module;
  }

  /** Whether a buffer can hold the type. */
  canPack(given: Type): boolean {
    const type = withoutAtomic(given);
    if (type.kind === 'array') return type.countExpr === undefined && this.canPack(type.element);
    if (type.kind !== 'struct') return type.scalar !== undefined && type.scalar.name in SCALARS;
    if (!this.#packable.has(type))
      this.#packable.set(
        type,
        !type.predeclared && type.members.every((member) => this.canPack(member.type)),
      );
    return this.#packable.get(type) === true;
  }

  /** The object with `size`, `pack` and `unpack`. Its messages call the value `name`. */
  packer(name: string, given: Type): Typed {
    const module = this.#module;
    const type = withoutAtomic(given);
    const { offset, stride } = runtimeArrayLayout(type);
    const members = type.kind === 'struct' ? type.members : [];
    const offsets = literal(Object.fromEntries(members.map((member) => [member.name, member.offset])));
    const array = members.length > 0 ? `value.${members[members.length - 1].name}` : 'value';
    const isScalar = type.kind === 'scalar';
    const parts = [
      ...[toJavaScript(name), type.size, type.align, members.length > 0 ? offsets.value : 'undefined'],
      isScalar
        ? `(view, at, value, what) => ${this.#write(type, 'at', 'value', 'what')}`
        : this.#writer(type as Composite),
      isScalar ? `(view, at) => ${this.#read(type, 'at')}` : this.#reader(type as Composite),
      ...(stride > 0 ? [`{ offset: ${offset}, stride: ${stride}, of: (value) => ${array} }`] : []),
    ];
    const types = [
      `${runtimeType(module, '$Packer')}<${this.#typeOf(type, 'given')}, ${this.#typeOf(type, 'unpacked')}>`,
      ...(members.length > 0 ? [`{ readonly offsets: ${offsets.type} }`] : []),
      ...(stride > 0 ? [runtimeType(module, '$RuntimeSized')] : []),
    ];
    return {
      value: `/* @__PURE__ */ ${runtimeFunction(module, '$packer')}(${parts.join(', ')})`,
      type: types.join(' & '),
    };
  }

  /** What `pack` is given, or what `unpack` gives. */
  #typeOf(given: Type, use: 'given' | 'unpacked'): string {
    const module = this.#module;
    const type = withoutAtomic(given);
    if (type.kind === 'struct') {
      const name = use === 'given' ? `${type.name}$` : `${type.name}$Unpacked`;
      const members = (): string[] =>
        type.members.map((member) => `${member.name}: ${this.#typeOf(member.type, use)};`);
      return module.type(name, () => `interface ${name} ${block(members())}`);
    }
    if (type.kind === 'array')
      return `${use === 'given' ? 'ArrayLike' : 'Array'}<${this.#typeOf(type.element, use)}>`;
    if (type.kind !== 'vector' && type.kind !== 'matrix') return 'number';
    const exact = tuple(offsetsIn(type).length);
    if (use === 'unpacked') return exact;
    return `${runtimeType(module, '$List')}<${exact}${isPadded(type) ? ` | ${tuple(type.count * 4)}` : ''}>`;
  }

  #idOf(type: Composite): string {
    const id = this.#ids.get(type) ?? (type.kind === 'struct' ? `$${type.name}` : `${this.#ids.size}`);
    this.#ids.set(type, id);
    return id;
  }

  #store(scalar: Type, at: string, number: string): string {
    const bits = scalar.name === 'f16' ? `${runtimeFunction(this.#module, '$toHalf')}(${number})` : number;
    return `view.set${SCALARS[scalar.name]}(${at}, ${bits}, true)`;
  }

  #write(given: Type, at: string, value: string, what: string): string {
    const type = withoutAtomic(given);
    if (type.kind !== 'scalar') return `${this.#writer(type as Composite)}(view, ${at}, ${value}, ${what})`;
    return this.#store(type, at, `${value} ?? ${runtimeFunction(this.#module, '$missing')}(${what})`);
  }

  #read(given: Type, at: string): string {
    const type = withoutAtomic(given);
    if (type.kind !== 'scalar') return `${this.#reader(type as Composite)}(view, ${at})`;
    const bits = `view.get${SCALARS[type.name]}(${at}, true)`;
    return type.name === 'f16' ? `${runtimeFunction(this.#module, '$fromHalf')}(${bits})` : bits;
  }

  #writer(type: Composite): string {
    const name = `$write${this.#idOf(type)}`;
    const body = (): string[] => {
      if (type.kind === 'struct') return this.#writeStruct(type);
      return type.kind === 'array' ? this.#writeArray(type) : this.#writeNumbers(type);
    };
    return this.#module.helper(name, () => `function ${name}(view, at, value, what) ${block(body())}`);
  }

  #writeStruct({ name, members }: StructType): string[] {
    return [
      `if (!value) ${runtimeFunction(this.#module, '$missing')}(what);`,
      ...members.map(
        (member) =>
          `${this.#write(member.type, plus(member.offset), `value.${member.name}`, `'${name}.${member.name}'`)};`,
      ),
    ];
  }

  /** A list may be shorter than its array, since a shader is often told how many elements are in use. */
  #writeArray({ count, element }: ArrayType): string[] {
    const fits = count > 0 ? `value?.length <= ${count}` : 'value?.length >= 0';
    const scalar = withoutAtomic(element);
    const isBulk = scalar.kind === 'scalar' && scalar.size === 4 && (count === 0 || count >= BULK_COUNT);
    const bulk = [
      'const start = view.byteOffset + at;',
      `if (value.length >= ${BULK_COUNT} && start % 4 === 0)`,
      `  return new ${SCALARS[scalar.name]}Array(view.buffer, start, value.length).set(value);`,
    ];
    return [
      `if (!(${fits})) ${runtimeFunction(this.#module, '$misfit')}(what, value, '${count > 0 ? `up to ${count}` : 'any number of'}');`,
      ...(isBulk ? bulk : []),
      'for (let i = 0; i < value.length; i++)',
      `  ${this.#write(element, `at + i * ${strideOf(element)}`, 'value[i]', 'what')};`,
    ];
  }

  #writeNumbers(type: VectorType | MatrixType): string[] {
    const offsets = offsetsIn(type);
    const misfit = `${runtimeFunction(this.#module, '$misfit')}(what, value, ${offsets.length});`;
    if (!isPadded(type)) {
      const stores = offsets.map((offset, i) => `${this.#store(type.scalar, plus(offset), `value[${i}]`)};`);
      return [`if (value?.length !== ${offsets.length}) ${misfit}`, ...stores];
    }
    const index = (i: number): string => (i < 3 ? `${i}` : `rows * ${Math.floor(i / 3)} + ${i % 3}`);
    return [
      `const rows = value?.length / ${type.count};`,
      `if (rows !== 3 && rows !== 4) ${misfit}`,
      ...offsets.map((offset, i) => `${this.#store(type.scalar, plus(offset), `value[${index(i)}]`)};`),
    ];
  }

  #reader(type: Composite): string {
    const name = `$read${this.#idOf(type)}`;
    return this.#module.helper(name, () => `function ${name}(view, at) ${block(this.#readParts(type))}`);
  }

  #readParts(type: Composite): string[] {
    if (type.kind === 'struct') {
      const fields = type.members.map(
        (member) => `${member.name}: ${this.#read(member.type, plus(member.offset))},`,
      );
      return [`return ${block(fields)};`];
    }
    if (type.kind !== 'array')
      return [
        `return [${offsetsIn(type)
          .map((offset) => this.#read(type.scalar, plus(offset)))
          .join(', ')}];`,
      ];
    const stride = strideOf(type.element);
    return [
      'const list = [];',
      `const count = ${type.count > 0 ? type.count : `Math.floor((view.byteLength - at) / ${stride})`};`,
      `for (let i = 0; i < count; i++) list.push(${this.#read(type.element, `at + i * ${stride}`)});`,
      'return list;',
    ];
  }
}
