#include "server/sim/touch.h"

#include "common/motion/species.h"
#include "server/sim/reaction.h"

enum { MOST_SAMPLES = 32 };

// A sensor and a character are compared whenever they have closed by this much, so that a fast
// blade cannot pass through someone between two ticks.
static const double SAMPLE_DISTANCE = 0.3;
static const double SLAM_REACH = 0.6; // From the slammer's centre.

static Shapes sensors_at(const Sim *sim, const Entity *entity, double fraction) {
  Shapes shapes;
  shapes.count = 0;
  Moment moment = fraction < 1 ? (Moment){sim->tick - 1, fraction} : (Moment){sim->tick, 0};
  server_kind_of(entity)->sensors(entity, sim_state(sim, entity), moment, &shapes);
  return shapes;
}

static double gap(const Shapes *sensors, Vec3 centre) {
  double least = INFINITY;
  for (int i = 0; i < sensors->count; i++)
    least = real_min(least, shape_nearest(&sensors->at[i], centre).distance - CHARACTER_RADIUS);
  return least;
}

static bool touched(const Sim *sim, const Entity *entity, const Shapes *now, double sensor_travel,
                    Vec3 from, Vec3 to) {
  double travel = sensor_travel + vec_distance(from, to);
  double final_gap = gap(now, to);
  if (final_gap < 0 || final_gap > travel)
    return final_gap < 0;
  int samples = (int)real_min(travel / SAMPLE_DISTANCE + 1, MOST_SAMPLES);
  for (int i = 1; i < samples; i++) {
    double fraction = (double)i / samples;
    Shapes then = sensors_at(sim, entity, fraction);
    if (gap(&then, vec_mix(from, to, fraction)) < 0)
      return true;
  }
  return false;
}

static void slam(Sim *sim, Vec3 at) {
  const Terrain *terrain = &sim->level->terrain;
  for (BvhQuery search = bvh_query(&terrain->bvh, bounds_around(at, SLAM_REACH));
       bvh_next(&search);) {
    const Solid *solid = &terrain->solids[search.id];
    const Entity *owner = &sim->level->entities[solid->owner];
    if (server_kind_of(owner)->slammed && surroundings_has(&sim->world.surroundings, solid) &&
        shape_nearest(&solid->shape, at).distance < SLAM_REACH)
      server_kind_of(owner)->slammed(sim, owner);
  }
}

void touch_sensors(Sim *sim, const Vec3 *before) {
  const Team *team = &sim->team;

  // Bound the team's motion in this tick, and deliver any slams.
  Bounds all = bounds_around(before[0], 0);
  for (int seat = 0; seat < team->count; seat++) {
    Bounds path =
        bounds_grow(bounds_include(bounds_around(before[seat], 0), team->characters[seat].position),
                    CHARACTER_RADIUS);
    all = bounds_join(all, path);
    if (species_of(&team->characters[seat])->has_slammed &&
        species_of(&team->characters[seat])->has_slammed(&team->characters[seat], sim->tick))
      slam(sim, team->characters[seat].position);
  }

  // Sweep each nearby sensor against each living character.
  for (BvhQuery search = bvh_query(&sim->level->reaches, all); bvh_next(&search);) {
    const Entity *entity = &sim->level->entities[search.id];
    if (!server_kind_of(entity)->sensors)
      continue;
    Shapes start = sensors_at(sim, entity, 0);
    Shapes now = sensors_at(sim, entity, 1);
    double travel = 0;
    for (int i = 0; i < start.count && i < now.count; i++)
      travel = real_max(
          travel, sim->level->tuning.sweep_turning
                      ? shape_travel(&start.at[i], &now.at[i])
                      : vec_distance(start.at[i].transform.origin, now.at[i].transform.origin));

    unsigned seats = 0;
    for (int seat = 0; seat < team->count; seat++)
      if (team->characters[seat].health > 0 &&
          touched(sim, entity, &now, travel, before[seat], team->characters[seat].position))
        seats |= 1U << seat;
    if (seats)
      server_kind_of(entity)->touch(sim, entity, seats);
  }
}
