// The sky: a gradient from the fog at the horizon, a sun, and a flat layer of drifting cloud.
#ifdef VERTEX
uniform vec3 right;
uniform vec3 up;
uniform vec3 ahead;
out vec3 sight;

void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
  sight = ahead + corner.x * right + corner.y * up;
  gl_Position = vec4(corner, 1.0, 1.0);
}
#else
uniform vec3 sky_color;
uniform vec3 fog_color;
uniform vec3 sun_color;
uniform vec3 to_sun;
uniform float clouds;
uniform float seconds;
in vec3 sight;
out vec4 result;

float speck(vec2 cell) {
  return fract(sin(dot(cell, vec2(12.9, 78.2))) * 437.58);
}

float value_noise(vec2 at) {
  vec2 cell = floor(at);
  vec2 share = smoothstep(0.0, 1.0, at - cell);
  return mix(mix(speck(cell), speck(cell + vec2(1.0, 0.0)), share.x),
             mix(speck(cell + vec2(0.0, 1.0)), speck(cell + 1.0), share.x), share.y);
}

void main() {
  vec3 way = normalize(sight);
  float height = max(way.y, 0.0);
  vec3 sunlight = sqrt(sun_color / max(sun_color.r, max(sun_color.g, sun_color.b + 0.001)));
  float toward_sun = max(dot(way, to_sun), 0.0);
  float disc = smoothstep(0.9985, 0.999, toward_sun);
  vec3 color = mix(fog_color, sky_color, smoothstep(0.0, 0.45, height));
  color += sunlight * (0.25 * pow(toward_sun, 24.0) + disc);

  vec2 overhead = 1.6 * way.xz / (height + 0.25) + 0.012 * seconds;
  float billow = 0.6 * value_noise(overhead) + 0.28 * value_noise(2.3 * overhead) + 0.12 * value_noise(6.1 * overhead);
  float cover = smoothstep(0.0, 0.18, billow - 0.95 + 0.9 * clouds) * smoothstep(0.02, 0.2, height);
  vec3 cloud = mix(fog_color, sunlight, 0.7 * min(length(sun_color), 1.0)) * (1.2 - 0.35 * billow);
  result = vec4(mix(color, cloud, 0.9 * cover), disc * (1.0 - cover));
}
#endif
