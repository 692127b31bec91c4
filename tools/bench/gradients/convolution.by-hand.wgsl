@group(1) @binding(0) var<storage, read_write> d_image: array<f32>;
@group(1) @binding(1) var<storage, read_write> d_weights: array<f32>;
@group(1) @binding(2) var<storage> d_out: array<f32>;

@compute @workgroup_size(8, 8)
fn by_image(@builtin(global_invocation_id) id: vec3u) {
  let c = i32(id.x);
  let sx = i32(id.y);
  let sy = i32(id.z);
  if c >= sizes.inputs || sx >= sizes.width || sy >= sizes.height { return; }
  var sum = 0.0;
  for (var dy = 0; dy < 3; dy++) {
    for (var dx = 0; dx < 3; dx++) {
      let y = sy - dy + 1;
      let x = sx - dx + 1;
      if y < 0 || y >= sizes.height || x < 0 || x >= sizes.width { continue; }
      for (var o = 0; o < sizes.outputs; o++) {
        sum += d_out[(y * sizes.width + x) * sizes.outputs + o] * weights[((dy * 3 + dx) * sizes.inputs + c) * sizes.outputs + o];
      }
    }
  }
  d_image[(sy * sizes.width + sx) * sizes.inputs + c] += sum;
}

@compute @workgroup_size(8, 8)
fn by_weights(@builtin(global_invocation_id) id: vec3u) {
  let o = i32(id.x);
  let c = i32(id.y);
  let dy = i32(id.z) / 3 - 1;
  let dx = i32(id.z) % 3 - 1;
  if o >= sizes.outputs || c >= sizes.inputs { return; }
  var sum = 0.0;
  for (var y = max(0, -dy); y < sizes.height - max(0, dy); y++) {
    for (var x = max(0, -dx); x < sizes.width - max(0, dx); x++) {
      sum += image[((y + dy) * sizes.width + x + dx) * sizes.inputs + c] * d_out[(y * sizes.width + x) * sizes.outputs + o];
    }
  }
  d_weights[(i32(id.z) * sizes.inputs + c) * sizes.outputs + o] += sum;
}
