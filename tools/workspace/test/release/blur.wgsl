// A blur pass as an engine assembles one: shared helpers, feature switches and a temporary for every node.
const USE_VIGNETTE = false;
const TAPS = 5;

struct Params { direction: vec2<f32>, strength: f32 }

@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var image: texture_2d<f32>;
@group(0) @binding(2) var imageSampler: sampler;

var<private> uv: vec2<f32>;
var<private> output: vec4<f32>;

fn luminance(colour: vec3<f32>) -> f32 {
  return dot(colour, vec3<f32>(0.2126, 0.7152, 0.0722));
}

fn tap(offset: f32) -> vec4<f32> {
  var coords: vec2<f32> = uv + params.direction * vec2<f32>(offset, offset);
  return textureSample(image, imageSampler, vec2<f32>(coords.x, coords.y));
}

@fragment
fn main(@location(0) inputUv: vec2<f32>) -> @location(0) vec4<f32> {
  uv = inputUv;
  var sum: vec4<f32> = vec4<f32>(0.0, 0.0, 0.0, 0.0);
  var weight: f32 = 1.0 / f32(TAPS);
  for (var i: i32 = 0; i < TAPS; i = i + 1) {
    var node0: f32 = f32(i - (TAPS / 2));
    var node1: vec4<f32> = tap(node0 * params.strength);
    sum = sum + node1 * vec4<f32>(weight);
  }
  output = sum;
  if (USE_VIGNETTE) {
    output = output * (1.0 - distance(uv, vec2<f32>(0.5)) * luminance(output.xyz));
  }
  return output;
}
