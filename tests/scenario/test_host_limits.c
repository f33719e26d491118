// The limits that a host puts on its clients and on itself, on simulated time.
#include <arpa/inet.h>
#include <stdlib.h>
#include <unistd.h>

#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/content/level_files.h"
#include "common/os/clock.h"
#include "common/schema/writer.h"
#include "proto/link/memory_link.h"
#include "proto/replay/replay.h"
#include "proto/wire/level_message.h"
#include "server/editing/undo_history.h"
#include "server/host/control.h"
#include "server/host/moderation.h"
#include "server/service/http_server.h"
#include "server/sim/reaction.h"
#include "server/sim/signals.h"
#include "tests/support/caps.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"
#include "tests/support/test_server.h"
#include "tests/support/test_sim.h"

#define FLAT LEVEL(SPIDER_AT(-1, 0.5, 0) MOTH_AT(1, 0.5, 0), FLOOR)

static TestClient *arrive(TestServer *server, Hello hello) {
  TestClient *client = test_server_join(server, hello, CLEAN_LINK);
  test_server_run(server, 0.2);
  return client;
}

TEST(a_message_that_is_too_long_ends_its_connection) {
  static const uint8_t bytes[MESSAGE_MAX_FROM_CLIENT + 1];
  TestServer *server = test_server_begin_with_text(FLAT);
  TestClient *client = arrive(server, (Hello){.seats = 2});
  caps_begin();
  link_send(client->session->connection.link, 0, DELIVER_RELIABLY, bytes, sizeof bytes);
  test_server_run(server, 0.2);
  caps_end();
  assert_holds(client->session->connection.why_ended.text, "longer than 65536 bytes");
  test_server_end(server);
}

TEST(a_message_of_too_many_values_is_not_unpacked) {
  enum { VALUES = 16000000, HEAD = 7 };

  uint8_t *bytes = memory_alloc(HEAD + VALUES, 1);
  memcpy(bytes, (uint8_t[]){0x92, 99, 0xdd, 0, VALUES >> 16, VALUES >> 8 & 0xff, VALUES & 0xff},
         HEAD);
  Decoder *decoder = decoder_create();
  Error error;
  caps_begin();
  assert_int_equal(decoder_open(decoder, bytes, HEAD + VALUES, &error), 0);
  caps_end();
  decoder_destroy(decoder);
  free(bytes);
}

TEST(a_level_that_is_too_large_to_send_is_refused) {
  Level *level = level_create();
  Error error;
  for (int i = 0; i < LEVEL_MAX_ENTITIES; i++) {
    void *params;
    const Entity *entity = level_add(level, KIND_ride, &params, &error);
    Points *path = field_in(&kind_of(entity)->params.fields[1], params);
    for (path->count = 0; path->count < POINTS_MAX; path->count++)
      path->at[path->count] = (Vec3){0.1, 0.2, 0.3};
  }
  caps_begin();
  assert_null(loaded_level_create(level, &error));
  caps_end();
  assert_holds(error.text, "too large to send; the limit is 16 MiB");
}

TEST(names_and_chat_have_a_length) {
  static const struct {
    int type, tag, most;
  } cases[] = {{MESSAGE_HELLO, 2, 63}, {MESSAGE_HELLO, 12, 127}, {MESSAGE_REQUEST, 5, 240}};

  Decoder *decoder = decoder_create();
  for (int i = 0; i < COUNT_OF(cases); i++)
    for (int length = cases[i].most; length <= cases[i].most + 1; length++) {
      uint8_t bytes[256] = {0x92, cases[i].type, 0x81, cases[i].tag, 0xd9, length};

      union {
        Hello hello;
        Request request;
      } record;

      Error error;
      memset(bytes + 6, 'x', length);
      assert_int_equal(decoder_open(decoder, bytes, 6 + length, &error), cases[i].type);
      bool decoded = cases[i].type == MESSAGE_HELLO
                         ? hello_decode(decoder, &record.hello, &error)
                         : request_decode(decoder, &record.request, &error);
      assert_int_equal(decoded, length == cases[i].most);
    }
  decoder_destroy(decoder);
}

TEST(messages_past_the_rate_are_ignored) {
  TestServer *server = test_server_begin_with_text(FLAT);
  TestClient *client = arrive(server, (Hello){.seats = 2});
  for (int i = 0; i < 5000; i++) // Each that is heard is refused, in words.
    session_request(client->session, &(Request){.type = REQUEST_UNDO});
  test_server_run(server, 0.2);
  assert_between(client->notice_count, 990, 1050);
  test_server_end(server);
}

