// Edits through a real host: who may make them, their order, undo, and saving.
#include "common/base/text.h"
#include "common/content/saving.h"
#include "common/level/group.h"
#include "server/editing/edit_queue.h"
#include "tests/support/blueprints.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"
#include "tests/support/test_server.h"
#include "tests/support/test_sim.h"

#define PLAIN                                                                                      \
  LEVEL(SPIDER_AT(0, 0.4, 0) MOTH_AT(1, 0.4, 0), FLOOR "{kind: blade, id: old, at: [0, 9, 9]}")

static void ask(TestServer *server, int client, Request request) {
  session_request(server->clients[client].session, &request);
  test_server_run(server, 0.8);
}

static TestServer *begin(const char *yaml) {
  TestServer *server = test_server_begin_with_text(yaml);
  test_server_join_two(server, BAD_LINK, false);
  ask(server, 0, (Request){.type = REQUEST_GRANT, .value = 0});
  return server;
}

static void send(TestServer *server, int client, Blueprint blueprint, double seconds) {
  Error error;
  assert_true(
      session_edit(server->clients[client].session, &(Edit){.at = &blueprint, .count = 1}, &error));
  test_server_run(server, seconds);
}

static void assert_all_agree(TestServer *server) {
  test_server_run(server, 3);
  for (int i = 0; i < server->count; i++) {
    const Session *session = server->clients[i].session;
    assert_true(session->connection.status == SESSION_PLAYING &&
                replica_has_team(&session->replica) &&
                level_equal(session->replica.level, test_server_sim(server)->level));
  }
}

TEST(what_is_refused_gets_its_reason_and_changes_nothing) {
  TestServer *server = begin(PLAIN);
  const Level *level = test_server_sim(server)->level;
  const TestClient *clients = server->clients;
  Blueprint blade = blueprint_of(level_find(level, "old"));
  send(server, 1, blade, 1);
  assert_holds(clients[1].notice.text, "only a builder");
  ask(server, 1, (Request){.type = REQUEST_GRANT, .value = 1});
  assert_holds(clients[1].notice.text, "who owns the room");

  const double periods[] = {0, NAN};
  for (int i = 0; i < COUNT_OF(periods); i++) {
    Blueprint bad = blade;
    *(double *)field_in(kind_field_named(KIND_blade, "period"), bad.params) = periods[i];
    send(server, 0, bad, 1);
    assert_holds(clients[0].notice.text,
                 i ? "period: 'nan' is not allowed" : "period: '0' is not allowed");
  }
  send(server, 0, (Blueprint){.uid = 99}, 1);
  assert_holds(clients[0].notice.text, "entity 99 is not there");
  blade.is_new = true;
  send(server, 0, blade, 1);
  assert_holds(clients[0].notice.text, "'old' is already used by a blade");
  Blueprint box = blueprint_make(KIND_box);
  box.is_new = true;
  send(server, 0, box, 1);
  assert_holds(clients[0].notice.text, "would start inside a box");
  ask(server, 0, (Request){.type = REQUEST_SAVE, .text = "../../x"});
  assert_holds(clients[0].notice.text, "cannot be a name");
  ask(server, 0, (Request){.type = REQUEST_SAVE, .text = "basement"});
  assert_holds(clients[0].notice.text, "already has a level");
  session_request_blade_run(clients[0].session, &(BladeRunSpec){.blades = 1, .ways = 5});
  test_server_run(server, 1);
  assert_holds(clients[0].notice.text, "found no run");

  ask(server, 0, (Request){.type = REQUEST_REVOKE, .value = 0});
  ask(server, 0, (Request){.type = REQUEST_UNDO});
  assert_holds(clients[0].notice.text, "only a builder");
  assert_ptr_equal(test_server_sim(server)->level, level);
  assert_all_agree(server);
  test_server_end(server);
}

static Blueprint edit_at_random(Rng *rng, const Level *level) {
  Blueprint blueprint = blueprint_at_random(rng, kind_at_random(rng));
  if (rng_chance(rng, 0.5) || level->entity_count < 2)
    return blueprint;
  const Entity *old = &level->entities[1 + rng_below(rng, level->entity_count - 1)];
  blueprint = rng_chance(rng, 0.7) ? blueprint_at_random(rng, old->kind) : (Blueprint){0};
  blueprint.uid = old->uid;
  blueprint.is_new = false;
  return blueprint;
}

