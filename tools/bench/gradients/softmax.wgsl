struct Sizes { rows: u32, columns: u32 }
@group(0) @binding(0) var<storage> logits: array<f32>;
@group(0) @binding(1) var<storage, read_write> out: array<f32>;
@group(0) @binding(2) var<uniform> sizes: Sizes;

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  if id.x >= sizes.rows { return; }
  let row = id.x * sizes.columns;
  var most = -3e38;
  for (var j = 0u; j < sizes.columns; j++) { most = max(most, logits[row + j]); }
  var sum = 0.0;
  for (var j = 0u; j < sizes.columns; j++) { sum += exp(logits[row + j] - most); }
  for (var j = 0u; j < sizes.columns; j++) { out[row + j] = exp(logits[row + j] - most) / sum; }
}