TEST(a_silent_connection_is_dropped) {
  TestServer *server = test_server_begin_with_text(FLAT);
  arrive(server, (Hello){.seats = 2})->stalled = true;
  Link *mute = memory_link_client(server->link);
  link_dial(mute);
  test_server_run(server, 9.5);
  assert_int_equal(server->host->open_count, 2);
  test_server_run(server, 2);
  assert_int_equal(server->host->open_count, 1);
  test_server_run(server, 3);
  assert_int_equal(server->host->open_count, 1);
  test_server_run(server, 2);
  assert_int_equal(server->host->open_count, 0);
  link_destroy(mute);
  test_server_end(server);
}

TEST(inputs_too_far_ahead_are_dropped) {
  InputBuffer buffer = {0};
  assert_true(input_buffer_put(&buffer, 100, 164, &(Input){0}));
  assert_false(input_buffer_put(&buffer, 100, 165, &(Input){0}));
}

TEST(a_room_has_four_spectators) {
  TestServer *server = test_server_begin_with_text(FLAT);
  Hello hello = {.spectate = true};
  text_copy(hello.room, sizeof hello.room,
            arrive(server, (Hello){.seats = 2})->session->replica.welcome.room);
  for (int i = 0; i < SPECTATORS_MAX; i++)
    assert_int_equal(arrive(server, hello)->session->connection.status, SESSION_PLAYING);
  assert_holds(arrive(server, hello)->session->connection.why_ended.text, "it has 4 spectators");
  test_server_end(server);
}

TEST(a_flood_of_refusals_is_left_out_of_the_log_and_counted) {
  char *text;
  size_t size;
  FILE *log = open_memstream(&text, &size);
  TestServer *server = test_server_begin_as((HostConfig){.level = "workbench", .log = log}, 1);
  Link *vandal = memory_link_client(server->link);
  for (int tick = 0; tick < 600; tick++) {
    for (int i = 0; i < 10; i++)
      log_client_event(&server->host->log, (LogSubject){0}, "a refusal");
    link_dial(vandal);
    link_send(vandal, 0, DELIVER_RELIABLY, (const uint8_t *)"junk", 4);
    test_server_run(server, 1.0 / TICKS_PER_SECOND);
  }
  link_destroy(vandal);
  test_server_end(server);
  fclose(log);
  int lines = 0;
  for (size_t i = 0; i < size; i++)
    lines += text[i] == '\n';
  assert_between(lines, 2000, 2000 + 600 + 15);
  assert_holds(text, "lines were left out");
  free(text);
}

TEST(bans_have_a_limit) {
  TestServer *server = test_server_begin_as((HostConfig){.level = "workbench"}, 1);
  Error error;
  for (uint32_t address = 1; address <= BANS_MAX + 1; address++) {
    char target[IP_TEXT_SIZE];
    ip_format(address, target);
    assert_int_equal(host_ban(server->host, target, &(Ban){0}, &error),
                     address <= BANS_MAX ? 0 : -1);
  }
  assert_holds(error.text, "has its 4096 bans");
  test_server_end(server);
}

TEST(changes_that_wait_for_the_disk_have_a_limit) {
  TestServer *server = test_server_begin("workbench", 1);
  Store *store = server->host->persistence.store;
  caps_begin();
  for (int i = 0; i <= STORE_WAITING_MAX; i++) {
    char key[NAME_SIZE];
    text_format(key, sizeof key, "%d", i);
    StoreEntry *entry = entry_create(ENTRY_BAN, key);
    entry->is_deleted = true;
    assert_false(store_is_failing(store));
    store_put(store, entry);
  }
  caps_end();
  assert_true(store_is_failing(store));
  test_server_end(server);
}

TEST(a_server_with_all_its_levels_saves_no_more) {
  TestServer *server = test_server_begin("workbench", 1);
  Catalogue *catalogue = &server->host->catalogue;
  for (int i = 0; i < LEVEL_LIST_MAX; i++) {
    char key[NAME_SIZE];
    text_format(key, sizeof key, "level%d", i);
    catalogue_insert(catalogue, key);
  }
  assert_int_equal(catalogue->count, LEVEL_LIST_MAX);
  TestClient *builder = arrive(server, (Hello){.seats = 2, .creative = true});
  session_request(builder->session, &(Request){.type = REQUEST_SAVE, .text = "more"});
  test_server_run(server, 0.2);
  assert_holds(builder->notice.text, "has its 256 levels");
  test_server_end(server);
}

