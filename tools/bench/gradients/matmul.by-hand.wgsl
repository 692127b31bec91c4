@group(1) @binding(0) var<storage, read_write> d_a: array<f32>;
@group(1) @binding(1) var<storage, read_write> d_b: array<f32>;
@group(1) @binding(2) var<storage> d_out: array<f32>;

@compute @workgroup_size(8, 8)
fn by_a(@builtin(global_invocation_id) id: vec3u) {
  if id.y >= sizes.m || id.x >= sizes.k { return; }
  var sum = 0.0;
  for (var n = 0u; n < sizes.n; n++) { sum += d_out[id.y * sizes.n + n] * b[id.x * sizes.n + n]; }
  d_a[id.y * sizes.k + id.x] += sum;
}

@compute @workgroup_size(8, 8)
fn by_b(@builtin(global_invocation_id) id: vec3u) {
  if id.y >= sizes.k || id.x >= sizes.n { return; }
  var sum = 0.0;
  for (var m = 0u; m < sizes.m; m++) { sum += a[m * sizes.k + id.y] * d_out[m * sizes.n + id.x]; }
  d_b[id.y * sizes.n + id.x] += sum;
}
