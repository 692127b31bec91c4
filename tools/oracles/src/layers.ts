/** The shape of one layer of an image network, written out as shader generators write it. */
export interface LayerShape {
  /** Inputs of four channels each. */
  readonly planes: number;
  /** The side of the filter. */
  readonly side?: number;
  /** How many vectors it computes. */
  readonly outputs?: number;
  /** Whether each texel is used a second time, negated, after all the others. */
  readonly mirrored?: boolean;
  /** Matrices with `+=`; one expression of dot products; or a vector of weights for each term, from a uniform buffer. */
  readonly style?: 'matrices' | 'dots' | 'uniforms';
  readonly input?: 'textures' | 'buffer';
}

/** A convolution in which each texel is used several times, far apart, so that a driver holds them all. */
export function imageLayer(shape: LayerShape): string {
  const { planes, side = 3, outputs = 1, mirrored = true, style = 'matrices', input = 'textures' } = shape;
  let seed = 1;
  const weights = (count: number): string =>
    Array.from({ length: count }, () => {
      seed = (seed * 48_271) % 2_147_483_647;
      return ((seed % 601) / 1000 - 0.3005).toFixed(4);
    }).join(', ');
  const range = (count: number): number[] => [...Array(count).keys()];
  const taps = (mirrored ? [1, -1] : [1]).flatMap((sign) =>
    range(planes * side * side).map((index) => {
      const plane = Math.floor(index / (side * side));
      const [x, y] = [Math.floor(index / side) % side, index % side].map((offset) => offset - (side >> 1));
      return `tap(${input === 'textures' ? `plane${plane}` : plane}, p + vec2(${x}, ${y}), ${sign})`;
    }),
  );
  const sums = range(outputs).map((output) => {
    const name = `sum${output}`;
    if (style === 'dots') {
      const rows = range(taps.length / side).map((row) => taps.slice(row * side, (row + 1) * side));
      const terms = rows.map(
        (row) => `(${row.map((tap) => `dot(vec4f(${weights(4)}), ${tap})`).join(' - ')})`,
      );
      return `  let ${name} = vec4f(${terms.join('\n    + ')});`;
    }
    const factor = (index: number): string =>
      style === 'matrices' ? `mat4x4f(${weights(16)})` : `weights[${output * taps.length + index}]`;
    return [
      `  var ${name} = vec4f();`,
      ...taps.map((tap, index) => `  ${name} += ${factor(index)} * ${tap};`),
    ].join('\n');
  });
  const inputs =
    input === 'textures'
      ? range(planes).map((plane) => `@group(0) @binding(${plane + 2}) var plane${plane}: texture_2d<f32>;`)
      : ['@group(0) @binding(2) var<storage> planes: array<vec4f>;'];
  const [plane, texel] =
    input === 'textures'
      ? ['texture_2d<f32>', 'textureLoad(plane, at, 0)']
      : ['i32', `planes[((at.y & 15) * 16 + (at.x & 15)) * ${planes} + plane]`];
  return `@group(0) @binding(0) var<storage, read_write> next: array<vec4f>;
@group(0) @binding(1) var<uniform> weights: array<vec4f, ${outputs * taps.length}>;
${inputs.join('\n')}
fn tap(plane: ${plane}, at: vec2i, sign: f32) -> vec4f { return max(sign * ${texel}, vec4f()); }
@compute @workgroup_size(8, 8) fn main(@builtin(global_invocation_id) id: vec3u) {
  let p = vec2i(id.xy);
${sums.join('\n')}
${range(outputs)
  .map((output) => `  next[(id.y * 8 + id.x) * ${outputs} + ${output}] = sum${output};`)
  .join('\n')}
}
`;
}
