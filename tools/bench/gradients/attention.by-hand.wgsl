@group(1) @binding(0) var<storage, read_write> d_q: array<f32>;
@group(1) @binding(1) var<storage, read_write> d_k: array<f32>;
@group(1) @binding(2) var<storage, read_write> d_v: array<f32>;
@group(1) @binding(3) var<storage> d_out: array<f32>;
// For each query: the logarithm of its softmax's divisor, and its output times that one's gradient.
@group(1) @binding(4) var<storage, read_write> scratch: array<vec2f>;

fn by_weight(i: u32, j: u32) -> f32 {
  var sum = 0.0;
  for (var d = 0u; d < DEPTH; d++) { sum += d_out[i * DEPTH + d] * v[j * DEPTH + d]; }
  return sum;
}

@compute @workgroup_size(64)
fn by_queries(@builtin(global_invocation_id) id: vec3u) {
  let i = id.x;
  if i >= tokens { return; }
  var most = -3e38;
  var sum = 0.0;
  for (var j = 0u; j < tokens; j++) {
    let s = score(i, j);
    let next = max(most, s);
    sum = sum * exp(most - next) + exp(s - next);
    most = next;
  }
  var row = vec2f(most + log(sum), 0);
  for (var d = 0u; d < DEPTH; d++) { row.y += d_out[i * DEPTH + d] * out[i * DEPTH + d]; }
  scratch[i] = row;
  var by_q: array<f32, DEPTH>;
  for (var j = 0u; j < tokens; j++) {
    let by_score = exp(score(i, j) - row.x) * (by_weight(i, j) - row.y) * inverseSqrt(f32(DEPTH));
    for (var d = 0u; d < DEPTH; d++) { by_q[d] += by_score * k[j * DEPTH + d]; }
  }
  for (var d = 0u; d < DEPTH; d++) { d_q[i * DEPTH + d] += by_q[d]; }
}

@compute @workgroup_size(64)
fn by_keys(@builtin(global_invocation_id) id: vec3u) {
  let j = id.x;
  if j >= tokens { return; }
  var by_k: array<f32, DEPTH>;
  var by_v: array<f32, DEPTH>;
  for (var i = 0u; i < tokens; i++) {
    let row = scratch[i];
    let weight = exp(score(i, j) - row.x);
    let by_score = weight * (by_weight(i, j) - row.y) * inverseSqrt(f32(DEPTH));
    for (var d = 0u; d < DEPTH; d++) {
      by_k[d] += by_score * q[i * DEPTH + d];
      by_v[d] += weight * d_out[i * DEPTH + d];
    }
  }
  for (var d = 0u; d < DEPTH; d++) {
    d_k[j * DEPTH + d] += by_k[d];
    d_v[j * DEPTH + d] += by_v[d];
  }
}
