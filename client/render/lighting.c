#include "client/render/lighting.h"

#include "client/render/shader.h"

// The colours for an environment's fields that are left as `natural`.
enum { SUN_RGB = 0xffe7c6, AMBIENT_RGB = 0x697595, BOUNCE_RGB = 0x69585c, FOG_RGB = 0x2b222b };

static const double SUN_BRIGHTNESS = 0.56;
static const double LAMP_BRIGHTNESS = 2.6;

// Squaring is near enough to sRGB's curve, and the shaders undo it with a square root.
static Vec3 linear(uint32_t rgb, double strength) {
  Vec3 color = rgb_to_vec(rgb);
  return vec_scale((Vec3){color.x * color.x, color.y * color.y, color.z * color.z}, strength);
}

Vec3 lighting_to_sun(const Environment *environment) {
  return vec_within(environment->sun_from, VEC_ZERO, 1e-6) ? VEC_UP
                                                           : vec_unit(environment->sun_from);
}

Vec3 lighting_fog(const Environment *environment) {
  return rgb_to_vec(color_rgb(environment->fog, FOG_RGB));
}

void lighting_set_environment(GLuint program, const DrawList *draw_list) {
  const Environment *place = &draw_list->environment;
  uint32_t ambient = color_rgb(place->ambient, AMBIENT_RGB);
  shader_set_vec(program, "eye", draw_list->lens.transform.origin);
  shader_set_real(program, "seconds", fmod(draw_list->seconds, 1000));
  shader_set_vec(program, "to_sun", lighting_to_sun(place));
  shader_set_vec(program, "sun_color",
                 linear(color_rgb(place->sun, SUN_RGB), SUN_BRIGHTNESS * place->sun_strength));
  shader_set_vec(program, "from_above", linear(ambient, place->ambient_strength));
  shader_set_vec(program, "from_below",
                 linear(color_rgb(place->bounce, BOUNCE_RGB), place->ambient_strength));
  shader_set_vec(program, "sky_color", rgb_to_vec(color_rgb(place->sky, ambient)));
  shader_set_real(program, "clouds", place->clouds);
  shader_set_vec(program, "fog_color", lighting_fog(place));
  shader_set_real(program, "fog_density", 1 / (place->fog_distance * place->fog_distance));

  // Grading is: color * gain + luminance * grey_gain + lift.
  Vec3 tint = rgb_to_vec(color_rgb(place->tint, 0xffffff));
  shader_set_vec(program, "gain", vec_scale(tint, place->contrast * place->saturation));
  shader_set_vec(program, "grey_gain", vec_scale(tint, place->contrast * (1 - place->saturation)));
  shader_set_vec(program, "lift", vec_scale(tint, 0.5 * (1 - place->contrast)));
}

static void put(float *floats, Vec3 v, double w) {
  floats[0] = (float)v.x;
  floats[1] = (float)v.y;
  floats[2] = (float)v.z;
  floats[3] = (float)w;
}

// The shader has fixed counts. A light that is not there is black, and such a blob is far away.
void lighting_set_lamps(GLuint program, const DrawList *draw_list) {
  float places[LIGHTS_MAX][4] = {0};
  float colors[LIGHTS_MAX][4] = {0};
  float blobs[BLOBS_MAX][4];
  for (int i = 0; i < draw_list->light_count; i++) {
    const Light *light = &draw_list->lights[i];
    put(places[i], light->at, 1 / light->range);
    put(colors[i], linear(light->rgb, LAMP_BRIGHTNESS * light->brightness), 0);
  }
  for (int i = 0; i < BLOBS_MAX; i++) {
    Blob blob = i < draw_list->blob_count ? draw_list->blobs[i] : (Blob){{0, -1e6, 0}, 1};
    put(blobs[i], blob.at, 1 / (blob.radius * blob.radius));
  }
  glUniform4fv(glGetUniformLocation(program, "light_places"), LIGHTS_MAX, places[0]);
  glUniform4fv(glGetUniformLocation(program, "light_colors"), LIGHTS_MAX, colors[0]);
  glUniform4fv(glGetUniformLocation(program, "blobs"), BLOBS_MAX, blobs[0]);
  shader_set_vec(program, "focus", draw_list->focus);
}
