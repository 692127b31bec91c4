export const WORD_COUNT = 256;

/** A compute shader that changes the words at binding 0, and the same work in JavaScript. */
export interface GlslCase {
  readonly name: string;
  readonly source: string;
  readonly target?: string;
  readonly constants?: Record<string, number>;
  /** The first contents of both bindings. The default is random words. */
  readonly input?: (index: number) => number;
  readonly run: (words: Uint32Array, input: Readonly<Uint32Array>) => void;
}

const WORDS = 'layout(std430, binding = 0) buffer Words { uint w[]; };';

const shader = (size: number, text: string, head = WORDS): string =>
  `#version 450\n${head}\nlayout(local_size_x = ${size}) in;\n#define ID gl_LocalInvocationIndex\n${text}`;

const floatBits = (value: number): number => new Uint32Array(Float32Array.of(value).buffer)[0];
const range = (count: number): number[] => [...Array(count).keys()];
const popCount = (word: number): number => word.toString(2).replaceAll('0', '').length;

/** A case in which each of 64 invocations turns its four words into four others. */
function perLane(name: string, body: string, lane: (...words: number[]) => number[], helpers = ''): GlslCase {
  const main = `void main() {
    uint a = w[4 * ID], b = w[4 * ID + 1], c = w[4 * ID + 2], d = w[4 * ID + 3];
    ${body}
    w[4 * ID] = a; w[4 * ID + 1] = b; w[4 * ID + 2] = c; w[4 * ID + 3] = d;
  }`;
  return {
    name,
    source: shader(64, `${helpers}\n${main}`),
    run: (words, input) => {
      for (const id of range(64)) words.set(lane(...input.subarray(4 * id, 4 * id + 4)), 4 * id);
    },
  };
}

const CONTROL_FLOW = [
  perLane(
    'switch fall-through',
    `for (int i = 0; i < 3; i++) {
      switch (int(a % 7u) - 2 + i) {
        case -2: b += 1u;
        case -1: b *= 3u; if ((c & 1u) == 0u) break;
        default: c ^= b;
        case 2: d += c; continue;
        case 3: case 4: d -= 5u;
      }
      b ^= d;
    }`,
    (a, b, c, d) => {
      for (const i of range(3)) {
        const key = (a % 7) - 2 + i;
        if (key === -2) b += 1;
        if (key < 0) b = Math.imul(b, 3);
        if (key === 3 || key === 4) d -= 5;
        else if (key >= 0 || c & 1) {
          if (key !== 2) c ^= b;
          d += c;
          continue;
        }
        b ^= d;
      }
      return [a, b, c, d];
    },
  ),
  perLane(
    'returns from nested loops',
    'c = find(a, b); uint n = 0u; do { d = d * 5u + 1u; } while (++n < (a & 7u) && (d & 12u) != 0u);',
    (a, b, _, d) => {
      const hit = range(40).find(
        (at) => ((a >>> (at >> 3)) & 7) !== (at & 7) && ((b >>> (at & 7)) & 7) === at >> 3,
      );
      let n = 0;
      do d = Math.imul(d, 5) + 1;
      while (++n < (a & 7) && (d & 12) !== 0);
      return [a, b, hit ?? 99, d];
    },
    `uint find(uint a, uint b) {
      for (uint i = 0u; i < 5u; i++) for (uint j = 0u; j < 8u; j++) {
        if (((a >> i) & 7u) == j) continue;
        if (((b >> j) & 7u) == i) return i * 8u + j;
      }
      return 99u;
    }`,
  ),
  perLane(
    'values that swap around a loop',
    'for (uint i = 0u; i < (d & 7u); i++) { uint t = a; a = b; b = c; c = t; }',
    (a, b, c, d) => [...range(3).map((i) => [a, b, c][(i + (d & 7)) % 3]), d],
  ),
  perLane(
    'out parameters and globals',
    'total = a; bump(total, b); bump(c, d); a = total;',
    (a, _, c) => [a + 1 + 7, a + 1, c + 1, c + 1],
    'uint total; void bump(inout uint x, out uint y) { x++; y = x; total += 7u; }',
  ),
];

