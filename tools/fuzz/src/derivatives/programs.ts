import type { Random } from '@lanewise/oracles';
import { DECLARATIONS, TYPES, type TypeName } from './expressions.js';
import { Statements } from './statements.js';

/** A library whose function `f` takes floats of several types, perhaps by pointer, and last an integer `n`. */
export function randomFunction(random: Random): string {
  const writer = new Statements(random);
  const { expressions } = writer;
  const parts = [DECLARATIONS, 'var<private> kept: f32 = 0.25;'];
  const write = (name: string, params: readonly TypeName[], result: TypeName, size: number): string =>
    writer.scoped(() => {
      const declared = params.map((type, index) => {
        const isPointer = name === 'f' && index > 0 && random.chance(0.2);
        expressions.places.push({
          text: isPointer ? `(*p${index})` : `p${index}`,
          type,
          isMutable: isPointer,
        });
        return `p${index}: ${isPointer ? `ptr<function, ${type}>` : type}`;
      });
      if (random.chance(0.2)) expressions.places.push({ text: 'kept', type: 'f32', isMutable: true });
      expressions.counters.push('n');
      writer.earlyReturn = () => `return ${writer.bounded(result)};`;
      const body = [writer.declare('f32', true), writer.declare('Row', true), writer.list(size)].join('\n');
      const whole = result === 'f32' ? ` + ${sumOfScalars(writer)}` : '';
      const last = `return ${expressions.of(result, 2)}${whole};`;
      return name === 'f'
        ? `fn f(${declared.join(', ')}, n: i32) -> ${result} {\n${body}\n${last}\n}`
        : `fn ${name}(${declared.join(', ')}) -> ${result} {\nlet n = 2 + i32(p0 > 0);\n${body}\n${last}\n}`;
    });
  const signature = (most: number): TypeName[] => [
    'f32',
    ...Array.from({ length: random.below(most) }, () => random.pick(TYPES)),
  ];
  if (random.chance(0.5)) {
    parts.push(
      'fn nudge(p: ptr<function, f32>, by: f32) { if by > 0.4 { *p = sin(*p * by); return; } *p = cos(*p + by); }',
    );
    writer.updaters.push('nudge');
  }
  for (let count = random.below(3); count > 0; count--) {
    const callee = { name: writer.fresh('g'), params: signature(3), result: random.pick(TYPES) };
    parts.push(write(callee.name, callee.params, callee.result, random.between(0, 2)));
    expressions.callees.push(callee);
  }
  parts.push(write('f', signature(4), random.chance(0.7) ? 'f32' : random.pick(TYPES), random.between(2, 6)));
  return parts.join('\n');
}

/** Ties the result to the variables, so that most of the code is active. */
function sumOfScalars({ expressions }: Statements): string {
  const scalarOf = { f32: '', Row: '[n % 5]', Record: '.a', mat2x2f: '[1].x', mat3x3f: '[0].z' };
  return expressions.places
    .filter(({ isMutable }) => isMutable)
    .map(({ text, type }) => `${text}${scalarOf[type as keyof typeof scalarOf] ?? '.y'}`)
    .join(' + ');
}

export const LANES = 4;
export const WORKGROUPS = 2;
/** The floats in each buffer of a kernel. */
export const LENGTH = 2 * LANES * WORKGROUPS;

/**
 * A kernel with no race, from the buffers `a` and `b` to `out`. Between barriers, an invocation stores only to its own
 * elements of one workgroup array, and reads only its own of that one.
 */
