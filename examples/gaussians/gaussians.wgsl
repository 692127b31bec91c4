// `shape` is the upper triangle of the matrix that makes the Gaussian round.
struct Gaussian { centre: vec2f, shape: vec3f, colour: vec3f }

override side: u32;

@group(0) @binding(0) var<storage> gaussians: array<Gaussian>;
@group(0) @binding(1) var<storage> image: array<vec4f>;
@group(0) @binding(2) var<storage, read_write> errors: array<f32>;

fn colour_at(place: vec2f) -> vec3f {
  var sum = vec3f();
  for (var i = 0u; i < arrayLength(&gaussians); i++) {
    let gaussian = gaussians[i];
    let offset = 8 * (place - gaussian.centre);
    let u = vec2f(dot(gaussian.shape.xy, offset), gaussian.shape.z * offset.y);
    let spread = dot(u, u);
    if spread > 16 { continue; }
    sum += gaussian.colour * exp(-0.5 * spread);
  }
  return sum;
}

// The loss is the sum of `errors`.
@compute @workgroup_size(8, 8)
fn compare(@builtin(global_invocation_id) id: vec3u) {
  if id.x >= side || id.y >= side { return; }
  let pixel = id.y * side + id.x;
  let miss = colour_at((vec2f(id.xy) + 0.5) / f32(side)) - image[pixel].rgb;
  errors[pixel] = dot(miss, miss) / f32(side * side);
}
