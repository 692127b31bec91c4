/** A device runs only entry points, so a call gets a kernel of its own, which passes each scalar as a word. */
import {
  BOOL,
  CompileError,
  F32,
  type IrModule,
  isFloat,
  type ScalarType,
  scalarFromBits,
  scalarToBits,
  type Type,
  VOID,
} from '@lanewise/ir';
import {
  datumReader,
  JobError,
  type PlainValue,
  pathText,
  performJobOnDevice,
  Shader,
  unpack,
  visitScalars,
} from '@lanewise/verify';
import { type Call, type CallResult, isTyped } from './call.js';
import { resultsOf } from './results.js';
import type { Subject } from './subject.js';
import type { Typed } from './values.js';

const WORDS = 'lanewise_words';
const ENTRY = 'lanewise_call';

const fromWord = (scalar: ScalarType, word: string): string =>
  isFloat(scalar) ? `${scalar.name}(bitcast<f32>(${word}))` : `${scalar.name}(${word})`;
const toWord = (scalar: ScalarType, value: string): string =>
  isFloat(scalar) ? `bitcast<u32>(f32(${value}))` : `u32(${value})`;

class Kernel {
  readonly declarations: string[] = [];
  readonly before: string[] = [];
  readonly after: string[] = [];
  /** A buffer cannot be empty. */
  readonly words: number[] = [0];

  /** Sets a variable before the call, if it is given a value. Gives what reads it from the words afterwards. */
  carry(name: string, type: Type, given?: Typed): (words: ArrayLike<number>) => PlainValue {
    const read = given && datumReader(type, given.datum);
    const places = new Map<number, number>();
    visitScalars(type, type.size, (offset, scalar, path) => {
      const [part, word] = [name + pathText(path), `${WORDS}[${this.words.length}]`];
      const value = (read?.(offset, scalar) ?? 0) as number;
      places.set(offset, this.words.length);
      this.words.push(
        isFloat(scalar) ? scalarToBits(F32, typeof value === 'number' ? value : Number.NaN) : value >>> 0,
      );
      if (given) this.before.push(`${part} = ${fromWord(scalar, word)};`);
      this.after.push(`${word} = ${toWord(scalar, part)};`);
      return false;
    });
    return (words) =>
      unpack(type, type.size, (offset, scalar) => {
        const word = words[places.get(offset) as number];
        return scalar === BOOL ? word : scalarFromBits(isFloat(scalar) ? F32 : scalar, word);
      });
  }

  text({ globals }: IrModule, call: string): string {
    const binding =
      Math.max(-1, ...globals.map((global) => (global.group === 0 ? (global.binding ?? -1) : -1))) + 1;
    return `
      @group(0) @binding(${binding}) var<storage, read_write> ${WORDS}: array<u32>;
      ${this.declarations.join('\n')}
      @compute @workgroup_size(1) fn ${ENTRY}() { _ = &${WORDS}; ${[...this.before, call, ...this.after].join('\n')} }`;
  }
}

export async function callOnDevice(
  device: GPUDevice,
  subject: Subject,
  { fn, args, variables, job }: Call,
): Promise<CallResult> {
  const kernel = new Kernel();
  const passed = args.map((arg, i) => {
    if (!isTyped(arg)) return { text: arg.name, read: () => arg.name };
    const type = fn.type(fn.params[i]);
    const name = `lanewise_argument${i}`;
    const space = type.kind === 'pointer' ? type.space : 'function';
    (space === 'function' ? kernel.before : kernel.declarations).push(
      `var<${space}> ${name}: ${arg.type.name};`,
    );
    return { text: type.kind === 'pointer' ? `&${name}` : name, read: kernel.carry(name, arg.type, arg) };
  });
  const kept = Object.entries(variables).map(([name, value]) => ({
    name,
    read: kernel.carry(name, value.type, value),
  }));
  const readResult = fn.returnType === VOID ? undefined : kernel.carry('lanewise_result', fn.returnType);
  const call = `${readResult ? 'let lanewise_result = ' : ''}${fn.name}(${passed.map(({ text }) => text).join(', ')});`;

  const code = subject.code + kernel.text(subject.program.module, call);
  let module: IrModule;
  try {
    ({ module } = new Shader(code));
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    throw new JobError(
      `a device cannot call '${fn.name}' from a compute shader: ${error.diagnostics[0].message}`,
    );
  }
  const bindings = { ...job.bindings, [WORDS]: kernel.words };
  const { outputs } = await performJobOnDevice(
    device,
    module,
    code,
    { ...job, entry: ENTRY, bindings },
    subject.options,
  );
  const words = outputs.find(({ name }) => name === WORDS)?.values ?? [];
  return {
    ...resultsOf(outputs.filter(({ name }) => name !== WORDS)),
    result: readResult?.(words),
    args: passed.map(({ read }) => read(words)),
    variables: Object.fromEntries(kept.map(({ name, read }) => [name, read(words)])),
  };
}
