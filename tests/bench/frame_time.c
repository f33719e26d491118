// What a frame costs, at every second of the bots' run through the basement. The time includes
// waiting for the picture, so on a machine with no graphics card it is the software renderer's.
#include <glad/gl.h>
#include <string.h>

#include "common/os/clock.h"
#include "tests/support/stopwatch.h"
#include "tests/support/test_app.h"

enum { DRAW_CALL_LIMIT = 100 };

// Returns the most draw calls.
static int time_frames(const char *label, const char *level, int width, int height, Quality quality,
                       double every) {
  static Histogram frames_ms;
  frames_ms = (Histogram){0};
  clock_t cpu = 0;
  Error error;
  TestApp *test_app = test_app_begin(width, height, quality, true);
  app_play_here(test_app->app, level, false, &error);
  test_app_run(test_app, 1);
  app_draw(test_app->app);
  int max_calls = 0;
  while (!test_app->app->ui.game->replica->progress.finish_tick) {
    test_app_run(test_app, every);
    int64_t start_us = clock_now_us();
    cpu -= clock();
    test_app_run(test_app, TICK_SECONDS);
    app_draw(test_app->app);
    glFinish();
    cpu += clock();
    histogram_add(&frames_ms, (double)(clock_now_us() - start_us) / 1000);
    max_calls = (int)real_max(max_calls, test_app->app->draw_calls);
  }
  printf("  %-16s median %.1f, p95 %.1f, worst %.1f ms; mean CPU of all threads %.1f ms\n", label,
         histogram_percentile(&frames_ms, 50), histogram_percentile(&frames_ms, 95), frames_ms.max,
         1000.0 * cpu / CLOCKS_PER_SEC / frames_ms.count);
  printf("    at most %d draw calls, on %s\n", max_calls, glGetString(GL_RENDERER));
  test_app_end(test_app);
  return max_calls;
}

int main(int argc, char **argv) {
  int64_t start_us = clock_now_us();
  TestApp *test_app = test_app_begin(1280, 720, QUALITY_HIGH, false);
  app_show_title(test_app->app);
  test_app_run(test_app, 0.2);
  app_draw(test_app->app);
  glFinish();
  printf("One frame\n  the title screen is drawn after %.0f ms\n",
         (double)(clock_now_us() - start_us) / 1000);
  test_app_end(test_app);
  time_frames("low, 640x360", "basement", 640, 360, QUALITY_LOW, 0.5);
  if (argc > 1 && strcmp(argv[1], "low") == 0)
    return 0;

  const char *const levels[] = {"workbench", "basement", "drain", "gauntlet",
                                "kitchen",   "garden",   "attic", "tower"};
  int most_calls = 0;
  puts("  High quality at 1280x720:");
  for (int i = 0; i < COUNT_OF(levels); i++)
    most_calls =
        (int)real_max(most_calls, time_frames(levels[i], levels[i], 1280, 720, QUALITY_HIGH, 8));
  puts("");
  return most_calls >= DRAW_CALL_LIMIT;
}
