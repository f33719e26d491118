// Every solid surface: a pattern, lit in linear light by the sun, lamps and the surroundings, then
// tone mapped, graded and fogged. HIGH adds relief, soft shadows, highlights and reflections.
// PICTURES adds the textures of glTF models.
uniform vec3 eye;
uniform vec3 to_sun;
uniform vec3 from_above;
uniform vec3 from_below;
uniform float seconds;

#ifdef VERTEX
uniform mat4 to_screen;
uniform mat4 to_shadow;
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal_in;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 color;
layout(location = 4) in vec4 surface;
out vec3 place;
out vec3 facing;
out vec2 texel;
flat out vec2 layers; // Of its pattern, and of its picture or -1.
out vec4 paint;
out vec3 shadow_place;

// Lava creeps. Water drifts where it is level, and pours where it is not.
vec2 flow() {
  if (surface.x == LAVA)
    return vec2(0.01, 0.016);
  if (surface.x == WATER)
    return abs(normal_in.y) > 0.99 ? vec2(0.012, 0.035) : vec2(-0.5, 0.0);
  return vec2(0.0);
}

void main() {
  place = position;
  facing = normal_in;
  texel = uv + seconds * flow();
  layers = vec2(surface.x, surface.w - 1.0);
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
uniform sampler2DArray reliefs;
uniform sampler2DArray pictures;
uniform sampler2DShadow shadow_map;
uniform vec4 light_places[6]; // w is 1 / range.
uniform vec4 light_colors[6];
uniform vec4 blobs[4]; // w is 1 / radius².
uniform vec3 sun_color;
uniform vec3 sky_color;
uniform vec3 fog_color;
uniform float fog_density;
uniform vec3 gain;
uniform vec3 grey_gain;
uniform vec3 lift;
uniform vec3 focus;
uniform vec3 lead;
uniform float clearness; // 1 while glass is being blended over the rest.
in vec3 place;
in vec3 facing;
in vec2 texel;
flat in vec2 layers;
in vec4 paint;
in vec3 shadow_place;
out vec4 result;

#ifdef HIGH
const int LAMPS = 6;
#else
const int LAMPS = 3; // The nearest come first.
#endif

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
  return mix(lit, 0.75, clamp(10.0 * max(from_middle.x, max(from_middle.y, from_middle.z)) - 4.0, 0.0, 1.0));
}

float blob_shade(vec3 normal) {
  float nearest = 1.0; // The square of the share of its radius.
  float thickness = 2.06 - 2.0 * normal.y;
  for (int i = 0; i < 4; i++) {
    vec3 offset = place - blobs[i].xyz;
    nearest = min(nearest, abs(offset.y) < thickness ? dot(offset.xz, offset.xz) * blobs[i].w : 1.0);
  }
  return normal.y > 0.6 ? 0.4 + 0.6 * nearest * nearest : 1.0;
}

// How far to fade a surface that stands between the eye and the lead, from 0 to 1.
float screening(vec3 normal) {
  vec3 sight = lead - eye;
  float range = length(sight) + 0.001;
  float along = dot(place - eye, sight) / range;
  float aside = length(place - eye - sight * (along / range));
  float radius = 0.25 + 1.3 * along / range;
  bool is_between = along < range - 0.6 && dot(normal, lead - place) < 0.0;
  return is_between && range > 0.01 ? 0.8 * clamp(2.5 - 2.5 * aside / radius, 0.0, 1.0) : 0.0;
}

// A fine, even pattern of values from 0 to 1. Dropping pixels by it fades without any sorting.
float dither() {
  return fract(dot(floor(gl_FragCoord.xy), vec2(0.7548777, 0.5698403)));
}

vec3 tone_map(vec3 light) {
  return sqrt(clamp(light * (1.9 * light + 0.35) / (light * (1.75 * light + 0.9) + 0.36), 0.0, 1.0));
}

vec3 grade(vec3 color) {
  return color * gain + dot(color, vec3(0.3, 0.55, 0.15)) * grey_gain + lift;
}

#ifdef HIGH
// Tilts the normal by the pattern's slopes. The directions of u and v come from how they change
// across the screen, so that meshes need no tangents.
vec3 with_relief(vec3 normal, vec2 slope) {
  vec3 across_y = cross(dFdy(place), normal);
  vec3 across_x = cross(normal, dFdx(place));
  vec3 along_u = across_y * dFdx(texel.x) + across_x * dFdy(texel.x);
  vec3 along_v = across_y * dFdx(texel.y) + across_x * dFdy(texel.y);
  float scale = inversesqrt(max(max(dot(along_u, along_u), dot(along_v, along_v)), 1e-30));
  return normalize(normal - (slope.x * along_u + slope.y * along_v) * scale);
}

