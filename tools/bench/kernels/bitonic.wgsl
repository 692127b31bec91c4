// Bitonic sort of each block of 128 keys: an inner loop whose count depends on the outer, and a barrier in each step.
@group(0) @binding(0) var<storage, read> keys: array<u32>;
@group(0) @binding(1) var<storage, read_write> sorted: array<u32>;

const BLOCK = 128u;
var<workgroup> block: array<u32, BLOCK>;

@compute @workgroup_size(BLOCK)
fn main(@builtin(local_invocation_index) thread: u32, @builtin(global_invocation_id) id: vec3u) {
  block[thread] = keys[id.x];
  workgroupBarrier();
  for (var run = 2u; run <= BLOCK; run <<= 1u) {
    for (var gap = run >> 1u; gap > 0u; gap >>= 1u) {
      let partner = thread ^ gap;
      if (partner > thread) {
        let mine = block[thread];
        let theirs = block[partner];
        if ((mine > theirs) == ((thread & run) == 0u)) {
          block[thread] = theirs;
          block[partner] = mine;
        }
      }
      workgroupBarrier();
    }
  }
  sorted[id.x] = block[thread];
}
