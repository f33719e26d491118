#include "client/bot/pilot.h"

#include <string.h>

#include "common/base/text.h"

void route_book_release(RouteBook *book) {
  while (book->count > 0)
    route_release(&book->routes[--book->count]);
}

bool route_book_add(RouteBook *book, const char *name_or_path, const Level *level, Error *error) {
  if (book->count == ROUTE_BOOK_SIZE)
    return error_set(error, "bots play at most %d different levels in one run", ROUTE_BOOK_SIZE);
  Route *route = &book->routes[book->count];
  if (!route_load(route, name_or_path, error) || !route_fits(route, level, error)) {
    route_release(route);
    return false;
  }
  text_copy(book->levels[book->count++], NAME_SIZE, level->key);
  return true;
}

const Route *route_book_find(RouteBook *book, const Level *level, Error *error) {
  for (int i = 0; i < book->count; i++)
    if (strcmp(book->levels[i], level->key) == 0)
      return &book->routes[i];

  // If the named level's route does not serve, the team may have gone on to another level.
  bool tries_named = book->count == 0 && book->first_level && book->first_level[0];
  Error second_error;
  bool is_added = (tries_named && route_book_add(book, book->first_level, level, error)) ||
                  route_book_add(book, level->key, level, tries_named ? &second_error : error);
  return is_added ? &book->routes[book->count - 1] : NULL;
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
