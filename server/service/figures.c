#include "server/service/figures.h"

#include "common/base/text.h"

static const int64_t TICK_BOUNDS_US[] = {250,   500,   1000,  2000,  4000,   6000,    8000, 10000,
                                         12000, 14000, 16700, 33400, 100000, 1000000, 0};
static const int64_t ROUND_TRIP_BOUNDS_US[] = {10000,  25000,  50000,  75000,   100000,
                                               150000, 250000, 500000, 1000000, 0};
_Static_assert(COUNT_OF(TICK_BOUNDS_US) <= TALLY_BOUNDS_MAX, "a tally has a count for each bound");

Figures figures_make(int64_t now_us) {
  return (Figures){.ticks = {.bounds_us = TICK_BOUNDS_US},
                   .round_trips = {.bounds_us = ROUND_TRIP_BOUNDS_US},
                   .started_us = now_us};
}

static void tally_add(Tally *tally, int64_t time_us) {
  int bucket = 0;
  while (tally->bounds_us[bucket] && time_us > tally->bounds_us[bucket])
    bucket++;
  tally->counts[bucket]++;
  tally->sum_us += time_us;
}

// Each connection's round trip is taken once a second, in a tick of its own.
void figures_note_tick(Figures *figures, const Host *host, int64_t took_us) {
  tally_add(&figures->ticks, took_us);
  for (int peer = (int)(host->tick % TICKS_PER_SECOND); peer < host->visitor_limit;
       peer += TICKS_PER_SECOND)
    if (host->visitors[peer].place.member)
      tally_add(&figures->round_trips, link_round_trip_ms(host->link, peer) * INT64_C(1000));
}

static void list_rooms(Figures *figures, const Rooms *rooms) {
  for (int i = 0; i < rooms->count && figures->listed_count < LISTED_ROOMS_MAX; i++) {
    const Room *room = rooms->at[i];
    if (room->is_private)
      continue;
    RoomSummary *card = &figures->listed[figures->listed_count++];
    *card = (RoomSummary){.taken = room_seats_taken(room), .seats = room->sim->level->seat_count};
    text_copy(card->code, sizeof card->code, room->code);
    text_copy(card->level, sizeof card->level, room->sim->level->key);
  }
}

void figures_count(Figures *figures, const Host *host) {
  figures->census = host_census(host);
  figures->max_players = host->rooms.max_players;
  figures->draining = host->draining;
  figures->has_password = lock_is_set(&host->lock);
  figures->cannot_save = host->store && store_is_failing(host->store);
  figures->bytes_in = host->link->bytes_in;
  figures->bytes_out = host->link->bytes_out;
  figures->link_refusals = host->link->refusals;
  for (int reason = 0; reason < REFUSAL_LIMIT; reason++)
    figures->refusals[reason] = host->refusals[reason];
  figures->listed_count = 0;
  if (!figures->has_password)
    list_rooms(figures, &host->rooms);
}
