// A material as a node editor emits it: feature switches,
// private variables and a temporary for every node.
const USE_FOG = false;

struct Light { direction: vec3f, colour: vec3f }
@group(0) @binding(0) var<uniform> light: Light;

var<private> normal: vec3f;
var<private> colour: vec3f;

fn lambert() -> f32 {
  var node0: f32 = dot(normal, light.direction);
  var node1: f32 = max(node0, 0.0);
  return node1 * 1.0;
}

fn fog(depth: f32) {
  colour = mix(colour, vec3f(0.7), 1.0 - exp(-depth));
}

@fragment
fn main(@location(0) n: vec3f, @location(1) albedo: vec4f)
    -> @location(0) vec4f {
  normal = normalize(n);
  var node2 = vec3f(albedo.x, albedo.y, albedo.z);
  var node3: f32 = lambert();
  colour = node2 * light.colour * vec3f(node3);
  if albedo.w < 0.5 {
    discard;
  }
  if USE_FOG {
    fog(n.z);
  }
  return vec4f(colour.x, colour.y, colour.z, 1.0);
}
