// Every solid surface: a pattern, lit in linear light by the sun, lamps and the room, then tone
// mapped and fogged. HIGH adds soft shadows and highlights.
uniform vec3 eye;
uniform vec3 to_sun;

#ifdef VERTEX
uniform mat4 to_screen;
uniform mat4 to_shadow;
uniform float seconds;
uniform float flowing_pattern;
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal_in;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 color;
layout(location = 4) in vec2 surface;
out vec3 place;
out vec3 facing;
out vec3 texel;
out vec4 paint;
out vec3 shadow_place;

void main() {
  place = position;
  facing = normal_in;
  texel = vec3(uv + (surface.x == flowing_pattern ? seconds * vec2(0.01, 0.016) : vec2(0.0)), surface.x);
  paint = vec4(pow(color.rgb, vec3(2.2)), surface.y / 255.0);
#ifdef HIGH
  float lift = 0.07; // Off the surface, so that it does not shadow itself.
#else
  float lift = 0.18;
#endif
  shadow_place = (to_shadow * vec4(position + normal_in * lift + to_sun * 0.03, 1.0)).xyz * 0.5 + 0.5;
  gl_Position = to_screen * vec4(position, 1.0);
}
#else
uniform sampler2DArray patterns;
uniform sampler2DShadow shadow_map;
uniform vec4 light_places[6]; // w is the range.
uniform vec3 light_colors[6];
uniform int light_count;
uniform vec4 blobs[4]; // w is the radius.
uniform int blob_count;
uniform vec3 fog_color;
uniform vec3 focus;
uniform vec3 lead;
in vec3 place;
in vec3 facing;
in vec3 texel;
in vec4 paint;
in vec3 shadow_place;
out vec4 result;

#ifdef HIGH
const int LAMPS = 6;
#else
const int LAMPS = 3; // The nearest come first.
#endif
const vec3 SUN = vec3(1.0, 0.82, 0.6) * 0.56;
const vec3 ROOM_ABOVE = vec3(0.17, 0.21, 0.34);
const vec3 ROOM_BELOW = vec3(0.17, 0.12, 0.13);
const vec3 BOUNCE = vec3(0.1, 0.13, 0.18); // A cool fill for the faces that the sun misses.
const vec3 TO_BOUNCE = vec3(0.6, 0.0, 0.8);

float sunlight() {
#ifdef HIGH
  float step = 1.0 / 2048.0;
  float lit = 0.25 * (texture(shadow_map, shadow_place + vec3(-1.2, -0.4, 0.0) * step) +
                      texture(shadow_map, shadow_place + vec3(0.4, -1.2, 0.0) * step) +
                      texture(shadow_map, shadow_place + vec3(1.2, 0.4, 0.0) * step) +
                      texture(shadow_map, shadow_place + vec3(-0.4, 1.2, 0.0) * step));
#else
  float lit = texture(shadow_map, shadow_place);
#endif
  vec3 from_middle = abs(shadow_place - 0.5);
  return mix(lit, 0.75, smoothstep(0.4, 0.5, max(from_middle.x, max(from_middle.y, from_middle.z))));
}

float blob_shade(vec3 normal) {
  float nearest = 2.0; // The square of the share of its radius.
  for (int i = 0; i < 4; i++) {
    vec3 offset = place - blobs[i].xyz;
    float aside = dot(offset.xz, offset.xz);
    bool on_ground = abs(offset.y) < 0.06 + blobs[i].w * (1.0 - normal.y) * 4.0;
    nearest = min(nearest, i < blob_count && on_ground ? aside / (blobs[i].w * blobs[i].w) : 2.0);
  }
  return 1.0 - 0.6 * (1.0 - smoothstep(0.3, 1.0, nearest)) * step(0.6, normal.y);
}

// How far to fade a surface that stands between the eye and the lead, from 0 to 1.
float screening(vec3 normal) {
  vec3 sight = lead - eye;
  float range = length(sight) + 0.001;
  float along = dot(place - eye, sight) / range;
  float aside = length(place - eye - sight * (along / range));
  float radius = 0.25 + 1.3 * along / range;
  bool is_between = along < range - 0.6 && dot(normal, lead - place) < 0.0;
  return is_between && range > 0.01 ? 0.8 * (1.0 - smoothstep(0.6 * radius, radius, aside)) : 0.0;
}

// A fine, even pattern of values from 0 to 1. Dropping pixels by it fades without any sorting.
float dither() {
  return fract(dot(floor(gl_FragCoord.xy), vec2(0.7548777, 0.5698403)));
}

vec3 tone_map(vec3 light) {
  return sqrt(clamp(light * (1.9 * light + 0.35) / (light * (1.75 * light + 0.9) + 0.36), 0.0, 1.0));
}

void main() {
#ifdef HIGH
  vec4 pattern = texture(patterns, texel, -0.5);
#else
  vec4 pattern = texture(patterns, texel);
#endif
  vec3 albedo = paint.rgb * pattern.rgb * pattern.rgb;
  vec3 normal = normalize(facing);
  if (dither() < screening(normal))
    discard;
  vec3 to_eye = eye - place;
  float range = length(to_eye);
  to_eye /= range;

  vec3 sun = SUN * max(dot(normal, to_sun), 0.0) * sunlight();
  vec3 light = sun + mix(ROOM_BELOW, ROOM_ABOVE, normal.y * 0.5 + 0.5);
  // A fixed count unrolls, which software renderers run much faster.
  for (int i = 0; i < LAMPS; i++) {
    vec3 to_light = light_places[i].xyz - place;
    float far = length(to_light) + 0.001;
    float falloff = i < light_count ? max(1.0 - far / light_places[i].w, 0.0) : 0.0;
    light += light_colors[i] * 2.6 * falloff * falloff * (0.15 + 0.85 * max(dot(normal, to_light) / far, 0.0));
  }
  vec3 color = albedo * light * blob_shade(normal);
#ifdef HIGH
  float gloss = pattern.a;
  float rim = pow(1.0 - max(dot(normal, to_eye), 0.0), 4.0);
  color += sun * gloss * pow(max(dot(normal, normalize(to_sun + to_eye)), 0.0), 8.0 + 70.0 * gloss);
  color += albedo * BOUNCE * max(dot(normal, TO_BOUNCE), 0.0);
  color += (albedo * 0.25 + gloss * 0.12) * rim * vec3(0.7, 0.75, 1.0);
#endif
  color = mix(color, albedo * 3.0, paint.a);

  // Haze with distance, and darkness far below, so that a drop looks like one.
  float haze = 1.0 - exp(-range * range * 0.00009);
  float depth = 0.85 * smoothstep(4.0, 30.0, focus.y - place.y);
  float fog = max(haze, depth) * (1.0 - 0.8 * paint.a);
  result = vec4(mix(tone_map(color), fog_color, fog), paint.a * paint.a); // Alpha is for the bloom.
}
#endif
