// What a whole tick of two players costs in clutter and on the levels, and what a rollback costs.
// Each lap includes one reading of the clock, which the first line measures.
#include "tests/support/clutter.h"
#include "tests/support/stopwatch.h"
#include "tests/support/test_server.h"

enum { EPISODES = 200, EPISODE_TICKS = 2000, REPLAYED_TICKS = 12 };

static Stopwatch watch;

static void time_clutter(Scene scene) {
  watch = (Stopwatch){0};
  for (uint64_t seed = 0; seed < EPISODES; seed++) {
    Clutter clutter;
    clutter_begin(&clutter, scene, 2, seed);
    for (int tick = 0; tick < EPISODE_TICKS; tick++) {
      clutter_thrash(&clutter);
      stopwatch_start(&watch);
      sim_step(clutter.sim, clutter.inputs);
      stopwatch_stop(&watch);
    }
    clutter_end(&clutter);
  }
  stopwatch_print(&watch, scene_names[scene]);
}

// At every frame of a bots' run on a bad link, with that client's own logged inputs.
static void time_rollback(const char *level) {
  static Predictor predictor;
  watch = (Stopwatch){0};
  for (uint64_t seed = 1; seed <= 5; seed++) {
    TestServer *server = test_server_begin(level, seed);
    test_server_join_two(server, BAD_LINK, true);
    const Session *session = server->clients[0].session;
    while (!test_server_run_to_finish(server, TICK_SECONDS)) {
      if (!replica_has_team(&session->replica))
        continue;
      predictor = session->predictor;
      predictor.tick = session->replica.tick + REPLAYED_TICKS;
      stopwatch_start(&watch);
      predictor_reconcile(&predictor, &session->replica, &session->inputs, predictor.tick, 0,
                          (double[SEATS_MAX]){0});
      stopwatch_stop(&watch);
    }
    test_server_end(server);
  }
  stopwatch_print(&watch, level);
}

int main(void) {
  puts("One tick of random play");
  for (int i = 0; i < 100000; i++) {
    stopwatch_start(&watch);
    stopwatch_stop(&watch);
  }
  stopwatch_print(&watch, "(the clock alone)");
  for (int scene = 0; scene < SCENE_COUNT; scene++)
    time_clutter((Scene)scene);
  printf("Rolling back and replaying %d ticks\n", REPLAYED_TICKS);
  time_rollback("workbench");
  time_rollback("basement");
  puts("");
  return 0;
}
