#include "client/render/occlusion.h"

#include <stddef.h>

#include "client/render/shader.h"

bool occlusion_begin(Occlusion *occlusion, Error *error) {
  occlusion->program = shader_load("occlusion", "", error);
  glGenTextures(1, &occlusion->depth);
  glGenTextures(1, &occlusion->shade);
  glGenFramebuffers(1, &occlusion->depth_target);
  glGenFramebuffers(1, &occlusion->shade_target);
  return occlusion->program != 0;
}

void occlusion_end(Occlusion *occlusion) {
  glDeleteProgram(occlusion->program);
  glDeleteTextures(2, (GLuint[]){occlusion->depth, occlusion->shade});
  glDeleteFramebuffers(2, (GLuint[]){occlusion->depth_target, occlusion->shade_target});
}

// For the texture that is bound.
static void attach(GLuint target, GLenum attachment, GLuint texture, GLint filter) {
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  glBindFramebuffer(GL_FRAMEBUFFER, target);
  glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture, 0);
}

static void resize(Occlusion *occlusion, int width, int height) {
  occlusion->width = width;
  occlusion->height = height;
  glBindTexture(GL_TEXTURE_2D, occlusion->depth);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, width, height, 0, GL_DEPTH_COMPONENT,
               GL_UNSIGNED_INT, NULL);
  attach(occlusion->depth_target, GL_DEPTH_ATTACHMENT, occlusion->depth, GL_NEAREST);
  glDrawBuffers(1, (const GLenum[]){GL_NONE});
  glReadBuffer(GL_NONE);

  glBindTexture(GL_TEXTURE_2D, occlusion->shade);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, (width + 1) / 2, (height + 1) / 2, 0, GL_RED,
               GL_UNSIGNED_BYTE, NULL);
  attach(occlusion->shade_target, GL_COLOR_ATTACHMENT0, occlusion->shade, GL_LINEAR);
}

int occlusion_draw(Occlusion *occlusion, GLuint scene, Viewport viewport, Vec3 spread,
                   double near_plane, double far_plane) {
  int width = viewport.scene_width;
  int height = viewport.scene_height;
  if (width != occlusion->width || height != occlusion->height)
    resize(occlusion, width, height);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, scene);
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, occlusion->depth_target);
  glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_DEPTH_BUFFER_BIT, GL_NEAREST);

  glDisable(GL_DEPTH_TEST);
  glDisable(GL_BLEND);
  glBindFramebuffer(GL_FRAMEBUFFER, occlusion->shade_target);
  glViewport(0, 0, (width + 1) / 2, (height + 1) / 2);
  glBindTexture(GL_TEXTURE_2D, occlusion->depth);
  glUseProgram(occlusion->program);
  shader_set_vec(occlusion->program, "spread", spread);
  shader_set_real(occlusion->program, "near_plane", near_plane);
  shader_set_real(occlusion->program, "far_plane", far_plane);
  glDrawArrays(GL_TRIANGLES, 0, 3);
  return 1;
}
