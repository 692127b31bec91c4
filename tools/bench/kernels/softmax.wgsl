// Softmax of each row: strided loops, and two reductions through workgroup arrays that could share storage.
@group(0) @binding(0) var<storage, read> logits: array<f32>;
@group(0) @binding(1) var<storage, read_write> shares: array<f32>;
@group(0) @binding(2) var<uniform> columns: u32;

const THREADS = 64u;
var<workgroup> greatest: array<f32, THREADS>;
var<workgroup> totals: array<f32, THREADS>;

@compute @workgroup_size(THREADS)
fn main(@builtin(local_invocation_index) thread: u32, @builtin(workgroup_id) group: vec3u) {
  let row = group.x * columns;
  var most = -1e30;
  for (var column = thread; column < columns; column += THREADS) {
    most = max(most, logits[row + column]);
  }
  greatest[thread] = most;
  workgroupBarrier();
  for (var busy = THREADS / 2u; busy > 0u; busy /= 2u) {
    if (thread < busy) {
      greatest[thread] = max(greatest[thread], greatest[thread + busy]);
    }
    workgroupBarrier();
  }
  most = greatest[0];
  workgroupBarrier();

  var sum = 0.0;
  for (var column = thread; column < columns; column += THREADS) {
    sum += exp(logits[row + column] - most);
  }
  totals[thread] = sum;
  workgroupBarrier();
  for (var busy = THREADS / 2u; busy > 0u; busy /= 2u) {
    if (thread < busy) {
      totals[thread] += totals[thread + busy];
    }
    workgroupBarrier();
  }
  for (var column = thread; column < columns; column += THREADS) {
    shares[row + column] = exp(logits[row + column] - most) / totals[0];
  }
}
