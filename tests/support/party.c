#include "tests/support/party.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "proto/link/memory_link.h"
#include "proto/link/secure_link.h"
#include "tests/support/scratch.h"

enum { STEP_US = 4167, FRAME_US = 16667 };

static Party *start_host(Party *party, HostConfig config) {
  Error error;
  config.max_players = 6;
  config.patient = true;
  party->host = host_create(&config, party->link, &error);
  if (party->host)
    return party;
  fprintf(stderr, "%s\n", error.text);
  abort();
}

Party *party_begin_as(HostConfig config, uint64_t seed) {
  Party *party = memory_alloc(1, sizeof *party);
  party->seed = seed;
  party->link = memory_link_listen(2 * PARTY_MAX);
  return start_host(party, config);
}

Party *party_begin_on_loopback(HostConfig config) {
  Party *party = memory_alloc(1, sizeof *party);
  ServerKey key;
  Error error;
  server_key_make(&key);
  party->address = (Address){.host = "127.0.0.1"};
  party->link = secure_link_listen(party->address.host, &party->address.port, &key,
                                   (LinkLimits){PARTY_MAX, DEFAULT_PER_ADDRESS}, &error);
  if (!party->link)
    abort();
  return start_host(party, config);
}

Party *party_begin(const char *level, uint64_t seed) {
  return party_begin_as((HostConfig){.level = level, .data = scratch_path("server")}, seed);
}

Party *party_begin_with_text(const char *yaml) {
  char path[] = "/tmp/dragline-level-XXXXXX";
  int file = mkstemp(path);
  if (file < 0 || write(file, yaml, strlen(yaml)) < 0)
    abort();
  close(file);
  Party *party = party_begin(path, 1);
  unlink(path);
  return party;
}

void party_leave(Guest *guest) {
  session_destroy(guest->session);
  guest->session = NULL;
}

void party_end(Party *party) {
  for (int i = 0; i < party->count; i++)
    party_leave(&party->guests[i]);
  host_destroy(party->host);
  link_destroy(party->link);
  route_book_release(&party->routes);
  free(party);
}

static Input play(void *context, Session *session, int seat) {
  Guest *guest = context;
  if (guest->is_bot)
    return pilot_play(&guest->pilot, session, seat);
  return guest->script && session->tick + 1 >= guest->script_from ? guest->script(session->tick + 1)
                                                                  : guest->input;
}

static void hear_event(void *context, const Event *event) {
  ((Guest *)context)->events[event->type]++;
}

static void note_correction(void *context, double distance) {
  histogram_add(&((Guest *)context)->corrections, distance);
}

static void hear_notice(void *context, const Request *notice) {
  Guest *guest = context;
  guest->notice = *notice;
  guest->notice_count++;
}

Guest *party_invite(Party *party, Hello hello, Impairment impairment) {
  Guest *guest = &party->guests[party->count++];
  uint64_t seed = party->seed * PARTY_MAX + (uint64_t)party->count;
  guest->impairment = impairment;
  guest->frame_us = FRAME_US;
  guest->next_frame_us = party->now_us;
  guest->pilot =
      pilot_make(&party->routes, party->clumsiness, seed, getenv("BOT_LOG") ? stdout : NULL);
  SessionConfig config = {.server = "the server",
                          .hello = hello,
                          .predict = true,
                          .hooks = {.context = guest,
                                    .input = play,
                                    .event = hear_event,
                                    .notice = hear_notice,
                                    .corrected = note_correction}};
  Error error;
  guest->session = session_create(
      &config, party->address.port
                   ? secure_link_client(&party->address, &error)
                   : impaired_link_wrap(memory_link_client(party->link), &guest->impairment, seed));
  return guest;
}

void party_invite_two(Party *party, Impairment impairment, bool bots) {
  for (int i = 0; i < 2; i++) {
    Guest *guest = party_invite(
        party, i ? (Hello){.name = "two", .seats = 1} : (Hello){.name = "one", .seats = 1},
        impairment);
    guest->is_bot = bots;
    while (guest->session->status == SESSION_JOINING ||
           (guest->session->status == SESSION_PLAYING && !session_has_team(guest->session)))
      party_step(party);
  }
}

void party_step(Party *party) {
  party->now_us += STEP_US;
  if (!party->host_paused)
    host_update(party->host, party->now_us);
  for (Guest *guest = party->guests; guest < party->guests + party->count; guest++) {
    guest->updated = guest->session && !guest->stalled && party->now_us >= guest->next_frame_us;
    if (guest->updated)
      session_update(guest->session, party->now_us);
    while (guest->next_frame_us <= party->now_us)
      guest->next_frame_us += guest->frame_us;
  }
}

void party_run(Party *party, double seconds) {
  for (int64_t end_us = party->now_us + (int64_t)(seconds * MICROSECONDS); party->now_us < end_us;)
    party_step(party);
}

bool party_run_to_finish(Party *party, double most_seconds) {
  for (int64_t end_us = party->now_us + (int64_t)(most_seconds * MICROSECONDS);
       party->now_us < end_us && !party_sim(party)->progress.finish_tick;)
    party_step(party);
  return party_sim(party)->progress.finish_tick > 0;
}
