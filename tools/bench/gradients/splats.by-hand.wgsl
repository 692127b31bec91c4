@group(1) @binding(0) var<storage, read_write> d_splats: array<atomic<u32>>;
@group(1) @binding(1) var<storage> d_out: array<vec4f>;

fn add(word: u32, amount: f32) {
  var seen = atomicLoad(&d_splats[word]);
  loop {
    let swap = atomicCompareExchangeWeak(&d_splats[word], seen, bitcast<u32>(bitcast<f32>(seen) + amount));
    if swap.exchanged { break; }
    seen = swap.old_value;
  }
}

// As splatting renderers do it: back to front, undoing the blend by division, with atomic sums.
@compute @workgroup_size(8, 8)
fn by_splats(@builtin(global_invocation_id) id: vec3u) {
  if id.x >= side || id.y >= side { return; }
  let seed = d_out[id.y * side + id.x];
  var through = out[id.y * side + id.x].w;
  var by_through = seed.w;
  for (var left = arrayLength(&splats); left > 0; left--) {
    let splat = splats[left - 1];
    let offset = place(id) - splat.centre;
    let u = rounded(splat, offset);
    let bell = exp(-0.5 * dot(u, u));
    let alpha = (0.5 + 0.4 * splat.opacity) * bell - FAINT;
    if alpha <= 0 { continue; }
    through /= 1 - alpha;
    let lit = dot(seed.xyz, splat.colour);
    let by_alpha = through * (lit - by_through);
    by_through += alpha * (lit - by_through);
    let by_u = -6 * by_alpha * (alpha + FAINT) * u;
    let word = (left - 1) * 12;
    add(word, -by_u.x * (1.5 + splat.shape.x));
    add(word + 1, -by_u.x * splat.shape.y - by_u.y * (1.5 + splat.shape.z));
    add(word + 2, by_alpha * 0.4 * bell);
    add(word + 4, by_u.x * offset.x);
    add(word + 5, by_u.x * offset.y);
    add(word + 6, by_u.y * offset.y);
    for (var c = 0u; c < 3; c++) { add(word + 8 + c, seed[c] * through * alpha); }
  }
}
