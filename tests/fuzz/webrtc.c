// What the game itself parses of WebRTC.
#include <stdlib.h>
#include <string.h>

#include "proto/link/channel_link.h"
#include "proto/link/memory_link.h"
#include "proto/web/stun.h"
#include "tests/fuzz/targets.h"

void fuzz_stun(const uint8_t *bytes, size_t size) {
  uint8_t answer[STUN_ANSWER_BYTES];
  if (stun_answer(bytes, size, "VOkJxbRl1RmTxUk/WvJxBt", 1, 1, answer))
    fuzz_check(size >= sizeof answer, "an answer is no longer than its request");
}

// Pieces of the two channels, as a browser's end gets them from a server that has no key.
void fuzz_frames(const uint8_t *bytes, size_t size) {
  Link *server = memory_link_listen(1);
  Link *client = channel_link_wrap(memory_link_client(server), &(Address){.key = "none"});
  LinkEvent event;
  link_dial(client);
  for (FuzzStep step; fuzz_next_step(&bytes, &size, &step);) {
    link_send(server, 0, step.how & 1 ? DELIVER_UNRELIABLY : DELIVER_RELIABLY, step.bytes,
              step.size);
    link_pump(client, 0);
    while (link_next(client, &event))
      fuzz_check(event.type == LINK_CLOSED, "nothing opens without the server's key");
  }
  link_destroy(client);
  link_destroy(server);
}
