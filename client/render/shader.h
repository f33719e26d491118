// Shader programs from assets/shaders/NAME.glsl. One file holds both stages, told apart by
// `#ifdef VERTEX`.
#pragma once

#include <glad/gl.h>

#include "common/base/error.h"
#include "common/base/vec.h"

// `defines` is GLSL to put first. 0 on failure.
GLuint shader_load(const char *name, const char *defines, Error *error);
// With another `#version` line. Every shader is also valid GLSL ES 3.00, which is WebGL2's.
GLuint shader_load_as(const char *version, const char *name, const char *defines, Error *error);

// For the program that is in use.
void shader_set_int(GLuint program, const char *name, int value);
void shader_set_real(GLuint program, const char *name, double value);
void shader_set_vec(GLuint program, const char *name, Vec3 v);
