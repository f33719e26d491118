#include "client/render/renderer.h"

#include <cglm/cglm.h>
#include <stdlib.h>

#include "client/render/batch.h"
#include "client/render/bloom.h"
#include "client/render/jellies.h"
#include "client/render/lighting.h"
#include "client/render/occlusion.h"
#include "client/render/shader.h"
#include "client/render/textures.h"
#include "common/base/memory.h"
#include "common/schema/field.h"

enum { SAMPLES = 4 };

static const float NEAR_PLANE = 0.1F;
static const float FAR_PLANE = 400;
static const double SHADOW_REACH = 30; // To each side of the shadow map's middle.
static const double SHADOW_DEPTH = 45;

struct Renderer {
  Quality quality;
  GLuint lit, shadow, see_through, silhouette, sky; // Programs.
  GLuint empty_array; // For full-screen passes, whose shaders make their own vertices.
  Textures textures;
  GLuint shadow_map, shadow_target;
  int shadow_pixels;
  GLuint target, target_buffers[2]; // The scene's colour and depth. Multisampled at high quality.
  int width, height;
  Batch *scenery;
  int scenery_count, scenery_capacity;
  Batch solid, see_through_batch; // The draw list's two meshes.
  Batch glass;                    // All of the scenery's.
  Occlusion occlusion;
  Bloom bloom;
  Jellies jellies;
  int draw_calls;
};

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
  glDrawBuffers(1, (const GLenum[]){GL_NONE});
  glReadBuffer(GL_NONE);
}

// The lit shader reads models' pictures only once there are some, since that costs time.
static bool load_programs(Renderer *renderer, Error *error) {
  char defines[256];
  text_format(defines, sizeof defines,
              "#define LAVA %d.0\n#define WATER %d.0\n#define FIRE %d.0\n%s%s", PATTERN_LAVA,
              MATERIAL_WATER, PATTERN_FIRE,
              renderer->quality == QUALITY_HIGH ? "#define HIGH\n" : "",
              renderer->textures.picture_count ? "#define PICTURES\n" : "");

  const struct {
    const char *name;
    GLuint *program;
  } programs[] = {{"lit", &renderer->lit},
                  {"shadow", &renderer->shadow},
                  {"see_through", &renderer->see_through},
                  {"silhouette", &renderer->silhouette},
                  {"sky", &renderer->sky}};

  for (int i = 0; i < COUNT_OF(programs); i++) {
    GLuint program = shader_load(programs[i].name, defines, error);
    if (!program)
      return false;
    glDeleteProgram(*programs[i].program);
    *programs[i].program = program;
  }
  return true;
}

Renderer *renderer_create(Quality quality, Error *error) {
  Renderer *renderer = memory_alloc(1, sizeof *renderer);
  renderer->quality = quality;
  if (!load_programs(renderer, error) || !jellies_begin(&renderer->jellies, error) ||
      (quality == QUALITY_HIGH &&
       (!bloom_begin(&renderer->bloom, error) || !occlusion_begin(&renderer->occlusion, error)))) {
    renderer_destroy(renderer);
    return NULL;
  }
  textures_begin(&renderer->textures, quality == QUALITY_HIGH);
  make_shadow_map(renderer);
  glGenVertexArrays(1, &renderer->empty_array);
  glGenFramebuffers(1, &renderer->target);
  glGenRenderbuffers(2, renderer->target_buffers);
  return renderer;
}

void renderer_set_pictures(Renderer *renderer, const Pictures *pictures) {
  int count_before = renderer->textures.picture_count;
  if (pictures->count == count_before && pictures->version == renderer->textures.pictures_version)
    return;
  textures_set_pictures(&renderer->textures, pictures);
  Error kept_the_old_ones;
  if (count_before == 0 && pictures->count > 0)
    load_programs(renderer, &kept_the_old_ones);
}

void renderer_destroy(Renderer *renderer) {
  if (!renderer)
    return;
  renderer_clear_scenery(renderer);
  batch_release(&renderer->solid);
  batch_release(&renderer->see_through_batch);
  jellies_end(&renderer->jellies);
  bloom_end(&renderer->bloom);
  glDeleteProgram(renderer->lit);
  glDeleteProgram(renderer->shadow);
  glDeleteProgram(renderer->silhouette);
  glDeleteProgram(renderer->see_through);
  glDeleteProgram(renderer->sky);
  occlusion_end(&renderer->occlusion);
  textures_end(&renderer->textures);
  glDeleteVertexArrays(1, &renderer->empty_array);
  glDeleteTextures(1, &renderer->shadow_map);
  glDeleteFramebuffers(2, (GLuint[]){renderer->shadow_target, renderer->target});
  glDeleteRenderbuffers(2, renderer->target_buffers);
  free(renderer->scenery);
  free(renderer);
}

