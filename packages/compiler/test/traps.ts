/** Shaders that optimisers get wrong. Each runs once over `io`, whose word `i` starts as `i`, and sets word 0. */
import { kernel } from './shaders.js';

const GROUPS = 'override groups = 0u; override wide = 40u; override on = false;';
const guarded = (condition) => [kernel(`if ${condition} { io[0] = 5; } else { io[0] = 7; }`, GROUPS), 7];
const called = (declaration, call) => [kernel(`io[0] = ${call};`, `${GROUPS} ${declaration}`), 7];
const SIZED = `override bytes = 16u; override count = 4u;
  var<workgroup> tile: buffer<bytes>; var<workgroup> doubled: buffer<bytes * 2>; var<workgroup> row: array<u32, count>;`;
const reading = (read, argument) => [
  kernel(
    `io[0] = read(${argument});`,
    `${SIZED} fn read(at: u32) -> u32 { if at < bytes && at < count { return ${read}; } return 7; }`,
  ),
  7,
];

export const OVERRIDES = {
  'a bracketed guard after &&': guarded('io[1] > 0 && (groups > 0 && 64 / groups > 1)'),
  'a bracketed guard after ||': guarded('!(io[1] == 0 || (groups == 0 || 64 % groups == 1))'),
  'a guard in the middle of a chain': guarded('io[1] > 0 && (wide < 32 && (1u << wide) > 1) && io[2] > 0'),
  'a guard at the head of a chain': guarded('groups > 0 && 64 / groups > 1 && io[1] > 0'),
  'a guard inside a bracketed chain': guarded('io[1] > 0 && (on && array(1, 2)[wide] > 0 && io[2] > 0)'),
  'a guard that inlining brings after &&': [
    kernel(
      'if io[1] > 0 && fits() { io[0] = 5; } else { io[0] = 7; }',
      `${GROUPS} fn fits() -> bool { return groups > 0 && 64 / groups > 1; }`,
    ),
    7,
  ],
  'a guard that becomes the operand of a select': [
    kernel('var b = false; if io[1] > 0 { b = groups > 0 && 64 / groups > 1; } io[0] = 7 + u32(b);', GROUPS),
    7,
  ],
  'a guard in the default of another override': [
    kernel('io[0] = 7 + u32(fits);', `${GROUPS} override fits = !on && (groups > 0 && 64 / groups > 1);`),
    7,
  ],
  'a divisor': called('fn f(d: u32) -> u32 { if d > 0 { return io[9] / d; } return 7; }', 'f(groups)'),
  'a quotient of overrides': called(
    'fn f(d: u32) -> u32 { if d > 0 { return wide / d; } return 7; }',
    'f(groups)',
  ),
  'a shift': called('fn f(n: u32) -> u32 { if n < 32 { return io[9] << n; } return 7; }', 'f(wide)'),
  'an index': called(
    'fn f(n: u32) -> u32 { if n < 2 { return vec2(io[1], io[2])[n]; } return 7; }',
    'f(wide)',
  ),
  'the bounds of clamp': called(
    'fn f(n: u32) -> u32 { if n < 9 { return clamp(io[1], n, 9); } return 7; }',
    'f(wide)',
  ),
  'a field of bits': called(
    'fn f(n: u32) -> u32 { if n < 9 { return extractBits(io[1], n, 4); } return 7; }',
    'f(wide)',
  ),
  'a float that overflows': called(
    'fn f(n: f32) -> u32 { if n < 9 { return u32(exp(n * 9)); } return 7; }',
    'f(f32(wide))',
  ),
  'a constant index into a sized array': reading('row[at]', '32'),
  'an override as an index into a sized array': reading('row[at]', 'bytes'),
  'a constant offset into a sized buffer': reading('*bufferView<u32>(&tile, at)', '32'),
  'an override as such an offset': reading('*bufferView<u32>(&doubled, at)', 'bytes * 4'),
  'the offset of an array view': reading('(*bufferArrayView<array<u32>>(&tile, at, 4))[0]', '32'),
  'the size of an array view': reading('(*bufferArrayView<array<u32>>(&tile, io[0], at))[0]', '32'),
  'the size of an array view at an override': reading(
    '(*bufferArrayView<array<u32>>(&tile, count, at))[0]',
    '32',
  ),
  'an unrolled loop over a sized array': [
    kernel('for (var i = 0u; i < 8; i++) { if i < count { row[i] = i + 4; } } io[0] = row[io[3]];', SIZED),
    7,
  ],
};

const WORDS = 'bufferView<array<u32, 64>>(&b, 0)';
const viewing = (body, declarations = '') => [
  `${declarations} @group(0) @binding(0) var<storage, read_write> b: buffer;
  @compute @workgroup_size(1) fn main(@builtin(local_invocation_index) lane: u32) {
    let words = ${WORDS};
    ${body}
    words[1] = 8u; words[2] = 7u; words[4] = 6u; words[5] = 4u; words[6] = 3u; words[7] = 2u; words[8] = 1u;
  }`,
  9,
];
const SYNCHRONISED = `if (*${WORDS})[3] > 0u { workgroupBarrier(); words[0] = 9u; }`;

