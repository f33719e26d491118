// A real host and real sessions in one process, on made-up time, each behind a link that a test
// can spoil.
#pragma once

#include "client/bot/histogram.h"
#include "client/bot/pilot.h"
#include "proto/link/address.h"
#include "proto/link/impaired_link.h"
#include "server/host/host_state.h"

enum { PARTY_MAX = 8 };

typedef struct Guest {
  Session *session;
  Impairment impairment;
  Pilot pilot;
  bool is_bot;                   // Otherwise it holds `input`...
  Input (*script)(int64_t tick); // ...or does what this says.
  int64_t script_from;
  Input input;
  bool stalled;
  int64_t frame_us, next_frame_us; // It is updated this often.
  bool updated;                    // In the last party_step.
  Histogram corrections;
  int events[EVENT_TYPE_COUNT];
  Request notice; // The last.
  int notice_count;
} Guest;

typedef struct Party {
  Link *link;
  Address address; // Its port is 0 unless the links are real.
  Host *host;
  bool host_paused;
  RouteBook routes;
  Guest guests[PARTY_MAX];
  int count;
  int64_t now_us;
  uint64_t seed;
  Clumsiness clumsiness;
} Party;

static const Impairment CLEAN_LINK = {0};
static const Impairment BAD_LINK = {.rtt_ms = 150, .jitter_ms = 20, .loss_percent = 5};
static const Impairment AWFUL_LINK = {.rtt_ms = 300, .jitter_ms = 20, .loss_percent = 15};

Party *party_begin(const char *level, uint64_t seed);
Party *party_begin_as(HostConfig config, uint64_t seed);
// Over ENet, whose clock the test has to make up too. A guest's impairment does nothing.
Party *party_begin_on_loopback(HostConfig config);
Party *party_begin_with_text(const char *yaml);
void party_end(Party *party);

Guest *party_invite(Party *party, Hello hello, Impairment impairment);
void party_invite_two(Party *party, Impairment impairment, bool bots); // And waits until they play.
void party_leave(Guest *guest);

void party_step(Party *party); // A quarter of a tick.
void party_run(Party *party, double seconds);
bool party_run_to_finish(Party *party, double most_seconds);

static inline Room *party_room(const Party *party) {
  return party->host->rooms.at[0];
}

static inline Sim *party_sim(const Party *party) {
  return party_room(party)->sim;
}
