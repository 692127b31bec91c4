// Every invocation must reach a barrier. The numbers show
// how `lane` comes to decide which of them do.
// To fix it, move the barrier below the `if`.
@group(0) @binding(0)
var<storage, read_write> sums: array<f32>;
var<workgroup> tile: array<f32, 64>;

@compute @workgroup_size(64)
fn main(@builtin(local_invocation_index) lane: u32) {
  let row = lane / 8;

  let isEven = row % 2 == 0;

  if isEven {
    tile[lane] = sums[lane];
    workgroupBarrier();
  }
  sums[lane] = tile[63 - lane];
}
