// Joins a room, asks to mine its last entity whether or not it may, and prints the server's answer.
// Usage: request_sender ADDRESS ROOM
#include <stdio.h>

#include "client/session/session.h"
#include "common/base/text.h"
#include "common/os/clock.h"
#include "proto/link/secure_link.h"

static Input stand_still(void *context, Session *session, int seat) {
  (void)context;
  (void)session;
  (void)seat;
  return (Input){0};
}

static void print_answer(void *answered, const Notice *notice) {
  *(bool *)answered = puts(notice->text) >= 0;
}

int main(int argc, char **argv) {
  Error error;
  Address address;
  Link *link = argc == 3 && address_parse(&address, argv[1], &error)
                   ? secure_link_client(&address, &error)
                   : NULL;
  if (!link)
    return 2;
  bool asked = false;
  bool answered = false;
  SessionConfig config = {
      .server = argv[1],
      .hello = {.seats = 1},
      .hooks = {.context = &answered, .input = stand_still, .notice = print_answer}};
  text_copy(config.hello.room, NAME_SIZE, argv[2]);
  Session *session = session_create(&config, link);
  for (int64_t end_us = clock_now_us() + 30 * MICROSECONDS; !answered && clock_now_us() < end_us;) {
    session_update(session, clock_now_us());
    if (!asked && replica_has_team(&session->replica)) {
      Blueprint removal = {
          .uid = session->replica.level->entities[session->replica.level->entity_count - 1].uid};
      asked = session_edit(session, &(Edit){.at = &removal, .count = 1}, &error);
    }
    clock_sleep_until(clock_now_us() + 10000);
  }
  session_destroy(session);
  return !answered;
}
