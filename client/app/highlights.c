#include "client/app/highlights.h"

#include "client/kinds/client_kind.h"

typedef struct FrameInfo {
  const Replica *replica;
  Moment moment;
  const Character *self, *partner;
} FrameInfo;

static bool is_start(const FrameInfo *frame) {
  return !frame->replica->welcome.waiting &&
         moment_seconds_since(frame->moment, frame->replica->progress.start_tick) > 1.5;
}

static bool is_web(const FrameInfo *frame) {
  return frame->partner->webbed && frame->self->grounded && frame->self->tugged &&
         vec_distance(frame->self->position, frame->partner->position) > 8;
}

static bool is_launch(const FrameInfo *frame) {
  return frame->self->flight_ticks > 20;
}

static bool is_swing(const FrameInfo *frame) {
  return frame->partner->webbed && frame->self->tugged && !frame->self->grounded &&
         vec_length(frame->self->velocity) > 6;
}

static bool is_ride(const FrameInfo *frame) {
  return frame->self->platform != NOBODY && frame->partner->platform != NOBODY;
}

static bool is_blade(const FrameInfo *frame) {
  const Level *level = frame->replica->level;
  for (BvhQuery search = bvh_query(&level->reaches, bounds_around(frame->self->position, 1));
       bvh_next(&search);)
    if (client_kind_of(&level->entities[search.id])->is_blade)
      return true;
  return false;
}

static bool is_finish(const FrameInfo *frame) {
  int64_t finish_tick = frame->replica->progress.finish_tick;
  return finish_tick && moment_seconds_since(frame->moment, finish_tick) > 0.5;
}

static const struct {
  const char *name;
  bool (*has_come)(const FrameInfo *frame);
} moments[] = {{"start", is_start},  {"web", is_web},     {"launch", is_launch},
               {"swing", is_swing},  {"blade", is_blade}, {"wipeout", is_ride},
               {"finish", is_finish}};

const char *highlights_spot(Highlights *highlights, const Game *game) {
  if (!game_is_visible(game))
    return NULL;
  const Team *team = &game->view->render_state.team;
  FrameInfo frame = {game->replica, game->view->render_state.moment, &team->characters[0],
                     &team->characters[team->count - 1]};
  for (int i = 0; i < COUNT_OF(moments); i++) {
    if (highlights->taken >> i & 1 || !moments[i].has_come(&frame))
      continue;
    highlights->taken |= 1U << i;
    highlights->finished = i == COUNT_OF(moments) - 1;
    return moments[i].name;
  }
  return NULL;
}
