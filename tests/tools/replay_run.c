// Replays record_run's output from standard input and prints its final hash, then a hash of every
// tick of that and of random play in clutter, movers and bodies. It needs only the simulation, so
// it builds anywhere.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "common/base/hash.h"
#include "common/level/level_finish.h"
#include "server/sim/lineup.h"
#include "tests/support/clutter.h"

static void take(void *to, size_t size) {
  if (size && fread(to, size, 1, stdin) != 1)
    exit(2);
}

static Level *read_level(void) {
  static Level written;
  take(&written, sizeof written);
  Level *level = level_create();
  level->tuning = written.tuning;
  level->seat_count = written.seat_count;
  memcpy(level->seats, written.seats, sizeof level->seats);
  Error error;
  for (int i = 0; i < written.entity_count; i++) {
    Entity entity;
    void *params;
    take(&entity, sizeof entity);
    level_add(level, entity.kind, &params, &error)->root = entity.root;
    take(params, kind_of(&entity)->params.size);
  }
  for (int i = 0; i < written.dialogue.count; i++)
    take(dialogue_add(&level->dialogue, &error), sizeof(DialogueLine));
  int line;
  if (!level_finish(level, &line, &error))
    exit(2);
  return level;
}

static void replay(uint64_t *ends, uint64_t *all) {
  Level *level = read_level();
  Sim *sim = sim_create(level, 0, NULL);
  for (int mark = getchar(); mark == 'T' || mark == 'R'; mark = getchar()) {
    if (mark == 'R')
      sim_apply(sim, (SimChange){CHANGE_RESTORE, 0});
    Input inputs[SEATS_MAX];
    take(inputs, (size_t)level->seat_count * sizeof(Input));
    sim_step(sim, inputs);
    *all = hash_int(*all, (int64_t)sim_hash(sim));
  }
  *ends = hash_int(*ends, (int64_t)sim_hash(sim));
  sim_destroy(sim);
  level_destroy(level);
}

int main(void) {
  enum { RUNS = 2 };

  uint64_t ends = HASH_START;
  uint64_t all = HASH_START;
  for (int run = 0; run < RUNS; run++)
    replay(&ends, &all);
  printf("%016" PRIx64 "\n", ends);

  for (int scene = 0; scene < SCENE_COUNT + 2; scene++) {
    Clutter clutter;
    if (scene < SCENE_COUNT)
      clutter_begin(&clutter, (Scene)scene, 2 + scene % 3, 1);
    else
      clutter_begin_with_bodies(&clutter, 2 + scene % 2, (uint64_t)scene);
    for (int tick = 0; tick < 1000; tick++) {
      clutter_thrash(&clutter);
      sim_step(clutter.sim, clutter.inputs);
      all = hash_int(all, (int64_t)sim_hash(clutter.sim));
    }
    clutter_end(&clutter);
  }
  printf("%016" PRIx64 "\n", all);
  return 0;
}
