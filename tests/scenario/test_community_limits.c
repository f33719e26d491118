// The limits on what a community's server takes, lists and remembers.
#include <stdlib.h>
#include <unistd.h>

#include "common/content/level_files.h"
#include "proto/link/memory_link.h"
#include "proto/wire/model_pack.h"
#include "proto/wire/transfers.h"
#include "server/room/kicks.h"
#include "tests/support/caps.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"
#include "tests/support/test_server.h"
#include "tests/support/test_sim.h"

#define FLAT LEVEL(SPIDER_AT(-1, 0.5, 0) MOTH_AT(1, 0.5, 0), FLOOR)
#define TRACK LEVEL(SPIDER_AT(0, 0.5, 0), FLOOR "{kind: finish, at: [0, 0.5, 6], size: [4, 2, 1]}")

static uint8_t zeros[8 << 20];
static Error error;

TEST(a_part_of_an_upload_has_a_size) {
  Encoder message = {0};
  Decoder *decoder = decoder_create();
  for (size_t extra = 0; extra <= 1; extra++) {
    UploadPart part = {.name = "mine", .bytes = {zeros, (16 << 10) + extra}};
    upload_part_encode(&message, &part);
    assert_int_equal(decoder_open(decoder, message.bytes, message.size, &error), MESSAGE_UPLOAD);
    assert_int_equal(upload_part_decode(decoder, &part, &error), !extra);
  }
  assert_holds(error.text, "up to 16384 bytes");
  decoder_destroy(decoder);
  encoder_release(&message);
}

TEST(shared_models_have_only_so_many_vertices_together) {
  Encoder message = {0};
  for (size_t extra = 0; extra <= 1; extra++) {
    ModelPack pack = {2,
                      {{"a", .vertices = {zeros, 30000 * sizeof(PackedVertex)}},
                       {"b", .vertices = {zeros, (30000 + extra) * sizeof(PackedVertex)}}}};
    model_pack_encode(&message, &pack);
    caps_begin();
    bool is_open = model_pack_open(encoder_bytes(&message), &pack, &error);
    caps_end();
    assert_int_equal(is_open, !extra);
  }
  assert_holds(error.text, "60001 vertices; the limits are 20000 and 60000");
  encoder_release(&message);
}

static TestServer *begin_with_boards(const char *folder) {
  char level[PATH_SIZE];
  text_copy(level, sizeof level, scratch_write("track.yaml", TRACK));
  return test_server_begin_as((HostConfig){.level = level,
                                           .data = scratch_path(folder),
                                           .record_megabytes = 100,
                                           .replay_megabytes = 100},
                              1);
}

static TestClient *run_the_track(TestServer *server) {
  TestClient *runner = test_server_join(server, (Hello){.private_room = true}, CLEAN_LINK);
  runner->input = input_make((Vec3){0, 0, 1}, VEC_ZERO, 0);
  test_server_run(server, 2);
  assert_int_equal(runner->events[EVENT_FINISH], 1);
  return runner;
}

TEST(only_so_many_runs_wait_to_be_verified) {
  TestServer *server = begin_with_boards("waiting");
  server->host->runs_being_verified = 32;
  run_the_track(server);
  assert_int_equal(server->host->boards.count, 0);
  server->host->runs_being_verified = 31;
  assert_int_equal(run_the_track(server)->answers[ANSWER_RANKED], 1);
  assert_int_equal(server->host->runs_being_verified, 31);
  test_server_end(server);
}

TEST(a_replay_that_is_too_large_is_not_fetched) {
  TestServer *server = begin_with_boards("fetched");
  TestClient *client = run_the_track(server);
  const Boards *boards = &server->host->boards;
  assert_int_equal(boards->count, 1);
  ServerRequest request = {.type = ASK_REPLAY, .number = boards->at[0]->id};
  char path[PATH_SIZE];
  boards_replay_path(boards, request.number, path);
  for (int extra = 0; extra <= 1; extra++) {
    assert_int_equal(truncate(path, (8 << 20) + extra), 0);
    session_ask_server(client->session, &request);
    test_server_run(server, 0.2);
    assert_int_equal(client->session->answers.replays_seen, 1);
    assert_int_equal(client->answers[ANSWER_NOT_FOUND], extra);
  }
  test_server_end(server);
}

static void note_proof(void *why, const VerifyResult *result, int64_t bytes) {
  error_write(why, "%s", bytes ? "it was kept" : result->why.text);
}

