// A canvas with WebGL2, which SDL knows as OpenGL ES 3.
#include "client/platform/display.h"

#include <SDL.h>

const char SHADER_VERSION_LINE[] = "#version 300 es\n";

bool display_open(bool for_hidden_window, Error *error) {
  (void)for_hidden_window;
  if (SDL_Init(SDL_INIT_VIDEO) != 0)
    return error_set(error, "cannot open the canvas: %s", SDL_GetError());
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
  return true;
}

bool display_load_gl(bool has_context, Error *error) {
  return has_context || error_set(error, "cannot start WebGL2 (%s)", SDL_GetError());
}
