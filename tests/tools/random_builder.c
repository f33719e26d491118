// A few real clients that do everything but win: they build, undo, save, restore, change level,
// watch, lose their connection and leave, at random. It fails if a room stops, if one of them is
// thrown out, or if a replay of theirs does not verify.
// Usage: random_builder ADDRESS SECONDS
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"
#include "common/os/clock.h"
#include "proto/link/impaired_link.h"
#include "proto/link/secure_link.h"
#include "server/replay/verify.h"
#include "tests/support/blueprints.h"
#include "tests/support/test_viewer.h"

enum { GUESTS = 6, STEP_US = 16667, STUCK_SECONDS = 45, MOST_ENTITIES = 60, SAVED_NAMES = 8 };

typedef struct RandomBuilder {
  Session *session;
  Impairment impairment;
  Input input;
  int64_t mended_us; // When its link stops being cut.
  int64_t tick, tick_seen_us;
} RandomBuilder;

static Address address;
static RandomBuilder clients[GUESTS];
static Rng rng = {1};
static int visits, edits, restores, reconnects, verified;

static void fail(const char *what, const char *why) {
  fprintf(stderr, "random_builder: %s: %s\n", what, why);
  exit(1);
}

static Input hold(void *random_builder, Session *session, int seat) {
  (void)session;
  (void)seat;
  return ((RandomBuilder *)random_builder)->input;
}

static void count_event(void *random_builder, const Event *event) {
  (void)random_builder;
  restores += event->type == EVENT_RESPAWN;
}

// Mostly into the room of another, if that is there.
static void arrive(RandomBuilder *self, int64_t now_us) {
  const Session *other = clients[rng_below(&rng, GUESTS)].session;
  SessionConfig config = {
      .server = "the server",
      .hello = {.level = "sandbox", .seats = 1, .creative = true, .journal = true},
      .hooks = {.context = self, .input = hold, .event = count_event}};
  if (other && other->replica.welcome.seats && rng_chance(&rng, 0.8)) {
    text_copy(config.hello.room, NAME_SIZE, other->replica.welcome.room);
    config.hello.spectate = rng_chance(&rng, 0.2);
  }
  Error error;
  Link *link = secure_link_client(&address, &error);
  if (!link)
    fail("no link", error.text);
  *self = (RandomBuilder){.impairment = {.rtt_ms = 80, .jitter_ms = 20, .loss_percent = 5},
                          .tick_seen_us = now_us};
  self->session =
      session_create(&config, impaired_link_wrap(link, &self->impairment, rng_next(&rng)));
  visits++;
}

static void leave(RandomBuilder *self) {
  const Recorder *recorder = self->session->recording.recorder;
  if (recorder && recorder->last.tick) {
    Replay *replay = replay_of_session(self->session);
    VerifyResult verdict = replay_verify(replay);
    if (verdict.outcome != OUTCOME_SAME && !strstr(verdict.why.text, "no inputs"))
      fail("a replay", verdict.why.text);
    verified += verdict.outcome == OUTCOME_SAME;
    replay_destroy(replay);
  }
  edits += self->session->replica.edits_seen;
  reconnects += self->session->connection.reconnects;
  session_destroy(self->session);
  self->session = NULL;
}

static void build(Session *session) {
  const Level *level = session->replica.level;
  Blueprint blueprint = blueprint_at_random(&rng, kind_at_random(&rng));
  if (level->entity_count > MOST_ENTITIES)
    blueprint =
        (Blueprint){.uid = level->entities[level->entity_count - 1 - rng_below(&rng, 20)].uid};
  Error error;
  session_edit(session, &(Edit){.at = &blueprint, .count = 1}, &error);
}

static void ask(Session *session) {
  static const RequestType types[] = {
      REQUEST_RESTORE, REQUEST_RESTORE, REQUEST_GRANT,     REQUEST_GRANT,
      REQUEST_READY,   REQUEST_READY,   REQUEST_UNDO,      REQUEST_REDO,
      REQUEST_CHAT,    REQUEST_ASSISTS, REQUEST_CHARACTER, REQUEST_LEVELS,
      REQUEST_SAVE,    REQUEST_LEVEL,   REQUEST_AGAIN,     REQUEST_LOBBY};
  Request request = {.type = types[rng_below(&rng, COUNT_OF(types))], .value = rng_below(&rng, 4)};
  for (int seat = 0; seat < SEATS_MAX; seat++)
    if (session->replica.seats[seat].vote && !replica_plays(&session->replica, seat))
      request.type = session->replica.seats[seat].vote;
  text_format(request.text, sizeof request.text, "made-%d", rng_below(&rng, SAVED_NAMES));
  session_request(session, &request);
}

static bool every(double seconds) {
  return rng_chance(&rng, STEP_US / (seconds * MICROSECONDS));
}

// One who watches sees a room stand still while its players are away.
static void watch_for_trouble(RandomBuilder *self, int64_t now_us) {
  const Session *session = self->session;
  if (session->replica.tick > self->tick || self->impairment.cut ||
      session->connection.hello.spectate) {
    self->tick = session->replica.tick;
    self->tick_seen_us = now_us;
  }
  if (now_us > self->tick_seen_us + STUCK_SECONDS * MICROSECONDS)
    fail("a room is stuck", session->replica.welcome.room);
  if (session->connection.status != SESSION_ENDED)
    return;
  if (session->connection.refusal != REFUSED_ROOM_FULL &&
      session->connection.refusal != REFUSED_NO_ROOM)
    fail("thrown out", session->connection.why_ended.text);
  leave(self);
}

static void act(RandomBuilder *self, int64_t now_us) {
  Session *session = self->session;
  if (every(0.4))
    self->input = input_make((Vec3){rng_between(&rng, -1, 1), 0, rng_between(&rng, -1, 1)}, VEC_UP,
                             (unsigned)rng_below(&rng, 16));
  if (every(0.5))
    build(session);
  if (every(1.5))
    ask(session);
  if (every(300))
    session_request_blade_run(
        session, &(BladeRunSpec){.blades = 3, .ways = 1, .seed = visits, .at = {40, 0, 0}});
  if (every(90))
    self->mended_us = now_us + 6 * MICROSECONDS;
  if (every(40))
    leave(self);
}

int main(int argc, char **argv) {
  Error error;
  if (argc != 3 || !address_parse(&address, argv[1], &error))
    return 2;
  int64_t end_us = clock_now_us() + strtol(argv[2], NULL, 10) * MICROSECONDS;
  for (int64_t now_us; (now_us = clock_now_us()) < end_us; clock_sleep_until(now_us + STEP_US))
    for (RandomBuilder *self = clients; self < clients + GUESTS; self++) {
      if (!self->session)
        arrive(self, now_us);
      self->impairment.cut = now_us < self->mended_us;
      session_update(self->session, now_us);
      watch_for_trouble(self, now_us);
      if (self->session && replica_has_team(&self->session->replica) && !self->impairment.cut)
        act(self, now_us);
    }
  for (RandomBuilder *self = clients; self < clients + GUESTS; self++)
    if (self->session)
      leave(self);
  printf("%d visits, %d edits and %d restores seen, %d reconnects, %d replays verified\n", visits,
         edits, restores, reconnects, verified);
  return 0;
}
