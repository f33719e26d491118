// The whole game, off screen, placing a box ten times a second until it is killed or a minute has
// passed. It prints the number of entities whenever an edit has been accepted.
// Usage: local_builder DATA_FOLDER
#include <stdio.h>
#include <stdlib.h>

#include "common/os/clock.h"
#include "tests/support/test_app.h"

int main(int argc, char **argv) {
  if (argc != 2)
    return 2;
  setenv("XDG_DATA_HOME", argv[1], 1);
  setvbuf(stdout, NULL, _IOLBF, 0);
  TestApp *test_app = test_app_begin(64, 64, QUALITY_LOW, false);
  app_show_title(test_app->app);
  test_app_choose(test_app, "Build", KEYBOARD(RETURN));
  test_app_press(test_app, KEYBOARD(RETURN)); // The first row continues, or starts a new level.
  test_app_run(test_app, 0.5);

  Game *game = test_app->app->ui.game;
  for (int step = 0; step < 600; step++) {
    int count = game->replica->level->entity_count;
    int row = count / 100;
    printf("%d\n", count);
    Error error;
    Blueprint box = blueprint_make(KIND_box);
    box.is_new = true;
    box.root.at = (Vec3){100 + 2 * (count % 100), 5, 2 * row};
    session_edit(game->session, &(Edit){.at = &box, .count = 1}, &error);
    test_app_run(test_app, 0.1);
    clock_sleep_until(clock_now_us() + MICROSECONDS / 10);
  }
  test_app_end(test_app);
  return 0;
}