const ARITHMETIC = [
  perLane(
    'signed and unsigned operations',
    `int x = int(a), y = int(b | 1u) >> 20 | 1;
    a = uint(x / y); b = uint(x >> (c & 31u)) + uint(x < y) + uint(min(x, y));
    c = uint(findMSB(x) + 64 * findLSB(c) + 4096 * bitCount(d)); d = uint(bitfieldExtract(x, 5, 9) + abs(y) * sign(x));`,
    (a, b, c, d) => {
      const [x, y] = [a | 0, ((b | 1) >> 20) | 1];
      const counts = 31 - Math.clz32(x < 0 ? ~x : x) + 64 * (31 - Math.clz32(c & -c)) + 4096 * popCount(d);
      return [
        Math.trunc(x / y),
        (x >> c) + Number(x < y) + Math.min(x, y),
        counts,
        ((x << 18) >> 23) + Math.abs(y) * Math.sign(x),
      ];
    },
  ),
  perLane(
    'a remainder takes the sign of the divisor',
    'int x = int(a), y = int(b) >> 24 | 1; a = uint(x % y); b = uint(x % 8); c = uint(x % 7); d = uint(int(mod(float(x >> 20), 8.0)));',
    (a, b) => {
      const modulo = (x: number, y: number): number => x - y * Math.floor(x / y);
      return [modulo(a | 0, (b >> 24) | 1), modulo(a | 0, 8), modulo(a | 0, 7), modulo(a >> 20, 8)];
    },
  ),
  perLane(
    'carries and wide products',
    `uint carry, borrow, high, low; int signedHigh, signedLow;
    umulExtended(a, b, high, low); imulExtended(int(a), int(b), signedHigh, signedLow);
    uint sum = uaddCarry(c, d, carry) ^ usubBorrow(c, d, borrow);
    a = high; b = uint(signedHigh); c = sum + low + uint(signedLow); d = carry + 2u * borrow;`,
    (a, b, c, d) => [
      Number((BigInt(a) * BigInt(b)) >> 32n),
      Number((BigInt(a | 0) * BigInt(b | 0)) >> 32n),
      ((c + d) ^ (c - d)) + 2 * Math.imul(a, b),
      Number(c + d >= 2 ** 32) + 2 * Number(c < d),
    ],
  ),
  perLane(
    'inverses, outer products and scalar geometry',
    `float x = float(a & 7u), y = float(b & 7u);
    mat4 m = mat4(1, x, 2, y,  0, 1, y, 3,  0, 0, 2, x,  0, 0, 0, 1) * mat4(1, 0, 0, 0,  y, 1, 0, 0,  1, 2, 1, 0,  0, x, 1, 1);
    mat3 n = mat3(1, x, y,  0, 2, 3,  0, 0, 1);
    a = uint(round(dot(inverse(m) * (m * vec4(1, 2, 3, 4)), vec4(1, 10, 100, 1000))));
    b = uint(round(dot(inverse(n) * (n * vec3(1, 2, 3)), vec3(1, 10, 100)) + (inverse(mat2(1, x, 0, 1)) * vec2(1, 9)).y));
    c = uint(outerProduct(vec3(x, y, 1), vec2(2, 3))[1][1] + 100.0 * (2.0 + normalize(x - 3.5)) + 1000.0 * (9.0 + reflect(x, 1.0)));
    float whole; int exponent; float rest = modf(x + 0.25, whole) + frexp(y + 1.0, exponent);
    d = uint(rest * 16.0 + whole * 100.0) + uint(exponent) * 1000u;`,
    (a, b) => {
      const [x, y] = [a & 7, b & 7];
      const exponent = 32 - Math.clz32(y + 1);
      const parts = (0.25 + (y + 1) / 2 ** exponent) * 16 + x * 100 + exponent * 1000;
      return [4321, 321 + 9 - x, 3 * y + 100 * (2 + Math.sign(x - 3.5)) + 1000 * (9 - x), parts];
    },
  ),
  perLane(
    'infinities and NaNs',
    `const float table[3] = float[](1.0 / 0.0, 2.0, -1.0 / 0.0);
    float x = uintBitsToFloat(a | ((b & 1u) * 0x7f800000u));
    a = uint(isnan(x)); b = floatBitsToUint(table[c % 3u]); c = uint(isinf(table[d % 3u]));`,
    (a, b, c, d) => [
      Number(((a | ((b & 1) * 0x7f800000)) & 0x7fffffff) > 0x7f800000),
      floatBits([Number.POSITIVE_INFINITY, 2, Number.NEGATIVE_INFINITY][c % 3]),
      Number(d % 3 !== 1),
      d,
    ],
  ),
];

