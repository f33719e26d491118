#include "tests/support/sprints.h"

#include "common/level/group.h"
#include "tests/support/test_sim.h"

BladeRunSpec blade_run_spec_for(int seed) {
  return (BladeRunSpec){.blades = 4 + seed % 7,
                        .ways = 1 + seed % 2 + (seed % 10 == 9),
                        .one_way = seed % 3 == 0,
                        .seed = seed};
}

// The pair wait where they start until `start`, and then sprint.
static bool unhurt(const Level *level, int start, int waited, double from_z, double to_z) {
  Sim *sim = sim_create(level, start - waited, NULL);
  double way = to_z > from_z ? 1 : -1;
  team_place(&sim->team, &level->tuning, (Vec3[]){{0.5, 0.4, from_z}, {-0.5, 0.4, from_z}});
  while (sim->team.characters[0].position.z * way < to_z * way &&
         sim->team.characters[0].health + sim->team.characters[1].health == 2 * HEALTH_FULL) {
    Input input = input_make((Vec3){0, 0, sim->tick >= start ? way : 0}, VEC_ZERO, 0);
    sim_step(sim, (Input[]){input, input});
  }
  bool through = sim->team.characters[0].position.z * way >= to_z * way;
  sim_destroy(sim);
  return through;
}

static bool judge(const Level *level, const BladeRunSpec *order, Error *error) {
  int cycle = 1;
  int blades = 0;
  double end = 0;
  for (const Entity *entity = level->entities; entity < level->entities + level->entity_count;
       entity++) {
    if (entity->kind != KIND_blade)
      continue;
    double period =
        *(const double *)field_of(kind_field_named(KIND_blade, "period"), entity->params) *
        TICKS_PER_SECOND;
    if (period != real_round(period))
      return error_set(error, "a period of %.17g ticks", period);
    for (int step = cycle; cycle % (int)period != 0;)
      cycle += step;
    blades++;
    end = entity->root.at.z + 3;
  }
  if (blades != order->blades || cycle > 720)
    return error_set(error, "%d blades in a cycle of %d", blades, cycle);
  for (int waited = 0; waited <= 3; waited += 3) {
    bool open[720];
    int ways = 0;
    for (int tick = 0; tick < cycle; tick++)
      open[tick] = unhurt(level, cycle + tick, waited, 0, end);
    for (int tick = 0; tick < cycle; tick++) {
      int width = 0;
      while (!open[(tick + cycle - 1) % cycle] && open[(tick + width) % cycle])
        width++;
      if (width > 0 && width < 12)
        return error_set(error, "a way %d ticks wide", width);
      ways += width > 0;
    }
    if (ways != order->ways || !open[0])
      return error_set(error, "%d ways", ways);
  }
  for (int tick = 0; tick < cycle && order->one_way; tick++)
    if (unhurt(level, tick, 0, end, 1))
      return error_set(error, "a way back at tick %d", tick);
  return true;
}

bool sprints_agree(const char *yaml, const BladeRunSpec *order, Error *error) {
  Level *level = level_from_text(yaml);
  bool agree = judge(level, order, error);
  level_destroy(level);
  return agree;
}
