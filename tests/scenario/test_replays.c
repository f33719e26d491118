// Recording, verifying and watching. With KEEP_REPLAYS set to tests/replays, it records the two
// games there afresh: do that only when the rules have changed on purpose.
#include <stdlib.h>

#include "client/session/local_recording.h"
#include "common/base/text.h"
#include "common/content/level_files.h"
#include "common/os/files.h"
#include "proto/wire/journal.h"
#include "server/replay/verify.h"
#include "tests/support/blueprints.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"
#include "tests/support/test_server.h"
#include "tests/support/test_sim.h"
#include "tests/support/test_viewer.h"

static const Hello RECORDING = {.name = "one", .seats = 1, .journal = true};

static TestServer *begin(const char *level, const char *folder, int megabytes) {
  TestServer *server = test_server_begin_as(
      (HostConfig){.level = level, .data = scratch_path(folder), .replay_megabytes = megabytes}, 3);
  for (int i = 0; i < 2; i++) {
    test_server_join(server, RECORDING, BAD_LINK)->is_bot = true;
    test_server_run(server, 1);
  }
  return server;
}

// Destroys the replay.
static VerifyResult assert_verifies(Replay *replay) {
  VerifyResult verdict = replay_verify(replay);
  assert_string_equal(verdict.why.text, "");
  assert_true(verdict.outcome == OUTCOME_SAME && !replay->contents.cut_short);
  replay_destroy(replay);
  return verdict;
}

static void keep(const Session *session, const char *name) {
  char path[PATH_SIZE];
  Encoder file = {0};
  Error error;
  if (!getenv("KEEP_REPLAYS") || !local_recording_copy(&session->recording, &file))
    return;
  text_format(path, sizeof path, "%s/%s", getenv("KEEP_REPLAYS"), name);
  assert_true(file_save(path, file.bytes, file.size, &error));
  encoder_release(&file);
}

// Seeking anywhere shows just what playing up to there does.
static void assert_seeks_truly(const Session *session) {
  TestViewer *playing = test_viewer_begin(replay_of_session(session));
  TestViewer *seeking = test_viewer_begin(replay_of_session(session));
  Rng rng = {1};
  while (!playback_is_at_end(playing->playback)) {
    playback_update(playing->playback, rng_below(&rng, 200) / 64.0);
    playback_seek(seeking->playback, rng_below(&rng, 9000));
    playback_seek(seeking->playback, playing->playback->tick);
    assert_true(!playing->playback->failed && replica_has_team(&playing->playback->replica));
    assert_int_equal(test_viewer_hash(seeking), test_viewer_hash(playing));
  }
  assert_true(level_equal(playing->playback->replica.level, session->replica.level));
  assert_int_equal(seeking->events[EVENT_CHECKPOINT], 0);
  test_viewer_end(playing);
  test_viewer_end(seeking);
}

TEST(a_lossy_basement_with_a_reconnect_verifies_on_the_server_and_from_each_player) {
  TestServer *server = begin("basement", "basement", 10);
  test_server_run(server, 30);
  server->clients[1].impairment.cut = true;
  test_server_run(server, 7);
  server->clients[1].impairment.cut = false;
  assert_true(test_server_run_to_finish(server, 600));
  test_server_run(server, 2);
  const Session *steady = server->clients[0].session;
  assert_int_equal(server->clients[1].session->connection.reconnects, 1);

  Replay *best = replay_in_file(scratch_path("basement/replays/best/basement.replay"));
  BestTime record = level_entry_best(server->host->catalogue.entries[0]);
  assert_string_equal(record.replay, "best/basement.replay");
  assert_at_most((double)best->contents.size / (best->last_tick - best->first_tick) * 3600, 280e3);
  VerifyResult verdict = assert_verifies(best);
  assert_true(verdict.from_start && verdict.gaps == 0);
  assert_int_equal(verdict.ticks, record.ticks);
  verdict = assert_verifies(replay_of_session(steady));
  assert_true(verdict.from_start && verdict.gaps == 0 && verdict.progress.finish_tick);
  assert_int_equal(assert_verifies(replay_of_session(server->clients[1].session)).gaps, 1);

  TestViewer *viewer = test_viewer_begin(replay_of_session(steady));
  playback_update(viewer->playback, 1000);
  assert_true(viewer->events[EVENT_FINISH] == 1 && viewer->events[EVENT_TOPPLE] == 2);
  test_viewer_end(viewer);
  assert_seeks_truly(steady);
  assert_seeks_truly(server->clients[1].session);
  keep(steady, "basement.replay");
  test_server_end(server);
}

