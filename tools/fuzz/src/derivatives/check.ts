import { CompileError, differentiate, readSource } from '@lanewise/compiler';
import { Interpreter, runCompute } from '@lanewise/interpreter';
import { type Datum, type IrFunction, isFloat, partType, type Type, verifyModule } from '@lanewise/ir';
import { dawnError, Random, runCompute as runOnDevice } from '@lanewise/oracles';
import { LENGTH, randomFunction, randomKernel, WORKGROUPS } from './programs.js';

/** `kink` means that the two modes agree, but the function is too rough there for differences to judge them. */
export type Verdict = 'agrees' | 'kink' | 'refused';

/** One seed in five gives a kernel. */
const isKernel = (seed: number): boolean => seed % 5 === 0;
export const programOf = (seed: number): string =>
  (isKernel(seed) ? randomKernel : randomFunction)(new Random(seed));

/** Throws if the derivatives of a seed's program are wrong. With a device, the reverse mode runs there too. */
export function checkSeed(seed: number, device: GPUDevice | undefined): Promise<Verdict> {
  return (isKernel(seed) ? checkKernel : checkFunction)(programOf(seed), new Random(~seed), device);
}

const valueType = (type: Type): Type => (type.kind === 'pointer' ? type.element : type);

function filled(type: Type, float: () => number, integer: number): Datum {
  if (type.kind === 'scalar') return isFloat(type) ? Math.fround(float()) : integer;
  return Array.from({ length: type.count }, (_, part) => filled(partType(type, part), float, integer));
}

const flat = (datum: unknown): number[] => [datum].flat(8) as number[];
const products = (a: unknown, b: unknown): number[] => {
  const others = flat(b);
  return flat(a).map((value, index) => value * others[index]);
};
const sum = (terms: readonly number[]): number => terms.reduce((total, term) => total + term, 0);
const dot = (a: unknown, b: unknown): number => sum(products(a, b));

function moved(point: Datum, direction: Datum, by: number): Datum {
  if (typeof point !== 'object') return Math.fround(Number(point) + by * Number(direction));
  return point.map((part, index) => moved(part, (direction as Datum[])[index], by));
}

async function expectValid(code: string): Promise<void> {
  const error = await dawnError(code);
  if (error) throw new Error(`Dawn refuses the derivative: ${error}`);
}

function expectClose(what: string, actual: number, expected: number, slack: number): void {
  if (!(Math.abs(actual - expected) <= slack)) throw new Error(`${what} gives ${actual}, not ${expected}`);
}

/** Compares `slope` with central differences of `along`. `scale` is the size of the terms that were summed for it. */
function judge(slope: number, scale: number, along: (distance: number) => number): Verdict {
  const middle = along(0);
  const slack = 0.01 * scale + 0.003;
  const sides = [2 ** -6, 2 ** -8, 2 ** -10, 2 ** -12].map((step) => [
    (along(step) - middle) / step,
    (middle - along(-step)) / step,
  ]);
  if (sides.some(([ahead, behind]) => Math.abs((ahead + behind) / 2 - slope) <= slack)) return 'agrees';
  const finest = sides.slice(1).flat();
  // Differences that agree with each other, to their own size, are the only ones that can convict a slope.
  const spread = Math.max(...finest) - Math.min(...finest);
  if (!(spread <= Math.min(slack, 0.01 * Math.abs(finest[0]) + 0.003))) return 'kink';
  throw new Error(`reverse mode gives ${slope}, but differences give ${finest[0]}`);
}

