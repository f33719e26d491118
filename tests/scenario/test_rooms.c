// Admission, seats and requests, through real messages.
#include "common/base/text.h"
#include "proto/link/memory_link.h"
#include "tests/support/test.h"
#include "tests/support/test_server.h"
#include "tests/support/test_sim.h"

#define FLAT LEVEL(SPIDER_AT(-1, 0.5, 0) MOTH_AT(1, 0.5, 0), FLOOR)

static TestClient *arrive(TestServer *server, Hello hello) {
  TestClient *client = test_server_join(server, hello, CLEAN_LINK);
  test_server_run(server, 0.2);
  return client;
}

static Hello for_room_of(const TestClient *client) {
  Hello hello = {.seats = 1};
  text_copy(hello.room, sizeof hello.room, client->session->replica.welcome.room);
  return hello;
}

static void assert_refused(const TestClient *client, const char *why) {
  assert_int_equal(client->session->connection.status, SESSION_ENDED);
  assert_holds(client->session->connection.why_ended.text, why);
}

static void note_second(CpuLoad *load, int percent, int rooms) {
  cpu_load_sample(load, load->sampled_us + MICROSECONDS,
                  load->cpu_us + percent * MICROSECONDS / 100, rooms);
}

TEST(a_server_with_no_time_to_spare_opens_no_room_but_fills_those_it_has) {
  TestServer *server = test_server_begin("workbench", 1);
  CpuLoad *load = &server->host->cpu_load;
  note_second(load, 100, 2);
  note_second(load, 100, 2);
  note_second(load, 95, 500);
  TestClient *first = arrive(server, (Hello){.seats = 1});
  note_second(load, 90, 500);
  assert_string_equal(arrive(server, (Hello){.seats = 1})->session->replica.welcome.room,
                      first->session->replica.welcome.room);
  note_second(load, 70, 500);
  assert_refused(arrive(server, (Hello){.seats = 1}), "the server is full");
  note_second(load, 60, 500);
  assert_int_equal(arrive(server, (Hello){.seats = 1})->session->connection.status,
                   SESSION_PLAYING);
  test_server_end(server);
}

TEST(players_fill_rooms_and_private_ones_need_the_code) {
  TestServer *server = test_server_begin("workbench", 1);
  TestClient *private_host = arrive(server, (Hello){.seats = 1, .private_room = true});
  TestClient *first = arrive(server, (Hello){.seats = 1});
  assert_true(first->session->replica.welcome.waiting);
  TestClient *second = arrive(server, (Hello){.seats = 1});
  assert_string_equal(first->session->replica.welcome.room, second->session->replica.welcome.room);
  assert_string_not_equal(first->session->replica.welcome.room,
                          private_host->session->replica.welcome.room);
  assert_true(first->session->replica.welcome.seats == 1 &&
              second->session->replica.welcome.seats == 2 &&
              !first->session->replica.welcome.waiting);

  Hello in_lower_case = for_room_of(private_host);
  text_lower(in_lower_case.room);
  assert_string_equal(arrive(server, in_lower_case)->session->replica.welcome.room,
                      private_host->session->replica.welcome.room);
  assert_int_equal(server->host->rooms.count, 2);
  test_client_leave(first);
  test_client_leave(second);
  test_server_run(server, 0.2);
  assert_int_equal(server->host->rooms.count, 1);
  test_server_end(server);
}

TEST(each_refusal_says_why) {
  TestServer *server = test_server_begin("workbench", 1);
  TestClient *pair = arrive(server, (Hello){.seats = 2});
  assert_refused(arrive(server, for_room_of(pair)), "is full: 2 of its 2 seats are taken");
  assert_refused(arrive(server, (Hello){.seats = 1, .room = "nope"}),
                 "no room has the code 'nope'");
  assert_refused(arrive(server, (Hello){.seats = 1, .level = "workbnech"}),
                 "did you mean 'workbench'");
  TestClient *from_the_future = test_server_join(server, (Hello){.seats = 1}, CLEAN_LINK);
  from_the_future->session->connection.hello.version = 99;
  from_the_future->session->connection.hello.seats = 1000; // Whatever else has changed.
  test_server_run(server, 0.2);
  assert_refused(from_the_future, "the server speaks protocol version 1 and the client version 99");
  arrive(server, (Hello){.seats = 2});
  arrive(server, (Hello){.seats = 2});
  assert_refused(arrive(server, (Hello){.seats = 1}), "the server is full");
  test_server_end(server);
}

