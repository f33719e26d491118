#include <stdlib.h>

#include "common/base/hash.h"
#include "common/base/rng.h"
#include "common/base/text.h"
#include "common/content/level_files.h"
#include "common/kinds/block.h"
#include "common/kinds/palette.h"
#include "common/level/level_check.h"
#include "common/level/level_yaml.h"
#include "server/sim/reaction.h"
#include "server/tools/tape.h"
#include "tests/support/test.h"
#include "tests/support/test_sim.h"

#define SEATS "seats:\n  - {character: spider, at: [0, 5, 0]}\n"
#define ENTITY(text) SEATS "entities:\n  - " text "\n"

static Source source_of(const char *text) {
  return (Source){"a.yaml", text, strlen(text)};
}

static void assert_refused(const char *yaml, const char *message) {
  Error error;
  assert_null(level_from_yaml(source_of(yaml), NULL, &error));
  assert_holds(error.text, message);
}

static uint64_t digest(const char *yaml) {
  Level *level = level_from_text(yaml);
  uint64_t hash = fields_hash(&seat_table, &level->seats[0], HASH_START);
  for (const Entity *entity = level->entities; entity < level->entities + level->entity_count;
       entity++)
    hash = fields_hash(&kind_of(entity)->params, entity->params,
                       fields_hash(&root_table, &entity->root, hash_int(hash, entity->kind)));
  level_destroy(level);
  return hash;
}

static void check_table(const FieldTable *table, bool documented) {
  assert_at_most(table->count, FIELDS_MAX);
  for (const Field *field = table->fields; field < fields_end(table); field++) {
    assert_ptr_equal(fields_find_tag(table, field->tag), field);
    assert_true(!documented || field->help);
    bool ranged = !field->choices && (field->type == FIELD_REAL || field->type == FIELD_INT ||
                                      field->type == FIELD_VEC);
    if (ranged)
      assert_between(field->initial[0], field->min, field->max);
  }
}

TEST(every_table_has_unique_tags_and_defaults_in_range) {
  check_table(&tuning_table, true);
  check_table(&character_table, false);
  for (int number = 1; number < KIND_LIMIT; number++) {
    const Kind *kind = kind_find(number);
    const ServerKind *server = server_kind_of(&(Entity){.kind = number});
    check_table(&kind->params, true);
    check_table(&kind->state, false);
    assert_at_most(kind->state.size, STATE_MAX_BYTES);
    assert_true(kind->reach || !(kind->outline || server->bodies || server->sensors));
    assert_true(!server->sensors == !server->touch);
  }
}