// What a mirror would show: the sky or the room's light, with broken bands for the eye to follow.
vec3 surroundings(vec3 way) {
  vec3 overhead = mix(fog_color * fog_color + from_above, sky_color * sky_color + from_above, max(way.y, 0.0));
  float windows = smoothstep(0.55, 0.8, sin(5.0 * atan(way.x, way.z + 1e-5))) * smoothstep(0.3, 0.15, abs(way.y - 0.42));
  return mix(0.6 * from_below, overhead, smoothstep(-0.12, 0.06, way.y)) + (sun_color + from_above) * windows * 0.9;
}
#endif

void main() {
  vec3 normal = normalize(facing);
  vec3 to_eye = eye - place;
  float range_squared = dot(to_eye, to_eye);
  to_eye *= inversesqrt(range_squared);
  float screened = screening(normal);
  float shade = blob_shade(normal);

  // The surface.
#ifdef HIGH
  vec2 churn = layers.x == LAVA ? 0.012 * sin(texel.yx * 19.0 + seconds * 1.1) : vec2(0.0);
  vec4 pattern = texture(patterns, vec3(texel + churn, layers.x), -0.5);
  vec3 relief = texture(reliefs, vec3(texel, layers.x)).rgb;
  vec2 ripple = texture(reliefs, vec3(texel * 1.7 - seconds * vec2(0.06, 0.08), WATER)).rg - 0.502;
  normal = with_relief(normal, 2.0 * (relief.rg - 0.502 + (layers.x == WATER ? ripple : vec2(0.0))));
  vec3 bounced = reflect(-to_eye, normal);
  float sharpness = 4.0 + 60.0 * pattern.a * pattern.a;
  vec3 highlights = vec3(0.0);
#else
  vec4 pattern = texture(patterns, vec3(texel, layers.x));
#endif
  vec3 albedo = paint.rgb * pattern.rgb * pattern.rgb;
#ifdef PICTURES
  vec4 picture = mix(vec4(1.0), texture(pictures, vec3(texel, layers.y)), step(0.0, layers.y));
  albedo *= picture.rgb * picture.rgb;
  screened += step(picture.a, 0.5);
#endif
  if (dither() < screened)
    discard;

  // Its light. A fixed count unrolls, which software renderers run much faster.
  vec3 sun = sun_color * max(dot(normal, to_sun), 0.0) * sunlight();
  vec3 light = sun + mix(from_below, from_above, normal.y * 0.5 + 0.5);
  for (int i = 0; i < LAMPS; i++) {
    vec3 to_light = light_places[i].xyz - place;
    float far_squared = dot(to_light, to_light) + 0.001;
    float per_far = inversesqrt(far_squared);
    float falloff = max(1.0 - far_squared * per_far * light_places[i].w, 0.0);
    light += light_colors[i].rgb * (falloff * falloff * (0.15 + 0.85 * max(dot(normal, to_light) * per_far, 0.0)));
#ifdef HIGH
    highlights += light_colors[i].rgb * (0.4 * falloff * pow(max(dot(bounced, to_light) * per_far, 0.0), sharpness));
#endif
  }
  vec3 color = albedo * light * shade;
  float grazing = 1.0 - clamp(dot(normal, to_eye), 0.0, 1.0);
  float opacity = mix(1.0, 0.16 + 0.6 * grazing * grazing, clearness);
  color *= opacity;
#ifdef HIGH
  // A good mirror is a metal, which tints what it reflects. Any mirror is better at a grazing angle.
  float rim = pow(grazing, 4.0);
  float mirror = relief.b + min(4.0 * relief.b, 0.5) * rim;
  vec3 metal = mix(vec3(1.0), albedo * 1.3, smoothstep(0.2, 0.35, relief.b));
  color = mix(color, surroundings(bounced) * metal * shade, mirror);
  color += (highlights + sun * pow(max(dot(bounced, to_sun), 0.0), sharpness)) * pattern.a * metal;
  color += albedo * opacity * from_above * (0.5 * max(dot(normal.xz, -to_sun.xz), 0.0) + 0.7 * rim);
#endif
  color = mix(color, albedo * 3.0, paint.a);

  // Haze with distance, and more far below, so that a drop looks like one.
  float haze = 1.0 - exp(-range_squared * fog_density);
  float depth = clamp((focus.y - place.y - 6.0) * 0.038, 0.0, 0.85);
  float fog = max(haze, depth) * (1.0 - 0.8 * paint.a);
  result = vec4(mix(grade(tone_map(color / opacity)), fog_color, fog) * opacity,
                mix(paint.a * paint.a, opacity, clearness)); // On a solid, alpha is for the bloom.
}
#endif
