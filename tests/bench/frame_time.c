// What a frame costs, at every second of the bots' run through the basement. The time includes
// waiting for the picture, so on a machine with no graphics card it is the software renderer's.
#include <glad/gl.h>
#include <string.h>

#include "common/system/clock.h"
#include "tests/support/cabinet.h"
#include "tests/support/stopwatch.h"

static void time_frames(const char *label, int width, int height, Quality quality, double every) {
  static Histogram frames_ms;
  frames_ms = (Histogram){0};
  clock_t cpu = 0;
  Error error;
  Cabinet *cabinet = cabinet_begin(width, height, quality, true);
  app_play_here(cabinet->app, "basement", false, &error);
  cabinet_run(cabinet, 1);
  app_draw(cabinet->app);
  int most_calls = 0;
  while (!cabinet->app->ui.game->session->progress.finish_tick) {
    cabinet_run(cabinet, every);
    int64_t start_us = clock_now_us();
    cpu -= clock();
    cabinet_run(cabinet, TICK_SECONDS);
    app_draw(cabinet->app);
    glFinish();
    cpu += clock();
    histogram_add(&frames_ms, (double)(clock_now_us() - start_us) / 1000);
    most_calls = (int)real_max(most_calls, cabinet->app->draw_calls);
  }
  printf("  %-16s median %.1f, p95 %.1f, worst %.1f ms; mean CPU of all threads %.1f ms\n", label,
         histogram_percentile(&frames_ms, 50), histogram_percentile(&frames_ms, 95), frames_ms.max,
         1000.0 * cpu / CLOCKS_PER_SEC / frames_ms.count);
  printf("    at most %d draw calls, on %s\n", most_calls, glGetString(GL_RENDERER));
  cabinet_end(cabinet);
}

int main(int argc, char **argv) {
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
  if (argc < 2 || strcmp(argv[1], "low") != 0)
    time_frames("high, 1280x720", 1280, 720, QUALITY_HIGH, 4);
  puts("");
  return 0;
}
