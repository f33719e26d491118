#include "client/render/renderer.h"

#include <cglm/cglm.h>
#include <stdlib.h>

#include "client/render/batch.h"
#include "client/render/bloom.h"
#include "client/render/jellies.h"
#include "client/render/patterns.h"
#include "client/render/shader.h"
#include "common/base/memory.h"
#include "common/schema/field.h"

enum { PATTERN_UNIT, SHADOW_UNIT }; // Texture units.

enum { SAMPLES = 4 };

static const Vec3 TO_SUN = {-0.42, 0.82, -0.39};
static const float FOG_COLOR[3] = {0.17F, 0.135F, 0.17F}; // As it appears on screen.
static const float NEAR_PLANE = 0.1F;
static const float FAR_PLANE = 400;
static const double SHADOW_REACH = 30; // To each side of the shadow map's middle.
static const double SHADOW_DEPTH = 45;

struct Renderer {
  Quality quality;
  GLuint lit, shadow, see_through, silhouette; // Programs.
  GLuint patterns, shadow_map, shadow_target;
  int shadow_pixels;
  GLuint target, target_buffers[2]; // Multisampled; only at high quality.
  int width, height;
  Batch *scenery;
  int scenery_count, scenery_capacity;
  Batch solid, clear;
  Bloom bloom;
  Jellies jellies;
  int draw_calls;
};

static void make_patterns(Renderer *renderer) {
  unsigned char *texels = memory_alloc((size_t)PATTERN_PIXELS * PATTERN_PIXELS, 4);
  glGenTextures(1, &renderer->patterns);
  glBindTexture(GL_TEXTURE_2D_ARRAY, renderer->patterns);
  glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, PATTERN_PIXELS, PATTERN_PIXELS, PATTERN_COUNT, 0,
               GL_RGBA, GL_UNSIGNED_BYTE, NULL);
  for (int pattern = 0; pattern < PATTERN_COUNT; pattern++) {
    pattern_draw(pattern, texels);
    glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, pattern, PATTERN_PIXELS, PATTERN_PIXELS, 1,
                    GL_RGBA, GL_UNSIGNED_BYTE, texels);
  }
  glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
  glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER,
                  renderer->quality == QUALITY_HIGH ? GL_LINEAR_MIPMAP_LINEAR
                                                    : GL_LINEAR_MIPMAP_NEAREST);
  free(texels);
}

static void make_shadow_map(Renderer *renderer) {
  renderer->shadow_pixels = renderer->quality == QUALITY_HIGH ? 2048 : 512;
  glGenTextures(1, &renderer->shadow_map);
  glBindTexture(GL_TEXTURE_2D, renderer->shadow_map);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, renderer->shadow_pixels,
               renderer->shadow_pixels, 0, GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT, NULL);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
  glGenFramebuffers(1, &renderer->shadow_target);
  glBindFramebuffer(GL_FRAMEBUFFER, renderer->shadow_target);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, renderer->shadow_map,
                         0);
  glDrawBuffer(GL_NONE);
  glReadBuffer(GL_NONE);
}

Renderer *renderer_create(Quality quality, Error *error) {
  Renderer *renderer = memory_alloc(1, sizeof *renderer);
  renderer->quality = quality;
  renderer->lit = shader_load("lit", quality == QUALITY_HIGH ? "#define HIGH" : "", error);
  renderer->shadow = renderer->lit ? shader_load("shadow", "", error) : 0;
  renderer->see_through = renderer->shadow ? shader_load("see_through", "", error) : 0;
  renderer->silhouette = renderer->see_through ? shader_load("silhouette", "", error) : 0;
  if (!renderer->silhouette || !jellies_begin(&renderer->jellies, error) ||
      (quality == QUALITY_HIGH && !bloom_begin(&renderer->bloom, error))) {
    renderer_destroy(renderer);
    return NULL;
  }
  make_patterns(renderer);
  make_shadow_map(renderer);
  glGenFramebuffers(1, &renderer->target);
  glGenRenderbuffers(2, renderer->target_buffers);
  return renderer;
}