async function checkFunction(
  source: string,
  random: Random,
  device: GPUDevice | undefined,
): Promise<Verdict> {
  const { code } = differentiate(differentiate(source, { function: 'f' }).code, {
    function: 'f',
    mode: 'forward',
  });
  await expectValid(code);
  const [original, derived] = [source, code].map((text) => new Interpreter(readSource(text).module));
  verifyModule(derived.module);
  const find = ({ module }: Interpreter, name: string): IrFunction =>
    module.functions.find((fn) => fn.name === name) as IrFunction;
  const call = (interpreter: Interpreter, name: string, args: readonly Datum[]): Datum => {
    const { result, faults, finished } = interpreter.runFunction(find(interpreter, name), args, {
      stepLimit: 2e8,
    });
    if (faults.length > 0 || !finished)
      throw new Error(`${name}: ${faults[0]?.message ?? 'it did not finish'}`);
    return result as Datum;
  };

  const f = find(original, 'f');
  const types = f.params.slice(0, -1).map((param) => valueType(f.type(param)));
  const signed = (): number => 2 * random.fraction() - 1;
  const n = random.between(1, 5);
  const point = types.map((type) => filled(type, signed, 1));
  const direction = types.map((type) => filled(type, signed, 0));
  const seed = filled(f.returnType, signed, 0);
  const gradient = call(derived, 'f_backward', [...point, n, seed]);
  const [value, tangent] = call(derived, 'f_forward', [...point, n, ...direction]) as Datum[];
  const slope = dot(gradient, direction);
  const scale = sum([...products(gradient, direction), ...products(tangent, seed)].map(Math.abs));
  const along = (by: number): number =>
    dot(call(original, 'f', [...(moved(point, direction, by) as Datum[]), n]), seed);
  expectClose('forward mode', dot(tangent, seed), slope, 0.002 * scale + 1e-4);
  expectClose("forward mode's value", dot(value, seed), along(0), 0);
  const verdict = judge(slope, scale, along);
  if (device && verdict === 'agrees') {
    const literal = (type: Type, datum: Datum): string =>
      `${type.name}(${typeof datum === 'object' ? datum.map((part, index) => literal(partType(type, index), part)) : datum})`;
    const args = f.params
      .slice(0, -1)
      .map((param, index) => (f.type(param).kind === 'pointer' ? `&p${index}` : `p${index}`));
    const kernel = `${code}
      @group(0) @binding(0) var<storage, read_write> gradient: f_backward_result;
      @compute @workgroup_size(1) fn main() {
        ${types.map((type, index) => `var p${index} = ${literal(type, point[index])};`).join(' ')}
        gradient = f_backward(${args}, ${n}, ${literal(f.returnType, seed)});
      }`;
    await compareOnDevice(device, kernel, 'main', 1, [{ group: 0, binding: 0, data: new Float32Array(128) }]);
  }
  return verdict;
}

interface Bound {
  readonly group: number;
  readonly binding: number;
  readonly data: Float32Array | Int32Array;
}

function interpret(
  code: string,
  entryPoint: string,
  workgroups: number,
  buffers: readonly Bound[],
): Bound['data'][] {
  const copies = buffers.map((buffer) => ({ ...buffer, data: buffer.data.slice() }));
  const { faults, finished } = runCompute(readSource(code).module, {
    entryPoint,
    dispatch: [workgroups],
    buffers: copies,
    stepLimit: 1e9,
  });
  if (faults.length > 0 || !finished)
    throw new Error(`${entryPoint}: ${faults[0]?.message ?? 'it did not finish'}`);
  return copies.map(({ data }) => data);
}

async function compareOnDevice(
  device: GPUDevice,
  code: string,
  entryPoint: string,
  workgroups: number,
  buffers: readonly Bound[],
): Promise<void> {
  const words = await runOnDevice(device, { code, entryPoint, dispatch: [workgroups], buffers });
  for (const [index, expected] of interpret(code, entryPoint, workgroups, buffers).entries()) {
    if (!(expected instanceof Float32Array)) continue;
    const actual = new Float32Array(words[index].buffer);
    const slack = 0.02 * Math.max(...expected.map(Math.abs)) + 0.001;
    for (const [at, value] of expected.entries())
      expectClose(`the device, at word ${at} of buffer ${index},`, actual[at], value, slack);
  }
}

async function checkKernel(source: string, random: Random, device: GPUDevice | undefined): Promise<Verdict> {
  let code: string;
  try {
    ({ code } = differentiate(source, { function: 'main' }));
  } catch (error) {
    if (error instanceof CompileError && error.diagnostics[0].code === 'not-differentiable') return 'refused';
    throw error;
  }
  await expectValid(code);
  const floats = (): Float32Array => Float32Array.from({ length: LENGTH }, () => 2 * random.fraction() - 1);
  const zeros = (): Float32Array => new Float32Array(LENGTH);
  const [a, b, alongA, alongB, seed] = Array.from({ length: 5 }, floats);
  const n = Int32Array.of(random.between(1, 5), 0, 0, 0);
  const bind = (group: number, arrays: readonly Bound['data'][]): Bound[] =>
    arrays.map((data, binding) => ({ group, binding, data }));
  const buffers = [...bind(0, [a, b, zeros(), n]), ...bind(1, [zeros(), zeros(), seed])];
  const [byA, byB] = interpret(code, 'main_backward', WORKGROUPS, buffers).slice(4);
  const terms = products([...byA, ...byB], [...alongA, ...alongB]);
  const verdict = judge(sum(terms), sum(terms.map(Math.abs)) / 4, (by) => {
    const inputs = [a.map((value, i) => value + by * alongA[i]), b.map((value, i) => value + by * alongB[i])];
    return dot([...interpret(source, 'main', WORKGROUPS, bind(0, [...inputs, zeros(), n]))[2]], [...seed]);
  });
  if (device && verdict === 'agrees')
    await compareOnDevice(device, code, 'main_backward', WORKGROUPS, buffers);
  return verdict;
}
