#include "tests/support/test_sim.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/level/level_yaml.h"

Level *level_from_text(const char *yaml) {
  Error error;
  Level *level = level_from_yaml((Source){"test.yaml", yaml, strlen(yaml)}, NULL, &error);
  if (level)
    return level;
  fprintf(stderr, "%s\n", error.text);
  abort();
}

TestSim test_sim_begin_with(Level *level, int64_t tick) {
  Sim *sim = sim_create(level, tick, NULL);
  return (TestSim){.level = level,
                   .sim = sim,
                   .spider = &sim->team.characters[0],
                   .moth = &sim->team.characters[1],
                   .rope = &sim->team.ropes[0]};
}

TestSim test_sim_begin(const char *yaml) {
  return test_sim_begin_with(level_from_text(yaml), 0);
}

void test_sim_end(TestSim *test) {
  sim_destroy(test->sim);
  level_destroy(test->level);
}

void test_sim_hold(TestSim *test, int seat, double x, double z, unsigned buttons) {
  test->inputs[seat] = input_make((Vec3){x, 0, z}, VEC_ZERO, buttons);
}

void test_sim_shoot(TestSim *test, Vec3 at) {
  test->inputs[0] = input_make(VEC_ZERO, vec_sub(at, test->spider->position), BUTTON_ABILITY);
  test_sim_run(test, 1);
  test->inputs[0] = (Input){0};
  test_sim_run(test, 1);
}

void test_sim_run(TestSim *test, int ticks) {
  for (int tick = 0; tick < ticks; tick++) {
    sim_step(test->sim, test->inputs);
    for (int i = 0; i < test->sim->event_count; i++)
      test->events[test->sim->events[i].type]++;
  }
}

bool test_sim_run_until(TestSim *test, EventType event, int most_ticks) {
  int before = test->events[event];
  for (int tick = 0; tick < most_ticks && test->events[event] == before; tick++)
    test_sim_run(test, 1);
  return test->events[event] > before;
}

void test_sim_place(TestSim *test, Vec3 spider, Vec3 moth) {
  team_place(&test->sim->team, &test->level->tuning, (Vec3[]){spider, moth});
}

Reading test_sim_read(const TestSim *test, const char *id, const char *reading) {
  Readings readings =
      world_read(&test->sim->world, level_find(test->level, id), (Moment){test->sim->tick, 0});
  return *readings_find(&readings, reading);
}

Error level_error_of(const char *yaml) {
  Error error;
  if (!level_from_yaml((Source){"test.yaml", yaml, strlen(yaml)}, NULL, &error))
    return error;
  fprintf(stderr, "This level was not refused:\n%s\n", yaml);
  abort();
}
