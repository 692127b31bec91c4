// Both stages of a pipeline. The fragment stage never reads the fog, and the tint is always the same.
struct Varyings {
  @builtin(position) position: vec4f,
  @location(0) normal: vec3f,
  @location(1) fog: f32,
  @location(2) tint: vec3f,
}

@group(0) @binding(0) var<uniform> camera: mat4x4f;

@vertex
fn place(@location(0) position: vec3f, @location(1) normal: vec3f) -> Varyings {
  let seen = camera * vec4f(position, 1);
  return Varyings(seen, normal, exp(-0.1 * seen.w), vec3f(1, 0.8, 0.6));
}

@fragment
fn shade(in: Varyings) -> @location(0) vec4f {
  return vec4f(in.tint * max(normalize(in.normal).y, 0), 1);
}
