// 3×3 median filter: a private array, filled and sorted by small nested loops.
@group(0) @binding(0) var<storage, read> source: array<f32>;
@group(0) @binding(1) var<storage, read_write> filtered: array<f32>;
@group(0) @binding(2) var<uniform> size: vec2i;

fn pixel(at: vec2i) -> f32 {
  let inside = clamp(at, vec2i(0), size - 1);
  return source[inside.y * size.x + inside.x];
}

fn order(window: ptr<function, array<f32, 9>>, i: i32) {
  let low = min((*window)[i], (*window)[i + 1]);
  (*window)[i + 1] = max((*window)[i], (*window)[i + 1]);
  (*window)[i] = low;
}

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let centre = vec2i(id.xy);
  var window: array<f32, 9>;
  for (var dy = -1; dy <= 1; dy++) {
    for (var dx = -1; dx <= 1; dx++) {
      window[(dy + 1) * 3 + dx + 1] = pixel(centre + vec2i(dx, dy));
    }
  }
  for (var settled = 0; settled < 5; settled++) {
    for (var i = 0; i < 8 - settled; i++) {
      order(&window, i);
    }
  }
  filtered[centre.y * size.x + centre.x] = window[4];
}