TEST(a_broken_level_gives_file_line_field_and_what_is_allowed) {
  assert_refused(
      ENTITY("{kind: blade, at: [0, 0, 0], period: 0}"),
      "a.yaml:4: period: '0' is not allowed; it takes a number from 0.2 to 3600 (seconds)");
  assert_refused(ENTITY("{kind: blade, at: [0, 0, 0], period: .nan}"),
                 "a.yaml:4: period: '.nan' is not allowed");
  assert_refused(ENTITY("{kind: blade, at: [0, 0, 0], period: }"),
                 "a.yaml:4: period: has the wrong form");
  assert_refused(ENTITY("{kind: blad, at: [0, 0, 0]}"),
                 "a.yaml:4: kind: unknown kind 'blad' (did you mean 'blade'?); allowed: box,");
  assert_refused(ENTITY("kind: blade\n    at: [0, 0, 0]\n    lenght: 3"),
                 "a.yaml:6: unknown field 'lenght' (did you mean 'length'?)");
  assert_refused(ENTITY("{kind: box}"), "a.yaml:4: at: is missing; it takes [x, y, z]");
  assert_refused(ENTITY("{at: [0, 0, 0]}"), "a.yaml:4: kind: is missing");
  assert_refused(ENTITY("{kind: box, at: [0, 0]}"), "a.yaml:4: at: has the wrong form");
  assert_refused(ENTITY("{kind: box, at: [0, 0, 0], size: [1, -1, 1]}"),
                 "a.yaml:4: size: '-1' is not allowed");
  assert_refused(ENTITY("{kind: box, at: [0, 0, 0], At: [1, 1, 1]}"),
                 "a.yaml:4: At: is given twice");
  assert_refused(ENTITY("{kind: wipeout, at: [0, 0, 0], direction: left}"),
                 "allowed: clockwise, counterclockwise");
  assert_refused(ENTITY("{kind: box, at: [0, 5, 0]}"),
                 "a.yaml:2: at: a character would start inside the box on line 4");
  assert_refused(ENTITY("{kind: checkpoint, at: [0, 5, 0]}"),
                 "a.yaml:4: at: the team needs level ground");
  assert_refused(ENTITY("{kind: trigger, at: [0, 5, 0], say: hi}"),
                 "a.yaml:4: say: there is no conversation 'hi'");
  assert_refused(ENTITY("{kind: ride, at: [0, 5, 0]}"), "a.yaml:4: path: is missing");
  assert_refused(ENTITY("{kind: web, id: a, at: [0, 0, 0]}\n  - {kind: web, id: A, at: [0, 0, 0]}"),
                 "a.yaml:5: id: 'a' is already used by the web on line 4");
  assert_refused(SEATS "  - {at: [30, 5, 0]}\n",
                 "a.yaml:3: at: this seat is 30.0 from its neighbour");
  assert_refused(
      "format: 2\nnovelty: 1\n",
      "a.yaml:1: format: '2' is not allowed; the newest format that this version reads is 1");
  assert_refused("name: x\n", "seats: is missing");
  assert_refused("", "expected a mapping");
  assert_refused("seats:\n\t- 1\n", "indent with spaces");
  assert_refused(SEATS "name: \"caf\xe9\"\n", "a.yaml:3: ");
  assert_refused(SEATS "name: \"a\\e[2J\"\n", "'a?[2J' is not allowed");
  assert_refused(SEATS "---\nname: b\n", "a second YAML document");
}

TEST(a_file_as_people_save_it_is_the_same_level) {
  uint64_t clean = digest(
      ENTITY("{kind: wipeout, id: ride, at: [0, 1, 30], radius: 5, direction: counterclockwise}"));
  assert_true(clean == digest("\xef\xbb\xbf---\r\nSeats:\r\n- Character: SPIDER\r\n  at: ['0', "
                              "\"5\", 0]\r\nENTITIES:\r\n"
                              "- {Kind: WipeOut, ID: Ride, at: [0, 1.0, 3e1], radius: ' 5 ', "
                              "direction: CounterClockwise}  # note\r\n...\r\n"));
  assert_true(clean != digest(ENTITY("{kind: wipeout, id: ride, at: [0, 1, 30], radius: 5}")));
}

TEST(props_are_placed_turned_and_coloured) {
  Level *level =
      level_from_text(SEATS "props: {post: [{kind: box, at: [2, 0, 0]}, {kind: box, at: [0, 2, 0], "
                            "color: red}], pair: [{prop: post, at: [1, 0, 0]}]}\n"
                            "entities: [{prop: Pair, at: [10, 0, 0], yaw: 90, color: blue}]");
  assert_int_equal(level->entity_count, 2);
  assert_true(vec_equal(level->entities[0].root.at, (Vec3){10, 0, -3}) &&
              level->entities[0].root.yaw == 90);
  assert_int_equal(((const BlockParams *)level->entities[0].params)->color, COLOR_BLUE);
  assert_int_equal(((const BlockParams *)level->entities[1].params)->color, COLOR_RED);
  level_destroy(level);
  assert_refused(SEATS
                 "props: {a: [{prop: a, at: [0, 0, 0]}]}\nentities: [{prop: a, at: [0, 0, 0]}]",
                 "props may nest 4 deep");
  assert_refused(SEATS "props: {can: []}\nentities: [{prop: cam, at: [0, 0, 0]}]",
                 "did you mean 'can'?");
}