void renderer_clear_scenery(Renderer *renderer) {
  while (renderer->scenery_count > 0)
    batch_release(&renderer->scenery[--renderer->scenery_count]);
  batch_release(&renderer->glass);
}

void renderer_add_scenery(Renderer *renderer, const Mesh *piece, bool casts_shadow) {
  if (piece->vertex_count == 0)
    return;
  renderer->scenery = memory_reserve(renderer->scenery, &renderer->scenery_capacity,
                                     renderer->scenery_count + 1, sizeof(Batch));
  Batch *batch = &renderer->scenery[renderer->scenery_count++];
  batch_upload(batch, piece, GL_STATIC_DRAW);
  batch->casts_shadow = casts_shadow;
  batch->bounds = mesh_bounds(piece);
}

void renderer_set_glass(Renderer *renderer, const Mesh *glass) {
  batch_upload(&renderer->glass, glass, GL_STATIC_DRAW);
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

// The shadow map moves by whole texels, so that shadows' edges do not crawl.
static void sun_matrix(const Renderer *renderer, const DrawList *draw_list, mat4 result) {
  Transform sun =
      transform_facing(VEC_ZERO, vec_scale(lighting_to_sun(&draw_list->environment), -1));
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

static int compare_eye_distances(const void *a, const void *b) {
  double difference = ((const Batch *)a)->eye_distance - ((const Batch *)b)->eye_distance;
  return (difference > 0) - (difference < 0);
}

// Near things first, so that what they hide is never shaded. The room's shell is behind them all.
static void sort_scenery(Renderer *renderer, Vec3 eye) {
  for (int i = 0; i < renderer->scenery_count; i++) {
    Batch *batch = &renderer->scenery[i];
    batch->eye_distance = vec_distance(eye, vec_mix(batch->bounds.low, batch->bounds.high, 0.5)) +
                          (batch->casts_shadow ? 0 : WORLD_EXTENT);
  }
  if (renderer->scenery_count > 1)
    qsort(renderer->scenery, (size_t)renderer->scenery_count, sizeof(Batch), compare_eye_distances);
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

// The team is drawn twice: as a silhouette wherever the scene hides it, and then lit elsewhere.
static void draw_team(Renderer *renderer, const DrawList *draw_list, mat4 camera) {
  Vec3 eye = draw_list->lens.transform.origin;
  glEnable(GL_BLEND);
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
  glDepthFunc(GL_GREATER);
  glDepthMask(GL_FALSE);
  use(renderer->silhouette, camera);
  shader_set_vec(renderer->silhouette, "eye", eye);
  batch_draw_range(&renderer->solid, 0, draw_list->team_index_count);

  glDisable(GL_BLEND);
  glDepthFunc(GL_LESS);
  glDepthMask(GL_TRUE);
  glUseProgram(renderer->lit);
  // Nothing is between the eye and itself, so nothing fades.
  shader_set_vec(renderer->lit, "lead", eye);
  batch_draw_range(&renderer->solid, 0, draw_list->team_index_count);
  renderer->draw_calls += 2;
}

static void draw_shadows(Renderer *renderer, mat4 sun) {
  glBindFramebuffer(GL_FRAMEBUFFER, renderer->shadow_target);
  glViewport(0, 0, renderer->shadow_pixels, renderer->shadow_pixels);
  glClear(GL_DEPTH_BUFFER_BIT);
  use(renderer->shadow, sun);
  draw_solids(renderer, sun, 0, true);
}

// The sky is drawn at the far plane, so only where nothing else has been.
static void draw_sky(Renderer *renderer, const DrawList *draw_list) {
  const Transform *eye = &draw_list->lens.transform;
  Vec3 spread = lens_spread(&draw_list->lens);
  glUseProgram(renderer->sky);
  lighting_set_environment(renderer->sky, draw_list);
  shader_set_vec(renderer->sky, "right", vec_scale(eye->x, -spread.x));
  shader_set_vec(renderer->sky, "up", vec_scale(eye->y, spread.y));
  shader_set_vec(renderer->sky, "ahead", eye->z);
  glBindVertexArray(renderer->empty_array);
  glDepthFunc(GL_LEQUAL);
  glDrawArrays(GL_TRIANGLES, 0, 3);
  glDepthFunc(GL_LESS);
  renderer->draw_calls++;
}

static void draw_opaque(Renderer *renderer, const DrawList *draw_list, mat4 camera, mat4 sun) {
  Vec3 fog = lighting_fog(&draw_list->environment);
  glClearColor((float)fog.x, (float)fog.y, (float)fog.z, 0);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  glActiveTexture(GL_TEXTURE0 + SHADOW_UNIT);
  glBindTexture(GL_TEXTURE_2D, renderer->shadow_map);
  textures_bind(&renderer->textures);

  GLuint lit = renderer->lit;
  use(lit, camera);
  glUniformMatrix4fv(glGetUniformLocation(lit, "to_shadow"), 1, GL_FALSE, sun[0]);
  shader_set_int(lit, "shadow_map", SHADOW_UNIT);
  shader_set_int(lit, "reliefs", RELIEF_UNIT);
  shader_set_int(lit, "pictures", PICTURE_UNIT);
  lighting_set_environment(lit, draw_list);
  lighting_set_lamps(lit, draw_list);
  shader_set_vec(lit, "lead", draw_list->lead);
  shader_set_real(lit, "clearness", 0);
  draw_solids(renderer, camera, draw_list->team_index_count, false);
  draw_team(renderer, draw_list, camera);
  if (draw_list->environment.sky != COLOR_NATURAL)
    draw_sky(renderer, draw_list);
}

// All of it is premultiplied, and none of it is sorted.
static void draw_see_through(Renderer *renderer, const DrawList *draw_list, mat4 camera) {
  glEnable(GL_BLEND);
  glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
  use(renderer->jellies.program, camera);
  lighting_set_environment(renderer->jellies.program, draw_list);
  renderer->draw_calls += jellies_draw(&renderer->jellies, draw_list);

  glDepthMask(GL_FALSE);
  if (renderer->glass.index_count > 0) {
    glUseProgram(renderer->lit);
    shader_set_real(renderer->lit, "clearness", 1);
    draw_batch(renderer, &renderer->glass);
  }
  use(renderer->see_through, camera);
  lighting_set_environment(renderer->see_through, draw_list);
  draw_batch(renderer, &renderer->see_through_batch);
  glDepthMask(GL_TRUE);
}

// From the scene's own framebuffer to the window's.
static void present(Renderer *renderer, const DrawList *draw_list, Viewport viewport) {
  if (renderer->quality == QUALITY_HIGH) {
    // WebGL refuses a plain sampler on a unit that has the shadow map, even if it is not read.
    glActiveTexture(GL_TEXTURE0 + SHADOW_UNIT);
    glBindTexture(GL_TEXTURE_2D, 0);
    glActiveTexture(GL_TEXTURE0);
    glBindVertexArray(renderer->empty_array);
    renderer->draw_calls += occlusion_draw(&renderer->occlusion, renderer->target, viewport,
                                           lens_spread(&draw_list->lens), NEAR_PLANE, FAR_PLANE);
    renderer->draw_calls +=
        bloom_draw(&renderer->bloom, renderer->target, renderer->occlusion.shade, viewport);
    return;
  }
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
  glBlitFramebuffer(0, 0, viewport.scene_width, viewport.scene_height, viewport.left, 0,
                    viewport.left + viewport.width, viewport.height, GL_COLOR_BUFFER_BIT,
                    viewport.scene_height == viewport.height ? GL_NEAREST : GL_LINEAR);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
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
  batch_upload(&renderer->see_through_batch, &draw_list->see_through, GL_STREAM_DRAW);
  sort_scenery(renderer, draw_list->lens.transform.origin);

  renderer->draw_calls = 0;
  glEnable(GL_DEPTH_TEST);
  glEnable(GL_CULL_FACE);
  glDisable(GL_BLEND);
  draw_shadows(renderer, sun);
  bind_target(renderer, viewport.scene_width, viewport.scene_height);
  draw_opaque(renderer, draw_list, camera, sun);
  draw_see_through(renderer, draw_list, camera);
  present(renderer, draw_list, viewport);
  return renderer->draw_calls;
}

// WebGL2 reads only RGBA.
unsigned char *renderer_read_pixels(int width, int height) {
  size_t count = (size_t)width * (size_t)height;
  unsigned char *pixels = memory_alloc(count, 4);
  glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
  for (size_t i = 0; i < 3 * count; i++)
    pixels[i] = pixels[i / 3 * 4 + i % 3];
  return pixels;
}
