// The whole game in the test's own process, drawn off screen and on made-up time.
#pragma once

#include <SDL.h>

#include "client/embedded.h"

typedef struct Cabinet {
  Embedded embedded;
  App *app;
} Cabinet;

Cabinet *cabinet_begin(int width, int height, Quality quality, bool autoplay);
void cabinet_end(Cabinet *cabinet);
void cabinet_run(Cabinet *cabinet, double seconds);
// These go through SDL's own queue, and run a few frames.
void cabinet_press(Cabinet *cabinet, Key key);
void cabinet_type(Cabinet *cabinet, const char *text);
// Presses Down until the top menu's row that starts with `label` is chosen, and then `key`.
void cabinet_choose(Cabinet *cabinet, const char *label, Key key);
const struct Menu *cabinet_menu(const Cabinet *cabinet); // The top screen, which must be a menu.
// Writes NAME.png into the folder that PICTURES names, if it is set. It draws a frame either way.
void cabinet_look(Cabinet *cabinet, const char *name);
