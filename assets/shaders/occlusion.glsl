// Each pixel looks at a spiral of its neighbours, and is darkened by those that stand above its own
// surface and near it.
#ifdef VERTEX
void main() {
  gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0, 0.0, 1.0);
}
#else
uniform sampler2D depth;
uniform vec3 spread;
uniform float near_plane;
uniform float far_plane;
out vec4 result;

const int SAMPLES = 8;
const float REACH = 1.3; // Units.
const float GOLDEN_ANGLE = 2.39996;

// In the camera's frame, with z ahead.
vec3 place_at(vec2 pixel) {
  vec2 uv = (floor(pixel) + 0.5) / vec2(textureSize(depth, 0));
  float range = near_plane * far_plane / (far_plane - texture(depth, uv).r * (far_plane - near_plane));
  return vec3(uv * 2.0 - 1.0, 1.0) * spread * range;
}

// Toward whichever neighbour is on the same surface.
vec3 tangent(vec3 place, vec2 pixel, vec2 way) {
  vec3 ahead = place_at(pixel + way) - place;
  vec3 behind = place - place_at(pixel - way);
  return abs(ahead.z) < abs(behind.z) ? ahead : behind;
}

void main() {
  vec2 pixel = 2.0 * gl_FragCoord.xy;
  vec3 place = place_at(pixel);
  vec3 normal = normalize(cross(tangent(place, pixel, vec2(0.0, 2.0)), tangent(place, pixel, vec2(2.0, 0.0))));
  float reach = REACH + 0.02 * place.z;
  float pixels = 0.5 * float(textureSize(depth, 0).y) * min(reach / (place.z * spread.y), 0.3);
  vec2 cell = mod(floor(gl_FragCoord.xy), 4.0);
  float shuffle = fract((cell.x + 4.0 * cell.y) * 7.0 / 16.0);

  float hidden = 0.0;
  for (int i = 0; i < SAMPLES; i++) {
    float angle = float(i) * GOLDEN_ANGLE + 6.2832 * shuffle;
    float share = (float(i) + 0.5 + 0.5 * fract(shuffle * 3.0)) / float(SAMPLES);
    vec3 gap = place_at(pixel + vec2(cos(angle), sin(angle)) * (2.0 + pixels * share * share)) - place;
    float range = length(gap) + 0.001;
    hidden += max(dot(normal, gap) / range - 0.15, 0.0) * max(1.0 - range / (1.5 * reach), 0.0);
  }
  result = vec4(1.0 - min(hidden * 3.4 / float(SAMPLES), 1.0) * (1.0 - smoothstep(40.0, 90.0, place.z)));
}
#endif
