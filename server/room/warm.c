#include "server/room/warm.h"

enum { CACHE_LINE = 64, USUAL_SEATS = 2 };

static void fetch(const void *from, size_t size) {
  for (size_t at = 0; at < size; at += CACHE_LINE)
    __builtin_prefetch((const char *)from + at);
  __builtin_prefetch((const char *)from + size - 1);
  __asm__ volatile(""); // Or gcc finds that this function has no effect, and never calls it.
}

// What is needed to find the rest.
static void warm_head(const Room *room) {
  fetch(room, offsetof(Room, members));
  for (int i = 0; i < MEMBERS_MAX; i++)
    fetch(&room->members[i], i < USUAL_SEATS ? offsetof(Member, arrival) : offsetof(Member, peer));
  fetch(&room->block.inputs.tick_count, 1);
  fetch(room->history.ticks, CACHE_LINE);
}

static void warm_sim(const Sim *sim) {
  fetch(sim, offsetof(Sim, team.characters[USUAL_SEATS]));
  fetch(sim->team.ropes, offsetof(Rope, path.knots[4]));
  fetch(&sim->progress, offsetof(Sim, signals) - offsetof(Sim, progress));
  fetch(&sim->signal_count, 1);
  fetch(&sim->event_count, 1);
}

static void warm_baseline(const Baseline *baseline, int seats) {
  fetch(baseline, offsetof(Baseline, characters) + (size_t)seats * sizeof(Character));
  fetch(baseline->ropes, sizeof(RopeState));
}

static void warm_rest(const Room *room) {
  const Sim *sim = room->sim;
  int64_t tick = sim->tick + 1;
  for (int seat = 0; seat < sim->team.count; seat++) {
    const InputBuffer *buffer = &room->inputs[seat];
    fetch(&buffer->inputs[tick % INPUT_BUFFER_TICKS], 1);
    fetch(&buffer->ticks[tick % INPUT_BUFFER_TICKS], 1);
    fetch(&buffer->last, sizeof *buffer - offsetof(InputBuffer, last));
    fetch(&room->block.inputs.at[seat][room->block.inputs.tick_count], 1);
  }
  fetch(&room->block.checks[room->block.inputs.tick_count], 1);
  if (tick % SNAPSHOT_INTERVAL != 0)
    return;
  __builtin_prefetch(room->encoder.bytes);
  const Baseline *fetched = NULL;
  for (int i = 0; i < sim->team.count; i++) {
    const Baseline *base = history_find(&room->history, room->members[i].acked_tick);
    if (base && base != fetched)
      warm_baseline(fetched = base, sim->team.count);
  }
}

void room_warm_for_message(const Room *room, const Member *member) {
  fetch(&room->sim, offsetof(Room, epoch) - offsetof(Room, sim) + 1);
  fetch(member, offsetof(Member, states_tick));
}

void rooms_warm(Room *const *rooms, int count, int next) {
  if (next + 3 < count)
    warm_head(rooms[next + 3]);
  if (next + 2 < count)
    warm_sim(rooms[next + 2]->sim);
  if (next + 1 < count)
    warm_rest(rooms[next + 1]);
}
