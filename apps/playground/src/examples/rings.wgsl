// Both versions are drawn over a square, in which each
// float input runs from 0 to 1, and every pixel is compared.
fn palette(t: f32) -> vec3f {
  let phase = vec3f(0.26, 0.42, 0.56);
  return 0.5 + 0.5 * cos(6.2832 * (t + phase));
}

fn ripple(point: vec2f, centre: vec2f) -> f32 {
  let radius = distance(point, centre);
  return sin(radius * 48.0) / (1.0 + 6.0 * radius);
}

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
  var height = 0.0;
  for (var drop = 0; drop < 3; drop++) {
    let angle = f32(drop) * 2.0944;
    let centre = 0.5 + 0.22 * vec2f(sin(angle), cos(angle));
    height += ripple(uv, centre);
  }
  return vec4f(palette(0.2 * height + 0.15), 1.0);
}
