// One head. Each invocation takes one query.
const DEPTH = 16u;
@group(0) @binding(0) var<storage> q: array<f32>;
@group(0) @binding(1) var<storage> k: array<f32>;
@group(0) @binding(2) var<storage> v: array<f32>;
@group(0) @binding(3) var<storage, read_write> out: array<f32>;
@group(0) @binding(4) var<uniform> tokens: u32;

fn score(i: u32, j: u32) -> f32 {
  var sum = 0.0;
  for (var d = 0u; d < DEPTH; d++) { sum += q[i * DEPTH + d] * k[j * DEPTH + d]; }
  return sum * inverseSqrt(f32(DEPTH));
}

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let i = id.x;
  if i >= tokens { return; }
  var most = -3e38;
  for (var j = 0u; j < tokens; j++) { most = max(most, score(i, j)); }
  var sum = 0.0;
  var mixed: array<f32, DEPTH>;
  for (var j = 0u; j < tokens; j++) {
    let weight = exp(score(i, j) - most);
    sum += weight;
    for (var d = 0u; d < DEPTH; d++) { mixed[d] += weight * v[j * DEPTH + d]; }
  }
  for (var d = 0u; d < DEPTH; d++) { out[i * DEPTH + d] = mixed[d] / sum; }
}