TEST(any_run_of_edits_undone_gives_the_original_and_redone_the_result) {
  for (uint64_t seed = 1; seed <= 4; seed++) {
    Rng rng = {seed};
    Error error;
    TestServer *server = begin(PLAIN);
    Level *original = level_from_text(PLAIN);
    server->clients[1].input = input_make((Vec3){0, 0, -1}, VEC_ZERO, BUTTON_JUMP);
    for (int i = 0; i < 60; i++) {
      if (i % 7 == 6)
        ask(server, 0, (Request){.type = REQUEST_UNDO});
      send(server, 0, edit_at_random(&rng, server->clients[0].session->replica.level), 0.1);
    }
    assert_all_agree(server);
    Level *result = level_edit(test_server_sim(server)->level, &(Edit){0}, NULL, &error);
    assert_at_least(result->entity_count, 8);
    for (int way = 0; way < 2; way++) {
      for (int i = 0; i < 60; i++)
        ask(server, 0, (Request){.type = way ? REQUEST_REDO : REQUEST_UNDO});
      assert_all_agree(server);
      assert_true(level_equal(test_server_sim(server)->level, way ? result : original));
    }
    level_destroy(original);
    level_destroy(result);
    test_server_end(server);
  }
}

TEST(two_build_at_once_a_late_comer_sees_it_and_nobody_undoes_another_s_work) {
  Rng rng = {5};
  TestServer *server = begin(PLAIN);
  ask(server, 0, (Request){.type = REQUEST_GRANT, .value = 1});
  for (int i = 0; i < 40; i++)
    send(server, i % 2, blueprint_at_random(&rng, KIND_box), i % 2 * 0.1);
  test_server_join(server, (Hello){.spectate = true}, BAD_LINK);
  assert_all_agree(server);
  assert_int_equal(test_server_sim(server)->level->entity_count, 42);

  Blueprint blade = blueprint_of(level_find(test_server_sim(server)->level, "old"));
  for (int client = 0; client < 2; client++) {
    blueprint_set(&blade, "period", client ? "5" : "4");
    send(server, client, blade, 1);
  }
  ask(server, 0, (Request){.type = REQUEST_UNDO});
  assert_holds(server->clients[0].notice.text, "someone else has changed that");
  ask(server, 0, (Request){.type = REQUEST_UNDO});
  assert_all_agree(server);
  assert_int_equal(test_server_sim(server)->level->entity_count, 41);
  test_server_end(server);
}

// A plain model of two builders' undo lists. A level is a few numbered things, each with a value.
enum { THINGS = 6, BOXES = 4, DIALOGUE_THING = BOXES, GOLD_THING, MODEL_STEPS = 200 };

typedef struct ModelStep {
  int thing, before, after; // 0 is absent.
} ModelStep;

typedef struct ModelBuilder {
  ModelStep steps[MODEL_STEPS];
  int count, done;
} ModelBuilder;

static void model_step(ModelBuilder *builder, int values[THINGS], bool is_undo) {
  int index = is_undo ? builder->done - 1 : builder->done;
  if (index < 0 || index == builder->count)
    return;
  ModelStep *step = &builder->steps[index];
  if (values[step->thing] == (is_undo ? step->after : step->before)) {
    values[step->thing] = is_undo ? step->before : step->after;
    builder->done += is_undo ? -1 : 1;
    return;
  }
  memmove(step, step + 1, (size_t)(--builder->count - index) * sizeof *step);
  builder->done -= is_undo;
}

static int value_in(const Level *level, int thing) {
  if (thing == GOLD_THING)
    return (int)level->info.gold;
  if (thing == DIALOGUE_THING)
    return level->dialogue.count ? (int)level->dialogue.lines[0].after : 0;
  const Entity *box = level_find_uid(level, 2 + thing);
  return box ? (int)box->root.at.y : 0;
}

static Edit edit_to(const Level *level, int thing, int value) {
  Edit edit = {0};
  Error error;
  if (thing == GOLD_THING) {
    edit_set_header(&edit, level);
    edit.info.gold = value;
  } else if (thing == DIALOGUE_THING) {
    text_copy(edit.conversation, NAME_SIZE, "talk");
    if (value)
      *dialogue_add(&edit.lines, &error) =
          (DialogueLine){.speaker = "A", .text = "B", .after = value};
  } else {
    Blueprint box =
        value ? blueprint_of(level_find_uid(level, 2 + thing)) : (Blueprint){.uid = 2 + thing};
    box.root.at.y = value;
    edit_add(&edit, &box, &error);
  }
  return edit;
}

#define BOX_AT(x) "{kind: box, at: [" #x ", 1, 9]}, "