void renderer_destroy(Renderer *renderer) {
  if (!renderer)
    return;
  renderer_clear_scenery(renderer);
  batch_release(&renderer->solid);
  batch_release(&renderer->clear);
  jellies_end(&renderer->jellies);
  bloom_end(&renderer->bloom);
  glDeleteProgram(renderer->lit);
  glDeleteProgram(renderer->shadow);
  glDeleteProgram(renderer->silhouette);
  glDeleteProgram(renderer->see_through);
  glDeleteTextures(2, (GLuint[]){renderer->patterns, renderer->shadow_map});
  glDeleteFramebuffers(2, (GLuint[]){renderer->shadow_target, renderer->target});
  glDeleteRenderbuffers(2, renderer->target_buffers);
  free(renderer->scenery);
  free(renderer);
}

void renderer_clear_scenery(Renderer *renderer) {
  while (renderer->scenery_count > 0)
    batch_release(&renderer->scenery[--renderer->scenery_count]);
}

static Vec3 position_of(const Vertex *vertex) {
  return (Vec3){vertex->position[0], vertex->position[1], vertex->position[2]};
}

void renderer_add_scenery(Renderer *renderer, const Mesh *piece, bool casts_shadow) {
  if (piece->vertex_count == 0)
    return;
  renderer->scenery = memory_reserve(renderer->scenery, &renderer->scenery_capacity,
                                     renderer->scenery_count + 1, sizeof(Batch));
  Batch *batch = &renderer->scenery[renderer->scenery_count++];
  batch_upload(batch, piece, GL_STATIC_DRAW);
  batch->casts_shadow = casts_shadow;
  batch->bounds = bounds_around(position_of(piece->vertices), 0);
  for (int i = 1; i < piece->vertex_count; i++)
    batch->bounds = bounds_include(batch->bounds, position_of(&piece->vertices[i]));
}

static void to_floats(Vec3 v, float *floats) {
  floats[0] = (float)v.x;
  floats[1] = (float)v.y;
  floats[2] = (float)v.z;
}

static void look_along(const Transform *transform, mat4 projection, mat4 result) {
  vec3 eye;
  vec3 forward;
  vec3 up;
  mat4 view;
  to_floats(transform->origin, eye);
  to_floats(transform->z, forward);
  to_floats(transform->y, up);
  glm_look(eye, forward, up, view);
  glm_mat4_mul(projection, view, result);
}

// It moves by whole texels, so that shadows' edges do not crawl.
static void sun_matrix(const Renderer *renderer, const DrawList *draw_list, mat4 result) {
  Transform sun = transform_facing(VEC_ZERO, vec_scale(TO_SUN, -1));
  double texel = 2 * SHADOW_REACH / renderer->shadow_pixels;
  Vec3 middle = transform_local_point(
      &sun, vec_step(draw_list->focus, vec_flat(draw_list->lens.transform.z), SHADOW_REACH / 3));
  sun.origin = transform_point(
      &sun, (Vec3){floor(middle.x / texel) * texel, floor(middle.y / texel) * texel, middle.z});
  mat4 projection;
  glm_ortho((float)-SHADOW_REACH, (float)SHADOW_REACH, (float)-SHADOW_REACH, (float)SHADOW_REACH,
            (float)-SHADOW_DEPTH, (float)SHADOW_DEPTH, projection);
  look_along(&sun, projection, result);
}

static void draw_batch(Renderer *renderer, const Batch *batch) {
  batch_draw(batch);
  renderer->draw_calls++;
}

static void use(GLuint program, mat4 matrix) {
  glUseProgram(program);
  glUniformMatrix4fv(glGetUniformLocation(program, "to_screen"), 1, GL_FALSE, matrix[0]);
}

static int compare_ranges(const void *a, const void *b) {
  double difference = ((const Batch *)a)->range - ((const Batch *)b)->range;
  return (difference > 0) - (difference < 0);
}

// Near things first, so that what they hide is never shaded. The room's shell is behind them all.
static void sort_scenery(Renderer *renderer, Vec3 eye) {
  for (int i = 0; i < renderer->scenery_count; i++) {
    Batch *batch = &renderer->scenery[i];
    batch->range = vec_distance(eye, vec_mix(batch->bounds.low, batch->bounds.high, 0.5)) +
                   (batch->casts_shadow ? 0 : WORLD_EXTENT);
  }
  if (renderer->scenery_count > 1)
    qsort(renderer->scenery, (size_t)renderer->scenery_count, sizeof(Batch), compare_ranges);
}

