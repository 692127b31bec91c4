// Fractal value noise: small helpers, called from short loops with constant bounds.
@group(0) @binding(0) var<storage, read_write> heights: array<f32>;

const OCTAVES = 6;

fn hash(cell: vec2u) -> f32 {
  var bits = cell.x * 0x9e3779b1u + cell.y;
  for (var round = 0; round < 3; round++) {
    bits = (bits ^ (bits >> 15u)) * 0x2c1b3c6du;
  }
  return f32(bits / 256u) / 16777216.0;
}

fn noise(at: vec2f) -> f32 {
  let within = smoothstep(vec2f(0.0), vec2f(1.0), fract(at));
  var corners: array<f32, 4>;
  for (var corner = 0u; corner < 4u; corner++) {
    corners[corner] = hash(vec2u(at) + vec2u(corner % 2u, corner / 2u));
  }
  return mix(mix(corners[0], corners[1], within.x), mix(corners[2], corners[3], within.x), within.y);
}

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  var height = 0.0;
  var amplitude = 0.5;
  var frequency = 1.0 / 64.0;
  for (var octave = 0; octave < OCTAVES; octave++) {
    height += amplitude * noise(vec2f(id.xy) * frequency);
    amplitude *= 0.5;
    frequency *= 2.0;
  }
  heights[id.y * 256u + id.x] = height;
}
