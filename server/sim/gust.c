#include "server/sim/gust.h"

#include "common/motion/species.h"
#include "server/sim/bodies.h"
#include "server/sim/reaction.h"

static const double WEAKEST = 0.4; // A gust's strength at the edge of its reach.
// A solid this near to the target is what the target stands on, so it gives no shelter.
static const double MOUNTING = 0.6;

static void blow_at(Sim *sim, const Entity *entity, Vec3 from, Vec3 to) {
  double share = vec_distance(from, to) / sim->level->tuning.gust_reach;
  if (!server_kind_of(entity)->gust || share > 1)
    return;
  Sweep line = {from, vec_unit(vec_sub(to, from)), real_max(vec_distance(from, to) - MOUNTING, 0),
                0};
  Hit shelter;
  if (!surroundings_sweep(&sim->world.surroundings, line, &shelter))
    server_kind_of(entity)->gust(sim, entity, vec_scale(line.direction, 1 - (1 - WEAKEST) * share));
}

static void blow(Sim *sim, Vec3 from) {
  const Level *level = sim->level;
  for (int i = 0; i < level->body_count; i++)
    blow_at(sim, level->bodies[i], from, body_position(sim, level->bodies[i]));
  for (BvhQuery search = bvh_query(&level->reaches, bounds_around(from, level->tuning.gust_reach));
       bvh_next(&search);)
    blow_at(sim, &level->entities[search.id], from, level->entities[search.id].root.at);
}

void gusts_blow(Sim *sim) {
  for (const Character *each = sim->team.characters; each < sim->team.characters + sim->team.count;
       each++)
    if (species_of(each)->has_gusted && species_of(each)->has_gusted(each, sim->tick))
      blow(sim, each->position);
}
