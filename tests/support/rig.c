#include "tests/support/rig.h"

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

Rig rig_begin_with(Level *level, int64_t tick) {
  Sim *sim = sim_create(level, tick, NULL);
  return (Rig){.level = level,
               .sim = sim,
               .spider = &sim->team.characters[0],
               .moth = &sim->team.characters[1],
               .rope = &sim->team.ropes[0]};
}

Rig rig_begin(const char *yaml) {
  return rig_begin_with(level_from_text(yaml), 0);
}

void rig_end(Rig *rig) {
  sim_destroy(rig->sim);
  level_destroy(rig->level);
}

void rig_hold(Rig *rig, int seat, double x, double z, unsigned buttons) {
  rig->inputs[seat] = input_make((Vec3){x, 0, z}, VEC_ZERO, buttons);
}

void rig_shoot(Rig *rig, Vec3 at) {
  rig->inputs[0] = input_make(VEC_ZERO, vec_sub(at, rig->spider->position), BUTTON_ABILITY);
  rig_run(rig, 1);
  rig->inputs[0] = (Input){0};
  rig_run(rig, 1);
}

void rig_run(Rig *rig, int ticks) {
  for (int tick = 0; tick < ticks; tick++) {
    sim_step(rig->sim, rig->inputs);
    for (int i = 0; i < rig->sim->event_count; i++)
      rig->events[rig->sim->events[i].type]++;
  }
}

bool rig_run_until(Rig *rig, EventType event, int most_ticks) {
  int before = rig->events[event];
  for (int tick = 0; tick < most_ticks && rig->events[event] == before; tick++)
    rig_run(rig, 1);
  return rig->events[event] > before;
}

void rig_place(Rig *rig, Vec3 spider, Vec3 moth) {
  team_place(&rig->sim->team, &rig->level->tuning, (Vec3[]){spider, moth});
}

Reading rig_read(const Rig *rig, const char *id, const char *reading) {
  Readings readings =
      world_read(&rig->sim->world, level_find(rig->level, id), (Moment){rig->sim->tick, 0});
  return *readings_find(&readings, reading);
}
