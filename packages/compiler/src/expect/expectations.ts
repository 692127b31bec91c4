import { F16, F32, type Global, I32, type IrModule, partOffset, partType, type Type } from '@lanewise/ir';
import { type ExpectedWords, type ExpectPasses, expectPasses } from '@lanewise/passes';
import { OptionError } from '../errors.js';
import { findNamed } from '../names.js';

/**
 * What a uniform, or a part of one, is expected to hold. A struct is an object of members. An array, a vector or a
 * matrix is a list of its parts. Whatever is left out, or is `null`, may hold anything.
 */
export type ExpectedValue =
  | number
  | null
  | undefined
  | ArrayBufferView
  | readonly ExpectedValue[]
  | { readonly [member: string]: ExpectedValue };

/** By the name of each uniform binding: the buffer's bytes, or its value. */
export type Expectation = Readonly<Record<string, ArrayBuffer | ExpectedValue>>;

/** Each case is a whole copy of the shader for the driver to compile. */
const MAX_CASES = 8;

/** The passes that carry out the option `expect`, if it is given. */
export function casesFor(
  module: IrModule,
  expect: Expectation | readonly Expectation[] | undefined,
): ExpectPasses | undefined {
  return expect === undefined ? undefined : expectPasses(readExpectations(module, expect));
}

/** The option `expect` as a list. Throws `OptionError` if it has another form. */
export function expectedCases(expect: Expectation | readonly Expectation[]): readonly Expectation[] {
  const cases: readonly Expectation[] = Array.isArray(expect) ? expect : [expect];
  if (cases.length > MAX_CASES)
    throw new OptionError(`expect may have at most ${MAX_CASES} cases, not ${cases.length}`);
  if (!cases.every(isRecord))
    throw new OptionError('expect must be an object with a key for each uniform binding, or a list of those');
  return cases;
}

function readExpectations(module: IrModule, expect: Expectation | readonly Expectation[]): ExpectedWords[] {
  const uniforms = module.globals.filter(({ space }) => space === 'uniform');
  return expectedCases(expect).map(
    (expectation) =>
      new Map(
        Object.entries(expectation).map(([name, value]) => {
          const global = findNamed('uniform binding', name, uniforms);
          return [global, wordsOf(global, value)];
        }),
      ),
  );
}

const isBytes = (value: unknown): value is ArrayBuffer | ArrayBufferView =>
  ArrayBuffer.isView(value) || value instanceof ArrayBuffer;

const isRecord = (value: unknown): value is Record<string, ExpectedValue> =>
  typeof value === 'object' && value !== null && !Array.isArray(value) && !isBytes(value);

function wordsOf({ name, type }: Global, value: ArrayBuffer | ExpectedValue): Map<number, number> {
  const words = new Map<number, number>();
  if (!isBytes(value)) {
    addValue(words, type, 0, value, name);
    return words;
  }
  const bytes = ArrayBuffer.isView(value)
    ? new DataView(value.buffer, value.byteOffset, value.byteLength)
    : new DataView(value);
  for (let offset = 0; offset + 4 <= Math.min(bytes.byteLength, type.size); offset += 4)
    words.set(offset, bytes.getUint32(offset, true));
  return words;
}

function addValue(
  words: Map<number, number>,
  type: Type,
  offset: number,
  value: ExpectedValue,
  path: string,
): void {
  if (value === undefined || value === null) return;
  const mustBe = (form: string): OptionError =>
    new OptionError(`expect: '${path}' has the type ${type.name}, so it must be ${form}`);
  const addPart = (index: number, part: ExpectedValue, partPath: string): void =>
    addValue(words, partType(type, index), offset + partOffset(type, index), part, partPath);

  if (type.kind === 'scalar') {
    if (typeof value !== 'number') throw mustBe('a number');
    if (type === F32) words.set(offset, new Uint32Array(Float32Array.of(value).buffer)[0]);
    else if (type === F16) return;
    else if (value === (type === I32 ? value | 0 : value >>> 0)) words.set(offset, value >>> 0);
    else throw mustBe(`an integer in its range, not ${value}`);
  } else if (type.kind === 'struct') {
    if (!isRecord(value)) throw mustBe('an object of members, or for a whole binding a typed array');
    for (const [member, part] of Object.entries(value)) {
      const index = type.members.findIndex(({ name }) => name === member);
      if (index < 0)
        throw new OptionError(
          `expect: '${path}' has no member '${member}'; it has ${type.members.map(({ name }) => name).join(', ')}`,
        );
      addPart(index, part, `${path}.${member}`);
    }
  } else {
    const isList = Array.isArray(value) || (ArrayBuffer.isView(value) && !(value instanceof DataView));
    if (!isList) throw mustBe('a list');
    const parts = Array.from(value as ArrayLike<ExpectedValue>);
    const isFlat = type.kind === 'matrix' && parts.some((part) => typeof part === 'number');
    const rows = isFlat ? type.element.count : 1;
    if (parts.length > type.count * rows)
      throw mustBe(`a list of at most ${type.count * rows}, not ${parts.length}`);
    for (let index = 0; index * rows < parts.length; index++)
      addPart(
        index,
        isFlat ? parts.slice(index * rows, (index + 1) * rows) : parts[index],
        `${path}[${index}]`,
      );
  }
}
