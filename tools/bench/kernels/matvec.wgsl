// Matrix times vector as it is often first written: bounds from a uniform, and the sum kept in the output buffer.
struct Shape { rows: u32, columns: u32 }

@group(0) @binding(0) var<storage, read> weights: array<f32>;
@group(0) @binding(1) var<storage, read> inputs: array<f32>;
@group(0) @binding(2) var<storage, read_write> outputs: array<f32>;
@group(0) @binding(3) var<uniform> shape: Shape;

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  if (id.x >= shape.rows) {
    return;
  }
  outputs[id.x] = 0.0;
  for (var column = 0u; column < shape.columns; column++) {
    outputs[id.x] += weights[id.x * shape.columns + column] * inputs[column];
  }
  outputs[id.x] = max(outputs[id.x], 0.0);
}
