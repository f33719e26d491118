// What is settled before a run, assists, and chains that grow and shrink.
#include "common/base/text.h"
#include "common/motion/species.h"
#include "tests/support/party.h"
#include "tests/support/rig.h"
#include "tests/support/test.h"

#define ANY_AT(x) "{character: any, at: [" #x ", 0.4, 0]},"
#define FOUR_SEATS "min_players: 2\n" LEVEL(ANY_AT(0) ANY_AT(1) ANY_AT(2) ANY_AT(3), FLOOR)

static Session *join(Party *party, const char *name, bool lobby) {
  Hello hello = {.seats = 1, .lobby = lobby};
  text_copy(hello.name, sizeof hello.name, name);
  Session *session = party_invite(party, hello, BAD_LINK)->session;
  party_run(party, 2);
  return session;
}

static void ask(Party *party, Session *session, Request request) {
  session_request(session, &request);
  party_run(party, 1.5);
}

TEST(the_owner_picks_the_level_anyone_a_character_and_it_starts_when_all_are_ready) {
  Party *party = party_begin("workbench", 1);
  Session *owner = join(party, "Ada", true);
  Session *guest = join(party, "Bo", true);
  assert_true(session_owns_room(owner) && !session_owns_room(guest) && guest->welcome.waiting);
  ask(party, guest, (Request){.type = REQUEST_LEVEL, .text = "basement"});
  assert_holds(party->guests[1].notice.text, "only Ada");
  ask(party, owner, (Request){.type = REQUEST_LEVELS});
  assert_string_equal(owner->cards->at[0].name, "The Workbench");
  ask(party, owner, (Request){.type = REQUEST_LEVEL, .text = "Basement"});
  assert_string_equal(guest->level->key, "basement");

  ask(party, guest, (Request){.type = REQUEST_CHARACTER, .value = SPECIES_spider});
  assert_true(guest->welcome.seats == 1 && owner->welcome.seats == 2 && session_owns_room(owner));
  ask(party, guest, (Request){.type = REQUEST_READY, .value = 1});
  ask(party, owner, (Request){.type = REQUEST_CHARACTER, .value = SPECIES_spider});
  assert_holds(party->guests[0].notice.text, "Bo is ready to play the spider");
  assert_true(guest->welcome.waiting);
  ask(party, owner, (Request){.type = REQUEST_READY, .value = 1});
  assert_false(guest->welcome.waiting);
  ask(party, owner, (Request){.type = REQUEST_LEVEL, .text = "workbench"});
  assert_holds(party->guests[0].notice.text, "in the lobby");
  party_end(party);
}

TEST(a_chain_grows_when_players_come_and_closes_up_when_they_go) {
  Party *party = party_begin_with_text(FOUR_SEATS);
  Session *sessions[4];
  for (int i = 0; i < 4; i++) {
    sessions[i] = join(party, "", false);
    assert_int_equal(sessions[0]->server_team.count, i ? i + 1 : 2);
    assert_int_equal(sessions[0]->welcome.waiting, i == 0);
  }
  assert_int_equal(sessions[3]->welcome.run, sessions[1]->welcome.run);
  party->guests[3].input = input_make((Vec3){1, 0, 0}, VEC_ZERO, 0);
  party->guests[1].impairment = CLEAN_LINK;
  party_leave(&party->guests[1]);
  party_run(party, 3);
  assert_true(sessions[3]->server_team.count == 3 && sessions[3]->welcome.seats == 1 << 2);
  assert_at_least(sessions[0]->server_team.characters[2].velocity.x, 1);
  party_end(party);
}

TEST(no_run_of_lobby_requests_breaks_a_room) {
  static const char *const levels[] = {"workbench", "basement", "", "nonsense"};
  Party *party = party_begin_with_text(FOUR_SEATS);
  Rng rng = {3};
  for (int i = 0; i < 3; i++)
    join(party, "", true);
  for (int round = 0; round < 1500; round++) {
    Request request = {.type = REQUEST_LOBBY + rng_below(&rng, 7),
                       .seat = rng_below(&rng, 4),
                       .value = rng_below(&rng, 6)};
    text_copy(request.text, sizeof request.text, levels[rng_below(&rng, 4)]);
    session_request(party->guests[rng_below(&rng, 3)].session, &request);
    party_run(party, 0.1);
    const Room *room = party_room(party);
    assert_between(room_seats_taken(room), 3, room->sim->team.count);
    for (int i = 0; i < 3; i++) {
      assert_int_equal(party->guests[i].session->status, SESSION_PLAYING);
      assert_int_equal(room->members[i].seats >> room->sim->team.count, 0);
    }
  }
  party_end(party);
}

TEST(assists_halve_a_trap_s_speed_without_a_jump_and_take_the_sting_out) {
  Rig rig = rig_begin(LEVEL(SPIDER_AT(0, 0.4, 0) MOTH_AT(0, 0.4, 3),
                            FLOOR "{kind: blade, id: b, at: [0, 6.8, 0]}"));
  rig_run(&rig, 10);
  sim_apply(rig.sim, (SimChange){CHANGE_ASSISTS, ASSISTS_ALL});
  assert_near(rig_read(&rig, "b", "cycle").number, 30, 1e-9);
  rig_run(&rig, 60);
  assert_near(rig_read(&rig, "b", "cycle").number, 120, 1e-9);
  assert_true(rig.events[EVENT_HIT] == 1 && rig.spider->health == HEALTH_FULL);
  sim_apply(rig.sim, (SimChange){CHANGE_ASSISTS, 0});
  rig_run(&rig, 10);
  assert_near(rig_read(&rig, "b", "cycle").number, 150, 1e-9);
  assert_true(rig.sim->progress.assisted);
  rig_end(&rig);
}