/** Word `i` of the input is the float `i`, so a result shows where it was read. */
const positions = floatBits;

const LAYOUTS: GlslCase[] = [
  {
    name: 'std140 strides and row-major matrices',
    target: 'spirv1.4',
    input: positions,
    source: shader(
      1,
      `struct Item { float x; mat2 m; };
      layout(std140, binding = 1) uniform U { float scalars[3]; layout(row_major) mat3x2 rows[2]; Item items[2]; vec2 last; } u;
      void main() {
        int one = int(u.scalars[0]) + 1;
        mat3x2 copies[2] = u.rows; Item item = u.items[one];
        float found[] = float[](u.scalars[one + 1], u.rows[one][2][1], copies[1][one].x, u.rows[0][one].y, item.m[1].y, item.x, u.last.y,
          (u.rows[0] * vec3(0, 0, 1)).y);
        for (int i = 0; i < found.length(); i++) w[i] = uint(found[i]);
      }`,
    ),
    run: (words) => words.set([8, 26, 21, 17, 49, 40, 53, 18]),
  },
  {
    name: 'stores to row-major matrices, and members out of order',
    input: positions,
    source: shader(
      1,
      `void main() {
        int one = int(first) - 3;
        m[one] = vec3(100, 101, 102); m[0][one] = 103; square = mat2(104, 105, 106, 107); tail[one] = float(tail.length());
      }`,
      `layout(std430, binding = 0) buffer B {
        layout(offset = 64, row_major) mat2x3 m; layout(offset = 16) float first; layout(offset = 32, row_major) mat2 square;
        layout(offset = 96) float tail[];
      };`,
    ),
    run: (words) => {
      const stored = {
        17: 100,
        19: 101,
        21: 102,
        18: 103,
        8: 104,
        10: 105,
        9: 106,
        11: 107,
        25: WORD_COUNT - 24,
      };
      for (const [index, value] of Object.entries(stored)) words[Number(index)] = floatBits(value);
    },
  },
  {
    name: 'scalar block layout',
    input: positions,
    source: shader(
      4,
      'void main() { Vertex v = vertices[ID]; v.normal = v.position.zyx; v.uv = basis[ID % 3u].yz; vertices[ID + 4u] = v; }',
      `#extension GL_EXT_scalar_block_layout : require
      struct Vertex { vec3 position; vec3 normal; vec2 uv; };
      layout(scalar, binding = 0) buffer B { float scale; mat3 basis; Vertex vertices[]; };`,
    ),
    run: (words) => {
      for (const id of range(4)) {
        const [at, column] = [10 + 8 * id, 1 + 3 * (id % 3)];
        words.set([at, at + 1, at + 2, at + 2, at + 1, at, column + 1, column + 2].map(floatBits), at + 32);
      }
    },
  },
];

