#include "client/app/highlights.h"

#include "client/kinds/client_kind.h"

typedef struct Sight {
  const Replica *replica;
  Moment moment;
  const Character *self, *partner;
} Sight;

static bool is_start(const Sight *sight) {
  return !sight->replica->welcome.waiting &&
         moment_seconds_since(sight->moment, sight->replica->progress.start_tick) > 1.5;
}

static bool is_web(const Sight *sight) {
  return sight->partner->webbed && sight->self->grounded && sight->self->tugged &&
         vec_distance(sight->self->position, sight->partner->position) > 8;
}

static bool is_launch(const Sight *sight) {
  return sight->self->flight_ticks > 20;
}

static bool is_swing(const Sight *sight) {
  return sight->partner->webbed && sight->self->tugged && !sight->self->grounded &&
         vec_length(sight->self->velocity) > 6;
}

static bool is_ride(const Sight *sight) {
  return sight->self->platform != NOBODY && sight->partner->platform != NOBODY;
}

static bool is_blade(const Sight *sight) {
  const Level *level = sight->replica->level;
  for (BvhQuery search = bvh_query(&level->reaches, bounds_around(sight->self->position, 1));
       bvh_next(&search);)
    if (client_kind_of(&level->entities[search.id])->is_blade)
      return true;
  return false;
}

static bool is_finish(const Sight *sight) {
  int64_t finish_tick = sight->replica->progress.finish_tick;
  return finish_tick && moment_seconds_since(sight->moment, finish_tick) > 0.5;
}

static const struct {
  const char *name;
  bool (*has_come)(const Sight *sight);
} moments[] = {{"start", is_start},  {"web", is_web},     {"launch", is_launch},
               {"swing", is_swing},  {"blade", is_blade}, {"wipeout", is_ride},
               {"finish", is_finish}};

const char *highlights_spot(Highlights *highlights, const Game *game) {
  if (!game_is_visible(game))
    return NULL;
  const Team *team = &game->view->render_state.team;
  Sight sight = {game->replica, game->view->render_state.moment, &team->characters[0],
                 &team->characters[team->count - 1]};
  for (int i = 0; i < COUNT_OF(moments); i++) {
    if (highlights->taken >> i & 1 || !moments[i].has_come(&sight))
      continue;
    highlights->taken |= 1U << i;
    highlights->finished = i == COUNT_OF(moments) - 1;
    return moments[i].name;
  }
  return NULL;
}
