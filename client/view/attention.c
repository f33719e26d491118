#include "client/view/attention.h"

#include "client/kinds/client_kind.h"

static const double NOTICED_WITHIN = 7;
static const double FEARED_WITHIN = 3;
static const double HANGING_DANGER = 0.7;

typedef struct Search {
  Vec3 from;
  double nearest;
  Attention found;
} Search;

static void consider(Search *search, const Entity *entity, Vec3 at) {
  const ClientKind *kind = client_kind_of(entity);
  double range = vec_distance(search->from, at);
  if (kind->is_danger)
    search->found.danger =
        real_max(search->found.danger,
                 real_min((NOTICED_WITHIN - range) / (NOTICED_WITHIN - FEARED_WITHIN), 1));
  if ((kind->is_danger || kind->is_prize) && range < search->nearest && range > 1) {
    search->nearest = range;
    search->found.gaze = at;
  }
}

static Vec3 nearest_in(Bounds bounds, Vec3 to) {
  return (Vec3){real_clamp(to.x, bounds.low.x, bounds.high.x),
                real_clamp(to.y, bounds.low.y, bounds.high.y),
                real_clamp(to.z, bounds.low.z, bounds.high.z)};
}

Attention attention_of(const World *world, const Team *team, int seat, Moment moment) {
  const Level *level = world->level;
  const Character *self = &team->characters[seat];
  int neighbour = seat > 0 ? seat - 1 : 1;
  const Character *partner = neighbour < team->count ? &team->characters[neighbour] : self;

  Search search = {self->position, NOTICED_WITHIN, {partner->position, 0}};
  for (BvhQuery near = bvh_query(&level->reaches, bounds_around(self->position, NOTICED_WITHIN));
       bvh_next(&near);) {
    const Entity *entity = &level->entities[near.id];
    if (!kind_of(entity)->body)
      consider(&search, entity, nearest_in(kind_of(entity)->reach(entity), self->position));
  }
  for (int i = 0; i < level->body_count; i++)
    consider(&search, level->bodies[i], world_body_position(world, level->bodies[i], moment));

  // Nothing matters more than the other end of a rope that bears weight.
  if (self->tugged && !(self->grounded && partner->grounded))
    search.found.gaze = partner->position;
  if (self->tugged && !self->grounded && partner->position.y > self->position.y + 2)
    search.found.danger = real_max(search.found.danger, HANGING_DANGER);
  return search.found;
}
