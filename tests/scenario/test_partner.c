// The bot partner, beside a simulated person who dawdles, wanders off, falls and swaps seats.
#include "client/bot/partner.h"
#include "common/content/level_files.h"
#include "proto/link/memory_link.h"
#include "tests/support/test.h"
#include "tests/support/test_server.h"

typedef struct Pair {
  TestServer *server;
  Session *session;
  Partner partners[2];
  int person; // The seat that the person has.
  Bot skill;  // How the person plays when they try.
  bool tries, dawdles;
  Input held; // Otherwise.
  int idle_ticks;
  Rng rng;
} Pair;

// A person stops to look about wherever it is safe to, and so misses the route's timing.
static Input play_person(Pair *pair, Session *session) {
  const Team *team = session_team(session);
  const Character *self = &team->characters[pair->person];
  if (!pair->tries)
    return pair->held;
  if (pair->idle_ticks > 0) {
    pair->idle_ticks--;
    return (Input){.buttons = BUTTON_BRACE * (self->grounded && vec_length(self->velocity) > 0.5)};
  }
  Input input = bot_play(&pair->skill, session);
  bool starts_a_section = pair->skill.step == 0 && pair->skill.step_ticks == 1;
  if (pair->dawdles && starts_a_section && self->grounded)
    pair->idle_ticks = (int)rng_between(&pair->rng, 120, 1500);
  return input;
}

static Input make_input(void *context, Session *session, int seat) {
  Pair *pair = context;
  if (!pair->skill.route) {
    Error error;
    const Route *route = route_book_find(&pair->server->routes, session->replica.level, &error);
    assert_non_null(route);
    pair->skill = bot_make(route, pair->person, (Clumsiness){.timing_ms = 30, .aim_degrees = 1},
                           pair->rng.state);
    for (int each = 0; each < 2; each++)
      pair->partners[each] = partner_make(route, each);
  }
  return seat == pair->person ? play_person(pair, session)
                              : partner_play(&pair->partners[seat], session);
}

static void pair_begin(Pair *pair, const char *level, int person, uint64_t seed) {
  *pair = (Pair){.server = test_server_begin(level, seed), .person = person, .rng = {seed}};
  SessionConfig config = {.server = "test",
                          .hello = {.seats = 2},
                          .predict = true,
                          .hooks = {.context = pair, .input = make_input}};
  pair->session = session_create(&config, memory_link_client(pair->server->link));
}

static void pair_end(Pair *pair) {
  session_destroy(pair->session);
  test_server_end(pair->server);
}

// It stops early at the finish.
static void pair_run(Pair *pair, double seconds) {
  for (int i = 0;
       i < 4 * ticks_from_seconds(seconds) && !pair->session->replica.progress.finish_tick; i++) {
    test_server_step(pair->server);
    session_update(pair->session, pair->server->now_us);
  }
}

static const Character *character(const Pair *pair, int seat) {
  return &test_server_sim(pair->server)->team.characters[seat];
}

TEST(a_person_who_dawdles_finishes_every_level_with_it_in_either_seat) {
  static const char *const levels[] = {"workbench", "basement", "drain", "gauntlet"};
  for (int i = 0; i < 2 * COUNT_OF(levels); i++) {
    Pair pair;
    pair_begin(&pair, levels[i / 2], i % 2, 3);
    pair.tries = pair.dawdles = true;
    pair_run(&pair, 400);
    const Progress *progress = &pair.session->replica.progress;
    if (!progress->finish_tick || progress->restores > 2)
      fail_msg("%s with the person in seat %d: %d restores, and it %s", levels[i / 2], i % 2,
               progress->restores, progress->finish_tick ? "finished" : "did not finish");
    pair_end(&pair);
  }
}

TEST(it_waits_at_the_end_of_the_rope_and_never_drags_a_person_who_stands_still) {
  for (int person = 0; person < 2; person++) {
    Pair pair;
    pair_begin(&pair, "workbench", person, 1);
    pair_run(&pair, 1);
    Vec3 start = character(&pair, person)->position;
    pair_run(&pair, 60);
    assert_at_most(vec_distance(character(&pair, person)->position, start), 0.6);
    assert_at_least(character(&pair, 1 - person)->position.z, 3);
    assert_int_equal(
        pair.session->replica.progress.restores + pair.session->replica.progress.launches, 0);
    pair_end(&pair);
  }
}

TEST(it_catches_a_person_who_walks_off_the_bench_and_holds_on_while_they_climb_back) {
  for (int person = 0; person < 2; person++) {
    Pair pair;
    pair_begin(&pair, "workbench", person, 1);
    pair_run(&pair, 1);
    pair.held = input_make((Vec3){-1, 0, 0}, VEC_ZERO, 0);
    for (int i = 0; i < 100 && character(&pair, person)->position.y > -1; i++)
      pair_run(&pair, 0.1);
    pair.held = (Input){0};
    pair_run(&pair, 5);
    assert_true(character(&pair, 1 - person)->braced);
    assert_at_most(character(&pair, person)->position.y, -0.5);

    pair.held = (Input){.buttons = BUTTON_REEL};
    pair_run(&pair, 6);
    assert_true(character(&pair, person)->grounded);
    assert_int_equal(pair.session->replica.progress.deaths, 0);
    pair.tries = true;
    pair_run(&pair, 200);
    assert_true(pair.session->replica.progress.finish_tick > 0);
    pair_end(&pair);
  }
}

TEST(two_of_them_finish_after_taking_over_from_a_person_at_any_moment) {
  for (int seconds = 1; seconds < 30; seconds += 2) {
    Pair pair;
    pair_begin(&pair, "workbench", seconds / 2 % 2, 1);
    pair.tries = true;
    pair_run(&pair, seconds);
    pair.person = NOBODY;
    pair_run(&pair, 200);
    if (!pair.session->replica.progress.finish_tick)
      fail_msg("they did not finish after a takeover at %d s", seconds);
    pair_end(&pair);
  }
}

TEST(a_first_level_with_no_route_does_not_hide_the_routes_of_later_ones) {
  Error error;
  RouteBook book = {.first_level = "no/such/level.yaml"};
  Level *level = level_load("workbench", &error);
  assert_non_null(route_book_find(&book, level, &error));
  route_book_release(&book);
  level_destroy(level);
}