TEST(two_builders_undo_and_redo_as_a_plain_model_says) {
  for (uint64_t seed = 1; seed <= 8; seed++) {
    Rng rng = {seed};
    TestServer *server = begin(LEVEL(SPIDER_AT(0, 0.4, 0) MOTH_AT(1, 0.4, 0),
                                     FLOOR BOX_AT(0) BOX_AT(3) BOX_AT(6) BOX_AT(9)));
    ask(server, 0, (Request){.type = REQUEST_GRANT, .value = 1});
    ModelBuilder builders[2] = {0};
    int values[THINGS] = {1, 1, 1, 1};
    for (int turn = 0; turn < 120; turn++) {
      int who = rng_below(&rng, 2);
      ModelBuilder *builder = &builders[who];
      ModelStep step = {rng_below(&rng, THINGS), .after = rng_chance(&rng, 0.1) ? 0 : 2 + turn};
      step.before = values[step.thing];
      if (rng_chance(&rng, 0.6) || (step.thing < BOXES && !step.before)) {
        bool is_undo = rng_chance(&rng, 0.6);
        model_step(builder, values, is_undo);
        session_request(server->clients[who].session,
                        &(Request){.type = is_undo ? REQUEST_UNDO : REQUEST_REDO});
      } else {
        Error error;
        Edit edit = edit_to(test_server_sim(server)->level, step.thing, step.after);
        assert_true(session_edit(server->clients[who].session, &edit, &error));
        edit_release(&edit);
        builder->steps[builder->done++] = step;
        builder->count = builder->done;
        values[step.thing] = step.after;
      }
      test_server_run(server, 1.5);
      for (int thing = 0; thing < THINGS; thing++)
        assert_int_equal(value_in(test_server_sim(server)->level, thing), values[thing]);
    }
    assert_all_agree(server);
    test_server_end(server);
  }
}

TEST(an_edit_leaves_other_rooms_and_what_was_achieved_alone) {
  TestServer *server = test_server_begin("basement", 1);
  test_server_join_two(server, BAD_LINK, true);
  test_server_join(server, (Hello){.seats = 2}, CLEAN_LINK);
  while (server->clients[0].events[EVENT_TOPPLE] == 0)
    test_server_run(server, 0.2);
  ask(server, 0, (Request){.type = REQUEST_GRANT, .value = 0});
  const Level *shared = test_server_sim(server)->level;
  const Entity *scenery = shared->entities;
  while (scenery->kind != KIND_lamp)
    scenery++;
  send(server, 0, (Blueprint){.uid = scenery->uid}, 1);
  assert_true(server->host->rooms.at[1]->sim->level == shared &&
              test_server_sim(server)->level->entity_count == shared->entity_count - 1);
  assert_true(test_server_run_to_finish(server, 300));
  assert_int_equal(server->clients[0].events[EVENT_TOPPLE], 2);
  test_server_end(server);
}

TEST(a_generated_run_is_saved_listed_and_there_after_a_restart) {
  TestServer *server = begin(PLAIN);
  Session *session = server->clients[0].session;
  session_request_blade_run(session,
                            &(BladeRunSpec){.blades = 5, .ways = 1, .at = {20, 1, 0}, .yaw = 90});
  test_server_run(server, 3);
  for (int again = 0; again < 2; again++) {
    ask(server, 0, (Request){.type = REQUEST_SAVE, .text = "Sprint"});
    assert_string_equal(server->clients[0].notice.text, "Saved as sprint.");
  }
  ask(server, 0, (Request){.type = REQUEST_LEVELS});
  assert_string_equal(session->replica.level_list->at[session->replica.level_list->count - 1].key,
                      "sprint");
  scratch_write("server/levels/broken.yaml", "seats: 7");

  TestServer *next = test_server_begin("workbench", 1);
  Session *visitor = test_server_join(next, (Hello){.level = "sprint"}, BAD_LINK)->session;
  test_server_run(next, 2);
  assert_true(visitor->replica.level->entity_count == 2 + 2 + 5 &&
              level_equal(visitor->replica.level, session->replica.level));
  test_server_end(next);
  test_server_end(server);
}

TEST(a_flood_of_edits_is_slowed_and_a_room_may_close_in_the_middle_of_one) {
  Rng rng = {6};
  TestServer *server = begin(PLAIN);
  for (int i = 0; i < 200; i++)
    send(server, 0, blueprint_at_random(&rng, KIND_web), 0);
  test_server_run(server, 0.8);
  assert_holds(server->clients[0].notice.text, "too much at once");
  assert_between(test_server_sim(server)->level->entity_count, 3, 2 + EDIT_BURST);
  test_server_end(server);
}

