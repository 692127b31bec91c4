// Each function takes a point `p` and a count `n`, which the compiler cannot know.

fn smooth_union(a: f32, b: f32) -> f32 {
  let h = saturate(0.5 + 2 * (b - a));
  return mix(b, a, h) - 0.25 * h * (1 - h);
}

fn distance_field(p: vec3f, n: i32) -> f32 {
  let q = abs(p) - vec3f(0.4, 0.2, 0.3);
  let box = length(max(q, vec3f())) + min(max(q.x, max(q.y, q.z)), 0);
  let torus = length(vec2f(length(p.xz) - 0.5, p.y)) - 0.1;
  return smooth_union(smooth_union(box, torus), distance(p, vec3f(0.3, 0.5, 0)) - 0.2) + 0.02 * sin(20 * p.x) * sin(20 * p.y);
}

fn shading(p: vec3f, n: i32) -> f32 {
  let normal = normalize(p + vec3f(0, 0, 2));
  let rough = 0.3 + 0.2 * p.x * p.x;
  var sum = 0.0;
  for (var i = 0; i < n; i++) {
    let light = normalize(vec3f(sin(f32(i)), cos(f32(i)), 3) - p);
    let half = normalize(light + vec3f(0, 0, 1));
    let facing = max(dot(normal, light), 0);
    let d = pow(dot(normal, half), 2) * (rough * rough - 1) + 1;
    sum += facing * (0.3 + rough * rough / (d * d) * (0.04 + 0.96 * pow(1 - half.z, 5)));
  }
  return sum;
}

fn network(p: vec3f, n: i32) -> f32 {
  var hidden: array<f32, 8>;
  for (var i = 0; i < 8; i++) { hidden[i] = tanh(dot(p, vec3f(f32(i) - 3, 0.5, 0.25 * f32(i)))); }
  var sum = 0.0;
  for (var j = 0; j < 8; j++) {
    var next = 0.1;
    for (var i = 0; i < 8; i++) { next += hidden[i] * 0.1 * f32((i * 3 + j * n) % 7 - 3); }
    sum += max(next, 0);
  }
  return sum;
}

fn pendulum(p: vec3f, n: i32) -> f32 {
  var angle = p.x;
  var speed = p.y;
  for (var i = 0; i < 64; i++) {
    speed -= 0.05 * (sin(angle) + 0.1 * p.z * speed);
    angle += 0.05 * speed;
  }
  return angle;
}

fn march(p: vec3f, n: i32) -> f32 {
  let direction = normalize(vec3f(p.xy, 2));
  var t = 0.0;
  for (var i = 0; i < 8 * n; i++) {
    let step = distance_field(vec3f(0, 0, p.z - 3) + t * direction, n);
    if step < 0.001 || t > 6 { break; }
    t += step;
  }
  return t;
}
