// Sparse matrix times vector: every row has its own short loop, so groups of iterations are seldom full.
@group(0) @binding(0) var<storage, read> lengths: array<u32>;
@group(0) @binding(1) var<storage, read> columns: array<u32>;
@group(0) @binding(2) var<storage, read> values: array<f32>;
@group(0) @binding(3) var<storage, read_write> products: array<f32>;

const ROW_CAPACITY = 4u;

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let start = id.x * ROW_CAPACITY;
  let end = start + lengths[id.x];
  var sum = 0.0;
  for (var entry = start; entry < end; entry++) {
    sum += values[entry] * values[columns[entry]];
  }
  products[id.x] = sum;
}
