// Turns a draw list's environment and lights into the uniforms of the shaders that use them.
#pragma once

#include <glad/gl.h>

#include "client/render/draw_list.h"

Vec3 lighting_to_sun(const Environment *environment); // Of length 1.
Vec3 lighting_fog(const Environment *environment);    // As it appears on the screen, from 0 to 1.

// For the program that is in use. It need not have every uniform.
void lighting_set_environment(GLuint program, const DrawList *draw_list);
void lighting_set_lamps(GLuint program, const DrawList *draw_list);