TEST(a_character_that_cannot_be_seen_is_named) {
  assert_refused("name: Café\nseats:\n\t- {at: [0, 0, 0]}",
                 "a.yaml:3: not valid YAML: found character that cannot start any token (a tab");
  assert_refused("format:\u00a01\nname: a", "a no-break space");
}

TEST(an_empty_file_is_not_a_tape) {
  Tape tape;
  Error error;
  assert_false(tape_parse(&tape, source_of(""), 1, &error));
  assert_holds(error.text, "it is empty");
  tape_release(&tape);
}

TEST(a_damaged_level_is_loaded_or_refused_with_one_printable_line) {
  static const char original[] = LEVEL(SPIDER_AT(0, 1, 0) MOTH_AT(1, 1, 0),
                                       FLOOR "{kind: blade, id: a, at: [0, 8, 6], period: 2}, "
                                             "{kind: ride, at: [1, 2, 3], path: [[1, 1, 1]]}");
  Rng rng = {1};
  int loaded = 0;
  for (int i = 0; i < 3000; i++) {
    char text[sizeof original];
    memcpy(text, original, sizeof text);
    for (int k = rng_below(&rng, 3); k >= 0; k--)
      text[rng_below(&rng, sizeof text - 1)] =
          "0123456789-.e[]{}:,&*!'\"\n\t #\xff"[rng_below(&rng, 29)];
    Error error;
    Level *level = level_from_yaml(source_of(text), NULL, &error);
    loaded += level != NULL;
    assert_true(level || (text_is_printable(error.text) && strncmp(error.text, "a.yaml:", 7) == 0));
    level_destroy(level);
  }
  assert_at_least(loaded, 10);
}

TEST(a_tape_holds_each_row_until_the_next_in_any_order) {
  Tape tape;
  Error error;
  assert_true(tape_parse(&tape,
                         source_of("- {tick: 30, seat: 0, move: [-1, 0]}\n- {tick: 0, seat: 1, "
                                   "hold: [Brace, reel]}\n- {tick: 40, seat: 0}"),
                         2, &error));
  assert_int_equal(tape_inputs(&tape, 0)[1].buttons, BUTTON_BRACE | BUTTON_REEL);
  assert_int_equal(tape_inputs(&tape, 29)[0].move_x, 0);
  assert_true(tape_inputs(&tape, 39)[0].move_x == -INPUT_MOVE_SCALE);
  assert_int_equal(tape_inputs(&tape, 40)[0].move_x, 0);
  tape_release(&tape);
  const char *bad[][2] = {{"- {tick: 0, seat: 2}", "seats are 0 to 1"},
                          {"- {tick: 0, seat: 0, move: [1, 1]}", "at most 1"},
                          {"- {tick: 0, seat: 0, hold: [jmup]}", "did you mean 'jump'"}};
  for (int i = 0; i < COUNT_OF(bad); i++) {
    assert_false(tape_parse(&tape, source_of(bad[i][0]), 2, &error));
    assert_holds(error.text, bad[i][1]);
    tape_release(&tape);
  }
}

TEST(dialogue_names_its_slips) {
  const char *bad[][2] = {
      {"speakers: {pip: {name: Pip}}\nconversations:\n  a:\n    - pipp: Hi",
       "a.yaml:4: unknown speaker 'pipp' (did you mean 'pip'?)"},
      {"speakers: {pip: {name: Pip}}\nconversations:\n  a:\n    - pip: {jump}",
       "put quotes round text"},
      {"speakers: {pip: {color: red}}", "name: is missing"},
  };
  for (int i = 0; i < COUNT_OF(bad); i++) {
    Dialogue dialogue = {0};
    Error error;
    assert_false(dialogue_parse(&dialogue, source_of(bad[i][0]), &error));
    assert_holds(error.text, bad[i][1]);
    dialogue_release(&dialogue);
  }
}
