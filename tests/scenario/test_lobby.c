// What is settled before a run, assists, and chains that grow and shrink.
#include "common/base/text.h"
#include "common/motion/species.h"
#include "tests/support/test.h"
#include "tests/support/test_server.h"
#include "tests/support/test_sim.h"

#define ANY_AT(x) "{character: any, at: [" #x ", 0.4, 0]},"
#define FOUR_SEATS "min_players: 2\n" LEVEL(ANY_AT(0) ANY_AT(1) ANY_AT(2) ANY_AT(3), FLOOR)

static Session *join(TestServer *server, const char *name, bool lobby) {
  Hello hello = {.seats = 1, .lobby = lobby};
  text_copy(hello.name, sizeof hello.name, name);
  Session *session = test_server_join(server, hello, BAD_LINK)->session;
  test_server_run(server, 2);
  return session;
}

static void ask(TestServer *server, Session *session, Request request) {
  session_request(session, &request);
  test_server_run(server, 1.5);
}

TEST(the_owner_picks_the_level_anyone_a_character_and_it_starts_when_all_are_ready) {
  TestServer *server = test_server_begin("workbench", 1);
  Session *owner = join(server, "Ada", true);
  Session *client = join(server, "Bo", true);
  assert_true(replica_owns_room(&owner->replica) && !replica_owns_room(&client->replica) &&
              client->replica.welcome.waiting);
  ask(server, client, (Request){.type = REQUEST_LEVEL, .text = "basement"});
  assert_holds(server->clients[1].notice.text, "only Ada");
  ask(server, owner, (Request){.type = REQUEST_LEVELS});
  assert_string_equal(owner->replica.level_list->at[0].name, "The Workbench");
  ask(server, owner, (Request){.type = REQUEST_LEVEL, .text = "Basement"});
  assert_string_equal(client->replica.level->key, "basement");

  ask(server, client, (Request){.type = REQUEST_CHARACTER, .value = SPECIES_spider});
  assert_true(client->replica.welcome.seats == 1 && owner->replica.welcome.seats == 2 &&
              replica_owns_room(&owner->replica));
  ask(server, client, (Request){.type = REQUEST_READY, .value = 1});
  ask(server, owner, (Request){.type = REQUEST_CHARACTER, .value = SPECIES_spider});
  assert_holds(server->clients[0].notice.text, "Bo is ready to play the spider");
  assert_true(client->replica.welcome.waiting);
  ask(server, owner, (Request){.type = REQUEST_READY, .value = 1});
  assert_false(client->replica.welcome.waiting);
  ask(server, owner, (Request){.type = REQUEST_LEVEL, .text = "workbench"});
  assert_holds(server->clients[0].notice.text, "in the lobby");
  test_server_end(server);
}

TEST(a_chain_grows_when_players_come_and_closes_up_when_they_go) {
  TestServer *server = test_server_begin_with_text(FOUR_SEATS);
  Session *sessions[4];
  for (int i = 0; i < 4; i++) {
    sessions[i] = join(server, "", false);
    assert_int_equal(sessions[0]->replica.team.count, i ? i + 1 : 2);
    assert_int_equal(sessions[0]->replica.welcome.waiting, i == 0);
  }
  assert_int_equal(sessions[3]->replica.welcome.run, sessions[1]->replica.welcome.run);
  server->clients[3].input = input_make((Vec3){1, 0, 0}, VEC_ZERO, 0);
  server->clients[1].impairment = CLEAN_LINK;
  test_client_leave(&server->clients[1]);
  test_server_run(server, 3);
  assert_true(sessions[3]->replica.team.count == 3 && sessions[3]->replica.welcome.seats == 1 << 2);
  assert_at_least(sessions[0]->replica.team.characters[2].velocity.x, 1);
  test_server_end(server);
}

TEST(no_run_of_lobby_requests_breaks_a_room) {
  static const char *const levels[] = {"workbench", "basement", "", "nonsense"};
  TestServer *server = test_server_begin_with_text(FOUR_SEATS);
  Rng rng = {3};
  for (int i = 0; i < 3; i++)
    join(server, "", true);
  for (int round = 0; round < 1500; round++) {
    Request request = {.type = REQUEST_LOBBY + rng_below(&rng, 7),
                       .seat = rng_below(&rng, 4),
                       .value = rng_below(&rng, 6)};
    text_copy(request.text, sizeof request.text, levels[rng_below(&rng, 4)]);
    session_request(server->clients[rng_below(&rng, 3)].session, &request);
    test_server_run(server, 0.1);
    const Room *room = test_server_room(server);
    assert_between(room_seats_taken(room), 3, room->sim->team.count);
    for (int i = 0; i < 3; i++) {
      assert_int_equal(server->clients[i].session->connection.status, SESSION_PLAYING);
      assert_int_equal(room->roster.members[i].seats >> room->sim->team.count, 0);
    }
  }
  test_server_end(server);
}

TEST(assists_halve_a_trap_s_speed_without_a_jump_and_take_the_sting_out) {
  TestSim test = test_sim_begin(LEVEL(SPIDER_AT(0, 0.4, 0) MOTH_AT(0, 0.4, 3),
                                      FLOOR "{kind: blade, id: b, at: [0, 6.8, 0]}"));
  test_sim_run(&test, 10);
  sim_apply(test.sim, (SimChange){CHANGE_ASSISTS, ASSISTS_ALL});
  assert_near(test_sim_read(&test, "b", "cycle").number, 30, 1e-9);
  test_sim_run(&test, 60);
  assert_near(test_sim_read(&test, "b", "cycle").number, 120, 1e-9);
  assert_true(test.events[EVENT_HIT] == 1 && test.spider->health == HEALTH_FULL);
  sim_apply(test.sim, (SimChange){CHANGE_ASSISTS, 0});
  test_sim_run(&test, 10);
  assert_near(test_sim_read(&test, "b", "cycle").number, 150, 1e-9);
  assert_true(test.sim->progress.assisted);
  test_sim_end(&test);
}
