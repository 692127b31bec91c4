// `camera` is computed early and used last, so it holds 16
// registers through the loop and every call in it.
// Move it down to the `return`, and watch the peak fall.
@group(0) @binding(0) var<uniform> viewProjection: mat4x4f;
@group(0) @binding(1) var<uniform> jitter: mat4x4f;
@group(0) @binding(2) var<storage> bones: array<mat4x4f>;

fn posed(point: vec4f, bone: u32) -> vec4f {
  let transform = bones[bone];
  return transform * point;
}

@vertex
fn main(
  @location(0) position: vec4f,
  @location(1) joints: vec4u,
  @location(2) weights: vec4f,
) -> @builtin(position) vec4f {
  let camera = viewProjection + jitter;
  var sum = vec4f();
  for (var i = 0; i < 4; i++) {
    if weights[i] > 0 {
      sum += weights[i] * posed(position, joints[i]);
    }
  }
  return camera * sum;
}
