// What a community's server keeps within its limits. tests/e2e/test_community.py has its rules.
#include "client/game/model_packing.h"
#include "common/content/level_files.h"
#include "common/schema/writer.h"
#include "proto/wire/transfers.h"
#include "server/host/moderation.h"
#include "server/levels/level_sharing.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"
#include "tests/support/test_server.h"
#include "tests/support/test_sim.h"
#include <stdlib.h>

static Error error;

static Level *wide_level(int boxes) {
  Writer yaml = {0};
  writer_add(&yaml, "seats: [{character: spider, at: [0, 9, 0]}]\nentities:\n");
  for (int i = 0; i < boxes; i++)
    writer_add(&yaml, "- {kind: box, at: [%d.125, 0, %d.125]}\n", i % 100 * 3, i / 100 * 3);
  Level *level = level_from_text(yaml.text);
  free(yaml.text);
  return level;
}

static TestClient *join_as(TestServer *server, const Identity *identity, Impairment impairment) {
  server->identity = identity;
  TestClient *client = test_server_join(server, (Hello){.private_room = true}, impairment);
  test_server_run(server, 2);
  return client;
}

TEST(a_large_level_is_published_over_a_bad_link) {
  TestServer *server = test_server_begin(EMPTY_LEVEL, 1);
  Identity identity = identity_make();
  TestClient *maker = join_as(server, &identity, BAD_LINK);
  Level *level = wide_level(8000);
  text_copy(level->key, NAME_SIZE, "wide");
  assert_true(session_publish(maker->session, level, (Bytes){0}, &error));
  test_server_run(server, 30);
  assert_int_equal(maker->answers[ANSWER_PUBLISHED], 1);

  TestClient *player = test_server_join(server, (Hello){.level = "wide"}, CLEAN_LINK);
  test_server_run(server, 2);
  assert_int_equal(player->session->replica.level->entity_count, 8000);
  level_destroy(level);
  test_server_end(server);
}

TEST(an_upload_that_stalls_is_dropped) {
  TestServer *server = test_server_begin(EMPTY_LEVEL, 1);
  Identity identity = identity_make();
  TestClient *maker = join_as(server, &identity, CLEAN_LINK);
  Encoder part = {0};
  upload_part_encode(&part, &(UploadPart){.name = "slow", .level_bytes = 99, .bytes = {"x", 1}});
  link_send(maker->session->connection.link, 0, DELIVER_RELIABLY, part.bytes, part.size);
  test_server_run(server, 19);
  assert_int_equal(server->host->uploads, 1);
  test_server_run(server, 3);
  assert_int_equal(server->host->uploads, 0);
  assert_int_equal(maker->answers[ANSWER_NOT_PUBLISHED], 1);
  encoder_release(&part);
  test_server_end(server);
}

TEST(a_board_keeps_its_best_hundred_with_one_line_for_each_team) {
  TestServer *server = test_server_begin_as(
      (HostConfig){.level = EMPTY_LEVEL, .data = scratch_path("boards"), .record_megabytes = 1}, 1);
  Boards *boards = &server->host->boards;
  Rng rng = {1};
  int64_t best[150] = {0};
  for (int i = 0; i < 1000; i++) {
    RankedTime time = {.level = EMPTY_LEVEL, .team_size = 2, .id = i + 1, .replay_bytes = 1};
    time.team = rng_below(&rng, COUNT_OF(best));
    time.ticks = 1000 * (1 + rng_below(&rng, 1000)) + i; // No two are equal.
    boards_add(boards, &time);
    best[time.team] =
        best[time.team] && best[time.team] < time.ticks ? best[time.team] : time.ticks;
  }

  test_server_restart(server);
  BoardView board = boards_find(&server->host->boards, EMPTY_LEVEL, 0, 2);
  assert_int_equal(board.count, 100);
  for (int place = 0; place < board.count; place++) {
    int faster = 0;
    for (int team = 0; team < COUNT_OF(best); team++)
      faster += best[team] && best[team] < board.at[place]->ticks;
    assert_int_equal(board.at[place]->ticks, best[board.at[place]->team]);
    assert_int_equal(faster, place);
  }
  test_server_end(server);
}

TEST(only_so_many_players_are_remembered) {
  Players players = {0};
  char id[PLAYER_ID_SIZE];
  for (int i = 0; i <= PLAYERS_MAX; i++) {
    text_format(id, sizeof id, "%024x", i);
    assert_int_equal(players_put(&players, id, (KnownPlayer){.seen = 1}), i < PLAYERS_MAX);
  }
  assert_true(players_put(&players, id, (KnownPlayer){.seen = 1, .is_moderator = true}));
  players_release(&players);
}

TEST(guests_together_can_fill_only_half_of_the_list_of_levels) {
  Catalogue catalogue = {.folder = "unused", .levels_per_player = 10};
  const Author player = {.id = "0123456789abcdef01234567", .name = "Ada"};
  for (int i = 0; i <= 128; i++) {
    Author guest = {0};
    text_format(guest.name, sizeof guest.name, "guest%d", i);
    assert_int_equal(sharing_begin_save(&catalogue, guest.name, &guest, false, &error),
                     i < 128 ? ANSWER_DONE : ANSWER_SAVE_FAILED);
  }
  assert_holds(error.text, "guests have saved their 128 levels");
  assert_int_equal(sharing_check_save(&catalogue, "mine", &player, false, &error), ANSWER_DONE);
  catalogue_release(&catalogue);
}

TEST(a_banned_player_is_told_the_end_of_the_ban_in_words) {
  BanEntry entry = {.ban = {.until = 1893549901, .reason = "spam"}}; // 2030-01-02T02:05:01Z
  char text[256];
  ban_describe(&entry, text, sizeof text);
  assert_string_equal(text,
                      "you are banned from this server until 2 January 2030, 02:06 UTC: spam");
}

TEST(a_packed_model_keeps_its_shape_and_colour) {
  Mesh mesh = {0};
  mesh_ball(&mesh, paint_glowing(0x2080f0, 0), (Vec3){3, 1, -2}, 1.5);
  PackBuilder builder = {0};
  Encoder message = {0};
  assert_true(pack_builder_add(&builder, "gem", &mesh, &error));
  model_pack_encode(&message, &builder.pack);

  Models *models = models_create(false);
  models_share(models, encoder_bytes(&message));
  Mesh shown = {.library = models};
  mesh_model(&shown, "gem", transform_at(VEC_ZERO), 0);
  assert_int_equal(shown.index_count, mesh.index_count);
  for (int i = 0; i < mesh.index_count; i++) {
    const Vertex *before = &mesh.vertices[mesh.indices[i]];
    const Vertex *after = &shown.vertices[shown.indices[i]];
    for (int axis = 0; axis < 3; axis++)
      assert_near(after->position[axis], before->position[axis], 0.001);
    assert_memory_equal(after->color, before->color, sizeof after->color);
  }
  mesh_release(&shown);
  mesh_release(&mesh);
  models_destroy(models);
  encoder_release(&message);
  arena_release(&builder.arena);
}
