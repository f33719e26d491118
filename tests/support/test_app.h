// The whole game in the test's own process, drawn off screen and on simulated time.
#pragma once

#include <SDL.h>

#include "client/app/app.h"
#include "client/app/embedded_server.h"

typedef struct TestApp {
  EmbeddedServer embedded;
  App *app;
} TestApp;

TestApp *test_app_begin(int width, int height, Quality quality, bool autoplay);
void test_app_end(TestApp *test_app);
void test_app_run(TestApp *test_app, double seconds);
// These go through SDL's own queue, and run a few frames.
void test_app_press(TestApp *test_app, Key key);
void test_app_type(TestApp *test_app, const char *text);
// Presses Down until the top menu's row that starts with `label` is chosen, and then `key`.
void test_app_choose(TestApp *test_app, const char *label, Key key);
const struct Menu *test_app_menu(const TestApp *test_app); // The top screen, which must be a menu.
// Writes NAME.png into the folder that PICTURES names, if it is set. It draws a frame either way.
void test_app_screenshot(TestApp *test_app, const char *name);
