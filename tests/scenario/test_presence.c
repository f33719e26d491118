// Players who are absent or idle block nothing, and no work is lost whatever players do.
#include <stdlib.h>

#include "common/content/saving.h"
#include "server/room/presence.h"
#include "tests/support/blueprints.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"
#include "tests/support/test_server.h"
#include "tests/support/test_sim.h"

#define THREE_SEATS LEVEL(SPIDER_AT(-2, 0.5, 0) SPIDER_AT(0, 0.5, 0) SPIDER_AT(2, 0.5, 0), FLOOR)
#define TWO_OR_THREE "min_players: 2\n" THREE_SEATS

// Someone at the controls never holds quite still.
static Input fidget(int64_t tick) {
  return (Input){.move_x = tick / 30 % 2 ? 1 : -1};
}

static Input run_forward(int64_t tick) {
  return (Input){.move_z = INPUT_MOVE_SCALE, .move_x = fidget(tick).move_x};
}

static TestServer *begin(const char *data, const char *yaml, int players, Hello hello) {
  TestServer *server = test_server_begin_as(
      (HostConfig){.level = scratch_write("field.yaml", yaml), .data = scratch_path(data)}, 1);
  hello.seats = 1;
  for (int i = 0; i < players; i++) {
    test_server_join(server, hello, CLEAN_LINK)->script = fidget;
    test_server_run(server, 0.3);
  }
  return server;
}

static void ask(TestServer *server, TestClient *client, Request request) {
  session_request(client->session, &request);
  test_server_run(server, 0.3);
}

TEST(a_lobby_goes_on_without_an_owner_who_dropped) {
  TestServer *server = begin("owner", TWO_OR_THREE, 3, (Hello){.lobby = true});
  TestClient *clients = server->clients;
  assert_true(replica_owns_room(&clients[0].session->replica));
  clients[0].stalled = true;
  test_server_run(server, 3);
  assert_true(replica_owns_room(&clients[1].session->replica));

  ask(server, &clients[1], (Request){.type = REQUEST_LEVEL, .text = "workbench"});
  assert_string_equal(clients[2].session->replica.level->key, "workbench");
  for (int i = 1; i < 3; i++)
    ask(server, &clients[i], (Request){.type = REQUEST_READY, .value = true});
  assert_false(test_server_room(server)->waiting);
  test_server_end(server);
}

TEST(those_present_can_vote_for_the_lobby_and_start_again) {
  TestServer *server = begin("vote", TWO_OR_THREE, 3, (Hello){.lobby = true});
  for (int i = 0; i < 3; i++)
    ask(server, &server->clients[i], (Request){.type = REQUEST_READY, .value = true});
  server->clients[1].stalled = true;
  test_server_run(server, 3);
  for (int i = 0; i < 3; i += 2)
    ask(server, &server->clients[i], (Request){.type = REQUEST_LOBBY});
  assert_true(test_server_room(server)->waiting);
  for (int i = 0; i < 3; i += 2)
    ask(server, &server->clients[i], (Request){.type = REQUEST_READY, .value = true});
  assert_false(test_server_room(server)->waiting);
  test_server_end(server);
}

TEST(one_who_drops_while_bracing_holds_the_chain_for_under_15_seconds) {
  static const char *const levels[] = {TWO_OR_THREE, THREE_SEATS};
  for (int i = 0; i < COUNT_OF(levels); i++) {
    TestServer *server = begin(i ? "brace-3" : "brace-2", levels[i], 3, (Hello){0});
    TestClient *clients = server->clients;
    clients[2].script = NULL;
    clients[2].input.buttons = BUTTON_BRACE;
    test_server_run(server, 1);
    assert_true(test_server_sim(server)->team.characters[2].braced);
    clients[2].stalled = true;
    test_server_run(server, 12);
    clients[0].script = clients[1].script = run_forward;
    test_server_run(server, 8);
    assert_at_least(test_server_sim(server)->team.characters[0].position.z, 15);

    // Its seat is still its own.
    clients[2].stalled = false;
    test_server_run(server, 8);
    assert_int_equal(test_server_sim(server)->team.count, 3);
    assert_int_not_equal(clients[2].session->replica.welcome.seats, 0);
    test_server_end(server);
  }
}

TEST(an_idle_stranger_has_no_vote_and_is_benched_until_it_acts) {
  TestServer *server = begin("idle", TWO_OR_THREE, 3, (Hello){0});
  TestClient *idle = &server->clients[2];
  idle->script = NULL;
  test_server_run(server, IDLE_AFTER_SECONDS + 1);
  int32_t run = test_server_room(server)->run;
  for (int i = 0; i < 2; i++)
    ask(server, &server->clients[i], (Request){.type = REQUEST_AGAIN});
  assert_int_equal(test_server_room(server)->run, run + 1);

  test_server_run(server, IDLE_BENCHED_AFTER_SECONDS - IDLE_AFTER_SECONDS);
  assert_true(idle->session->replica.welcome.benched);
  assert_int_equal(test_server_sim(server)->team.count, 2);
  ask(server, idle, (Request){.type = REQUEST_READY, .value = true});
  assert_false(idle->session->replica.welcome.benched);
  assert_int_equal(test_server_sim(server)->team.count, 3);
  test_server_end(server);
}

// The property test. Three players come, go and build at random.

enum { PLAYERS = 3, STEPS = 40, SEEDS = 12 };

typedef struct Story {
  TestServer *server;
  Rng rng;
  char room[NAME_SIZE];
  int boxes;

  struct {
    bool is_acknowledged;
    int entity_count;
  } saves[STEPS];
} Story;

