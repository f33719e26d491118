// What a frame costs, at every second of the bots' run through the basement. The time includes
// waiting for the picture, so on a machine with no graphics card it is the software renderer's.
#include <glad/gl.h>

#include "common/system/clock.h"
#include "tests/support/cabinet.h"
#include "tests/support/stopwatch.h"

static void time_frames(const char *label, int width, int height, Quality quality, double every) {
  static Stopwatch watch;
  watch = (Stopwatch){0};
  Error error;
  Cabinet *cabinet = cabinet_begin(width, height, quality, true);
  app_play_here(cabinet->app, "basement", false, &error);
  cabinet_run(cabinet, 1);
  app_draw(cabinet->app);
  int most_calls = 0;
  while (!cabinet->app->ui.game->session->progress.finish_tick) {
    cabinet_run(cabinet, every);
    stopwatch_start(&watch);
    cabinet_run(cabinet, TICK_SECONDS);
    app_draw(cabinet->app);
    glFinish();
    stopwatch_stop(&watch);
    most_calls = (int)real_max(most_calls, cabinet->app->draw_calls);
  }
  stopwatch_print(&watch, label);
  printf("    at most %d draw calls, on %s\n", most_calls, glGetString(GL_RENDERER));
  cabinet_end(cabinet);
}

int main(void) {
  int64_t start_us = clock_now_us();
  Cabinet *cabinet = cabinet_begin(1280, 720, QUALITY_HIGH, false);
  app_show_title(cabinet->app);
  cabinet_run(cabinet, 0.2);
  app_draw(cabinet->app);
  glFinish();
  printf("One frame\n  the title screen is drawn after %.0f ms\n",
         (double)(clock_now_us() - start_us) / 1000);
  cabinet_end(cabinet);
  time_frames("low, 640x360", 640, 360, QUALITY_LOW, 0.5);
  time_frames("high, 1280x720", 1280, 720, QUALITY_HIGH, 4);
  puts("");
  return 0;
}
