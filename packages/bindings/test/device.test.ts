import { Random, runCompute } from '@lanewise/oracles';
import { needDevice } from '@lanewise/oracles/testing';
import { expect, test } from 'vitest';
import { load } from './load.js';

/** A type, a value of it, and the WGSL that reaches each of its numbers, in order. */
interface Sample {
  type: string;
  make(path: string, leaves: [path: string, scalar: string, value: number][]): unknown;
}

function randomStruct(random: Random) {
  const declarations: string[] = [];
  const number = (scalar: string, path: string, leaves) => {
    const whole = random.between(scalar === 'u32' ? 0 : -500, 500);
    leaves.push([path, scalar, scalar.startsWith('f') ? whole / 4 : whole]);
    return leaves.at(-1)[2];
  };
  const arrayOf = (element: Sample, length: number, isFixed: boolean): Sample => ({
    type: `array<${element.type}${isFixed ? `, ${length}` : ''}>`,
    make: (path, leaves) => Array.from({ length }, (_, i) => element.make(`${path}[${i}]`, leaves)),
  });
  const struct = (depth: number, tail?: Sample): Sample => {
    const members = Array.from({ length: random.between(1, 4) }, () => sample(depth + 1));
    const attribute = ({ type }) =>
      random.chance(0.15)
        ? `@align(${depth === 0 ? 64 : 32}) `
        : /^[fiuv]/.test(type) && random.chance(0.15)
          ? '@size(20) '
          : '';
    const lines = members.map(
      (member, i) => `${/S\d/.test(member.type) ? '' : attribute(member)}m${i}: ${member.type}`,
    );
    if (tail) lines.push(`m${members.push(tail) - 1}: ${tail.type}`);
    const type = `S${declarations.length}`;
    declarations.push(`struct ${type} { ${lines.join(', ')} }`);
    return {
      type,
      make: (path, leaves) =>
        Object.fromEntries(members.map((m, i) => [`m${i}`, m.make(`${path}.m${i}`, leaves)])),
    };
  };
  const sample = (depth: number): Sample => {
    const scalar = random.pick(['f32', 'f16', 'i32', 'u32']);
    const [columns, rows] = [random.between(2, 4), random.between(2, 4)];
    const kind = random.below(depth > 2 ? 3 : 5);
    if (kind === 3) return arrayOf(sample(depth + 1), random.between(1, 3), true);
    if (kind === 4) return struct(depth);
    if (kind === 0) return { type: scalar, make: (path, leaves) => number(scalar, path, leaves) };
    const isMatrix = kind === 2 && scalar.startsWith('f');
    const index = (i: number) => (isMatrix ? `[${Math.floor(i / rows)}][${i % rows}]` : `[${i}]`);
    return {
      type: isMatrix ? `mat${columns}x${rows}<${scalar}>` : `vec${rows}<${scalar}>`,
      make: (path, leaves) =>
        Array.from({ length: isMatrix ? columns * rows : rows }, (_, i) =>
          number(scalar, path + index(i), leaves),
        ),
    };
  };
  const root = struct(0, random.chance(0.5) ? arrayOf(sample(2), random.between(1, 5), false) : undefined);
  const leaves = [];
  return { declarations, root: root.type, value: root.make('', leaves), leaves };
}

const COUNT = Number(process.env.LANEWISE_STRUCTS ?? 20);

test('a device reads what is packed, and what it writes is unpacked, for random structs', async (context) => {
  const device = await needDevice(context);
  for (let seed = 0; seed < COUNT; seed++) {
    const { declarations, root, value, leaves } = randomStruct(new Random(seed));
    const code = `enable f16;
      ${declarations.join('\n')}
      @group(0) @binding(0) var<storage> given: ${root};
      @group(0) @binding(1) var<storage, read_write> seen: array<f32>;
      @group(0) @binding(2) var<storage, read_write> made: ${root};
      @compute @workgroup_size(1) fn main() {
        ${leaves.map(([path, scalar, n], i) => `seen[${i}] = f32(given${path}); made${path} = ${scalar}(${n});`).join('\n')}
      }`;
    const packer = load(code, { level: 0 }).structs[root];
    const packed = new Uint8Array(packer.pack(value));
    const given = new Uint8Array(Math.ceil(packed.length / 4) * 4);
    given.set(packed);
    const buffers = [given, new Float32Array(leaves.length), new Uint8Array(given.length)];
    const [, seen, made] = await runCompute(device, { code, buffers: buffers.map((data) => ({ data })) });
    expect([...new Float32Array(seen.buffer)], code).toEqual(leaves.map(([, , n]) => n));
    // The least size of a binding can leave room for more elements than were given.
    const unpacked = packer.unpack(made);
    const last = Object.keys(value).at(-1);
    if (packer.sizeFor) unpacked[last].length = value[last].length;
    expect(unpacked, code).toEqual(value);
  }
});
