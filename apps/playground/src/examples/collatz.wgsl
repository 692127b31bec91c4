// All lanes go round the outer loop together. They leave
// the inner one at different times, so `terms` diverges,
// though `steps` is uniform inside that loop.
@group(0) @binding(0) var<uniform> rounds: u32;
@group(0) @binding(1) var<storage, read_write> out: array<u32>;

@compute @workgroup_size(64)
fn main(@builtin(local_invocation_index) lane: u32) {
  for (var round = 0u; round < rounds; round++) {
    var n = round * 64 + lane + 1;
    var steps = 0u;
    while n != 1 {
      if n % 2 == 0 {
        n /= 2;
      } else {
        n = 3 * n + 1;
      }
      steps++;
    }
    let terms = steps + 1;
    out[round * 64 + lane] = terms;
  }
}
