// Minifying keeps the names that your JavaScript looks up.
// Choose "All names" to shorten those too.
struct Particle {
  position: vec2<f32>,
  velocity: vec2<f32>,
}

struct Settings {
  gravity: vec2<f32>,
  timeStep: f32,
  bounciness: f32,
}

@group(0) @binding(0) var<uniform> settings: Settings;
@group(0) @binding(1)
var<storage, read_write> particles: array<Particle>;

@compute @workgroup_size(64)
fn simulate(@builtin(global_invocation_id) id: vec3<u32>) {
  if (id.x >= arrayLength(&particles)) {
    return;
  }
  var particle: Particle = particles[id.x];
  particle.velocity += settings.gravity * settings.timeStep;
  particle.position += particle.velocity * settings.timeStep;
  if (particle.position.y < 0.0) {
    particle.position.y = 0.0;
    particle.velocity.y *= -settings.bounciness;
  }
  particles[id.x] = particle;
}