TEST(one_who_starts_to_watch_at_any_moment_gets_a_replay_that_verifies) {
  TestServer *server = begin("basement", "watched", 0);
  TestClient *watcher = NULL;
  for (int visit = 0; visit < 200 && !test_server_sim(server)->progress.finish_tick; visit++) {
    server->count = 2;
    watcher = test_server_join(server, (Hello){.spectate = true, .journal = true}, CLEAN_LINK);
    test_server_run(server, 1.3);
    assert_string_equal(watcher->session->connection.why_ended.text, "");
    assert_false(assert_verifies(replay_of_session(watcher->session)).from_start);
    test_client_leave(watcher);
  }
  assert_true(test_server_sim(server)->progress.finish_tick);
  test_server_end(server);
}

static void ask(TestServer *server, int client, RequestType type, int value) {
  session_request(server->clients[client].session, &(Request){.type = type, .value = value});
  test_server_run(server, 0.5);
}

TEST(a_creative_game_verifies_with_its_edits_its_assists_and_players_who_come_and_go) {
  const char *level = scratch_write(
      "site.yaml",
      "min_players: 1\n" LEVEL(SPIDER_AT(0, 0.4, 0) MOTH_AT(1, 0.4, 0) SLIME_AT(2, 0.4, 0), FLOOR));
  TestServer *server = test_server_begin_as(
      (HostConfig){.level = level, .data = scratch_path("site"), .replay_megabytes = 10}, 1);
  TestClient *builder =
      test_server_join(server, (Hello){.seats = 1, .creative = true, .journal = true}, BAD_LINK);
  test_server_run(server, 1);
  Rng rng = {4};
  Error error;
  for (int i = 0; i < 80; i++) {
    const Level *now = builder->session->replica.level;
    Blueprint blueprint = blueprint_at_random(&rng, kind_at_random(&rng));
    if (i % 5 == 4)
      blueprint = (Blueprint){.uid = now->entities[1 + rng_below(&rng, now->entity_count - 1)].uid};
    session_edit(builder->session, &(Edit){.at = &blueprint, .count = 1}, &error);
    builder->input =
        input_make((Vec3){i % 3 - 1, 0, i % 4 - 1.5}, VEC_UP, (unsigned)rng_below(&rng, 16));
    test_server_run(server, 0.3);
    if (i == 10 || i == 20)
      test_server_join(server, (Hello){.seats = 1}, BAD_LINK);
    if (i == 50)
      test_client_leave(&server->clients[1]);
    if (i % 9 == 8)
      ask(server, 0, i % 2 ? REQUEST_UNDO : REQUEST_ASSISTS, i % 3 + i / 40);
  }
  test_server_run(server, 2);
  assert_at_least(assert_verifies(replay_of_session(builder->session)).edits, 40);
  assert_seeks_truly(builder->session);
  keep(builder->session, "creative.replay");
  test_server_end(server);

  int count;
  char path[PATH_SIZE];
  FileInfo *files = folder_list_by_age(scratch_path("site/replays"), REPLAY_ENDING, &count);
  assert_int_equal(count, 1);
  text_format(path, sizeof path, "%s/%s", scratch_path("site/replays"), files[0].name);
  assert_at_least(assert_verifies(replay_in_file(path)).edits, 40);
  free(files);
}

TEST(the_stored_games_still_verify_and_play) {
  static const char *const names[] = {"../tests/replays/basement.replay",
                                      "../tests/replays/creative.replay"};
  for (int i = 0; i < COUNT_OF(names); i++) {
    char path[PATH_SIZE];
    asset_path(path, names[i]);
    assert_at_least(assert_verifies(replay_in_file(path)).ticks, 1500);
    TestViewer *viewer = test_viewer_begin(replay_in_file(path));
    playback_update(viewer->playback, 1000);
    assert_int_equal(viewer->playback->replica.tick, viewer->playback->replay->last_tick);
    test_viewer_end(viewer);
  }
}

static Encoder short_file(void) {
  TestServer *server = begin("workbench", "short", 0);
  test_server_run(server, 8);
  Encoder file = {0};
  assert_true(local_recording_copy(&server->clients[0].session->recording, &file));
  test_server_end(server);
  return file;
}

