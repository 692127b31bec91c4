import { readDatum, runCompute, writeDatum } from '@lanewise/interpreter';
import {
  BOOL,
  type Datum,
  datumText,
  F16,
  F32,
  I32,
  isFloat,
  matrixType,
  Op,
  opInfo,
  partType,
  resolveOverload,
  roundF16,
  type ScalarType,
  structType,
  type Type,
  TypeTable,
  U32,
  vectorType,
  withScalar,
} from '@lanewise/ir';
import { openDevice, Random, runCompute as runOnDevice, runOnWords } from '@lanewise/oracles';
import { Shader } from '@lanewise/verify';
import { select } from '../cases.js';
import { type Accuracy, accuracyOf, type Range, ulpOf } from './accuracy.js';
import { type Suite, share } from './suite.js';

/** An operator or builtin at particular types. */
export interface Call {
  readonly name: string;
  readonly op: Op;
  readonly params: readonly Type[];
  readonly result: Type;
}

const ROWS = 128;

const SCALARS = [F32, F16, I32, U32, BOOL];
const VALUES: readonly Type[] = SCALARS.flatMap((scalar) => [
  scalar,
  ...[2, 3, 4].map((size) => vectorType(scalar, size)),
]);
const MATRICES: readonly Type[] = [F32, F16].flatMap((scalar) =>
  [
    [2, 2],
    [3, 3],
    [4, 4],
    [2, 3],
    [3, 2],
  ].map(([columns, rows]) => matrixType(scalar, columns, rows)),
);
const TYPES = [...VALUES, ...MATRICES];

const EDGE_INTEGERS = [0, 1, -1, 2, 7, 8, 16, 31, 32, 33, 127, 128, -128, 255, 256, 2 ** 31 - 1, -(2 ** 31)];

const callOf = (op: Op, params: readonly Type[], result: Type): Call => ({
  name: `${opInfo(op).name}(${params.map((type) => type.name).join(', ')}) -> ${result.name}`,
  op,
  params,
  result,
});

function callsOf(op: Op): Call[] {
  if (op === Op.Convert)
    return SCALARS.flatMap((from) => SCALARS.filter((to) => to !== from).map((to) => callOf(op, [from], to)));
  if (op === Op.Bitcast)
    return VALUES.flatMap((from) =>
      VALUES.filter((to) => to !== from && resolveOverload(op, [from], false, to)).map((to) =>
        callOf(op, [from], to),
      ),
    );
  let lists: Type[][] = [[]];
  while (lists[0].length <= 4) {
    const calls = lists.flatMap((params) => {
      const signature = resolveOverload(op, params, false);
      return signature ? callOf(op, params, signature.result) : [];
    });
    if (calls.length > 0) return calls;
    lists = lists.flatMap((params) => {
      const [first] = params;
      const next =
        params.length < 2
          ? TYPES
          : new Set([first, first.scalar as Type, U32, BOOL, withScalar(first, BOOL)]);
      return [...next].map((type) => [...params, type]);
    });
  }
  throw new Error(`'${opInfo(op).name}' has no overload`);
}

/** Every operator, numeric builtin and subgroup builtin, at every scalar type and vector size. */
export function allCalls(): Call[] {
  const span = (first: Op, last: Op): Op[] => Array.from({ length: last - first + 1 }, (_, i) => first + i);
  return [
    ...span(Op.Convert, Op.Bitcast),
    ...span(Op.Negate, Op.Unpack4xU8),
    ...span(Op.SubgroupAdd, Op.QuadSwapY),
  ].flatMap(callsOf);
}

/** A bool cannot be in a buffer. */
const storable = (type: Type): Type => (type.scalar === BOOL ? withScalar(type, U32) : type);

/** A row of the buffer holds a call's arguments, then the parts of its result. */
function rowOf({ params, result }: Call): Type {
  const results = result.kind === 'struct' ? result.members.map((member) => member.type) : [result];
  return structType(
    'Row',
    [...params, ...results].map((type, i) => ({ name: `m${i}`, type: storable(type) })),
  );
}

function shaderOf(call: Call, row: Type): string {
  const { op, params, result } = call;
  const { name, symbol } = opInfo(op);
  const args = params.map((type, i) => `${type.name}(rows[i].m${i})`);
  // A lane is chosen so that it exists. Those that would read past the subgroup's end store nothing.
  if (op === Op.SubgroupBroadcast || op === Op.QuadBroadcast) args[1] = `${params[1].name}(3)`;
  else if (op === Op.SubgroupShuffle) args[1] += ' & 3';
  else if (opInfo(op).uniformOperand === 1) args[1] = '2';
  const guard =
    op === Op.SubgroupShuffleDown ? 'lane + 2 < size' : op === Op.SubgroupShuffleUp ? 'lane >= 2' : 'true';
  const callee = op === Op.Convert ? result.name : op === Op.Bitcast ? `bitcast<${result.name}>` : name;
  const text = symbol
    ? args.length === 1
      ? symbol + args[0]
      : args.join(` ${symbol} `)
    : `${callee}(${args.join(', ')})`;
  const parts =
    result.kind === 'struct'
      ? result.members.map((member) => `r.${member.name}`)
      : [`${storable(result).name}(r)`];
  return `enable f16;
enable subgroups;
struct Row { ${Array.from({ length: row.count }, (_, i) => `m${i}: ${partType(row, i).name}`).join(', ')} }
@group(0) @binding(0) var<storage, read_write> rows: array<Row>;
@compute @workgroup_size(${ROWS})
fn main(@builtin(local_invocation_index) i: u32, @builtin(subgroup_invocation_id) lane: u32, @builtin(subgroup_size) size: u32) {
  let r = ${text};
  if ${guard} { ${parts.map((part, i) => `rows[i].m${params.length + i} = ${part};`).join(' ')} }
}`;
}

