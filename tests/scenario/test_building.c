// Edits through a real host: who may make them, their order, undo, and saving.
#include "common/base/text.h"
#include "common/level/group.h"
#include "common/system/saving.h"
#include "server/room/workshop.h"
#include "tests/support/blueprints.h"
#include "tests/support/party.h"
#include "tests/support/rig.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#define PLAIN                                                                                      \
  LEVEL(SPIDER_AT(0, 0.4, 0) MOTH_AT(1, 0.4, 0), FLOOR "{kind: blade, id: old, at: [0, 9, 9]}")

static void ask(Party *party, int guest, Request request) {
  session_request(party->guests[guest].session, &request);
  party_run(party, 0.8);
}

static Party *begin(const char *yaml) {
  Party *party = party_begin_with_text(yaml);
  party_invite_two(party, BAD_LINK, false);
  ask(party, 0, (Request){.type = REQUEST_GRANT, .value = 0});
  return party;
}

static void send(Party *party, int guest, Blueprint blueprint, double seconds) {
  Error error;
  assert_true(
      session_edit(party->guests[guest].session, &(Edit){.at = &blueprint, .count = 1}, &error));
  party_run(party, seconds);
}

static void assert_all_agree(Party *party) {
  party_run(party, 3);
  for (int i = 0; i < party->count; i++) {
    const Session *session = party->guests[i].session;
    assert_true(session->status == SESSION_PLAYING && session_has_team(session) &&
                levels_match(session->level, party_sim(party)->level));
  }
}

TEST(what_is_refused_gets_its_reason_and_changes_nothing) {
  Party *party = begin(PLAIN);
  const Level *level = party_sim(party)->level;
  const Guest *guests = party->guests;
  Blueprint blade = blueprint_of(level_find(level, "old"));
  send(party, 1, blade, 1);
  assert_holds(guests[1].notice.text, "only a builder");
  ask(party, 1, (Request){.type = REQUEST_GRANT, .value = 1});
  assert_holds(guests[1].notice.text, "who owns the room");

  const double periods[] = {0, NAN};
  for (int i = 0; i < COUNT_OF(periods); i++) {
    Blueprint bad = blade;
    *(double *)field_in(kind_field_named(KIND_blade, "period"), bad.params) = periods[i];
    send(party, 0, bad, 1);
    assert_holds(guests[0].notice.text,
                 i ? "period: 'nan' is not allowed" : "period: '0' is not allowed");
  }
  send(party, 0, (Blueprint){.uid = 99}, 1);
  assert_holds(guests[0].notice.text, "entity 99 is not there");
  blade.is_new = true;
  send(party, 0, blade, 1);
  assert_holds(guests[0].notice.text, "'old' is already used by a blade");
  Blueprint box = blueprint_make(KIND_box);
  box.is_new = true;
  send(party, 0, box, 1);
  assert_holds(guests[0].notice.text, "would start inside a box");
  ask(party, 0, (Request){.type = REQUEST_SAVE, .text = "../../x"});
  assert_holds(guests[0].notice.text, "cannot be a name");
  ask(party, 0, (Request){.type = REQUEST_SAVE, .text = "basement"});
  assert_holds(guests[0].notice.text, "already has a level");
  session_request_blade_run(guests[0].session, &(BladeRunSpec){.blades = 1, .ways = 5});
  party_run(party, 1);
  assert_holds(guests[0].notice.text, "found no run");

  ask(party, 0, (Request){.type = REQUEST_REVOKE, .value = 0});
  ask(party, 0, (Request){.type = REQUEST_UNDO});
  assert_holds(guests[0].notice.text, "only a builder");
  assert_ptr_equal(party_sim(party)->level, level);
  assert_all_agree(party);
  party_end(party);
}

static Blueprint edit_at_random(Rng *rng, const Level *level) {
  Blueprint blueprint = blueprint_at_random(rng, kind_at_random(rng));
  if (rng_chance(rng, 0.5) || level->entity_count < 2)
    return blueprint;
  const Entity *old = &level->entities[1 + rng_below(rng, level->entity_count - 1)];
  blueprint = rng_chance(rng, 0.5) ? blueprint_at_random(rng, old->kind) : (Blueprint){0};
  blueprint.uid = old->uid;
  blueprint.is_new = false;
  return blueprint;
}

