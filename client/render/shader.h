// Shader programs from assets/shaders/NAME.glsl. One file holds both stages, told apart by
// `#ifdef VERTEX`.
#pragma once

#include <glad/gl.h>

#include "common/base/error.h"

// `defines` is GLSL to put first. 0 on failure.
GLuint shader_load(const char *name, const char *defines, Error *error);
