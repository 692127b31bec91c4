const STEPS = 4;

override bounce = 1.0;

struct World { gravity: vec3f, interval: f32 }
struct Ball { position: vec3f, velocity: vec3f }

@group(0) @binding(0) var<uniform> world: World;
@group(0) @binding(1) var<storage, read_write> balls: array<Ball>;

@compute @workgroup_size(64)
fn fall(@builtin(global_invocation_id) id: vec3u) {
  if id.x >= arrayLength(&balls) { return; }
  var ball = balls[id.x];
  for (var i = 0; i < STEPS; i++) {
    ball.velocity += world.gravity * world.interval;
    ball.position += ball.velocity * world.interval;
    if ball.position.y < 0.0 {
      ball.position.y = 0.0;
      ball.velocity.y *= -bounce;
    }
  }
  balls[id.x] = ball;
}
