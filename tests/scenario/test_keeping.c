// What a host keeps from one process to the next, and the limits that take minutes to lift.
#include "common/base/text.h"
#include "server/host/keeper.h"
#include "tests/support/party.h"
#include "tests/support/rig.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#define TRACK_TO(z)                                                                                \
  LEVEL(SPIDER_AT(-1, 0.5, 0) MOTH_AT(1, 0.5, 0),                                                  \
        FLOOR "{kind: checkpoint, at: [0, 1, 10]}, {kind: finish, at: [0, 1, " #z "]}")

enum { CHECKPOINT_Z = 10 };

// Its players notice only when the next host is up.
static void replace_host(Party *party, const char *folder, const char *yaml, bool embedded) {
  HostConfig config = {.level = scratch_write("track.yaml", yaml),
                       .max_players = 4,
                       .data = scratch_path(folder),
                       .embedded = embedded,
                       .patient = true};
  Error error;
  host_destroy(party->host);
  party->host = host_create(&config, party->link, &error);
  assert_non_null(party->host);
}

static Party *begin(const char *folder, const char *yaml, bool embedded) {
  Party *party = party_begin_with_text(yaml);
  replace_host(party, folder, yaml, embedded);
  return party;
}

static Guest *arrive(Party *party, Hello hello) {
  Guest *guest = party_invite(party, hello, CLEAN_LINK);
  party_run(party, 0.5);
  return guest;
}

static void ask(Party *party, Guest *guest, Request request) {
  session_request(guest->session, &request);
  party_run(party, 0.5);
}

static LevelSummary card_of(Party *party, Guest *guest) {
  ask(party, guest, (Request){.type = REQUEST_LEVELS});
  return guest->session->cards->at[0];
}

static Guest *play_to_checkpoint(Party *party) {
  Guest *guest = arrive(party, (Hello){.seats = 2});
  guest->input.move_z = INPUT_MOVE_SCALE;
  while (!guest->events[EVENT_CHECKPOINT])
    party_step(party);
  guest->input.move_z = 0;
  return guest;
}

static int64_t finish(Party *party, Guest *guest) {
  guest->input.move_z = INPUT_MOVE_SCALE;
  assert_true(party_run_to_finish(party, 20));
  return party_sim(party)->progress.finish_tick - party_sim(party)->progress.start_tick;
}

TEST(local_play_resumes_from_its_checkpoint_and_keeps_its_best_time) {
  Party *party = begin("local", TRACK_TO(30), true);
  play_to_checkpoint(party);
  party_end(party);

  party = begin("local", TRACK_TO(30), true);
  Guest *guest = arrive(party, (Hello){.seats = 2});
  assert_true(card_of(party, guest).can_resume);
  assert_near(guest->session->server_team.characters[0].position.z, 0, 1);
  ask(party, guest, (Request){.type = REQUEST_RESUME});
  assert_near(guest->session->server_team.characters[0].position.z, CHECKPOINT_Z, 1);
  int64_t ticks = finish(party, guest);
  party_end(party);

  party = begin("local", TRACK_TO(30), true);
  LevelSummary card = card_of(party, arrive(party, (Hello){.seats = 2}));
  assert_false(card.can_resume);
  assert_int_equal(card.best_ticks, ticks);
  party_end(party);
}

TEST(a_changed_level_has_neither_bookmark_nor_best_time) {
  Party *party = begin("changed", TRACK_TO(30), true);
  Guest *guest = play_to_checkpoint(party);
  finish(party, guest);
  ask(party, guest, (Request){.type = REQUEST_AGAIN});
  party_run(party, 2);
  LevelSummary card = card_of(party, guest);
  assert_true(card.can_resume && card.best_ticks > 0);
  party_end(party);

  party = begin("changed", TRACK_TO(31), true);
  guest = arrive(party, (Hello){.seats = 2});
  card = card_of(party, guest);
  assert_true(!card.can_resume && card.best_ticks == 0);
  ask(party, guest, (Request){.type = REQUEST_RESUME});
  assert_holds(guest->notice.text, "no saved checkpoint");
  party_end(party);
}

TEST(neither_a_slower_run_nor_an_assisted_one_takes_the_record) {
  Party *party = begin("record", TRACK_TO(30), false);
  Guest *guest = arrive(party, (Hello){.seats = 2});
  party_run(party, 3);
  int64_t best = finish(party, guest);

  guest->input.move_z = 0;
  ask(party, guest, (Request){.type = REQUEST_AGAIN});
  party_run(party, 6);
  assert_at_least(finish(party, guest), best + 1);

  ask(party, guest, (Request){.type = REQUEST_AGAIN});
  ask(party, guest, (Request){.type = REQUEST_ASSISTS, .value = 2});
  assert_at_most(finish(party, guest), best - 1);
  replace_host(party, "record", TRACK_TO(30), false);
  assert_int_equal(party->host->catalogue.offers[0]->best.ticks, best);

  party_end(party);
}

TEST(a_client_comes_back_by_itself_after_a_restart) {
  Party *party = begin("restart", TRACK_TO(30), false);
  Guest *guest = play_to_checkpoint(party);
  Welcome before = guest->session->welcome;
  replace_host(party, "restart", TRACK_TO(30), false);
  party_run(party, 10);
  assert_int_equal(guest->session->status, SESSION_PLAYING);
  assert_string_equal(guest->session->welcome.room, before.room);
  assert_near(guest->session->server_team.characters[0].position.z, CHECKPOINT_Z, 1);

  replace_host(party, "restart", TRACK_TO(31), false);
  party_run(party, 10);
  assert_string_equal(guest->session->welcome.room, before.room);
  assert_near(guest->session->server_team.characters[0].position.z, 0, 1);
  finish(party, guest);
  party_end(party);
}

TEST(a_room_that_nobody_comes_back_to_is_forgotten) {
  Party *party = begin("forgotten", TRACK_TO(30), false);
  Guest *guest = play_to_checkpoint(party);
  guest->stalled = true;
  replace_host(party, "forgotten", TRACK_TO(30), false);
  party_run(party, SEAT_KEPT_SECONDS - 5);
  assert_non_null(keeper_find_sleeper(party->host, guest->session->welcome.room));
  party_run(party, 10);
  replace_host(party, "forgotten", TRACK_TO(30), false);
  assert_null(keeper_find_sleeper(party->host, guest->session->welcome.room));
  party_end(party);
}

TEST(wrong_tries_come_back_at_the_allowed_rate) {
  Origins origins = {.allowance = DEFAULT_PER_ADDRESS};

  enum { MINUTES = 10 };

  int tries = 0;
  for (int64_t tick = 0; tick < (int64_t)MINUTES * 60 * TICKS_PER_SECOND; tick++) {
    for (; origins_may_try(&origins, 1, tick); tries++)
      origins_count_wrong_try(&origins, 1, tick);
    assert_true(origins_may_try(&origins, 2, tick));
    origins_sweep(&origins, tick);
  }
  assert_near(tries, DEFAULT_PER_ADDRESS * (MINUTES + 1), 1);
  origins_release(&origins);
}

TEST(many_addresses_take_bounded_memory_and_are_forgotten) {
  Origins origins = {.allowance = DEFAULT_PER_ADDRESS};
  origins_set_banned(&origins, 1, true);
  for (uint32_t address = 2; address < 2 * ORIGINS_MAX; address++)
    if (origins_may_try(&origins, address, 0))
      origins_count_wrong_try(&origins, address, 0);
  assert_int_equal(origins.known.count, ORIGINS_MAX);
  assert_false(origins_may_try(&origins, 2 * ORIGINS_MAX, 0));
  for (int64_t tick = 0; tick < (int64_t)600 * TICKS_PER_SECOND; tick++)
    origins_sweep(&origins, tick);
  assert_int_equal(origins.known.count, 1);
  assert_true(origins_is_banned(&origins, 1));
  origins_release(&origins);
}
