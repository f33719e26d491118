#include "server/room/room_prefetch.h"

#include "server/room/room_state.h"

enum { CACHE_LINE_BYTES = 64, USUAL_SEATS = 2, USUAL_KNOTS = 4, USUAL_BASELINES = 4 };

static void fetch_range(const void *from, const void *to) {
  for (const char *at = from; at < (const char *)to; at += CACHE_LINE_BYTES)
    __builtin_prefetch(at);
  __builtin_prefetch((const char *)to - 1);
}

#define FETCH(object) fetch_range(&(object), &(object) + 1)

static void fetch_room(const Room *room) {
  fetch_range(room, &room->roster.members[USUAL_SEATS]);
  fetch_range(&room->roster.member_limit, room->roster.inputs);
  fetch_range(&room->last_run, &room->claim);
  fetch_range(&room->history, &room->history.at[USUAL_BASELINES]);
}

static void fetch_sim(const Sim *sim) {
  fetch_range(sim, &sim->team.characters[USUAL_SEATS]);
  fetch_range(sim->team.ropes, &sim->team.ropes[0].path.knots[USUAL_KNOTS]);
  fetch_range(&sim->progress, sim->signals);
  fetch_range(&sim->signal_count, sim->events);
  FETCH(sim->event_count);
}

static void fetch_the_rest(const Room *room) {
  int64_t tick = room->sim->tick + 1;
  for (int seat = 0; seat < room->sim->team.count; seat++) {
    const InputBuffer *buffer = &room->roster.inputs[seat];
    FETCH(buffer->inputs[tick % INPUT_BUFFER_TICKS]);
    FETCH(buffer->ticks[tick % INPUT_BUFFER_TICKS]);
    FETCH(buffer->inputs[(tick + 1) % INPUT_BUFFER_TICKS]);
    FETCH(buffer->last);
  }
  __builtin_prefetch(room->inbox.bytes.bytes);
  FETCH(room->block);
  const Baseline *base = history_find(&room->history, room->roster.members[0].acked_tick);
  if (base)
    fetch_range(base, &base->characters[USUAL_SEATS]);
}

// A three-stage prefetch pipeline: each stage follows pointers that the one before it has fetched.
void rooms_prefetch(Room *const *rooms, int count, int next) {
  if (next + 3 < count)
    fetch_room(rooms[next + 3]);
  if (next + 2 < count)
    fetch_sim(rooms[next + 2]->sim);
  if (next + 1 < count)
    fetch_the_rest(rooms[next + 1]);
}
