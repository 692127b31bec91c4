// Work-efficient prefix sum of each block of 256 values, with a barrier at every level of the tree.
@group(0) @binding(0) var<storage, read> values: array<u32>;
@group(0) @binding(1) var<storage, read_write> sums: array<u32>;

const THREADS = 128u;
const BLOCK = 2u * THREADS;
var<workgroup> tree: array<u32, BLOCK>;

@compute @workgroup_size(THREADS)
fn main(@builtin(local_invocation_index) thread: u32, @builtin(workgroup_id) group: vec3u) {
  let base = group.x * BLOCK;
  for (var i = 0u; i < 2u; i++) {
    tree[2u * thread + i] = values[base + 2u * thread + i] % 1024u;
  }
  var stride = 1u;
  for (var busy = THREADS; busy > 0u; busy /= 2u) {
    workgroupBarrier();
    if (thread < busy) {
      tree[stride * (2u * thread + 2u) - 1u] += tree[stride * (2u * thread + 1u) - 1u];
    }
    stride *= 2u;
  }
  if (thread == 0u) {
    tree[BLOCK - 1u] = 0u;
  }
  for (var busy = 1u; busy < BLOCK; busy *= 2u) {
    stride /= 2u;
    workgroupBarrier();
    if (thread < busy) {
      let left = stride * (2u * thread + 1u) - 1u;
      let right = left + stride;
      let carried = tree[left];
      tree[left] = tree[right];
      tree[right] += carried;
    }
  }
  workgroupBarrier();
  for (var i = 0u; i < 2u; i++) {
    sums[base + 2u * thread + i] = tree[2u * thread + i];
  }
}
