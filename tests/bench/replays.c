// The size of an hour's replay, and the time to open it, seek in it and verify it.
#include <stdio.h>

#include "client/session/local_recording.h"
#include "server/replay/verify.h"
#include "tests/support/blueprints.h"
#include "tests/support/stopwatch.h"
#include "tests/support/test_server.h"
#include "tests/support/test_viewer.h"

// Bots play the basement. At the last checkpoint they are sent back to it, so the run never ends.
static void play_an_hour(TestServer *server, int edits_a_minute) {
  Session *session = server->clients[0].session;
  session_request(session, &(Request){.type = REQUEST_GRANT});
  for (int second = 0; second < 3600; second++) {
    for (int i = 0; i < 2 && second > 90 && second % 6 == 0; i++)
      session_request(server->clients[i].session, &(Request){.type = REQUEST_RESTORE});
    const Entity *lamp = session->replica.level->entities;
    while (lamp->kind != KIND_lamp)
      lamp++;
    Blueprint moved = blueprint_of(lamp);
    moved.root.at.y += second % 2 ? 0.5 : -0.5;
    Error error;
    if (second % 60 < edits_a_minute)
      session_edit(session, &(Edit){.at = &moved, .count = 1}, &error);
    test_server_run(server, 1);
  }
}

static void measure(int edits_a_minute) {
  TestServer *server = test_server_begin("basement", 1);
  for (int i = 0; i < 2; i++) {
    test_server_join(server, (Hello){.seats = 1, .journal = true}, CLEAN_LINK)->is_bot = true;
    test_server_run(server, 0.5);
  }
  play_an_hour(server, edits_a_minute);
  Encoder file = {0};
  local_recording_copy(&server->clients[0].session->recording, &file);
  test_server_end(server);

  Error error;
  double start_us = cpu_time_us();
  TestViewer *viewer = test_viewer_begin(replay_parse(file.bytes, file.size, &error));
  double opened_us = cpu_time_us();
  VerifyResult verdict = replay_verify(viewer->playback->replay);
  printf("  %d edits: %.0f KB a minute; opened in %.0f ms; %s in %.1f s\n", verdict.edits,
         file.size / 60e3, (opened_us - start_us) / 1e3,
         verdict.outcome == OUTCOME_SAME ? "verified" : "NOT VERIFIED",
         (cpu_time_us() - opened_us) / 1e6);
  Stopwatch watch = {0};
  Rng rng = {1};
  for (int i = 0; i < 300; i++) {
    stopwatch_start(&watch);
    playback_seek(viewer->playback, rng_below(&rng, 3600 * TICKS_PER_SECOND));
    stopwatch_stop(&watch);
  }
  stopwatch_print(&watch, "  a seek");
  test_viewer_end(viewer);
}

int main(void) {
  puts("An hour's replay of two bots in the basement");
  measure(0);
  measure(60);
  puts("");
  return 0;
}