TEST(only_the_oldest_rooms_are_listed) {
  TestServer *server = test_server_begin_as((HostConfig){.level = "workbench"}, 1);
  RoomList *rooms = &server->host->rooms;
  for (int i = 0; i <= LISTED_ROOMS_MAX; i++) {
    RoomSettings settings = {0};
    text_format(settings.code, sizeof settings.code, "R%d", i);
    room_list_open(rooms, server->host->catalogue.entries[0]->loaded, settings);
  }
  Metrics metrics = metrics_make(0);
  metrics_refresh(&metrics, server->host);
  assert_int_equal(metrics.listed_count, LISTED_ROOMS_MAX);
  assert_string_equal(metrics.listed[LISTED_ROOMS_MAX - 1].code, "R99");
  test_server_end(server);
}

static Edit edit_of(int count) {
  Edit edit = {0};
  Blueprint box = blueprint_make(KIND_box);
  Error error;
  for (int i = 0; i < count; i++)
    assert_true(edit_add(&edit, &box, &error));
  return edit;
}

TEST(an_edit_and_the_undo_list_have_limits) {
  Edit edit = edit_of(EDIT_MAX_ENTITIES);
  Blueprint box = blueprint_make(KIND_box);
  Error error;
  assert_false(edit_add(&edit, &box, &error));
  assert_holds(error.text, "the limit is 200");
  edit_release(&edit);
  UndoHistory log = {0};
  for (int i = 0; i < 300; i++)
    undo_history_add(&log, (UndoStep){.made = edit_of(1)});
  assert_int_equal(log.count, 200);
  for (int i = 0; i < 30; i++)
    undo_history_add(&log, (UndoStep){.made = edit_of(100)});
  assert_int_equal(log.count, 20);
  undo_history_release(&log);
}

TEST(a_tick_has_only_so_many_signals_and_events) {
  TestSim test = test_sim_begin(FLAT);
  char names[100][NAME_SIZE];
  for (int i = 0; i < COUNT_OF(names); i++) {
    text_format(names[i], NAME_SIZE, "signal%d", i);
    sim_signal(test.sim, names[i]);
    sim_add_event(test.sim, EVENT_HIT, NULL, 0);
  }
  assert_int_equal(test.sim->signal_count, 64);
  assert_int_equal(test.sim->event_count, 32);
  test_sim_end(&test);
}

TEST(a_recording_stops_at_its_limit) {
  static const uint8_t page[1 << 16];
  Recorder *recorder = recorder_create();
  recorder->total_bytes = REPLAY_MAX_BYTES - (4 << 20);
  for (int i = 0; i < 100; i++)
    recorder_take(recorder, MESSAGE_INPUT_BLOCK, page, sizeof page);
  assert_true(recorder->is_full);
  assert_between(recorder->block.size, 1 << 20, 4 << 20);
  recorder_destroy(recorder);
}

TEST(a_replay_marks_only_its_first_events) {
  TestSim test = test_sim_begin(FLAT);
  Recorder *recorder = recorder_create();
  Encoder message = {0};
  level_encode(&message, test.level);
  recorder_take(recorder, MESSAGE_LEVEL, message.bytes, message.size);
  test_sim_run(&test, 2);
  recorder_take_state(recorder, test.sim->tick, &test.sim->progress, &test.sim->team,
                      &test.sim->world);
  event_encode(&message, &(Event){.tick = 2});
  for (int i = 0; i <= REPLAY_MAX_MARKS; i++)
    recorder_take(recorder, MESSAGE_EVENT, message.bytes, message.size);
  recorder_conclude(recorder, &recorder->file);
  Error error;
  Replay *replay = replay_parse(recorder->file.bytes, recorder->file.size, &error);
  recorder->file = (Encoder){0};
  assert_non_null(replay);
  assert_int_equal(replay->mark_count, REPLAY_MAX_MARKS);
  replay_destroy(replay);
  encoder_release(&message);
  recorder_destroy(recorder);
  test_sim_end(&test);
}

static void note_trouble(void *context, const char *why) {
  error_write(context, "%s", why);
}

// Until the archive is updated, all that it was given counts as waiting.
TEST(recordings_that_wait_for_the_disk_are_cut_short) {
  Error trouble = {0};
  Archive *archive = archive_create(scratch_path("slow"), 1, note_trouble, &trouble);
  Recording *recording = recording_begin(archive, "level");
  assert_null(recording_begin(archive, "another"));
  static const uint8_t block[1 << 20];
  int megabytes = 0;
  for (recording->recorder->total_bytes = 1; !recording->is_cut && megabytes < 100; megabytes++) {
    encoder_append(&recording->recorder->file, block, sizeof block);
    recording_update(recording);
  }
  assert_int_equal(megabytes, 65);
  assert_holds(trouble.text, "too slow");
  recording_end(recording);
  archive_destroy(archive);
}

