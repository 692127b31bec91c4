import { generateBindings } from '@lanewise/bindings';
import { ms, printTable, type Section, times } from '../section.js';
import { race } from '../timing.js';

const SHADER = `
struct Params { time: f32, frame: u32, size: vec2f }
struct Camera { view: mat4x4f, projection: mat4x4f, eye: vec3f, exposure: f32 }
struct Light { position: vec3f, range: f32, colour: vec4f, kind: u32 }
struct Lights { count: u32, lights: array<Light, 16> }
struct Particles { lights: array<Light, 10000> }
struct Weights { weights: array<f32, 4096> }`;

const light = (i: number): object => ({
  position: [i, 0.5, 2],
  range: i,
  colour: [1, 0.5, 0.25, 1],
  kind: i & 3,
});
const lights = (length: number): object[] => Array.from({ length }, (_, i) => light(i));
const matrix = (): Float32Array => Float32Array.from({ length: 16 }, (_, i) => i / 4);

/** Each struct's value, and how often it is packed in one timing. */
const CASES: Record<string, [value: object, repeats: number]> = {
  Params: [{ time: 1.5, frame: 7, size: [640.5, 480] }, 20_000],
  Camera: [{ view: matrix(), projection: matrix(), eye: [1.5, 2, 3], exposure: 1 }, 20_000],
  Lights: [{ count: 16, lights: lights(16) }, 1000],
  Particles: [{ lights: lights(10_000) }, 2],
  Weights: [{ weights: Array.from({ length: 4096 }, (_, i) => i / 3) }, 2000],
};

export const packers: Section = {
  summary: "packing structs with the generated bindings, beside webgpu-utils' views",
  async run(settings) {
    // webgpu-utils names these globals, which Node 20 lacks. No struct here has an f16 or a stage.
    for (const name of ['Float16Array', 'GPUShaderStage'])
      if (!(name in globalThis)) Object.assign(globalThis, { [name]: class {} });
    const { makeShaderDataDefinitions, makeStructuredView } = await import('webgpu-utils');
    const { structs } = await import(
      `data:text/javascript,${encodeURIComponent(generateBindings(SHADER).javascript)}`
    );
    const definitions = makeShaderDataDefinitions(SHADER).structs;
    const rows: string[][] = [];
    for (const [name, [value, repeats]] of Object.entries(CASES)) {
      const { pack, size } = structs[name];
      const [view, into] = [makeStructuredView(definitions[name]), new ArrayBuffer(size)];
      view.set(value);
      if (!Buffer.from(view.arrayBuffer).equals(Buffer.from(pack(value)))) throw new Error(`${name} differs`);
      const repeat = (work: () => unknown) => (): void => {
        for (let i = 0; i < repeats; i++) work();
      };
      const time = await race(settings, {
        ours: repeat(() => pack(value, into)),
        theirs: repeat(() => view.set(value)),
        oursNew: repeat(() => pack(value)),
        theirsNew: repeat(() => makeStructuredView(definitions[name]).set(value)),
      });
      const pair = (ours: number, theirs: number): string[] => [
        ...[ours, theirs].map((total) => ms((total * 1000) / repeats)),
        times(theirs / ours),
      ];
      rows.push([name, `${size}`, ...pair(time.ours, time.theirs), ...pair(time.oursNew, time.theirsNew)]);
    }
    const peer = ['webgpu-utils, µs', 'Ratio'];
    printTable(
      'Packing a struct',
      ['Struct', 'Bytes', 'Into a buffer, µs', ...peer, 'New buffer, µs', ...peer],
      rows,
    );
  },
};