TEST(any_run_of_edits_undone_gives_the_original_and_redone_the_result) {
  for (uint64_t seed = 1; seed <= 4; seed++) {
    Rng rng = {seed};
    Error error;
    Party *party = begin(PLAIN);
    Level *original = level_from_text(PLAIN);
    party->guests[1].input = input_make((Vec3){0, 0, -1}, VEC_ZERO, BUTTON_JUMP);
    for (int i = 0; i < 60; i++) {
      if (i % 7 == 6)
        ask(party, 0, (Request){.type = REQUEST_UNDO});
      send(party, 0, edit_at_random(&rng, party->guests[0].session->level), 0.1);
    }
    assert_all_agree(party);
    Level *result = level_edit(party_sim(party)->level, &(Edit){0}, NULL, &error);
    assert_at_least(result->entity_count, 8);
    for (int way = 0; way < 2; way++) {
      for (int i = 0; i < 60; i++)
        ask(party, 0, (Request){.type = way ? REQUEST_REDO : REQUEST_UNDO});
      assert_all_agree(party);
      assert_true(levels_match(party_sim(party)->level, way ? result : original));
    }
    level_destroy(original);
    level_destroy(result);
    party_end(party);
  }
}

TEST(two_build_at_once_a_late_comer_sees_it_and_nobody_undoes_another_s_work) {
  Rng rng = {5};
  Party *party = begin(PLAIN);
  ask(party, 0, (Request){.type = REQUEST_GRANT, .value = 1});
  for (int i = 0; i < 40; i++)
    send(party, i % 2, blueprint_at_random(&rng, KIND_box), i % 2 * 0.1);
  party_invite(party, (Hello){.spectate = true}, BAD_LINK);
  assert_all_agree(party);
  assert_int_equal(party_sim(party)->level->entity_count, 42);

  Blueprint blade = blueprint_of(level_find(party_sim(party)->level, "old"));
  for (int guest = 0; guest < 2; guest++) {
    blueprint_set(&blade, "period", guest ? "5" : "4");
    send(party, guest, blade, 1);
  }
  ask(party, 0, (Request){.type = REQUEST_UNDO});
  assert_holds(party->guests[0].notice.text, "someone else has changed that");
  ask(party, 0, (Request){.type = REQUEST_UNDO});
  assert_all_agree(party);
  assert_int_equal(party_sim(party)->level->entity_count, 41);
  party_end(party);
}

TEST(an_edit_leaves_other_rooms_and_what_was_achieved_alone) {
  Party *party = party_begin("basement", 1);
  party_invite_two(party, BAD_LINK, true);
  party_invite(party, (Hello){.seats = 2}, CLEAN_LINK);
  while (party->guests[0].events[EVENT_TOPPLE] == 0)
    party_run(party, 0.2);
  ask(party, 0, (Request){.type = REQUEST_GRANT, .value = 0});
  const Level *shared = party_sim(party)->level;
  const Entity *scenery = shared->entities;
  while (scenery->kind != KIND_lamp)
    scenery++;
  send(party, 0, (Blueprint){.uid = scenery->uid}, 1);
  assert_true(party->host->rooms.at[1]->sim->level == shared &&
              party_sim(party)->level->entity_count == shared->entity_count - 1);
  assert_true(party_run_to_finish(party, 300));
  assert_int_equal(party->guests[0].events[EVENT_TOPPLE], 2);
  party_end(party);
}

TEST(a_generated_run_is_saved_listed_and_there_after_a_restart) {
  Party *party = begin(PLAIN);
  Session *session = party->guests[0].session;
  session_request_blade_run(session,
                            &(BladeRunSpec){.blades = 5, .ways = 1, .at = {20, 1, 0}, .yaw = 90});
  party_run(party, 3);
  for (int again = 0; again < 2; again++) {
    ask(party, 0, (Request){.type = REQUEST_SAVE, .text = "Sprint"});
    assert_string_equal(party->guests[0].notice.text, "Saved as sprint.");
  }
  ask(party, 0, (Request){.type = REQUEST_LEVELS});
  assert_string_equal(session->cards->at[session->cards->count - 1].key, "sprint");
  scratch_write("server/levels/broken.yaml", "seats: 7");

  Party *next = party_begin("workbench", 1);
  Session *visitor = party_invite(next, (Hello){.level = "sprint"}, BAD_LINK)->session;
  party_run(next, 2);
  assert_true(visitor->level->entity_count == 2 + 2 + 5 &&
              levels_match(visitor->level, session->level));
  party_end(next);
  party_end(party);
}

TEST(a_flood_of_edits_is_slowed_and_a_room_may_close_in_the_middle_of_one) {
  Rng rng = {6};
  Party *party = begin(PLAIN);
  for (int i = 0; i < 200; i++)
    send(party, 0, blueprint_at_random(&rng, KIND_web), 0);
  party_run(party, 0.8);
  assert_holds(party->guests[0].notice.text, "too much at once");
  assert_between(party_sim(party)->level->entity_count, 3, 2 + CHORE_BURST);
  party_end(party);
}
