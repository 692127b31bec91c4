enable f16;

struct Params { count: u32, @align(16) weights: vec4f }
struct Totals { sum: atomic<u32>, values: array<u32> }
alias Pair = array<u32, 2>;

const STEPS = 3;
const TABLE = array(3u, 5u, 7u, 11u);
@id(7) override gain: u32 = 2;
override lanes = 4u;

@group(0) @binding(0) var<storage, read_write> totals: Totals;
@group(0) @binding(1) var<uniform> params: Params;
@group(0) @binding(2) var<storage, read_write> halves: array<f16>;
@group(1) @binding(0) var image: texture_2d<f32>;
@group(1) @binding(1) var filtering: sampler;
var<workgroup> tile: array<u32, lanes * 2>;
var<private> calls: u32;

fn bump(pair: ptr<function, Pair>, by: u32) -> u32 {
  calls++;
  (*pair)[by % 2] += by;
  return (*pair)[0];
}

@compute @workgroup_size(lanes)
fn main(@builtin(local_invocation_index) lane: u32) {
  tile[lane] = totals.values[lane] * gain;
  workgroupBarrier();
  var pair: Pair;
  var x = tile[lanes - 1 - lane];
  for (var i = 0; i < STEPS; i++) { x += TABLE[i]; }
  loop {
    switch x % 4 {
      case 0, 1: { x += bump(&pair, x); }
      case 2: { continue; }
      default: { break; }
    }
    continuing {
      x++;
      break if x > params.count || calls > 4;
    }
  }
  atomicAdd(&totals.sum, x);
  totals.values[lane] = x;
  halves[lane] = f16(dot(params.weights.zyx, vec3f(f32(lane))));
}

struct Varyings {
  @builtin(position) @invariant position: vec4f,
  @location(0) @interpolate(linear, centroid) uv: vec2f,
  @location(1) @interpolate(flat) index: u32,
}

@vertex fn place(@builtin(vertex_index) index: u32, @location(0) corner: vec2f) -> Varyings {
  return Varyings(mat4x4f(params.weights, vec4f(0, 1, 0, 0), vec4f(), vec4f(1)) * vec4f(corner, 0, 1), corner, index);
}

@diagnostic(off, derivative_uniformity)
@fragment fn shade(in: Varyings) -> @location(0) vec4f {
  if in.index == 2 { discard; }
  if in.uv.x > 0.5 && in.uv.y > 0.5 { return textureSample(image, filtering, in.uv, vec2(1, -1)); }
  return vec4f(modf(in.uv.x).fract, dpdx(in.uv), 1);
}
