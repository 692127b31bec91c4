struct Sizes { rows: u32, columns: u32 }
@group(0) @binding(0) var<storage> x: array<f32>;
@group(0) @binding(1) var<storage> gain: array<f32>;
@group(0) @binding(2) var<storage> bias: array<f32>;
@group(0) @binding(3) var<storage, read_write> out: array<f32>;
@group(0) @binding(4) var<uniform> sizes: Sizes;

// The mean of a row, and one over its deviation.
fn moments(row: u32) -> vec2f {
  var mean = 0.0;
  for (var j = 0u; j < sizes.columns; j++) { mean += x[row + j]; }
  mean /= f32(sizes.columns);
  var spread = 0.0;
  for (var j = 0u; j < sizes.columns; j++) {
    let centred = x[row + j] - mean;
    spread += centred * centred;
  }
  return vec2f(mean, inverseSqrt(spread / f32(sizes.columns) + 1e-5));
}

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  if id.x >= sizes.rows { return; }
  let row = id.x * sizes.columns;
  let m = moments(row);
  for (var j = 0u; j < sizes.columns; j++) { out[row + j] = (x[row + j] - m.x) * m.y * gain[j] + bias[j]; }
}
