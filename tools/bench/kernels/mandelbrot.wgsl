// Escape-time fractal: a long loop with a divergent exit, which unrolling could easily slow.
struct View { origin: vec2f, scale: f32, limit: f32 }

@group(0) @binding(0) var<storage, read_write> counts: array<u32>;
@group(0) @binding(1) var<uniform> view: View;

fn square(z: vec2f) -> vec2f {
  return vec2f(z.x * z.x - z.y * z.y, 2.0 * z.x * z.y);
}

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) groups: vec3u) {
  let c = view.origin + vec2f(id.xy) * view.scale;
  var z = vec2f();
  var steps = 0u;
  while (steps < 128u) {
    if (dot(z, z) > view.limit) {
      break;
    }
    z = square(z) + c;
    steps++;
  }
  counts[id.y * groups.x * 8u + id.x] = steps;
}
