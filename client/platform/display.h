// What a window needs of its system: a display, and a dialect of OpenGL. A browser has its own.
#pragma once

#include "common/base/error.h"

extern const char SHADER_VERSION_LINE[];

// Starts SDL's video, and says which OpenGL the next window is to have.
bool display_open(bool for_hidden_window, Error *error);
bool display_load_gl(bool has_context, Error *error); // After SDL has tried to make one.