export function randomKernel(random: Random): string {
  const writer = new Statements(random);
  const { expressions } = writer;
  const own = ['tid', `tid + ${LANES}`, 'tid * 2'];
  const input = (): string => {
    const counter = random.pickRecent(expressions.counters);
    const index = random.pick([
      'id',
      'id',
      'id * 2 + 1',
      `(id + ${counter}) % ${LENGTH}`,
      `${counter} % ${LENGTH}`,
    ]);
    return `${random.pick(['a', 'b'])}[${index}]`;
  };
  const phase = (): string =>
    writer.scoped(() => {
      const [written, read] = random.shuffled(['s', 't']);
      const mine = random.pick(own);
      expressions.places.push(
        { text: input(), type: 'f32', isMutable: false },
        {
          text: `${read}[(tid + ${random.pickRecent(expressions.counters)}) % ${2 * LANES}]`,
          type: 'f32',
          isMutable: false,
        },
        { text: `${read}[${random.pick(own)}]`, type: 'f32', isMutable: false },
      );
      if (random.chance(0.4))
        expressions.places.push({ text: `${written}[${mine}]`, type: 'f32', isMutable: false });
      const store = `${written}[${mine}] = ${writer.bounded('f32')};`;
      const j = writer.fresh('j');
      const sums = expressions.place('Row', true);
      const work = [
        () => store,
        () => `if tid < ${random.pick(['2', 'n'])} { ${store} }`,
        () => `if ${expressions.condition()} { ${store} } else { ${written}[${mine}] = ${input()}; }`,
        () =>
          `for (var ${j} = 0; ${j} < n; ${j}++) { acc += sin(${read}[${j}] * ${expressions.of('f32', 1)}); }`,
        () =>
          `for (var ${j} = tid; ${j} < n + 2; ${j} += ${LANES}) { ${written}[${j}] = sin(${written}[${j}] + ${input()} * acc); }`,
        () => `{ let ${j} = workgroupUniformLoad(&${read}[1]); acc = sin(acc + ${j} * ${input()}); }`,
        () =>
          `for (var ${j} = 0; ${j} < 3 * n; ${j}++) { acc += sin(a[${j}] * ${expressions.of('f32', 1)}); }`,
        () =>
          `for (var ${j} = 0; ${j} < 3 * n; ${j}++) { ${sums}[${j} % 5] += b[${j}] * ${expressions.of('f32', 1)}; }`,
        () => `${writer.list(1)}\n${store}`,
      ];
      return `{\n${random.pick(work)()}\n}\nworkgroupBarrier();`;
    });
  const phases = (depth: number): string =>
    Array.from({ length: random.between(1, 3) }, () => {
      if (depth === 2 || random.chance(0.6)) return phase();
      if (random.chance(0.25)) return `if n > ${random.between(1, 4)} {\n${phases(depth + 1)}\n}`;
      return writer.scoped(() => {
        const i = writer.fresh('i');
        expressions.counters.push(i);
        const bound = random.pick(depth === 0 ? ['3', 'n', 'n', 'n * 12'] : ['2', 'n']);
        return `for (var ${i} = 0; ${i} < ${bound}; ${i}++) {\n${phases(depth + 1)}\n}`;
      });
    }).join('\n');
  expressions.counters.push('n', 'tid');
  expressions.places.push({ text: 'acc', type: 'f32', isMutable: true });
  const row = writer.declare('Row', true);
  const body = phases(0) + phases(0);
  const guard = random.chance(0.3) ? 'if id >= n + 3 { return; }' : '';
  const again = random.chance(0.3) ? `if acc > 0 { out[id] ${random.pick(['=', '+='])} acc * b[id]; }` : '';
  return `${DECLARATIONS}
@group(0) @binding(0) var<storage> a: array<f32>;
@group(0) @binding(1) var<storage> b: array<f32>;
@group(0) @binding(2) var<storage, read_write> out: array<f32>;
@group(0) @binding(3) var<uniform> n: i32;
var<workgroup> s: array<f32, ${2 * LANES}>;
var<workgroup> t: array<f32, ${2 * LANES}>;
@compute @workgroup_size(${LANES})
fn main(@builtin(global_invocation_id) global: vec3u, @builtin(local_invocation_id) local: vec3u) {
let id = i32(global.x);
let tid = i32(local.x);
var acc = a[id] * f32(n);
${row}
s[tid] = b[id];
workgroupBarrier();
${body}
${guard}
out[id] = ${sumOfScalars(writer)} + s[(tid + 1) % ${LANES}] * t[tid] + s[tid + ${LANES}];
${again}
}`;
}