static bool is_connected(const TestClient *client) {
  return client->session && !client->stalled &&
         client->session->connection.status == SESSION_PLAYING;
}

static void come_in(Story *story, TestClient *client) {
  Hello hello = {.seats = 1, .lobby = true, .creative = true};
  text_copy(hello.room, NAME_SIZE, story->room);
  test_client_leave(client);
  test_server_rejoin(story->server, client, hello, CLEAN_LINK)->script = fidget;
  test_server_run(story->server, 0.5);
  if (client->session->connection.refusal == REFUSED_NO_ROOM) {
    story->room[0] = '\0';
    come_in(story, client);
  } else if (is_connected(client)) {
    text_copy(story->room, NAME_SIZE, client->session->replica.welcome.room);
  }
}

static void place_box(Story *story, TestClient *client) {
  Error error;
  Blueprint box = blueprint_make(KIND_box);
  box.is_new = true;
  box.root.at = (Vec3){100 + 3 * story->boxes++, 5, 0};
  ask(story->server, client,
      (Request){.type = REQUEST_GRANT, .value = replica_first_seat(&client->session->replica)});
  assert_true(session_edit(client->session, &(Edit){.at = &box, .count = 1}, &error));
}

static void save(Story *story, TestClient *client, int step) {
  Request request = {.type = REQUEST_SAVE};
  text_format(request.text, sizeof request.text, "save_%d", step);
  int saved_before = client->answers[ANSWER_SAVED];
  story->saves[step].entity_count = client->session->replica.level->entity_count;
  ask(story->server, client, request);
  story->saves[step].is_acknowledged = client->answers[ANSWER_SAVED] > saved_before;
}

// The room comes back with all the edits that it had.
static void restart(Story *story) {
  TestServer *server = story->server;
  const Room *room = server->host->rooms.count == 1 ? test_server_room(server) : NULL;
  int entity_count = room ? room->sim->level->entity_count : 0;
  test_server_restart(server);
  test_server_run(server, 4);
  if (server->host->rooms.count == 1 && entity_count)
    assert_int_equal(test_server_sim(server)->level->entity_count, entity_count);
}

static void take_step(Story *story, int step) {
  static const RequestType votes[] = {REQUEST_RESTORE, REQUEST_AGAIN, REQUEST_LOBBY, REQUEST_READY};
  static const double waits[] = {0.2, 0.2, 0.2, 3, 12, 35};
  TestClient *client = &story->server->clients[rng_below(&story->rng, PLAYERS)];
  int choice = rng_below(&story->rng, 12);
  if (!client->session || client->session->connection.status == SESSION_ENDED)
    come_in(story, client);
  else if (choice == 0 || (client->stalled && choice < 5))
    client->stalled = !client->stalled;
  else if (choice == 1)
    client->script = client->script ? NULL : fidget;
  else if (choice == 2)
    restart(story);
  else if (!is_connected(client))
    return;
  else if (choice == 3)
    test_client_leave(client);
  else if (choice < 7)
    ask(story->server, client,
        (Request){.type = votes[rng_below(&story->rng, COUNT_OF(votes))], .value = true});
  else if (choice < 10)
    place_box(story, client);
  else
    save(story, client, step);
  test_server_run(story->server, waits[rng_below(&story->rng, COUNT_OF(waits))]);
}

static void all_present_ask(Story *story, RequestType type) {
  for (TestClient *client = story->server->clients; client < story->server->clients + PLAYERS;
       client++)
    if (is_connected(client) && client->script)
      session_request(client->session, &(Request){.type = (int32_t)type, .value = true});
  test_server_run(story->server, 1.5);
}

// Those at the controls own the room between them, and can go to the lobby and start a run.
static void assert_present_can_go_on(Story *story) {
  TestServer *server = story->server;
  test_server_run(server, IDLE_AFTER_SECONDS + 5);
  const Replica *present = NULL;
  int owners = 0;
  for (const TestClient *client = server->clients; client < server->clients + PLAYERS; client++)
    if (is_connected(client) && client->script) {
      present = &client->session->replica;
      owners += replica_owns_room(present);
      assert_int_not_equal(present->welcome.seats, 0);
    }
  if (!present)
    return;
  assert_int_equal(owners, 1);
  if (!present->welcome.waiting)
    all_present_ask(story, REQUEST_LOBBY);
  assert_true(present->welcome.waiting);
  all_present_ask(story, REQUEST_READY);
  assert_false(present->welcome.waiting);
}

TEST(after_any_sequence_those_present_can_go_on_and_no_save_is_missing) {
  int acknowledged = 0;
  for (int seed = 1; seed <= SEEDS; seed++) {
    char data[32];
    text_format(data, sizeof data, "story-%d", seed);
    Story story = {.server = begin(data, "min_players: 1\n" THREE_SEATS, 0, (Hello){0}),
                   .rng = {seed}};
    story.server->count = PLAYERS;
    for (int i = 0; i < PLAYERS; i++)
      story.server->clients[i].frame_us = MICROSECONDS;
    for (int step = 0; step < STEPS; step++) {
      take_step(&story, step);
      if (step % 20 == 19)
        assert_present_can_go_on(&story);
    }
    test_server_end(story.server);

    for (int step = 0; step < STEPS; step++) {
      if (!story.saves[step].is_acknowledged)
        continue;
      char path[PATH_SIZE];
      Error error;
      text_format(path, sizeof path, "%s/levels/save_%d.yaml", scratch_path(data), step);
      Level *saved = level_load(path, &error);
      assert_non_null(saved);
      assert_int_equal(saved->entity_count, story.saves[step].entity_count);
      level_destroy(saved);
      acknowledged++;
    }
  }
  assert_at_least(acknowledged, SEEDS);
}