TEST(a_change_anywhere_is_refused_and_a_cut_anywhere_plays_up_to_it) {
  Encoder file = short_file();
  Error error;
  int64_t reached = 0;
  for (size_t at = 0; at < file.size; at += at < 64 || at + 64 > file.size ? 1 : 101) {
    file.bytes[at] ^= 1 << at % 8;
    assert_null(replay_from_bytes(file.bytes, file.size, &error));
    assert_holds(error.text, at < 12   ? "not a Dragline replay"
                             : at < 16 ? "format"
                                       : "changed or damaged");
    file.bytes[at] ^= 1 << at % 8;

    Replay *cut = replay_from_bytes(file.bytes, at, &error);
    if (!cut) {
      assert_true(reached == 0 && strstr(error.text, at ? "cut short before" : "not a Dragline"));
      continue;
    }
    assert_true(cut->contents.cut_short && cut->last_tick >= reached);
    if (cut->last_tick == reached) {
      replay_destroy(cut);
      continue;
    }
    reached = cut->last_tick;
    TestViewer *viewer = test_viewer_begin(cut);
    playback_update(viewer->playback, 1000);
    assert_int_equal(viewer->playback->replica.tick, reached);
    test_viewer_end(viewer);
  }
  assert_at_least(reached, 8 * TICKS_PER_SECOND);
  encoder_append(&file, "x", 1);
  assert_null(replay_from_bytes(file.bytes, file.size, &error));
  assert_holds(error.text, "follows its end");
  encoder_release(&file);
}

// Changes one input in memory, as a forger who mends the checksums would in a file.
static int64_t forge_input(Replay *replay, int64_t after_tick) {
  Decoder *decoder = decoder_create();
  Encoder encoder = {0};
  Error error;
  InputBlock page = {0};
  ReplayMessage message;
  for (size_t offset = 0;
       page.inputs.last_tick < after_tick && replay_next(replay, &offset, &message);)
    if (decoder_open(decoder, message.bytes, message.size, &error) == MESSAGE_INPUT_BLOCK)
      assert_true(input_block_decode(decoder, &page, &error));
  for (int i = 0; i < page.inputs.tick_count; i++)
    page.inputs.at[0][i].move_x ^= 1;
  input_block_encode(&encoder, &page);
  assert_int_equal(encoder.size, message.size);
  memcpy((void *)message.bytes, encoder.bytes, encoder.size);
  encoder_release(&encoder);
  decoder_destroy(decoder);
  return page.inputs.last_tick - page.inputs.tick_count + 1;
}

TEST(verifying_names_the_first_tick_that_differs_and_watching_does_not_mind) {
  Encoder file = short_file();
  Error error;
  Replay *replay = replay_parse(file.bytes, file.size, &error);
  int64_t tick = forge_input(replay, 300);
  VerifyResult verdict = replay_verify(replay);
  assert_true(verdict.outcome == OUTCOME_DIFFERENT);
  assert_int_equal(verdict.different_tick, tick);
  TestViewer *viewer = test_viewer_begin(replay);
  playback_update(viewer->playback, 1000);
  assert_int_equal(viewer->playback->replica.tick, replay->last_tick);
  test_viewer_end(viewer);
}

static int64_t bytes_in(const char *folder, int *count) {
  FileInfo *files = folder_list_by_age(scratch_path(folder), REPLAY_ENDING, count);
  int64_t bytes = 0;
  for (int i = 0; i < *count; i++)
    bytes += files[i].bytes;
  free(files);
  return bytes;
}

TEST(old_recordings_make_room_for_new_ones_but_a_best_time_s_stays) {
  int count;
  for (int start = 0; start < 2; start++) {
    TestServer *server = begin("workbench", "small", 1);
    test_server_join(server, (Hello){.seats = 2}, CLEAN_LINK);
    test_server_run(server, 1);
    assert_true(test_server_room(server)->recording && !server->host->rooms.at[1]->recording);
    assert_true(start == 1 || test_server_run_to_finish(server, 200));
    for (int run = 0; run < 20; run++) {
      ask(server, 0, REQUEST_AGAIN, 0); // A bot agrees to anything.
      test_server_run(server, 16);
      assert_at_most(bytes_in("small/replays", &count) + bytes_in("small/replays/best", &count),
                     1e6);
    }
    test_server_end(server);
  }
  assert_at_least(bytes_in("small/replays", &count), 6e5);
  assert_between(count, 10, 39);
  assert_true(assert_verifies(replay_in_file(scratch_path("small/replays/best/workbench.replay")))
                  .progress.finish_tick);
}

TEST(a_disk_that_refuses_recordings_is_reported_once_and_play_goes_on) {
  scratch_write("blocked/replays", "a file where the folder should be");
  FILE *log = fopen(scratch_path("log"), "w");
  TestServer *server = test_server_begin_as(
      (HostConfig){
          .level = "workbench", .data = scratch_path("blocked"), .replay_megabytes = 1, .log = log},
      1);
  test_server_join_two(server, CLEAN_LINK, true);
  assert_true(test_server_run_to_finish(server, 200));
  test_server_end(server);
  fclose(log);
  const char *warning = strstr(file_text(scratch_path("log")), "recordings are cut short");
  assert_true(warning && !strstr(warning + 1, "recordings are cut short"));
}