TEST(every_answer_has_a_code_for_what_happened) {
  static const struct {
    int client;
    Request request;
    AnswerCode code;
  } cases[] = {
      {1, {.type = REQUEST_ASSISTS}, ANSWER_NOT_OWNER},
      {1, {.type = REQUEST_UNDO}, ANSWER_NOT_BUILDER},
      {0, {.type = REQUEST_LEVEL, .text = "drain"}, ANSWER_NOT_IN_LOBBY},
      {0, {.type = REQUEST_RESUME}, ANSWER_CANNOT_RESUME},
      {0, {.type = REQUEST_UNDO}, ANSWER_CANNOT_UNDO},
      {0, {.type = REQUEST_SAVE, .text = "a/b"}, ANSWER_NAME_INVALID},
      {0, {.type = REQUEST_SAVE, .text = "drain"}, ANSWER_NAME_TAKEN},
      {0, {.type = REQUEST_SAVE, .text = "coded"}, ANSWER_SAVED},
  };

  TestServer *server = begin(PLAIN);
  for (int i = 0; i < COUNT_OF(cases); i++) {
    ask(server, cases[i].client, cases[i].request);
    test_server_run(server, 1.5);
    assert_int_equal(server->clients[cases[i].client].notice.code, cases[i].code);
  }
  test_server_end(server);
}

static Blueprint new_box(double x) {
  Blueprint box = blueprint_make(KIND_box);
  box.is_new = true;
  box.root.at = (Vec3){x, 5, 0};
  return box;
}

static TestServer *begin_with_data(const char *data, int rooms) {
  TestServer *server = test_server_begin_as(
      (HostConfig){.level = scratch_write("plain.yaml", PLAIN), .data = scratch_path(data)}, 1);
  for (int i = 0; i < rooms; i++)
    test_server_join(server, (Hello){.seats = 2, .creative = true}, CLEAN_LINK);
  test_server_run(server, 0.5);
  return server;
}

TEST(a_room_comes_back_from_a_restart_with_its_edits) {
  TestServer *server = begin_with_data("restart", 1);
  send(server, 0, new_box(20), 0.1);
  test_server_restart(server);
  test_server_run(server, 5);
  assert_int_equal(test_server_sim(server)->level->entity_count, 3);
  send(server, 0, new_box(30), 0.1);
  assert_int_equal(test_server_sim(server)->level->entity_count, 4);
  assert_all_agree(server);
  test_server_end(server);
}

TEST(a_file_that_appeared_in_the_folder_is_not_a_strangers_to_replace) {
  TestServer *server = begin_with_data("castle", 1);
  scratch_write("castle/levels/castle.yaml", "name: Mine\n" PLAIN);
  for (int consent = 0; consent < 2; consent++)
    ask(server, 0, (Request){.type = REQUEST_SAVE, .text = "castle", .value = consent});
  assert_int_equal(server->clients[0].answers[ANSWER_NAME_TAKEN], 2);
  assert_string_equal(file_text(scratch_path("castle/levels/castle.yaml")), "name: Mine\n" PLAIN);
  test_server_end(server);
}

TEST(of_two_rooms_that_save_one_name_at_once_only_one_is_told_saved) {
  TestServer *server = begin_with_data("race", 2);
  send(server, 1, new_box(20), 0.5);
  session_request(server->clients[0].session, &(Request){.type = REQUEST_SAVE, .text = "x"});
  ask(server, 1, (Request){.type = REQUEST_SAVE, .text = "x"});
  int winner = server->clients[1].answers[ANSWER_SAVED];
  assert_int_equal(server->clients[winner].answers[ANSWER_SAVED], 1);
  assert_int_equal(server->clients[!winner].answers[ANSWER_SAVED], 0);
  assert_int_equal(server->clients[!winner].answers[ANSWER_NAME_TAKEN], 1);

  Error error;
  Level *saved = level_load(scratch_path("race/levels/x.yaml"), &error);
  assert_int_equal(saved->entity_count, 2 + winner);
  level_destroy(saved);
  test_server_end(server);
}

TEST(an_edit_and_a_save_are_written_even_if_the_builder_leaves_at_once) {
  for (int stops_too = 0; stops_too < 2; stops_too++) {
    TestServer *server = begin_with_data(stops_too ? "hasty-stop" : "hasty", 1);
    char path[PATH_SIZE];
    text_format(path, sizeof path, "%s/levels/x.yaml", server->data);
    send(server, 0, new_box(20), 0);
    session_request(server->clients[0].session, &(Request){.type = REQUEST_SAVE, .text = "x"});
    test_client_leave(&server->clients[0]);
    test_server_run(server, stops_too ? 0 : 1);
    test_server_end(server);

    Error error;
    Level *saved = level_load(path, &error);
    assert_true(saved && saved->entity_count == 3);
    level_destroy(saved);
  }
}
