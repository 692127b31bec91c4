enable f16;
enable subgroups;

struct Params { count: u32, @align(16) scale: vec2f, @size(32) bias: f16 }
struct Totals { hits: atomic<u32>, sums: array<vec4f> }

const LANES = 64u;
const WEIGHTS = array(0.25, 0.5, 0.25);
@id(1) override rounds: u32 = 2;

@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage, read_write> totals: Totals;
@group(0) @binding(2) var<storage> raw: buffer;
var<immediate> offset: u32;
var<workgroup> tile: array<vec4f, LANES * rounds>;
var<workgroup> limit: u32;

const_assert LANES % 2 == 0;

@must_use fn weigh(p: ptr<function, vec4f>, i: u32) -> f32 {
  p.zx *= params.scale;
  return dot(*p, vec4(WEIGHTS[i % 3])) + f32(params.bias);
}

@compute @workgroup_size(LANES)
fn main(@builtin(local_invocation_index) lane: u32, @builtin(workgroup_id) group: vec3u) {
  var value = (*bufferView<array<vec4f>>(&raw, 16))[offset + group.x * LANES + lane];
  tile[lane] = value * weigh(&value, lane);
  if lane == 0 { limit = min(params.count, arrayLength(&totals.sums)); }
  let end = workgroupUniformLoad(&limit);
  for (var step = LANES >> 1; step > 0 && step < end; step /= 2) {
    if lane < step { tile[lane] += tile[lane + step]; }
    workgroupBarrier();
  }
  let votes = subgroupAdd(select(0u, 1u, value.w > 0));
  switch lane {
    case 0, 1u: { atomicAdd(&totals.hits, votes); }
    default: { return; }
  }
  totals.sums[group.x] = tile[0];
}
