// Bots for all the seats of one session, which find the route of whatever level it plays.
#pragma once

#include "client/bot/bot.h"

enum { ROUTE_BOOK_SIZE = 16 };

// The routes that have been read so far. A zeroed RouteBook is an empty one.
typedef struct RouteBook {
  const char *first_level; // If set, the LEVEL argument whose route is that of the first level met.
  char levels[ROUTE_BOOK_SIZE][NAME_SIZE];
  Route routes[ROUTE_BOOK_SIZE];
  int count;
} RouteBook;

// NULL, with the reason, if the level has no usable route.
const Route *route_book_find(RouteBook *book, const Level *level, Error *error);
// Reads the route of a level that was given by name or path, ahead of its use.
bool route_book_add(RouteBook *book, const char *name_or_path, const Level *level, Error *error);
void route_book_release(RouteBook *book);

typedef struct Pilot {
  RouteBook *book;
  Bot bots[SEATS_MAX];
  int levels_seen;
  bool failed; // The level has no usable route.
  Error error;
} Pilot;

Pilot pilot_make(RouteBook *book, Clumsiness clumsiness, uint64_t seed, FILE *log);
Input pilot_play(Pilot *pilot, Session *session, int seat);
