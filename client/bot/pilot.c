#include "client/bot/pilot.h"

#include <string.h>

#include "common/base/text.h"

void route_book_release(RouteBook *book) {
  while (book->count > 0)
    route_release(&book->routes[--book->count]);
}

const Route *route_book_find(RouteBook *book, const Level *level, Error *error) {
  for (int i = 0; i < book->count; i++)
    if (strcmp(book->levels[i], level->key) == 0)
      return &book->routes[i];
  if (book->count == ROUTE_BOOK_SIZE) {
    error_write(error, "bots play at most %d different levels in one run", ROUTE_BOOK_SIZE);
    return NULL;
  }
  Route *route = &book->routes[book->count];
  bool named = book->count == 0 && book->first_level && book->first_level[0];
  if (!route_load(route, named ? book->first_level : level->key, error) ||
      !route_fits(route, level, error)) {
    route_release(route);
    return NULL;
  }
  text_copy(book->levels[book->count++], NAME_SIZE, level->key);
  return route;
}

Pilot pilot_make(RouteBook *book, Clumsiness clumsiness, uint64_t seed, FILE *log) {
  Pilot pilot = {.book = book};
  Rng seeds = {seed};
  for (int seat = 0; seat < SEATS_MAX; seat++) {
    pilot.bots[seat] = bot_make(NULL, seat, clumsiness, rng_next(&seeds));
    pilot.bots[seat].log = log;
  }
  return pilot;
}

Input pilot_play(Pilot *pilot, Session *session, int seat) {
  if (pilot->levels_seen != session->replica.levels_seen) {
    pilot->levels_seen = session->replica.levels_seen;
    const Route *route = route_book_find(pilot->book, session->replica.level, &pilot->error);
    pilot->failed = !route;
    for (int i = 0; i < SEATS_MAX; i++)
      pilot->bots[i].route = route;
  }
  return pilot->failed ? (Input){0} : bot_play(&pilot->bots[seat], session);
}