static void draw_solids(Renderer *renderer, mat4 matrix, int first_index, bool for_shadows) {
  vec4 planes[6];
  glm_frustum_planes(matrix, planes);
  batch_draw_range(&renderer->solid, first_index, renderer->solid.index_count);
  renderer->draw_calls++;
  for (int i = 0; i < renderer->scenery_count; i++) {
    const Batch *batch = &renderer->scenery[i];
    vec3 box[2];
    to_floats(batch->bounds.low, box[0]);
    to_floats(batch->bounds.high, box[1]);
    if ((batch->casts_shadow || !for_shadows) && glm_aabb_frustum(box, planes))
      draw_batch(renderer, batch);
  }
}

static void set_vec(GLuint program, const char *name, Vec3 v) {
  glUniform3f(glGetUniformLocation(program, name), (float)v.x, (float)v.y, (float)v.z);
}

static void set_lighting(GLuint program, const DrawList *draw_list, mat4 sun) {
  vec4 places[LIGHTS_MAX] = {0};
  vec3 colors[LIGHTS_MAX] = {0};
  vec4 blobs[BLOBS_MAX] = {0};
  for (int i = 0; i < draw_list->light_count; i++) {
    const Light *light = &draw_list->lights[i];
    Vec3 rgb = vec_scale((Vec3){light->rgb >> 16 & 0xff, light->rgb >> 8 & 0xff, light->rgb & 0xff},
                         1 / 255.0);
    to_floats(light->at, places[i]);
    places[i][3] = (float)light->range;
    to_floats(vec_scale((Vec3){rgb.x * rgb.x, rgb.y * rgb.y, rgb.z * rgb.z}, light->brightness),
              colors[i]);
  }
  for (int i = 0; i < draw_list->blob_count; i++) {
    to_floats(draw_list->blobs[i].at, blobs[i]);
    blobs[i][3] = (float)draw_list->blobs[i].radius;
  }
  glUniformMatrix4fv(glGetUniformLocation(program, "to_shadow"), 1, GL_FALSE, sun[0]);
  glUniform4fv(glGetUniformLocation(program, "light_places"), LIGHTS_MAX, places[0]);
  glUniform3fv(glGetUniformLocation(program, "light_colors"), LIGHTS_MAX, colors[0]);
  glUniform1i(glGetUniformLocation(program, "light_count"), draw_list->light_count);
  glUniform4fv(glGetUniformLocation(program, "blobs"), BLOBS_MAX, blobs[0]);
  glUniform1i(glGetUniformLocation(program, "blob_count"), draw_list->blob_count);
  glUniform1i(glGetUniformLocation(program, "shadow_map"), SHADOW_UNIT);
  glUniform1f(glGetUniformLocation(program, "seconds"), (float)fmod(draw_list->seconds, 1000));
  glUniform1f(glGetUniformLocation(program, "flowing_pattern"), PATTERN_LAVA);
  glUniform3fv(glGetUniformLocation(program, "fog_color"), 1, FOG_COLOR);
  set_vec(program, "to_sun", vec_unit(TO_SUN));
  set_vec(program, "eye", draw_list->lens.transform.origin);
  set_vec(program, "focus", draw_list->focus);
}

static void bind_target(Renderer *renderer, int width, int height) {
  static const GLenum formats[] = {GL_RGBA8, GL_DEPTH_COMPONENT24};
  static const GLenum attachments[] = {GL_COLOR_ATTACHMENT0, GL_DEPTH_ATTACHMENT};
  glBindFramebuffer(GL_FRAMEBUFFER, renderer->target);
  for (int i = 0; i < 2 && (width != renderer->width || height != renderer->height); i++) {
    glBindRenderbuffer(GL_RENDERBUFFER, renderer->target_buffers[i]);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER,
                                     renderer->quality == QUALITY_HIGH ? SAMPLES : 0, formats[i],
                                     width, height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachments[i], GL_RENDERBUFFER,
                              renderer->target_buffers[i]);
  }
  renderer->width = width;
  renderer->height = height;
  glViewport(0, 0, width, height);
}

