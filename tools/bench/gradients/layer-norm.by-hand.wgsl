@group(1) @binding(0) var<storage, read_write> d_x: array<f32>;
@group(1) @binding(1) var<storage, read_write> d_gain: array<f32>;
@group(1) @binding(2) var<storage, read_write> d_bias: array<f32>;
@group(1) @binding(3) var<storage> d_out: array<f32>;
@group(1) @binding(4) var<storage, read_write> scratch: array<vec2f>;

@compute @workgroup_size(64)
fn by_x(@builtin(global_invocation_id) id: vec3u) {
  if id.x >= sizes.rows { return; }
  let row = id.x * sizes.columns;
  let m = moments(row);
  scratch[id.x] = m;
  var means = vec2f();
  for (var j = 0u; j < sizes.columns; j++) {
    means += d_out[row + j] * gain[j] * vec2f(1, (x[row + j] - m.x) * m.y);
  }
  means /= f32(sizes.columns);
  for (var j = 0u; j < sizes.columns; j++) {
    d_x[row + j] += m.y * (d_out[row + j] * gain[j] - means.x - (x[row + j] - m.x) * m.y * means.y);
  }
}

@compute @workgroup_size(64)
fn by_parameters(@builtin(global_invocation_id) id: vec3u) {
  if id.x >= sizes.columns { return; }
  var sums = vec2f();
  for (var i = 0u; i < sizes.rows; i++) {
    let at = i * sizes.columns + id.x;
    let m = scratch[i];
    sums += d_out[at] * vec2f((x[at] - m.x) * m.y, 1);
  }
  d_gain[id.x] += sums.x;
  d_bias[id.x] += sums.y;
}