/** Dawn takes a load through `bufferView` for uniform, but not one through a `let` that holds the view. */
export const VIEWS = {
  'a view that has a name': viewing(SYNCHRONISED),
  'a part of a view that has a name': viewing(
    `let third = &words[3]; ${SYNCHRONISED} *third += 1; words[9] = *third; *third += 2; words[10] = *third; *third *= 3;`,
  ),
  'a word that was loaded before': viewing(`words[9] = words[3]; ${SYNCHRONISED}`),
  'a word that was stored before': viewing(`words[3] = lane + 1; ${SYNCHRONISED}`),
  'a word that a loop updates': viewing(
    `for (var i = 0u; i < 20; i++) { if (*${WORDS})[3] > 0u { workgroupBarrier(); } words[3] += lane + 1; } words[0] = 9;`,
  ),
  'an array view': viewing(
    `let all = bufferArrayView<array<u32>>(&b, 0, 64); all[9] = 1; all[10] = 2; all[11] = 3; all[12] = 4;
    if (*bufferArrayView<array<u32>>(&b, 0, 64))[3] > 0u { workgroupBarrier(); words[0] = 9u; }`,
  ),
};

const FLOATS = {
  'negative zero': 0x80000000,
  'the least subnormal': 0x00000001,
  'the greatest negative subnormal': 0x807fffff,
  'the least normal': 0x00800000,
  'the greatest float': 0x7f7fffff,
  'negative infinity': 0xff800000,
  'a NaN with a payload': 0x7fc12345,
};

/** Ways to carry a float `x` to where its bits are read. */
const CARRIERS = [
  'select(0.0, x, io[1] == 1)',
  'vec2(0.0, x)[io[1]]',
  'vec3(x)[io[1]]',
  'select(vec2(1.0), vec2(0.0, x), io[1] == 1).y',
  'array(vec2(1.0), vec2(0.0, x))[io[1]].y',
  'mat2x2(1.0, 1.0, 0.0, x)[io[1]].y',
  'array(Pair(), Pair(0.0, x))[io[1]].b',
  'stored(x)',
];
const CARRYING = `struct Pair { a: f32, b: f32 }
  var<private> kept: vec2f;
  fn stored(x: f32) -> f32 { if io[1] == 1 { kept.y = x; } return kept[io[1]]; }`;

/** Word 0 gets a bit for each carrier that changes the pattern. */
const carried = (bits, make) => [
  kernel(
    `${make} var wrong = 0u;
    ${CARRIERS.map((carrier, i) => `if bitcast<u32>(${carrier}) != bits + io[0] { wrong |= ${1 << i}; }`).join('\n')}
    io[0] = wrong;`,
    `${CARRYING} const bits = ${bits}u;`,
  ),
  0,
];

const ZERO = 'bitcast<f32>(0x80000000u)';
const signOf = (float, declarations) => [kernel(`io[0] = bitcast<u32>(${float});`, declarations), 0x80000000];

/** Each needs its word only after some pass, after SPIR-V or when it is made portable. */
export const HIDDEN = {
  atomicStore: [
    `@group(0) @binding(0) var<storage, read_write> io: array<atomic<u32>, 64>; override atomicStore = 5u;
    @compute @workgroup_size(1) fn main() { _ = atomicExchange(&io[0], atomicStore); }`,
    5,
  ],
  saturate: [kernel('io[0] = u32(clamp(f32(io[5]), 0, 1)) + saturate;', 'override saturate = 2u;'), 3],
  ...Object.fromEntries(
    ['select', 'min', 'max', 'clamp'].map((word) => [
      word,
      [
        `@group(0) @binding(0) var<storage, read_write> io: array<u32, 64>;
        @compute @workgroup_size(1) fn ${word}() {
          var a = vec2(io[6], io[9]) / vec2(io[2], io[0]);
          if io[1] > 0 { a.x += 1; }
          io[0] = io[a.x] + a.y + u32(f32(io[2]) - 9) + extractBits(io[7], io[1], io[40]);
        }`,
        16,
      ],
    ]),
  ),
};

export const BIT_PATTERNS = {
  ...Object.fromEntries(
    Object.entries(FLOATS).map(([name, bits]) => [
      name,
      carried(bits, 'let word = bits; let x = bitcast<f32>(word);'),
    ]),
  ),
  'negative zero as a const': signOf('select(0.0, Z, io[1] == 1)', `const Z = ${ZERO};`),
  'negative zero as the default of an override': signOf(
    'select(0.0, z, io[1] == 1)',
    `override z = ${ZERO};`,
  ),
  'negative zero in an override-expression': signOf(`select(1.0, ${ZERO}, on)`, 'override on = true;'),
  'negative zero in a private variable': signOf(
    'held()',
    `var<private> z = ${ZERO}; fn held() -> f32 { if io[1] == 9 { z = 1; } return z; }`,
  ),
  'negative zero from a half': signOf('select(0.0, unpack2x16float(0x8000).x, io[1] == 1)'),
  'negative zero as a half': [
    `enable f16; ${kernel('let x = bitcast<vec2h>(0x8000u).x; io[0] = bitcast<u32>(array(vec2(1h), vec2(x, 1h))[io[1]]);')}`,
    0x3c008000,
  ],
  'a negated literal zero, which Dawn makes positive': [
    kernel('io[0] = bitcast<u32>(select(1.0, -0.0, io[1] == 1));'),
    0,
  ],
};
