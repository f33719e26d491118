#include "client/render/shader.h"

#include <string.h>

#include "client/platform/display.h"
#include "common/base/count.h"
#include "common/base/text.h"
#include "common/os/files.h"
#include "common/os/folders.h"

static const char PRECISIONS[] =
    "precision highp float; precision highp int; precision highp sampler2D;\n"
    "precision highp sampler2DArray; precision highp sampler2DShadow;\n";

static bool add_stage(GLuint program, GLenum stage, const char *version, const char *defines,
                      Source source, Error *error) {
  const char *parts[] = {
      version, PRECISIONS,    stage == GL_VERTEX_SHADER ? "#define VERTEX\n" : "",
      defines, "\n#line 1\n", source.text};
  GLuint shader = glCreateShader(stage);
  glShaderSource(shader, COUNT_OF(parts), parts, NULL);
  glCompileShader(shader);
  GLint compiled;
  char log[400] = "";
  glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  glGetShaderInfoLog(shader, sizeof log, NULL, log);
  glAttachShader(program, shader);
  glDeleteShader(shader);
  return compiled || error_set(error, "%s: %s", source.name, log);
}

static bool link_program(GLuint program, const char *name, Error *error) {
  GLint linked;
  char log[400] = "";
  glLinkProgram(program);
  glGetProgramiv(program, GL_LINK_STATUS, &linked);
  glGetProgramInfoLog(program, sizeof log, NULL, log);
  return linked || error_set(error, "%s: %s", name, log);
}

GLuint shader_load(const char *name, const char *defines, Error *error) {
  return shader_load_as(SHADER_VERSION_LINE, name, defines, error);
}

GLuint shader_load_as(const char *version, const char *name, const char *defines, Error *error) {
  char relative[64];
  char path[PATH_SIZE];
  text_format(relative, sizeof relative, "shaders/%s.glsl", name);
  asset_path(path, relative);
  Source source;
  if (!source_read(&source, path, error))
    return 0;
  GLuint program = glCreateProgram();
  bool ok = add_stage(program, GL_VERTEX_SHADER, version, defines, source, error) &&
            add_stage(program, GL_FRAGMENT_SHADER, version, defines, source, error) &&
            link_program(program, path, error);
  source_release(&source);
  if (!ok)
    glDeleteProgram(program);
  return ok ? program : 0;
}

void shader_set_int(GLuint program, const char *name, int value) {
  glUniform1i(glGetUniformLocation(program, name), value);
}

void shader_set_real(GLuint program, const char *name, double value) {
  glUniform1f(glGetUniformLocation(program, name), (float)value);
}

void shader_set_vec(GLuint program, const char *name, Vec3 v) {
  glUniform3f(glGetUniformLocation(program, name), (float)v.x, (float)v.y, (float)v.z);
}
