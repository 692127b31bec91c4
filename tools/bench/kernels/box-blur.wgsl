// Box blur whose radius is a uniform, and is small: nested loops that look long and are not.
struct Image { width: i32, height: i32, radius: i32 }

@group(0) @binding(0) var<storage, read> source: array<f32>;
@group(0) @binding(1) var<storage, read_write> blurred: array<f32>;
@group(0) @binding(2) var<uniform> image: Image;

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let side = 2 * image.radius + 1;
  var sum = 0.0;
  for (var row = 0; row < side; row++) {
    let y = clamp(i32(id.y) + row - image.radius, 0, image.height - 1);
    for (var column = 0; column < side; column++) {
      let x = clamp(i32(id.x) + column - image.radius, 0, image.width - 1);
      sum += source[y * image.width + x];
    }
  }
  blurred[i32(id.y) * image.width + i32(id.x)] = sum / f32(side * side);
}