TEST(a_malformed_message_costs_only_its_sender) {
  TestServer *server = test_server_begin("workbench", 1);
  test_server_join_two(server, CLEAN_LINK, true);
  TestClient *vandal = arrive(server, (Hello){.seats = 1});
  link_send(vandal->session->connection.link, 0, DELIVER_UNRELIABLY,
            (const uint8_t[]){0x92, MESSAGE_INPUTS, 0xc0}, 3);
  Rng rng = {1};
  Link *junk = memory_link_client(server->link);
  for (int i = 0; i < 300; i++) {
    uint8_t bytes[2000];
    for (size_t k = 0; k < sizeof bytes; k++)
      bytes[k] = (uint8_t)rng_next(&rng);
    link_dial(junk);
    link_send(junk, 0, DELIVER_RELIABLY, bytes, (size_t)rng_below(&rng, i % 2 ? 8 : sizeof bytes));
    test_server_run(server, 0.02);
  }
  link_destroy(junk);
  assert_refused(vandal, "malformed message");
  assert_true(test_server_run_to_finish(server, 60));
  assert_int_equal(server->clients[0].session->connection.reconnects, 0);
  test_server_end(server);
}

TEST(the_server_ticks_sixty_times_a_second_for_a_day_without_drift) {
  TestServer *server = test_server_begin_with_text(FLAT);
  Rng rng = {1};
  const int64_t start_us = 123456789;
  int64_t now_us = start_us;
  while (now_us < start_us + MICROSECONDS * 3600 * 24) {
    host_update(server->host, now_us);
    int64_t due = (now_us - start_us) * TICKS_PER_SECOND / MICROSECONDS;
    assert_between(server->host->tick - 1 - due, 0, 1);
    now_us += rng_below(&rng, 400000);
  }
  test_server_end(server);
}

TEST(a_swinging_trap_costs_no_bytes) {
  double bytes[2];
  for (int i = 0; i < 2; i++) {
    TestServer *server = test_server_begin_with_text(
        i ? FLAT
          : LEVEL(SPIDER_AT(-1, 0.5, 0) MOTH_AT(1, 0.5, 0),
                  FLOOR "{kind: blade, at: [0, 8, 9]}, {kind: wipeout, at: [0, 8, 30]}"));
    test_server_join_two(server, CLEAN_LINK, false);
    test_server_run(server, 1);
    const Session *session = server->clients[0].session;
    uint64_t bytes_before = session->connection.link->bytes_in;
    int64_t snapshots_before = session->replica.snapshots;
    test_server_run(server, 10);
    assert_near(session->replica.snapshots - snapshots_before, 300, 1);
    bytes[i] = (double)(session->connection.link->bytes_in - bytes_before);
    test_server_end(server);
  }
  assert_true(bytes[0] == bytes[1]);
}

TEST(more_changes_than_fit_a_datagram_still_arrive) {
  char yaml[32000] = "seats: [" SPIDER_AT(-1, 0.5, 0)
      MOTH_AT(1, 0.5, 0) "]\nentities: [" FLOOR "{kind: trigger, at: [-1, 1, 6], signal: go}";
  for (int i = 0; i < 400; i++)
    text_format(yaml + strlen(yaml), sizeof yaml - strlen(yaml),
                ", {kind: blade, at: [%d, 90, 0], switch: go}", i);
  text_append(yaml, sizeof yaml, "]");
  TestServer *server = test_server_begin_with_text(yaml);
  test_server_join_two(server, BAD_LINK, false);
  server->clients[0].input.move_z = INPUT_MOVE_SCALE;
  test_server_run(server, 4);
  const Sim *sim = test_server_sim(server);
  assert_at_least(sim->world.last_change_tick, 1);
  const Session *session = server->clients[1].session;
  for (const Entity *entity = sim->level->entities;
       entity < sim->level->entities + sim->level->entity_count; entity++)
    assert_true(
        fields_hash(&kind_of(entity)->state, world_state(&sim->world, entity), 0) ==
        fields_hash(&kind_of(entity)->state, world_state(&session->replica.world, entity), 0));
  test_server_end(server);
}

