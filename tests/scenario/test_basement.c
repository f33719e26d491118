// The story level can be won: by machines, by clumsy people, and after a restore at any moment.
#include <stdio.h>
#include <stdlib.h>

#include "server/sim/reaction.h"
#include "tests/support/oracle.h"
#include "tests/support/test.h"
#include "tests/support/test_server.h"

static double reading(const World *world, const char *id) {
  return world_read(world, level_find(world->level, id), (Moment){0}).at[0].number;
}

static TestServer *begin(uint64_t seed, Impairment impairment, Clumsiness clumsiness) {
  TestServer *server = test_server_begin("basement", seed);
  server->clumsiness = clumsiness;
  test_server_join_two(server, impairment, true);
  return server;
}

TEST(bots_finish_from_the_start_and_from_every_checkpoint_on_both_links) {
  const Impairment links[] = {CLEAN_LINK, BAD_LINK};
  for (int link = 0; link < COUNT_OF(links); link++) {
    int starts = 0;
    for (int32_t checkpoint = NOBODY, entity_count = 0; checkpoint < entity_count; starts++) {
      TestServer *server = begin((uint64_t)starts, links[link], (Clumsiness){0});
      Sim *sim = test_server_sim(server);
      sim->progress.checkpoint = checkpoint;
      sim_ask_restore(sim);
      assert_true(test_server_run_to_finish(server, 400));
      assert_true(reading(&sim->world, "window") == 1);
      entity_count = sim->level->entity_count;
      do
        checkpoint++;
      while (checkpoint < entity_count && sim->level->entities[checkpoint].kind != KIND_checkpoint);
      test_server_end(server);
    }
    assert_int_equal(starts, 10);
  }
}

// Fair means more than possible: every section must fall to most first tries.
TEST(every_section_is_won_with_actions_150_ms_off_and_aim_3_degrees_off) {
  enum { RUNS = 12, SECTIONS = 10 };

  int retried[SECTIONS] = {0};
  for (uint64_t seed = 1; seed <= RUNS; seed++) {
    TestServer *server = begin(seed, seed % 2 ? CLEAN_LINK : BAD_LINK,
                               (Clumsiness){.timing_ms = 150, .aim_degrees = 3});
    const TestClient *client = &server->clients[0];
    bool failed[SECTIONS] = {0};
    for (int restores = 0; !test_server_run_to_finish(server, 0.1);
         restores = client->events[EVENT_RESPAWN]) {
      assert_at_most(server->now_us, 900e6);
      test_server_step(server);
      if (client->events[EVENT_RESPAWN] > restores)
        failed[client->events[EVENT_CHECKPOINT]] = true;
    }
    for (int i = 0; i < SECTIONS; i++)
      retried[i] += failed[i];
    test_server_end(server);
  }
  for (int i = 0; i < SECTIONS; i++) {
    printf("section %d needed a second try in %d of %d runs\n", i + 1, retried[i], RUNS);
    assert_at_most(retried[i], RUNS / 2.0 - 1);
  }
}

static Sim *copy_of(const Sim *original) {
  Sim *copy = sim_create(original->level, original->tick, NULL);
  World world = copy->world;
  int32_t *awake =
      memcpy(copy->awake, original->awake, (size_t)original->awake_count * sizeof(int32_t));
  memcpy(world.states, original->world.states, original->level->state_size);
  *copy = *original;
  copy->world = world;
  copy->awake = awake;
  return copy;
}

static void check_restore(const Sim *before) {
  const Input idle[SEATS_MAX] = {0};
  Sim *sim = copy_of(before);
  sim_ask_restore(sim);
  for (int tick = 0; tick < 130; tick++)
    sim_step(sim, idle);
  assert_int_equal(sim->progress.restores, before->progress.restores + 1);
  assert_int_equal(sim->progress.deaths, before->progress.deaths);
  assert_at_least(sim->progress.checkpoint, before->progress.checkpoint);

  const Rope *rope = &sim->team.ropes[0];
  assert_true(rope->state.stage == 1 && rope->state.limit == 6 && !rope->state.passing &&
              path_wraps(&rope->path) == 0 && !rope_is_taut(rope));
  assert_false(
      oracle_line_touches(sim->level, rope->path.knots[0].at, rope->path.knots[1].at, 0.1));
  for (const Character *character = sim->team.characters; character < sim->team.characters + 2;
       character++)
    assert_true(character->grounded && !character_is_held(character) &&
                character->health == HEALTH_FULL && vec_equal(character->velocity, VEC_ZERO));

  const char *achievements[] = {"skis", "window", "plank"};
  for (int i = 0; i < COUNT_OF(achievements); i++)
    assert_at_least(reading(&sim->world, achievements[i]),
                    reading(&before->world, achievements[i]));
  assert_true(reading(&sim->world, "hanger") == 0);
  bool ball_can_be_sent = reading(&sim->world, "baseball") == 1;
  assert_true(reading(&sim->world, "plank") == 1 ? reading(&sim->world, "window") == 1
                                                 : ball_can_be_sent);
  sim_destroy(sim);
}