// First faintly, wherever the rest of the scene hides it; then as it is, wherever nothing does.
static void draw_team(Renderer *renderer, const DrawList *draw_list, mat4 camera) {
  Vec3 eye = draw_list->lens.transform.origin;
  glEnable(GL_BLEND);
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
  glDepthFunc(GL_GREATER);
  glDepthMask(GL_FALSE);
  use(renderer->silhouette, camera);
  set_vec(renderer->silhouette, "eye", eye);
  batch_draw_range(&renderer->solid, 0, draw_list->team_index_count);

  glDisable(GL_BLEND);
  glDepthFunc(GL_LESS);
  glDepthMask(GL_TRUE);
  glUseProgram(renderer->lit);
  set_vec(renderer->lit, "lead", eye); // Nothing is between the eye and itself, so nothing fades.
  batch_draw_range(&renderer->solid, 0, draw_list->team_index_count);
  renderer->draw_calls += 2;
}

int renderer_draw(Renderer *renderer, const DrawList *draw_list, Viewport viewport) {
  mat4 sun;
  mat4 projection;
  mat4 camera;
  sun_matrix(renderer, draw_list, sun);
  glm_perspective(glm_rad((float)draw_list->lens.fov_degrees), (float)draw_list->lens.aspect,
                  NEAR_PLANE, FAR_PLANE, projection);
  look_along(&draw_list->lens.transform, projection, camera);
  batch_upload(&renderer->solid, &draw_list->solid, GL_STREAM_DRAW);
  batch_upload(&renderer->clear, &draw_list->see_through, GL_STREAM_DRAW);
  renderer->draw_calls = 0;
  sort_scenery(renderer, draw_list->lens.transform.origin);
  glEnable(GL_DEPTH_TEST);
  glEnable(GL_CULL_FACE);
  glDisable(GL_BLEND);

  glBindFramebuffer(GL_FRAMEBUFFER, renderer->shadow_target);
  glViewport(0, 0, renderer->shadow_pixels, renderer->shadow_pixels);
  glClear(GL_DEPTH_BUFFER_BIT);
  use(renderer->shadow, sun);
  draw_solids(renderer, sun, 0, true);

  bind_target(renderer, viewport.scene_width, viewport.scene_height);
  glClearColor(FOG_COLOR[0], FOG_COLOR[1], FOG_COLOR[2], 0);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  glActiveTexture(GL_TEXTURE0 + SHADOW_UNIT);
  glBindTexture(GL_TEXTURE_2D, renderer->shadow_map);
  glActiveTexture(GL_TEXTURE0 + PATTERN_UNIT);
  glBindTexture(GL_TEXTURE_2D_ARRAY, renderer->patterns);
  use(renderer->lit, camera);
  set_lighting(renderer->lit, draw_list, sun);
  set_vec(renderer->lit, "lead", draw_list->lead);
  draw_solids(renderer, camera, draw_list->team_index_count, false);
  draw_team(renderer, draw_list, camera);

  glEnable(GL_BLEND);
  glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
  use(renderer->jellies.program, camera);
  set_vec(renderer->jellies.program, "to_sun", vec_unit(TO_SUN));
  set_vec(renderer->jellies.program, "eye", draw_list->lens.transform.origin);
  renderer->draw_calls += jellies_draw(&renderer->jellies, draw_list);
  glDepthMask(GL_FALSE);
  use(renderer->see_through, camera);
  draw_batch(renderer, &renderer->clear);
  glDepthMask(GL_TRUE);

  if (renderer->quality == QUALITY_HIGH)
    return renderer->draw_calls + bloom_draw(&renderer->bloom, renderer->target, viewport);
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
  glBlitFramebuffer(0, 0, viewport.scene_width, viewport.scene_height, viewport.left, 0,
                    viewport.left + viewport.width, viewport.height, GL_COLOR_BUFFER_BIT,
                    viewport.scene_height == viewport.height ? GL_NEAREST : GL_LINEAR);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  return renderer->draw_calls;
}

unsigned char *renderer_read_pixels(int width, int height) {
  unsigned char *pixels = memory_alloc((size_t)width * (size_t)height, 3);
  glPixelStorei(GL_PACK_ALIGNMENT, 1);
  glReadPixels(0, 0, width, height, GL_RGB, GL_UNSIGNED_BYTE, pixels);
  return pixels;
}
