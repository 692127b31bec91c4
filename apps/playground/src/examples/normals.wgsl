// Press Differentiate to fill in `field_backward`, and then
// draw the shader under Run: the gradient is its normal.
fn field(p: vec3f) -> f32 {
  return length(p) - 0.8 + 0.03 * sin(12 * p.x) * sin(12 * p.y);
}

struct Gradient { p: vec3f }

// A placeholder, so that the shader is valid as it stands.
fn field_backward(p: vec3f, seed: f32) -> Gradient {
  return Gradient();
}

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
  var p = vec3f(2 * uv - 1, 1);
  for (var step = 0; step < 24; step++) {
    p.z -= field(p);
  }
  if field(p) > 0.01 {
    discard;
  }
  return vec4f(0.5 + 0.5 * field_backward(p, 1).p, 1);
}
