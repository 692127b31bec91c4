// Blends 2D Gaussians front to back. `shape` is the upper triangle of a matrix that makes one round.
struct Splat { centre: vec2f, opacity: f32, shape: vec3f, colour: vec3f }
@group(0) @binding(0) var<storage> splats: array<Splat>;
@group(0) @binding(1) var<storage, read_write> out: array<vec4f>;
@group(0) @binding(2) var<uniform> side: u32;

const FAINT = 1.0 / 255;

fn place(id: vec3u) -> vec2f { return (vec2f(id.xy) + 0.5) / f32(side) * 2 - 1; }
fn rounded(splat: Splat, offset: vec2f) -> vec2f {
  return 6 * vec2f((1.5 + splat.shape.x) * offset.x + splat.shape.y * offset.y, (1.5 + splat.shape.z) * offset.y);
}

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  if id.x >= side || id.y >= side { return; }
  var colour = vec3f();
  var through = 1.0;
  for (var i = 0u; i < arrayLength(&splats); i++) {
    let splat = splats[i];
    let u = rounded(splat, place(id) - splat.centre);
    let alpha = (0.5 + 0.4 * splat.opacity) * exp(-0.5 * dot(u, u)) - FAINT;
    if alpha <= 0 { continue; }
    colour += through * alpha * splat.colour;
    through *= 1 - alpha;
  }
  out[id.y * side + id.x] = vec4f(colour, through);
}
