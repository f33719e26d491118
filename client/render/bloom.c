#include "client/render/bloom.h"

#include <stddef.h>

#include "client/render/shader.h"

enum { PICK_GLOW, BLUR, COMBINE }; // The shader's passes.

bool bloom_begin(Bloom *bloom, Error *error) {
  bloom->program = shader_load("bloom", "", error);
  glGenTextures(BLOOM_LEVELS, bloom->textures);
  glGenFramebuffers(BLOOM_LEVELS, bloom->targets);
  return bloom->program != 0;
}

void bloom_end(Bloom *bloom) {
  glDeleteProgram(bloom->program);
  glDeleteTextures(BLOOM_LEVELS, bloom->textures);
  glDeleteFramebuffers(BLOOM_LEVELS, bloom->targets);
}

static int halved(int size, int times) {
  return ((size - 1) >> times) + 1;
}

static void resize(Bloom *bloom, int width, int height) {
  bloom->width = width;
  bloom->height = height;
  for (int level = 0; level < BLOOM_LEVELS; level++) {
    glBindTexture(GL_TEXTURE_2D, bloom->textures[level]);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, halved(width, level), halved(height, level), 0,
                 GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glBindFramebuffer(GL_FRAMEBUFFER, bloom->targets[level]);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                           bloom->textures[level], 0);
  }
}

static void run_shader(const Bloom *bloom, int pass, int from) {
  glBindTexture(GL_TEXTURE_2D, bloom->textures[from]);
  shader_set_int(bloom->program, "pass", pass);
  glDrawArrays(GL_TRIANGLES, 0, 3);
}

static void draw_pass(const Bloom *bloom, int pass, int from, int to) {
  glBindFramebuffer(GL_FRAMEBUFFER, bloom->targets[to]);
  glViewport(0, 0, halved(bloom->width, to), halved(bloom->height, to));
  run_shader(bloom, pass, from);
}

int bloom_draw(Bloom *bloom, GLuint scene, GLuint shade, Viewport viewport) {
  // Copy the scene into a texture, which resolves its multisampling.
  int width = viewport.scene_width;
  int height = viewport.scene_height;
  if (width != bloom->width || height != bloom->height)
    resize(bloom, width, height);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, scene);
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, bloom->targets[0]);
  glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);

  // Blur the glow down through the levels, and back up. Each keeps some of its own sharper glow.
  glDisable(GL_DEPTH_TEST);
  glDisable(GL_BLEND);
  glUseProgram(bloom->program);
  for (int level = 1; level < BLOOM_LEVELS; level++)
    draw_pass(bloom, level == 1 ? PICK_GLOW : BLUR, level - 1, level);
  glEnable(GL_BLEND);
  glBlendColor(0, 0, 0, 0.7F);
  glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
  for (int level = BLOOM_LEVELS - 1; level > 2; level--)
    draw_pass(bloom, BLUR, level, level - 1);
  glDisable(GL_BLEND);

  // Combine the scene, the glow and the shade in the window.
  glActiveTexture(GL_TEXTURE1);
  glBindTexture(GL_TEXTURE_2D, bloom->textures[2]);
  glActiveTexture(GL_TEXTURE2);
  glBindTexture(GL_TEXTURE_2D, shade);
  glActiveTexture(GL_TEXTURE0);
  shader_set_int(bloom->program, "shade", 2);
  shader_set_int(bloom->program, "glow", 1);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  glViewport(viewport.left, 0, viewport.width, viewport.height);
  run_shader(bloom, COMBINE, 0);

  // No texture may stay bound, since the next picture draws into them.
  for (GLenum unit = GL_TEXTURE2; unit >= GL_TEXTURE0; unit--) {
    glActiveTexture(unit);
    glBindTexture(GL_TEXTURE_2D, 0);
  }
  return 2 * BLOOM_LEVELS - 3;
}