TEST(a_restore_at_1000_random_moments_is_always_whole_and_keeps_achievements) {
  enum { WEBBED, WRAPPED, LAUNCHED, CARRIED, BALL_FLYING, WINDING_UP, KINDS };

  int seen[KINDS] = {0};
  int moments = 0;
  Rng rng = {1};
  for (uint64_t seed = 1; moments < 1000; seed++) {
    TestServer *server = begin(seed, CLEAN_LINK, (Clumsiness){.timing_ms = 100});
    while (!test_server_run_to_finish(server, rng_between(&rng, 0.001, 0.4))) {
      const Sim *sim = test_server_sim(server);
      const Team *team = &sim->team;
      if (sim->progress.restore_tick)
        continue;
      check_restore(sim);
      moments++;
      seen[WEBBED] += team->characters[1].webbed;
      seen[WRAPPED] += path_wraps(&team->ropes[0].path) > 0;
      seen[LAUNCHED] += team->characters[0].flight_ticks > 0;
      seen[CARRIED] += team->characters[0].carrier != NOBODY;
      seen[BALL_FLYING] +=
          reading(&sim->world, "baseball") == 0 && reading(&sim->world, "window") == 0;
      seen[WINDING_UP] += team->ropes[0].state.launch_tick > sim->tick;
    }
    test_server_end(server);
  }
  for (int kind = 0; kind < KINDS; kind++)
    assert_at_least(seen[kind], 3);
}

TEST(a_team_that_is_restored_again_and_again_still_finishes_and_hears_nothing_twice) {
  Rng rng = {2};
  for (uint64_t seed = 1; seed <= 3; seed++) {
    TestServer *server = begin(seed, BAD_LINK, (Clumsiness){0});
    for (int restores = 0; !test_server_run_to_finish(server, rng_between(&rng, 0.5, 30));
         restores++) {
      assert_at_most(restores, 200);
      sim_ask_restore(test_server_sim(server));
    }
    const int *events = server->clients[0].events;
    assert_true(events[EVENT_RESPAWN] >= 5 && events[EVENT_TOPPLE] == 2 &&
                events[EVENT_BREAK] == 1 && events[EVENT_DIALOGUE] <= 14);
    test_server_end(server);
  }
}

static void assert_sees_the_damage(const TestClient *client) {
  const World *world = &client->session->replica.world;
  assert_true(client->session->connection.status == SESSION_PLAYING &&
              reading(world, "skis") == 1 && reading(world, "window") == 1);
}

TEST(one_who_joins_or_returns_late_sees_the_skis_down_and_the_window_broken) {
  TestServer *server = begin(1, BAD_LINK, (Clumsiness){0});
  while (reading(&test_server_sim(server)->world, "plank") == 0)
    test_server_run(server, 1);
  server->clients[0].impairment.cut = true;
  test_client_leave(&server->clients[1]);
  test_server_run(server, 1);
  Hello hello = {.seats = 1};
  memcpy(hello.room, test_server_room(server)->settings.code,
         sizeof test_server_room(server)->settings.code);
  TestClient *newcomer = test_server_join(server, hello, BAD_LINK);
  test_server_run(server, 20);
  assert_sees_the_damage(newcomer);
  server->clients[0].impairment.cut = false;
  test_server_run(server, 6);
  assert_sees_the_damage(&server->clients[0]);
  newcomer->is_bot = true;
  assert_true(test_server_run_to_finish(server, 300));
  test_server_end(server);
}

TEST(the_finish_offers_the_next_level_once_everyone_agrees) {
  TestServer *server = test_server_begin("workbench", 1);
  test_server_join_two(server, BAD_LINK, true);
  Session *session = server->clients[0].session;
  session_request(session, &(Request){.type = REQUEST_NEXT_LEVEL}); // Too soon.
  assert_true(test_server_run_to_finish(server, 100));
  assert_string_equal(session->replica.level->key, "workbench");
  test_server_run(server, 1);
  session_request(session, &(Request){.type = REQUEST_NEXT_LEVEL});
  test_server_run(server, 3);
  assert_string_equal(session->replica.level->key, "basement");
  assert_true(session->replica.progress.finish_tick == 0 &&
              session->replica.progress.launches == 0);
  assert_true(test_server_run_to_finish(server, 400));
  test_server_end(server);
}
