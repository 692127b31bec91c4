diagnostic(error, derivative_uniformity);

alias Color = vec4<f32>;
struct Varyings {
  @invariant @builtin(position) position: vec4f,
  @location(0) @interpolate(perspective, centroid) uv: vec2f,
  @location(1) @interpolate(flat) layer: i32,
}
struct Targets { @location(0) color: Color, @builtin(frag_depth) depth: f32 }

@group(0) @binding(0) var<uniform> view: mat4x4f;
@group(1) @binding(0) var atlas: texture_2d_array<f32>;
@group(1) @binding(1) var shadows: texture_depth_2d;
@group(1) @binding(2) var linear: sampler;
@group(1) @binding(3) var compare: sampler_comparison;
var<private> tint = Color(1, 0.5, 0x1p-2, 1);

@vertex fn place(@location(0) corner: vec3f, @builtin(instance_index) instance: u32) -> Varyings {
  let position = view * vec4(corner, 1);
  return Varyings(position, corner.xy * 0.5 + 0.5, i32(instance & 3));
}

fn blur(image: texture_2d_array<f32>, uv: vec2f, layer: i32) -> Color {
  var sum: Color;
  var tap = -1;
  loop {
    let shift = fwidth(uv) * f32(tap);
    sum += textureSample(image, linear, uv + shift, layer, vec2(1, -8));
    continuing { tap++; break if tap > 1; }
  }
  return sum / 3;
}

@fragment fn shade(in: Varyings, @builtin(front_facing) front: bool) -> Targets {
  let image = atlas;
  var color = blur(image, in.uv, in.layer) * tint;
  let lit = textureSampleCompare(shadows, compare, in.uv, in.position.z);
  if !front || color.a < 0.1 { discard; } else if lit < 1 { color.rgb *= clamp(lit, 0.2, 1.0); }
  while color.r > 1 { color *= 0.5; }
  return Targets(color, saturate(dpdx(lit)));
}
