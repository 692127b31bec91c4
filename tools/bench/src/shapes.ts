// Programs that no engine writes, each stretched along one axis, to find whatever grows faster than its input.

export interface Shape {
  name: string;
  /** A module with this many items: statements, cases, functions, or whatever the name says. */
  make(items: number): string;
  /** The most items to measure, where WGSL allows fewer than usual. */
  most?: number;
}

const repeat = (count: number, line: (index: number) => string, separator = '\n'): string =>
  Array.from({ length: count }, (_, index) => line(index)).join(separator);

/** A module whose entry point starts from `x` and stores it at the end. `expect` has a uniform to fix. */
function kernel(body: string, declarations = ''): string {
  return `@group(0) @binding(0) var<storage, read_write> io: array<u32>;
struct Settings { rounds: u32 }
@group(0) @binding(1) var<uniform> settings: Settings;
${declarations}
@compute @workgroup_size(4) fn main(@builtin(local_invocation_index) lane: u32) {
var x = io[lane];
for (var i = 0u; i < settings.rounds; i++) { x = x * 3u + i; }
${body}
io[lane] = x;
}
`;
}

/** A switch may have 16,383. */
const MOST_CASES = 16_000;

/** Near the deepest that WGSL allows. */
const NEST_DEPTH = 50;

function nest(depth: number): string {
  const open = (level: number): string =>
    level % 4 === 3
      ? `for (var i = 0u; i < (x & 1u); i++) { x += ${level}u;`
      : `if (x & ${1 << (level % 31)}u) == 0u { x = x * 3u + ${level}u;`;
  return `${repeat(depth, open)}\n${repeat(depth, (level) => `x ^= ${level}u; }`)}`;
}

export const shapes: readonly Shape[] = [
  {
    name: 'one block',
    make: (n) =>
      kernel(
        `let v0 = x;\n${repeat(n, (i) => `let v${i + 1} = (v${i} ^ v${i >> 1}) * ${2 * i + 3}u + (v${Math.max(0, i - 7)} >> 3u);`)}\nx = v${n};`,
      ),
  },
  {
    name: 'loads and stores',
    make: (n) =>
      kernel(repeat(n, (i) => `io[${4 * (i + 1)}u + lane] = io[${4 * ((i * 7) % (i + 1))}u + lane] + x;`)),
  },
  {
    name: 'switch',
    most: MOST_CASES,
    make: (n) =>
      kernel(
        `var y = lane;\nswitch x {\n${repeat(n, (i) => `case ${i}u: { x = x * ${i + 2}u + y; y += ${i}u; }`)}\ndefault: {}\n}\nx ^= y;`,
      ),
  },
  { name: 'deep nests', make: (n) => kernel(repeat(n / NEST_DEPTH, () => nest(NEST_DEPTH))) },
  {
    name: 'loops',
    make: (n) =>
      kernel(
        repeat(
          n,
          (i) =>
            `for (var i = 0u; i < ${i % 2 === 0 ? '4u' : '(x & 3u)'}; i++) { x = x * 5u + (lane + ${i}u) * 7u + i; }`,
        ),
      ),
  },
  {
    name: 'barriers',
    make: (n) =>
      kernel(
        repeat(
          n,
          (i) => `tile[lane] = x; workgroupBarrier(); x += tile[(lane + ${i}u) % 4u]; workgroupBarrier();`,
        ),
        'var<workgroup> tile: array<u32, 4>;',
      ),
  },
  {
    name: 'functions',
    make: (n) =>
      kernel(
        repeat(n, (i) => `x = f${i}(x);`),
        repeat(
          n,
          (i) => `fn f${i}(a: u32) -> u32 { if a > ${i}u { return a - ${i}u; } return a * 3u + 1u; }`,
        ),
      ),
  },
  {
    name: 'call chain',
    make: (n) =>
      kernel(
        `x = f${n}(x);`,
        `fn f0(a: u32) -> u32 { return a; }\n${repeat(n, (i) => `fn f${i + 1}(a: u32) -> u32 { return f${i}(a ^ ${i}u) * 3u; }`)}`,
      ),
  },
  {
    name: 'live variables',
    make: (n) =>
      kernel(
        [
          repeat(n, (i) => `var v${i} = x + ${i}u;`),
          repeat(n, (i) => `if (v${(i * 7) % n} & 1u) == 0u { v${i} *= 3u; }`),
          repeat(n, (i) => `x ^= v${i};`),
        ].join('\n'),
      ),
  },
  {
    name: 'private variables',
    make: (n) =>
      kernel(
        `g0 = x;\n${repeat(n, (i) => `f${i}();`)}\nx = g${n};`,
        `var<private> g0: u32;\n${repeat(n, (i) => `var<private> g${i + 1}: u32;\nfn f${i}() { if g${i} > 9u { g${i + 1} = g${i} - g${i >> 1}; } }`)}`,
      ),
  },
  {
    name: 'a chain that shares privates',
    make: (n) =>
      kernel(
        `g${n} = x;\nf${n}();\nx = g0;`,
        `var<private> g0: u32;\nfn f0() {}\n${repeat(n, (i) => `var<private> g${i + 1}: u32;\nfn f${i + 1}() { g${i} = g${i + 1} * 3u + 1u; f${i}(); }`)}`,
      ),
  },
  {
    name: 'a variable for each case',
    most: MOST_CASES,
    make: (n) =>
      kernel(
        [
          repeat(n, (i) => `var v${i} = x + ${i}u;`),
          `switch x {\n${repeat(n, (i) => `case ${i}u: { v${i} *= 3u; }`)}\ndefault: {}\n}`,
          repeat(n, (i) => `x ^= v${i};`),
        ].join('\n'),
      ),
  },
  {
    name: 'entry points',
    make: (n) =>
      repeat(
        n,
        (i) => `@group(0) @binding(0) var<storage, read_write> io${i}: array<u32>;
var<workgroup> tile${i}: u32;
@compute @workgroup_size(1) fn main${i}() { tile${i} = io${i}[0]; workgroupBarrier(); io${i}[1] = tile${i}; }`,
      ),
  },
  {
    name: 'constant table',
    make: (n) =>
      kernel(
        `x = TABLE[x % ${n}u] + TABLE[7];`,
        `const TABLE = array<u32, ${n}>(${repeat(n, (i) => `${Math.imul(i, 0x9e3779b1) >>> 0}u`, ', ')});`,
      ),
  },
];

