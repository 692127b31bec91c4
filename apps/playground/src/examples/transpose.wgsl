// This transpose has a race and a bank conflict.
// Press Start under Faults for the first, and under
// Profile for the second.
@group(0) @binding(0)
var<storage> matrix: array<f32, 4096>;
@group(0) @binding(1)
var<storage, read_write> flipped: array<f32, 4096>;

var<workgroup> tile: array<array<f32, 16>, 16>;

@compute @workgroup_size(16, 16)
fn main(
  @builtin(workgroup_id) group: vec3u,
  @builtin(local_invocation_id) local: vec3u,
) {
  let corner = group.xy * 16;
  if any(corner >= vec2(64)) {
    return;
  }
  let old = corner + local.xy;
  tile[local.y][local.x] = matrix[old.y * 64 + old.x];
  // workgroupBarrier();
  let to = corner.yx + local.xy;
  flipped[to.y * 64 + to.x] = tile[local.x][local.y];
}
