// Bots win the drain and the gauntlet on a bad link.
#include <stdio.h>

#include "common/motion/species.h"
#include "server/sim/reaction.h"
#include "tests/support/test.h"
#include "tests/support/test_server.h"

static TestServer *begin(const char *level, int players, uint64_t seed) {
  TestServer *server = test_server_begin(level, seed);
  for (int i = 0; i < players; i++) {
    Hello hello = {.name = "bot0", .seats = 1};
    hello.name[3] = (char)('1' + i);
    test_server_join(server, hello, BAD_LINK)->is_bot = true;
  }
  for (int i = 0; i < players; i++)
    while (!replica_has_team(&server->clients[i].session->replica) ||
           test_server_room(server)->sim->team.count < players) {
      assert_at_most(server->now_us, 10e6);
      test_server_step(server);
    }
  return server;
}

static void finish(TestServer *server) {
  assert_true(test_server_run_to_finish(server, 400));
  const Sim *sim = test_server_sim(server);
  printf("%s with %d: %.1f s, %d restores\n", sim->level->key, sim->team.count,
         (double)(sim->progress.finish_tick - sim->progress.start_tick) * TICK_SECONDS,
         sim->progress.restores);
  test_server_end(server);
}

TEST(bots_finish_the_drain_from_the_start_and_from_every_checkpoint) {
  int starts = 0;
  for (int32_t checkpoint = NOBODY, entity_count = 0; checkpoint < entity_count; starts++) {
    TestServer *server = begin("drain", 2, (uint64_t)starts);
    Sim *sim = test_server_sim(server);
    sim->progress.checkpoint = checkpoint;
    if (checkpoint != NOBODY)
      sim_ask_restore(sim);
    entity_count = sim->level->entity_count;
    do
      checkpoint++;
    while (checkpoint < entity_count && sim->level->entities[checkpoint].kind != KIND_checkpoint);
    finish(server);
  }
  assert_int_equal(starts, 9);
}

TEST(bots_finish_the_gauntlet_with_two_three_and_four) {
  for (int players = 2; players <= SEATS_MAX; players++)
    finish(begin("gauntlet", players, (uint64_t)players));
}

TEST(four_of_any_one_species_finish_the_gauntlet) {
  for (int species = 0; species < SPECIES_COUNT; species++) {
    TestServer *server = begin("gauntlet", SEATS_MAX, (uint64_t)species);
    for (int seat = 0; seat < SEATS_MAX; seat++)
      test_server_sim(server)->team.characters[seat].species = species;
    test_server_run(server, 5);
    assert_int_equal(test_server_sim(server)->team.characters[SEATS_MAX - 1].species, species);
    finish(server);
  }
}

static Input roam(int64_t tick) {
  static const unsigned presses[] = {0, BUTTON_JUMP, BUTTON_BRACE, BUTTON_ABILITY, 0};
  return input_make((Vec3){0, 0, tick / 150 % 2 ? -1 : 1}, VEC_ZERO,
                    presses[tick / 20 % COUNT_OF(presses)]);
}

TEST(climbing_rolling_and_bouncing_are_predicted_exactly) {
#define PLAYGROUND                                                                                 \
  "entities: [{kind: box, at: [0, -1, 0], size: [99, 2, 99]}, {kind: pad, at: [0, 0.02, -4], "     \
  "radius: 3}, {kind: box, at: [0, 9, 7], size: [99, 18, 2]}]"
  const char *levels[] = {"seats: [{character: slime, at: [0, 0.4, 0]}]\n" PLAYGROUND,
                          "seats: [{character: pillbug, at: [0, 0.4, 0]}]\n" PLAYGROUND};
  for (int i = 0; i < COUNT_OF(levels); i++) {
    TestServer *server = test_server_begin_with_text(levels[i]);
    TestClient *client =
        test_server_join(server, (Hello){.name = "one"}, (Impairment){.rtt_ms = 150});
    test_server_run(server, 3);
    client->script = roam;
    client->corrections = (Histogram){0};
    test_server_run(server, 20);
    assert_at_least(test_server_sim(server)->team.characters[0].bounce_tick, 1);
    assert_at_least(client->corrections.count, 500);
    assert_at_most(client->corrections.max, 0);
    test_server_end(server);
  }
}
