#include "client/platform/display.h"

#include <SDL.h>
#include <glad/gl.h>

const char SHADER_VERSION_LINE[] = "#version 330 core\n";

bool display_open(bool for_hidden_window, Error *error) {
  bool has_display =
      SDL_getenv("DISPLAY") || SDL_getenv("WAYLAND_DISPLAY") || SDL_getenv("SDL_VIDEODRIVER");
  if (!for_hidden_window && !has_display)
    return error_set(
        error, "there is no display to open an OpenGL window on; --screenshot works without one");
  if (!has_display)
    SDL_setenv("SDL_VIDEODRIVER", "offscreen", false); // The hint needs SDL 2.0.22.
  if (SDL_Init(SDL_INIT_VIDEO) != 0)
    return error_set(error, "cannot open a display: %s", SDL_GetError());
  bool fell_back =
      strcmp(SDL_GetCurrentVideoDriver(), "offscreen") == 0 && !SDL_getenv("SDL_VIDEODRIVER");
  if (fell_back && !for_hidden_window)
    return error_set(error, "cannot reach the display to open an OpenGL window on it");

  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
  return true;
}

static GLADapiproc find_gl_function(const char *name) {
  return (GLADapiproc)SDL_GL_GetProcAddress(name);
}

bool display_load_gl(bool has_context, Error *error) {
  return (has_context && gladLoadGL(find_gl_function) >= GLAD_MAKE_VERSION(3, 3)) ||
         error_set(error, "cannot get an OpenGL 3.3 context (%s); check the graphics driver",
                   SDL_GetError());
}
