// What the build compiles before it saves V8's code cache: a little of everything that common shaders use.
enable f16;
diagnostic(off, derivative_uniformity);

alias Colour = vec4<f32>;
const PI = 3.14159265;
const weights = array<f32, 3>(0.25, 1.0 / 2.0, 2.5e-1);
override gain: f32 = 1.5;
override width = 8u;

struct Light { direction: vec3f, @size(16) power: f32, @align(16) colour: Colour }
struct Scene { view: mat4x4<f32>, normal: mat3x3f, lights: array<Light, 4>, count: i32, shape: vec3<i32> }
struct Tally { hits: atomic<u32>, values: array<f32> }
struct Varyings {
  @builtin(position) position: vec4f,
  @location(0) uv: vec2f,
  @location(1) @interpolate(flat, either) layer: u32,
}

@group(0) @binding(0) var<uniform> scene: Scene;
@group(0) @binding(1) var<storage, read_write> tally: Tally;
@group(0) @binding(2) var<storage, read> halves: array<vec2<f16>>;
@group(1) @binding(0) var image: texture_2d<f32>;
@group(1) @binding(1) var smooth_sampler: sampler;
@group(1) @binding(2) var shadow: texture_depth_2d;
@group(1) @binding(3) var shadow_sampler: sampler_comparison;

var<private> varyings: Varyings;
var<private> total: vec3<f32> = vec3<f32>(0.0);
var<private> lane: vec3u;
var<workgroup> tile: array<array<f32, 8>, 8>;

fn unused(x: f32) -> f32 { return x; }

fn attenuate(distance: f32, light: Light) -> f32 {
  if (distance > 10.0 || light.power <= 0.0) { return 0.0; }
  return light.power / max(pow(distance, 2.0), 1e-4) * (1.0 / PI);
}

fn accumulate(sum: ptr<function, vec3f>, amount: vec3f) { *sum += amount; }

fn inBounds(at: vec3<i32>) -> bool { return all(at >= vec3<i32>(0)) && all(at < scene.shape); }

fn turn(v: vec2f, angle: f32, spare: f32) -> vec2f {
  var m = mat2x2f(cos(angle), sin(angle), -sin(angle), cos(angle));
  var scale = 1.0;
  if angle > 1.0 { scale = inverseSqrt(dot(v, v)); }
  total.x += scale;
  return m * v * scale + vec4f(v, v * scale).zy + total.yz;
}

@vertex
fn vertex(@location(0) position: vec3f, @builtin(vertex_index) index: u32) -> Varyings {
  varyings.position = scene.view * vec4<f32>(scene.normal * position, 1.0);
  varyings.uv = vec2f(f32(index & 1u), f32((index >> 1u) % 2u)) * 2.0 - vec2(1.0);
  varyings.layer = select(0u, 1u, index != 0x0u);
  return varyings;
}

@fragment
fn fragment(in: Varyings, @builtin(front_facing) front: bool) -> @location(0) Colour {
  var colour = textureSample(image, smooth_sampler, in.uv);
  let normal = normalize(cross(dpdx(in.position.xyz), dpdy(in.position.xyz)));
  var sum: vec3f;
  for (var i: i32 = 0; i < scene.count; i++) {
    let light = scene.lights[i];
    let facing = clamp(dot(normal, -light.direction), 0.0, 1.0);
    if facing == 0.0 { continue; }
    accumulate(&sum, light.colour.rgb * facing * attenuate(length(light.direction), light));
  }
  if (!front) {
    discard;
  } else if (colour.a < 0.5) {
    colour.x = mix(colour.y, sqrt(abs(colour.z)), weights[in.layer]);
  } else {
    total = total + textureLoad(image, vec2<u32>(in.uv * vec2f(textureDimensions(image, 0))), 0).xyz;
  }
  if false { total = vec3f(sin(PI * 0.5), floor(1.5), exp2(-1.0)); }
  colour = vec4f(turn(colour.xy, sum.x, 0.0), turn(colour.zw, sum.y, 0.0));
  let lit = textureSampleCompare(shadow, shadow_sampler, in.uv, 0.5) * gain;
  return vec4f(sum * lit + total, 1) * colour * textureSampleLevel(image, smooth_sampler, fract(in.uv), 0.0);
}

@compute @workgroup_size(width, 8, 1)
fn compute(@builtin(local_invocation_id) local: vec3u, @builtin(global_invocation_id) global: vec3u) {
  lane = local;
  var sums: array<f32, 2>;
  var step = 4u * 2u;
  if inBounds(vec3i(global)) { tile[lane.y][lane.x] = f32(halves[global.x].x); }
  while (step > 0u) {
    workgroupBarrier();
    sums[0] += tile[lane.x][step - 1u];
    step = step / 2u;
  }
  loop {
    switch (i32(step) * 1 + 0) {
      case 0, 1: { sums[1] = bitcast<f32>(atomicAdd(&tally.hits, 1u << step)); }
      default: { _ = arrayLength(&tally.values); }
    }
    continuing {
      step = step + 1u;
      break if step >= min(global.y, 3u);
    }
  }
  tally.values[global[0]] = sums[0] - sums[1];
  let at = global.y * 4u + local.x;
  tally.values[at] = tally.values[at] * f32(scene.count * scene.shape.x);
  tally.values[at + 1u] = tally.values[at];
  tally.values[at] += 1.0;
}