static void assert_page_holds(int port, const char *path, const char *part) {
  struct sockaddr_in address = {
      .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
  int caller = socket(AF_INET, SOCK_STREAM, 0);
  assert_int_equal(connect(caller, (struct sockaddr *)&address, sizeof address), 0);
  dprintf(caller, "GET %s HTTP/1.0\r\n\r\n", path);
  char page[16384] = "";
  assert_at_least(recv(caller, page, sizeof page - 1, MSG_WAITALL), 1);
  close(caller);
  assert_holds(page, part);
}

TEST(health_fails_while_ticks_stall_and_the_metrics_still_answer) {
  Metrics metrics = metrics_make(0);
  MetricsMailbox *mailbox =
      mailbox_create(&metrics, clock_now_us() - (STALL_SECONDS + 1) * MICROSECONDS);
  Endpoint endpoint = {.ip = "127.0.0.1"};
  Error error;
  HttpListener *web = http_server_open(&endpoint, mailbox, &error);
  assert_page_holds(endpoint.port, "/healthz", " 503 ");
  assert_page_holds(endpoint.port, "/metrics", "dragline_players 0");
  http_listener_close(web);
  mailbox_destroy(mailbox);
}

TEST(an_edited_conversation_has_a_limit) {
  TestServer *server = test_server_begin(EMPTY_LEVEL, 1);
  TestClient *builder = test_server_join(server, (Hello){.creative = true}, CLEAN_LINK);
  test_server_run(server, 1);
  Edit edit = {.conversation = "talk"};
  Error why;
  for (int lines = 1; lines <= EDIT_MAX_LINES + 1; lines++) {
    *dialogue_add(&edit.lines, &why) = (DialogueLine){.speaker = "A", .text = "B"};
    assert_true(session_edit(builder->session, &edit, &why));
    test_server_run(server, 0.2);
  }
  assert_int_equal(test_server_sim(server)->level->dialogue.count, EDIT_MAX_LINES);
  assert_int_equal(builder->answers[ANSWER_EDIT_REFUSED], 1);
  edit_release(&edit);
  test_server_end(server);
}

TEST(those_who_join_a_large_level_take_turns) {
  enum { JOINERS = 5 };

  Writer yaml = {0};
  writer_add(&yaml, "min_players: 1\nseats: [{at: [0, 1, 0]}]\nentities:\n");
  for (int i = 0; i < 8000; i++)
    writer_add(&yaml, "- {kind: box, at: [%d.5, -0.5, %d.5]}\n", i % 90 * 3, i / 90 * 3);
  TestServer *server = test_server_begin_with_text(yaml.text);
  for (int i = 0; i < JOINERS; i++)
    test_server_join(server, (Hello){0}, CLEAN_LINK);

  for (int rooms = 0; rooms < JOINERS; rooms = server->host->rooms.count) {
    test_server_step(server);
    assert_at_most(server->host->rooms.count, rooms + 1);
    assert_at_most(server->now_us, MICROSECONDS);
  }
  test_server_run(server, 0.2);
  for (int i = 0; i < JOINERS; i++)
    assert_int_equal(server->clients[i].session->connection.status, SESSION_PLAYING);
  test_server_end(server);
  free(yaml.text);
}

TEST(a_level_past_the_memory_budget_stays_loaded_while_an_edit_borrows_from_it) {
  Writer yaml = {0};
  writer_add(&yaml, "seats: [{at: [0, 1, 0]}]\nentities:\n");
  for (int i = 0; i < 1000; i++)
    writer_add(&yaml, "- {kind: box, at: [%d, -0.5, %d]}\n", i % 30 * 3, i / 30 * 3);
  scratch_write("budget/levels/large.yaml", yaml.text);
  free(yaml.text);
  TestServer *server = test_server_begin_as(
      (HostConfig){.level = "sandbox", .data = scratch_path("budget"), .level_megabytes = 1}, 1);
  TestClient *builder = arrive(server, (Hello){.level = "large", .creative = true});
  const LevelEntry *entry = catalogue_entry(&server->host->catalogue, "large");

  session_edit(builder->session, &(Edit){.at = &(Blueprint){.uid = 5}, .count = 1}, &(Error){0});
  test_server_run(server, 3);
  assert_int_equal(test_server_sim(server)->level->entity_count, 999);
  assert_non_null(entry->loaded);
  test_client_leave(builder);
  test_server_run(server, 3);
  assert_null(entry->loaded);
  test_server_end(server);
}
