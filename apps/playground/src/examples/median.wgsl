// A median filter that sorts nine samples in a local array.
// O3 unrolls the loops, so that the array fits in registers.
@group(0) @binding(0) var<storage> signal: array<f32>;
@group(0) @binding(1)
var<storage, read_write> out: array<f32>;

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  var window: array<f32, 9>;
  for (var i = 0u; i < 9; i++) {
    window[i] = signal[(id.x + i) % arrayLength(&signal)];
  }
  for (var turn = 0u; turn < 5; turn++) {
    for (var i = 0u; i < 8 - turn; i++) {
      let low = min(window[i], window[i + 1]);
      window[i + 1] = max(window[i], window[i + 1]);
      window[i] = low;
    }
  }
  out[id.x] = window[4];
}
