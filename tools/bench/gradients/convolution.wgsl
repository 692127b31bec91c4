// A 3 x 3 convolution with zero padding. The image is height x width x inputs, the filter 3 x 3 x inputs x outputs.
struct Sizes { height: i32, width: i32, inputs: i32, outputs: i32 }
@group(0) @binding(0) var<storage> image: array<f32>;
@group(0) @binding(1) var<storage> weights: array<f32>;
@group(0) @binding(2) var<storage, read_write> out: array<f32>;
@group(0) @binding(3) var<uniform> sizes: Sizes;

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let o = i32(id.x);
  let x = i32(id.y);
  let y = i32(id.z);
  if o >= sizes.outputs || x >= sizes.width || y >= sizes.height { return; }
  var sum = 0.0;
  for (var dy = 0; dy < 3; dy++) {
    for (var dx = 0; dx < 3; dx++) {
      let sy = y + dy - 1;
      let sx = x + dx - 1;
      if sy < 0 || sy >= sizes.height || sx < 0 || sx >= sizes.width { continue; }
      for (var c = 0; c < sizes.inputs; c++) {
        sum += image[(sy * sizes.width + sx) * sizes.inputs + c] * weights[((dy * 3 + dx) * sizes.inputs + c) * sizes.outputs + o];
      }
    }
  }
  out[(y * sizes.width + x) * sizes.outputs + o] = sum;
}