TEST(a_replay_that_is_too_large_is_not_ranked) {
  Archive *archive = archive_create(scratch_path("long"), 100, NULL, NULL);
  Recording *recording = recording_begin(archive, "level");
  encoder_append(&recording->recorder->file, zeros, sizeof zeros);
  recording->recorder->total_bytes = sizeof zeros;
  recording_keep_as_proof(recording, scratch_path("long/proof"), note_proof, &error);
  archive_update(archive, true);
  assert_holds(error.text, "too large; the limit is 8 MiB");
  recording_end(recording);
  archive_destroy(archive);
}

// More players than a TestServer holds. Each only says hello.
typedef struct Crowd {
  Link *link;
  Host *host;
  Link *players[201];
  int count;
  int64_t now_us;
} Crowd;

static void run_crowd(Crowd *crowd) {
  for (int tick = 0; tick < 6; tick++)
    host_update(crowd->host, crowd->now_us += MICROSECONDS / TICKS_PER_SECOND);
}

static void add_players(Crowd *crowd, int count) {
  Encoder message = {0};
  hello_encode(&message, &(Hello){.version = PROTOCOL_VERSION, .name = "Ada", .seats = 1});
  for (int i = 0; i < count; i++) {
    Link *player = crowd->players[crowd->count++] = memory_link_client(crowd->link);
    link_dial(player);
    link_send(player, 0, DELIVER_RELIABLY, message.bytes, message.size);
  }
  encoder_release(&message);
  run_crowd(crowd);
  assert_int_equal(room_list_listing(&crowd->host->rooms).players, crowd->count);
}

static Crowd begin_crowd(void) {
  Crowd crowd = {.link = memory_link_listen(COUNT_OF(crowd.players))};
  HostConfig config = {.level = scratch_write("flat.yaml", FLAT),
                       .max_players = 256,
                       .max_per_address = 256,
                       .waits_for_jobs = true};
  crowd.host = host_create(&config, crowd.link, &error);
  assert_non_null(crowd.host);
  return crowd;
}

static void end_crowd(Crowd *crowd) {
  while (crowd->count > 0)
    link_destroy(crowd->players[--crowd->count]);
  host_destroy(crowd->host);
  link_destroy(crowd->link);
}

TEST(a_moderator_s_list_of_players_has_a_length) {
  Crowd crowd = begin_crowd();
  add_players(&crowd, 201);
  Link *moderator = crowd.players[0];
  crowd.host->connections[0].credentials.is_moderator = true;
  Encoder message = {0};
  server_request_encode(&message, &(ServerRequest){.type = ASK_PLAYERS});
  link_send(moderator, 0, DELIVER_RELIABLY, message.bytes, message.size);
  run_crowd(&crowd);

  static PlayerList list;
  Decoder *decoder = decoder_create();
  link_pump(moderator, crowd.now_us);
  for (LinkEvent event; link_next(moderator, &event);)
    if (event.type == LINK_MESSAGE &&
        decoder_open(decoder, event.bytes, event.size, &error) == MESSAGE_PLAYERS)
      assert_true(player_list_decode(decoder, &list, &error));
  assert_int_equal(list.count, 200);
  decoder_destroy(decoder);
  encoder_release(&message);
  end_crowd(&crowd);
}

TEST(discovery_lists_eight_rooms_and_first_those_with_a_free_seat) {
  Crowd crowd = begin_crowd();
  add_players(&crowd, 2 * 9 + 1);
  Listing listing = room_list_listing(&crowd.host->rooms);
  assert_int_equal(crowd.host->rooms.count, 10);
  assert_int_equal(listing.count, 8);
  assert_int_equal(listing.rooms[0].taken, 1);
  end_crowd(&crowd);
}

TEST(a_room_remembers_its_last_sixteen_kicks) {
  TestServer *server = test_server_begin_with_text(FLAT);
  test_server_join_two(server, CLEAN_LINK, false);
  Room *room = test_server_room(server);
  Member *owner = roster_find(&room->roster, roster_at_seat(&room->roster, 0)->token);
  Member *guest = roster_find(&room->roster, roster_at_seat(&room->roster, 1)->token);
  Credentials kicked[17] = {0};
  for (int i = 0; i < COUNT_OF(kicked); i++) {
    text_format(kicked[i].player_id, PLAYER_ID_SIZE, "%024x", i);
    guest->credentials = kicked[i];
    kicks_by_owner(room, owner, &(Request){.type = REQUEST_KICK, .value = 1});
  }
  for (int i = 0; i < COUNT_OF(kicked); i++)
    assert_int_equal(kicks_keep_out(room, &kicked[i]), i > 0);
  test_server_end(server);
}