function drawScalar(
  op: Op,
  scalar: ScalarType,
  position: number,
  [low, high]: Range,
  random: Random,
): number {
  if (scalar === BOOL) return Number(random.chance(0.6));
  if (isFloat(scalar)) {
    const real = low + random.fraction() * (high - low);
    // Halves and whole numbers are where rounding and comparison are decided.
    const isRound = high - low >= 60 && random.chance(0.3);
    const value = isRound ? Math.round(real / 4) / 2 || 1 : real;
    return scalar === F16 || op === Op.Pack2x16float ? roundF16(value) : Math.fround(value);
  }
  let word = random.chance(0.5) ? random.pick(EDGE_INTEGERS) : random.word();
  if (op === Op.Ldexp) word = random.between(-4, 8);
  if (op === Op.Convert && position === 0) word = random.chance(0.5) ? random.between(0, 60000) : word;
  return scalar === I32 ? word | 0 : word >>> 0;
}

function draw(type: Type, scalar: (type: ScalarType) => number): Datum {
  return type.kind === 'scalar'
    ? scalar(type)
    : Array.from({ length: type.count }, () => draw(partType(type, 0), scalar));
}

/** `undefined` where WGSL promises nothing: for an infinity, a NaN or a subnormal. */
function agrees(type: Type, ours: Datum, theirs: Datum, accuracy: Accuracy): boolean | undefined {
  if (typeof ours === 'object') {
    const parts = ours.map((part, i) => agrees(partType(type, i), part, (theirs as Datum[])[i], accuracy));
    return parts.includes(false) ? false : parts.includes(true) || undefined;
  }
  if (!isFloat(type)) return ours === theirs;
  if (
    typeof ours === 'bigint' ||
    !Number.isFinite(ours) ||
    (ours !== 0 && Math.abs(ours) < (type === F16 ? 2 ** -14 : 2 ** -126))
  )
    return undefined;
  const ulp = ulpOf(type);
  const allowed = accuracy.bound(ours, ulp, type === F16);
  // The interpreter's own result is rounded too.
  return Math.abs(ours - Number(theirs)) <= (allowed > 0 ? allowed + ulp(ours) / 2 : 0);
}

export async function subgroupSizeOf(device: GPUDevice): Promise<number> {
  const probe = `enable subgroups; @group(0) @binding(0) var<storage, read_write> io: array<u32>;
    @compute @workgroup_size(${ROWS}) fn main(@builtin(subgroup_size) size: u32, @builtin(local_invocation_index) i: u32) { if i == 0 { io[0] = size; } }`;
  return (await runOnWords(device, probe))[0];
}

/** Runs a call on random arguments in the interpreter and on `device`. Says how they disagree, if they do. */
export async function checkCall(
  device: GPUDevice,
  subgroupSize: number,
  call: Call,
  seed: number,
): Promise<string | undefined> {
  const { op, params } = call;
  const random = new Random(seed);
  const accuracy = accuracyOf(op, params);
  const row = rowOf(call);
  const table = new TypeTable().array(row, ROWS);
  const domainAt = (i: number): Range => accuracy.domains[Math.min(i, accuracy.domains.length - 1)];
  const rows = Array.from({ length: ROWS }, () =>
    params.map((type, i) => draw(type, (scalar) => drawScalar(op, scalar, i, domainAt(i), random))),
  );
  const data = new DataView(new ArrayBuffer(table.size));
  writeDatum(data, 0, table, rows);

  const code = shaderOf(call, row);
  const [words] = await runOnDevice(device, { code, buffers: [{ data }] });
  runCompute(new Shader(code).module, { buffers: [{ group: 0, binding: 0, data }], subgroupSize });
  const [ours, theirs] = [data, new DataView(words.buffer)].map(
    (view) => readDatum(view, 0, table) as Datum[][],
  );
  let compared = 0;
  for (let i = 0; i < ROWS; i++) {
    for (let member = params.length; member < row.count; member++) {
      const type = partType(row, member);
      const verdict = agrees(type, ours[i][member], theirs[i][member], accuracy);
      if (verdict) compared++;
      if (verdict !== false) continue;
      const args = rows[i].map((arg, position) => datumText(params[position], arg)).join(', ');
      return `${call.name}: for ${args} the interpreter gives ${datumText(type, ours[i][member])} and the device ${datumText(type, theirs[i][member])}`;
    }
  }
  return compared < ROWS / 4 ? `${call.name}: only ${compared} results could be compared` : undefined;
}

/** The interpreter agrees with lavapipe on each call, within the accuracy that WGSL demands. */
export const builtins: Suite = async (options) => {
  const device = await openDevice('lavapipe');
  const subgroupSize = await subgroupSizeOf(device);
  const calls = select(allCalls(), options);
  const failures: string[] = [];
  for (const call of calls) {
    const failure = await checkCall(device, subgroupSize, call, options.seed);
    if (failure) failures.push(failure);
  }
  const ops = new Set(calls.map(({ op }) => op)).size;
  console.log(
    `builtins: ${share(calls.length - failures.length, calls.length)} signatures of ${ops} operations agree with lavapipe, on ${ROWS} inputs each`,
  );
  return failures;
};
