#include "client/platform/window.h"

#include <SDL.h>
#include <stdlib.h>

#include "client/platform/display.h"
#include "common/base/memory.h"

struct Window {
  SDL_Window *sdl;
  SDL_GLContext context;
};

static bool open_context(Window *window, const WindowConfig *config, Error *error) {
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
  if (!display_open(config->hidden, error))
    return false;
  SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); // Play goes on without gamepads.

  Uint32 flags =
      SDL_WINDOW_OPENGL |
      (config->hidden ? SDL_WINDOW_HIDDEN : SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
  window->sdl = SDL_CreateWindow("Dragline", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                 config->width, config->height, flags);
  window->context = window->sdl ? SDL_GL_CreateContext(window->sdl) : NULL;
  if (!display_load_gl(window->context != NULL, error))
    return false;
  SDL_StopTextInput();
  return true;
}

Window *window_open(const WindowConfig *config, Error *error) {
  Window *window = memory_alloc(1, sizeof *window);
  if (open_context(window, config, error))
    return window;
  window_close(window);
  return NULL;
}

void window_close(Window *window) {
  if (!window)
    return;
  if (window->context)
    SDL_GL_DeleteContext(window->context);
  if (window->sdl)
    SDL_DestroyWindow(window->sdl);
  SDL_Quit();
  free(window);
}

void window_pixel_size(const Window *window, int *width, int *height) {
  SDL_GL_GetDrawableSize(window->sdl, width, height);
}

void window_point_size(const Window *window, int *width, int *height) {
  SDL_GetWindowSize(window->sdl, width, height);
}

void window_present(Window *window) {
  SDL_GL_SwapWindow(window->sdl);
}

bool window_capture_mouse(Window *window, bool captured) {
  bool wanted = captured && !(SDL_GetWindowFlags(window->sdl) & SDL_WINDOW_HIDDEN);
  return wanted != (bool)SDL_GetRelativeMouseMode() &&
         SDL_SetRelativeMouseMode(wanted ? SDL_TRUE : SDL_FALSE) == 0;
}

void window_accept_text(Window *window, bool accepted) {
  (void)window;
  if (accepted && !SDL_IsTextInputActive())
    SDL_StartTextInput();
  else if (!accepted && SDL_IsTextInputActive())
    SDL_StopTextInput();
}

void window_set_fullscreen(Window *window, bool fullscreen) {
  if (!(SDL_GetWindowFlags(window->sdl) & SDL_WINDOW_HIDDEN))
    SDL_SetWindowFullscreen(window->sdl, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void window_set_size(Window *window, int width, int height) {
  SDL_Rect desktop;
  if (SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(window->sdl), &desktop) == 0) {
    width = SDL_min(width, desktop.w);
    height = SDL_min(height, desktop.h);
  }
  SDL_SetWindowSize(window->sdl, width, height);
}

void window_set_vsync(Window *window, bool waits) {
  (void)window;
  SDL_GL_SetSwapInterval(waits);
}

bool window_is_minimised(const Window *window) {
  return SDL_GetWindowFlags(window->sdl) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN);
}

void window_place_text_input(Window *window, int x, int y, int height) {
  (void)window;
  SDL_SetTextInputRect(&(SDL_Rect){x, y, 1, height});
}