const COOPERATION: GlslCase[] = [
  {
    name: 'atomics on plain integers',
    target: 'vulkan1.0',
    source: shader(
      64,
      `shared uint bins[8]; shared int lowest;
      void main() {
        if (ID < 8u) bins[ID] = 0u;
        if (ID == 0u) lowest = 0;
        memoryBarrierShared(); barrier();
        uint value = values[ID];
        atomicAdd(bins[value & 7u], 1u); atomicMin(lowest, int(value)); atomicXor(totals.mixed, value);
        uint seen = 0u, expected;
        do { expected = seen; seen = atomicCompSwap(totals.sum, expected, expected + value); } while (seen != expected);
        barrier();
        if (ID < 8u) counts[ID] = bins[ID] + uint(lowest);
      }`,
      'struct Totals { uint mixed; uint sum; }; layout(std430, binding = 0) buffer B { uint values[64]; Totals totals; uint counts[8]; };',
    ),
    run: (words, input) => {
      const values = [...input.subarray(0, 64)];
      words.fill(Math.min(0, ...values.map((value) => value | 0)), 66, 74);
      for (const value of values) {
        words[64] ^= value;
        words[65] += value;
        words[66 + (value & 7)]++;
      }
    },
  },
  {
    name: 'a scan whose barriers hang on built-in values and globals',
    source: shader(
      64,
      `shared uint sums[64]; uint reach;
      void step(uint distance) {
        if (gl_WorkGroupID.x > 5u) return;
        uint left = ID >= distance ? sums[ID - distance] : 0u;
        barrier(); sums[ID] += left; barrier();
      }
      void main() { sums[ID] = w[ID]; barrier(); for (reach = 1u; reach < 64u * gl_NumWorkGroups.x; reach *= 2u) step(reach); w[ID] = sums[ID]; }`,
    ),
    run: (words) => {
      for (const id of range(63)) words[id + 1] += words[id];
    },
  },
  {
    name: 'specialisation constants',
    constants: { 0: 16, 1: 3, 3: 0 },
    source: `#version 450
      ${WORDS}
      layout(local_size_x_id = 0) in;
      layout(constant_id = 1) const int SCALE = 2;
      layout(constant_id = 2) const float BIAS = 1.5;
      layout(constant_id = 3) const bool FLIP = true;
      const uint STEP = uint(SCALE * 2 + 1) >> 1;
      shared uint copies[gl_WorkGroupSize.x * 2u];
      void main() {
        uint id = gl_LocalInvocationIndex;
        copies[2u * id] = w[id] * STEP + uint(BIAS * 2.0);
        barrier();
        w[id] = copies[2u * (FLIP ? id : gl_WorkGroupSize.x - 1u - id)];
      }`,
    run: (words, input) => words.set(range(16).map((id) => Math.imul(input[15 - id], 3) + 3)),
  },
  {
    name: 'subgroup operations',
    target: 'vulkan1.3',
    source: shader(
      4,
      `void main() {
        uint x = w[ID];
        bool odd = (x & 1u) == 1u;
        uint votes = subgroupBallotBitCount(subgroupBallot(odd));
        w[ID] = subgroupExclusiveAdd(x) + uint(subgroupMax(int(x))) + subgroupShuffleXor(x, 1u) + votes
          + 8u * uint(subgroupXor(odd)) + 16u * uint(subgroupAllEqual(x)) + 32u * uint(subgroupElect());
      }`,
      `${['arithmetic', 'ballot', 'shuffle', 'vote'].map((name) => `#extension GL_KHR_shader_subgroup_${name} : require`).join('\n')}\n${WORDS}`,
    ),
    run: (words, input) => {
      const lanes = [...input.subarray(0, 4)];
      const votes = lanes.filter((x) => x & 1).length;
      const common = Math.max(...lanes.map((x) => x | 0)) + votes + 8 * (votes & 1);
      for (const id of range(4))
        words[id] =
          lanes.slice(0, id).reduce((sum, x) => sum + x, common) + lanes[id ^ 1] + (id === 0 ? 32 : 0);
    },
  },
];

export const glslCases: readonly GlslCase[] = [...CONTROL_FLOW, ...ARITHMETIC, ...LAYOUTS, ...COOPERATION];
