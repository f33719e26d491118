// A spectator that prints what the server says, for tests that drive the real game from outside.
// Usage: observer ADDRESS SECONDS. Each line is a snapshot as JSON, or a chat line.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "client/session/session.h"
#include "common/kinds/blade.h"
#include "common/os/clock.h"
#include "proto/link/secure_link.h"

static void print_notice(void *context, const Notice *notice) {
  (void)context;
  printf("{\"notice\": %d, \"seat\": %d, \"text\": \"%s\"}\n", notice->type, notice->seat,
         notice->text);
}

static void print_snapshot(const Session *session) {
  printf("{\"tick\": %" PRId64
         ", \"room\": \"%s\", \"restores\": %d, \"waiting\": %d, \"seats\": [",
         session->replica.tick, session->replica.welcome.room, session->replica.progress.restores,
         session->replica.welcome.waiting);
  for (int seat = 0; seat < session->replica.team.count; seat++) {
    const Character *character = &session->replica.team.characters[seat];
    printf("%s{\"pos\": [%f, %f, %f], \"status\": %d, \"shot\": %" PRId64 "}", seat ? ", " : "",
           character->position.x, character->position.y, character->position.z,
           session->replica.seats[seat].status, character->spider.shot_tick);
  }
  printf("], \"periods\": [");
  const char *comma = "";
  for (const Entity *entity = session->replica.level->entities;
       entity < session->replica.level->entities + session->replica.level->entity_count; entity++)
    if (entity->kind == KIND_blade) {
      printf("%s%g", comma, ((const BladeParams *)entity->params)->cycle.period);
      comma = ", ";
    }
  puts("]}");
}

int main(int argc, char **argv) {
  Error error = {"usage: observer ADDRESS SECONDS"};
  Address address;
  Link *link = argc == 3 && address_parse(&address, argv[1], &error)
                   ? secure_link_client(&address, &error)
                   : NULL;
  if (!link) {
    fprintf(stderr, "%s\n", error.text);
    return 2;
  }
  setvbuf(stdout, NULL, _IOLBF, 0);
  Session *session = session_create(&(SessionConfig){.server = argv[1],
                                                     .hello = {.spectate = true},
                                                     .hooks = {.notice = print_notice}},
                                    link);
  int64_t end_us = clock_now_us() + strtol(argv[2], NULL, 10) * MICROSECONDS;
  while (clock_now_us() < end_us && session->connection.status != SESSION_ENDED) {
    int64_t tick = session->replica.tick;
    session_update(session, clock_now_us());
    if (replica_has_team(&session->replica) && session->replica.tick != tick)
      print_snapshot(session);
    clock_sleep_until(clock_now_us() + 10000);
  }
  session_destroy(session);
  return 0;
}
