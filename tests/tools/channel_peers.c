// Players who come by data channels, as browsers do, to a server on loopback.
// Usage: channel_peers PORT COUNT SECONDS [play|junk|huge|flood|mute] [PASSWORD]
// Each second it prints, as JSON, how many are playing, and why the last one that ended did.
// With junk, each also sends random bytes inside DTLS and on the unreliable channel. The last three
// do not play: huge announces a frame that is too long, flood sends messages without pause, and
// mute never greets. They print how many have been hung up on.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/session/session.h"
#include "common/base/rng.h"
#include "common/base/text.h"
#include "common/os/clock.h"
#include "proto/link/channel_link.h"
#include "tests/support/channel_client.h"

enum { PEERS_MAX = 256, LOOPBACK = 0x7f000001, STEP_US = 16000 };

static Link *channels[PEERS_MAX];
static Session *sessions[PEERS_MAX];
static Rng rng = {1};

static Input walk(void *context, Session *session, int seat) {
  (void)context;
  (void)seat;
  return input_make((Vec3){session->tick / 30 % 2 ? 1 : -1, 0, 0}, VEC_ZERO, 0);
}

static void send_junk(Link *link) {
  uint8_t bytes[1000];
  for (size_t i = 0; i < sizeof bytes; i++)
    bytes[i] = (uint8_t)rng_below(&rng, 256);
  channel_client_send_raw(link, bytes, 1 + (size_t)rng_below(&rng, sizeof bytes));
  link_send(link, 0, DELIVER_UNRELIABLY, bytes, 1 + (size_t)rng_below(&rng, sizeof bytes));
}

static void play(int peer, int port, const char *password, bool sends_junk) {
  if (!sessions[peer]) {
    SessionConfig config = {.server = "it", .hello = {.seats = 1}, .hooks = {.input = walk}};
    Address address = {.host = "127.0.0.1", .port = port};
    text_copy(config.hello.password, PASSWORD_SIZE, password);
    sessions[peer] = session_create(&config, channel_link_wrap(channels[peer], &address));
  }
  session_update(sessions[peer], clock_now_us());
  if (sends_junk && rng_chance(&rng, 0.1))
    send_junk(channels[peer]);
}

// Returns whether the server has just hung up.
static bool misbehave(Link *link, const char *how, bool is_first) {
  bool has_closed = false;
  if (is_first)
    link_dial(link);
  link_pump(link, clock_now_us());
  for (LinkEvent event; link_next(link, &event);) {
    has_closed |= event.type == LINK_CLOSED;
    if (event.type == LINK_OPENED && strcmp(how, "huge") == 0)
      link_send(link, 0, DELIVER_RELIABLY, (const uint8_t[]){0, 2, 0, 1}, 4);
  }
  for (int i = 0; i < 100 && strcmp(how, "flood") == 0; i++) // A keep-alive.
    link_send(link, 0, DELIVER_RELIABLY, (const uint8_t[]){0x92, MESSAGE_KEEP_ALIVE, 0x80}, 3);
  link_flush(link);
  return has_closed;
}

static void report(int count, int closed) {
  int playing = 0;
  int reconnects = 0;
  const char *ended = "";
  for (int peer = 0; peer < count && sessions[peer]; peer++) {
    const ServerConnection *connection = &sessions[peer]->connection;
    playing += connection->status == SESSION_PLAYING && sessions[peer]->replica.snapshots > 0;
    reconnects += connection->reconnects;
    ended = connection->status == SESSION_ENDED ? connection->why_ended.text : ended;
  }
  printf("{\"playing\": %d, \"reconnects\": %d, \"closed\": %d, \"ended\": \"%s\"}\n", playing,
         reconnects, closed, ended);
  fflush(stdout);
}

int main(int argc, char **argv) {
  if (argc < 4)
    return 2;
  int port = (int)strtol(argv[1], NULL, 10);
  int count = (int)strtol(argv[2], NULL, 10) % PEERS_MAX;
  int64_t end_us = clock_now_us() + strtol(argv[3], NULL, 10) * MICROSECONDS;
  const char *how = argc > 4 ? argv[4] : "play";
  bool sends_junk = strcmp(how, "junk") == 0;
  int closed = 0;
  for (int64_t step = 0, report_us = 0; clock_now_us() < end_us; step++) {
    int64_t began_us = clock_now_us();
    for (int peer = 0; peer < count && peer <= step; peer++) {
      if (peer == step)
        channels[peer] = channel_client_create(LOOPBACK, (uint16_t)port);
      if (peer == step && strcmp(how, "flood") == 0)
        channels[peer] =
            channel_link_wrap(channels[peer], &(Address){.host = "flood", .port = port});
      if (sends_junk || strcmp(how, "play") == 0)
        play(peer, port, argc > 5 ? argv[5] : "", sends_junk);
      else
        closed += misbehave(channels[peer], how, peer == step);
    }
    if (began_us >= report_us) {
      report(count, closed);
      report_us = began_us + MICROSECONDS;
    }
    clock_sleep_until(began_us + STEP_US);
  }
  for (int peer = 0; peer < count; peer++)
    if (sessions[peer])
      session_destroy(sessions[peer]);
    else
      link_destroy(channels[peer]);
  return 0;
}
