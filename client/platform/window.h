// The window and its OpenGL 3.3 context.
#pragma once

#include "common/base/error.h"

typedef struct Window Window;

typedef struct WindowConfig {
  int width, height;
  bool hidden; // For screenshots. With no display, it draws off screen.
} WindowConfig;

Window *window_open(const WindowConfig *config, Error *error);
void window_close(Window *window);

void window_pixel_size(const Window *window, int *width, int *height);
// The mouse is measured in points. On a high-density screen, a point is several pixels.
void window_point_size(const Window *window, int *width, int *height);
void window_present(Window *window);
bool window_capture_mouse(Window *window, bool captured); // True if that is a change.
void window_accept_text(Window *window, bool accepted);
void window_set_fullscreen(Window *window, bool fullscreen);
void window_set_size(Window *window, int width, int height); // In points. At most the desktop's.
void window_set_vsync(Window *window, bool waits);
bool window_is_minimised(const Window *window);
// Where the typing is, in points, so that an input method puts its list of choices beside it.
void window_place_text_input(Window *window, int x, int y, int height);
