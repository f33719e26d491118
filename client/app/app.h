// The game program: a window, a stack of screens, and at most one game. It is told the time, so
// screenshots can be taken faster than real time. app_flow.h starts and ends its games.
#pragma once

#include "client/app/app_flow.h"
#include "client/app/joining.h"

App *app_create(const AppConfig *config, Error *error);
void app_destroy(App *app);

// One frame is an update and then a draw.
void app_update(App *app, int64_t elapsed_us);
void app_draw(App *app);
bool app_save_screenshot(App *app, const char *path, Error *error);
