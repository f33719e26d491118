// The generator over 100 seeds, and what a level's size costs.
#include <stdio.h>
#include <stdlib.h>

#include "common/os/clock.h"
#include "tests/support/blueprints.h"
#include "tests/support/sprints.h"
#include "tests/support/test_server.h"
#include "tests/support/test_sim.h"

static double ms_since(int64_t start_us) {
  return (double)(clock_now_us() - start_us) / 1000;
}

static int sweep_seeds(void) {
  int wrong = 0;
  double slowest_ms = 0;
  for (int seed = 0; seed < 100; seed++) {
    BladeRunSpec order = blade_run_spec_for(seed);
    Writer yaml = {0};
    Error error;
    int64_t start_us = clock_now_us();
    bool made = blade_run_generate(&order, NULL, &yaml, &error);
    if (order.blades == 10)
      slowest_ms = real_max(slowest_ms, ms_since(start_us));
    if (!made || !sprints_agree(yaml.text, &order, &error))
      wrong += printf("  seed %d: %s\n", seed, error.text) > 0;
    free(yaml.text);
  }
  printf("Blade runs\n  %d of 100 seeds are wrong; the slowest of ten blades took %.0f ms\n", wrong,
         slowest_ms);
  return wrong;
}

// The same things near the start, and more and more farther off.
static void time_level(int count) {
  static const char *const kinds[] = {"box",  "box",     "box", "cylinder", "blade",
                                      "ramp", "trigger", "web", "sphere",   "wipeout"};
  Writer yaml = {0};
  writer_add(
      &yaml,
      "seats: [" SPIDER_AT(0, 0.4, 0) MOTH_AT(
          1, 0.4, 0) "]\nentities:\n- {kind: box, at: [0, -0.5, 0], size: [4000, 1, 4000]}\n");
  for (int i = 1; i < count; i++)
    writer_add(&yaml, "- {kind: %s, at: [%d, 0.5, %d]}\n", kinds[i % 10], 3 + i % 97 * 3,
               -3 + i / 97 * 6);
  int64_t start_us = clock_now_us();
  TestSim test = test_sim_begin(yaml.text);
  double load_ms = ms_since(start_us);
  start_us = clock_now_us();
  for (int lap = 0; lap < 1000; lap++) {
    for (int seat = 0; seat < 2; seat++)
      test_sim_hold(&test, seat, lap % 2 ? -1 : 1, 0, 0);
    test_sim_run(&test, 200);
  }
  double tick_us = ms_since(start_us) / 200;
  test_sim_end(&test);

  TestServer *server = test_server_begin_with_text(yaml.text);
  Session *session = test_server_join(server, (Hello){.creative = true}, CLEAN_LINK)->session;
  test_server_run(server, 1);
  Error error;
  start_us = clock_now_us();
  session_edit(session, &(Edit){.at = &(Blueprint){.uid = 5}, .count = 1}, &error);
  while (session->replica.level->entity_count == count)
    test_server_step(server);
  printf("  %5d entities: load %4.0f ms, tick %.2f µs, an edit on the worker and then the client "
         "%4.0f ms\n",
         count, load_ms, tick_us, ms_since(start_us));
  test_server_end(server);
  free(yaml.text);
}

int main(void) {
  puts("Large levels");
  time_level(1000);
  time_level(10000);
  int wrong = sweep_seeds();
  puts("");
  return wrong > 0;
}
