// Choose a pass to see what it does to the IR. Switch off
// `inline` or `gvn`, and look at the output again.
const EXPOSURE = 2.0;

fn luminance(colour: vec3f) -> f32 {
  return dot(colour, vec3f(0.2126, 0.7152, 0.0722));
}

fn reinhard(value: f32, white: f32) -> f32 {
  let boost = 1.0 + value / (white * white);
  return value * boost / (1.0 + value);
}

@fragment
fn main(@location(0) radiance: vec3f) -> @location(0) vec4f {
  var colour = radiance * EXPOSURE;
  var unused = sqrt(colour);
  var scale = reinhard(luminance(colour), 4.0);
  scale /= luminance(colour);
  if scale > 1.0 {
    scale = 1.0;
  }
  return vec4f(colour * scale, 1.0);
}
