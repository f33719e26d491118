// Pictures from the player's camera, all through the bots' run of a level, for judging its look.
// Usage: PICTURES=FOLDER contact_sheet LEVEL SECONDS_BETWEEN [FIRST_SECOND LAST_SECOND]
#include <stdio.h>
#include <stdlib.h>

#include "client/app/app_flow.h"
#include "tests/support/test_app.h"

int main(int argc, char **argv) {
  Error error;
  if (argc < 3)
    return 2;
  TestApp *test_app = test_app_begin(640, 360, QUALITY_HIGH, true);
  if (!app_play_here(test_app->app, argv[1], false, &error)) {
    fprintf(stderr, "%s\n", error.text);
    return 2;
  }

  double between = strtod(argv[2], NULL);
  double first = argc > 4 ? strtod(argv[3], NULL) : 1;
  double last = argc > 4 ? strtod(argv[4], NULL) : 600;
  test_app_run(test_app, first);
  for (int i = 0; first + i * between <= last && !test_app->embedded.pilot.failed; i++) {
    char name[16];
    text_format(name, sizeof name, "%03d", i);
    test_app_screenshot(test_app, name);
    if (test_app->app->ui.game->replica->progress.finish_tick)
      break;
    test_app_run(test_app, between);
  }
  test_app_end(test_app);
  return 0;
}
