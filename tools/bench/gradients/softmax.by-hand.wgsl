@group(1) @binding(0) var<storage, read_write> d_logits: array<f32>;
@group(1) @binding(1) var<storage> d_out: array<f32>;

// It reads what the forward kernel left in `out`.
@compute @workgroup_size(64)
fn by_logits(@builtin(global_invocation_id) id: vec3u) {
  if id.x >= sizes.rows { return; }
  let row = id.x * sizes.columns;
  var mean = 0.0;
  for (var j = 0u; j < sizes.columns; j++) { mean += out[row + j] * d_out[row + j]; }
  for (var j = 0u; j < sizes.columns; j++) { d_logits[row + j] += out[row + j] * (d_out[row + j] - mean); }
}