static void ask(TestServer *server, int client, Request request) {
  session_request(server->clients[client].session, &request);
  test_server_run(server, 0.2);
}

TEST(the_checkpoint_needs_everyone_who_is_there_to_agree) {
  TestServer *server = test_server_begin_with_text(FLAT);
  test_server_join_two(server, CLEAN_LINK, false);
  ask(server, 0, (Request){.type = REQUEST_RESTORE});
  assert_int_equal(server->clients[1].session->replica.seats[0].vote, REQUEST_RESTORE);
  test_server_run(server, 16);
  ask(server, 1, (Request){.type = REQUEST_RESTORE});
  assert_int_equal(test_server_sim(server)->progress.restores, 0); // The first had lapsed.
  ask(server, 0, (Request){.type = REQUEST_RESTORE});
  assert_int_equal(test_server_sim(server)->progress.restores, 1);
  server->clients[1].stalled = true;
  test_server_run(server, 3);
  ask(server, 0, (Request){.type = REQUEST_RESTORE});
  assert_int_equal(test_server_sim(server)->progress.restores, 2);
  test_server_end(server);
}

TEST(the_server_sets_the_sender_and_the_countdown_and_limits_the_rate) {
  TestServer *server = test_server_begin_with_text(FLAT);
  test_server_join_two(server, CLEAN_LINK, false);
  const TestClient *listener = &server->clients[0];
  ask(server, 1, (Request){.type = REQUEST_CHAT, .seat = 0, .text = "héllo"});
  assert_int_equal(listener->notice.seat, 1);
  assert_string_equal(listener->notice.text, "héllo");
  ask(server, 1, (Request){.type = REQUEST_PING, .at = {1, 2, 3}});
  assert_true(listener->notice.type == NOTICE_PING && listener->notice.at.z == 3);
  ask(server, 0, (Request){.type = REQUEST_COUNTDOWN});
  ask(server, 1, (Request){.type = REQUEST_COUNTDOWN}); // One is running already.
  assert_true(listener->notice.seat == 0 &&
              listener->notice.tick == server->clients[1].notice.tick);
  assert_between(listener->notice.tick - test_server_sim(server)->tick, 150, 180);

  int before = listener->notice_count;
  for (int i = 0; i < 100; i++)
    session_request(server->clients[1].session, &(Request){.type = REQUEST_CHAT, .text = "spam"});
  test_server_run(server, 0.2);
  assert_between(listener->notice_count - before, 5, 10);
  test_server_end(server);
}

TEST(a_spectator_sees_the_game_and_can_change_nothing) {
  TestServer *server = test_server_begin_with_text(FLAT);
  assert_refused(arrive(server, (Hello){.spectate = true}), "no open game to watch");
  arrive(server, (Hello){.seats = 2})->input.move_z = INPUT_MOVE_SCALE;
  TestClient *watcher = arrive(server, (Hello){.spectate = true});
  ask(server, 2, (Request){.type = REQUEST_RESTORE});
  ask(server, 2, (Request){.type = REQUEST_CHAT, .text = "boo"});
  test_server_run(server, 20);
  assert_true(test_server_sim(server)->progress.restores == 0 &&
              server->clients[1].notice_count == 0);
  assert_at_least(watcher->session->replica.team.characters[0].position.z, 100);
  test_client_leave(&server->clients[1]);
  test_server_run(server, 1);
  test_client_leave(watcher);
  test_server_run(server, 1);
  assert_int_equal(server->host->rooms.count, 0);
  test_server_end(server);
}