/** A function `f` to differentiate, which starts from `x` and returns it at the end. */
const floatFunction = (body: string, declarations = ''): string =>
  `${declarations}\nfn f(a: f32, b: f32) -> f32 {\nvar x = a;\n${body}\nreturn x;\n}\n`;

export const floatShapes: readonly Shape[] = [
  { name: 'one block', make: (n) => floatFunction(repeat(n, (i) => `x = sin(x) * b + ${i}.0;`)) },
  { name: 'branches', make: (n) => floatFunction(repeat(n, (i) => `if x > ${i}.0 { x *= b; }`)) },
  {
    name: 'loops',
    make: (n) => floatFunction(repeat(n, () => 'for (var i = 0; i < 4; i++) { x *= b; }')),
  },
  {
    name: 'functions',
    make: (n) =>
      floatFunction(
        repeat(n, (i) => `x = step${i}(x, b);`),
        repeat(n, (i) => `fn step${i}(a: f32, b: f32) -> f32 { return a * b + ${i}.0; }`),
      ),
  },
];

/** The files that `projectShapes` name. `chain7.wesl` imports `chain6.wesl`, and so on down. */
export function libraryFile(path: string): string | undefined {
  const [, kind, digits] = /(leaf|chain)(\d+)\.wesl$/.exec(path) ?? [];
  if (kind === undefined) return undefined;
  const index = Number(digits);
  const first = kind === 'chain' && index > 0 ? `package::chain${index - 1}::f${index - 1}(a)` : 'a';
  return `const STEP${index} = ${index}u;\nfn f${index}(a: u32) -> u32 { return ${first} * 3u + STEP${index}; }\n`;
}

const callsEach = (count: number): string => kernel(repeat(count, (i) => `x = f${i}(x);`));

export const projectShapes: readonly Shape[] = [
  {
    name: 'imports',
    make: (n) => `${repeat(n, (i) => `import package::leaf${i}::f${i};`)}\n${callsEach(n)}`,
  },
  { name: 'import chain', make: (n) => kernel(`x = package::chain${n}::f${n}(x);`) },
  { name: 'includes', make: (n) => `${repeat(n, (i) => `#include "leaf${i}.wesl"`)}\n${callsEach(n)}` },
  {
    name: 'conditions',
    make: (n) => kernel(repeat(n, (i) => `@if(${i % 2 === 0 ? 'true' : 'false'}) x += ${i}u;`)),
  },
];

/** Each function calls the one below it twice, so inlining it all would double the code at each level. */
export function callTree(levels: number): string {
  const functions = repeat(
    levels,
    (i) => `fn f${i + 1}(a: u32) -> u32 { return f${i}(a) ^ f${i}(a + ${i + 1}u); }`,
  );
  return kernel(`x = f${levels}(x);`, `fn f0(a: u32) -> u32 { return a * a + 1u; }\n${functions}`);
}

/** Ordinary code of at least this many bytes: many medium functions, all of them reached. */
export function bulk(bytes: number): string {
  const helper = (i: number): string => `fn shade${i}(seed: u32) -> u32 {
  var colour = unpack4x8unorm(seed).xyz;
  var total = vec3<f32>(0.0);
  for (var light = 0u; light < (seed & 3u); light++) {
    let direction = normalize(vec3<f32>(f32(light), ${i}.0, 1.0));
    let facing = max(dot(direction, colour), 0.0);
    if (facing > 0.5) { total += colour * facing; } else { colour = colour.zxy * (1.0 - facing); }
  }
  return pack4x8unorm(vec4<f32>(total, 1.0)) + seed;
}`;
  const count = Math.ceil(bytes / helper(0).length);
  return kernel(
    repeat(count, (i) => `x = shade${i}(x);`),
    repeat(count, helper),
  );
}
