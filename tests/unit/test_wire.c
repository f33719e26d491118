#include <stdlib.h>

#include "common/base/hash.h"
#include "common/content/level_files.h"
#include "common/level/level_equal.h"
#include "proto/wire/inputs.h"
#include "proto/wire/level_message.h"
#include "proto/wire/records.h"
#include "proto/wire/snapshot.h"
#include "tests/support/caps.h"
#include "tests/support/clutter.h"
#include "tests/support/test.h"
#include "tests/support/test_sim.h"

static Encoder encoder;
static Error error;

static Decoder *open_encoded(MessageType type) {
  static Decoder *decoder;
  if (!decoder)
    decoder = decoder_create();
  assert_int_equal(decoder_open(decoder, encoder.bytes, encoder.size, &error), type);
  return decoder;
}

TEST(a_level_arrives_whole) {
  FileNames names;
  level_list_shipped(&names);
  for (int i = 0; i < names.count; i++) {
    Level *sent = level_load(names.at[i], &error);
    level_encode(&encoder, sent);
    Level *got = level_decode(open_encoded(MESSAGE_LEVEL), &error);
    assert_non_null(got);
    assert_string_equal(got->key, sent->key);
    assert_true(level_equal(got, sent));
    for (int k = 0; k < sent->entity_count; k++) {
      assert_int_equal(got->entities[k].uid, sent->entities[k].uid);
      assert_true(entity_links_equal(&got->entities[k], &sent->entities[k]));
    }
    level_destroy(sent);
    level_destroy(got);
  }
}

TEST(a_history_keeps_what_is_needed_in_as_few_places_as_it_can) {
  static SnapshotHistory history;
  static const Team team = {.count = 2};
  const Progress progress = {0};
  for (int64_t tick = 2; tick <= 200; tick += 2)
    history_add(&history, tick, tick - 4, &progress, &team);
  assert_true(history_find(&history, 196) && history_find(&history, 200)->tick == 200);
  assert_null(history_find(&history, 194));
  assert_int_equal(history.ticks[3], 0);

  for (int64_t tick = 202; tick <= 400; tick += 2)
    history_add(&history, tick, 196, &progress, &team);
  for (int age = 0; age <= SNAPSHOT_HISTORY; age++)
    assert_int_equal(history_find(&history, 400 - 2 * age) != NULL, age < SNAPSHOT_HISTORY);
}

TEST(a_readdressed_snapshot_is_the_same_as_one_encoded_afresh) {
  const int64_t newest_inputs[] = {1003, 0, 1000, 1200, 5000000, 999};
  Clutter clutter;
  Encoder afresh = {0};
  clutter_begin(&clutter, SCENE_TUMBLED, 2, 1);
  SnapshotSource source = {&clutter.sim->progress, &clutter.sim->team, &clutter.sim->world, 0,
                           true};
  SnapshotHeader header = {
      .epoch = 300, .tick = 1000, .newest_input = 1002, .arrival = ARRIVAL_EARLY};
  snapshot_encode(&encoder, &header, NULL, &source);
  for (int i = 0; i < COUNT_OF(newest_inputs); i++) {
    SnapshotHeader was = header;
    header.newest_input = newest_inputs[i];
    header.arrival = i % 3 ? ARRIVAL_BY_NOW : ARRIVAL_EARLY;
    snapshot_readdress(&encoder, &was, &header);
    snapshot_encode(&afresh, &header, NULL, &source);
    assert_int_equal(encoder.size, afresh.size);
    assert_memory_equal(encoder.bytes, afresh.bytes, afresh.size);
  }
  encoder_release(&afresh);
  clutter_end(&clutter);
}

TEST(snapshots_carry_characters_exactly_from_any_baseline) {
  static SnapshotHistory sent;
  static SnapshotHistory received;
  static Team team;
  Clutter clutter;
  World world;
  clutter_begin(&clutter, SCENE_TUMBLED, 4, 1);
  world_begin(&world, clutter.level);
  const Sim *sim = clutter.sim;
  for (int i = 0; i < 3000; i++) {
    clutter_thrash(&clutter);
    sim_step(clutter.sim, clutter.inputs);
    if (sim->tick % SNAPSHOT_INTERVAL)
      continue;
    const Baseline *base =
        history_find(&sent, sim->tick - (int64_t)SNAPSHOT_INTERVAL * rng_below(&clutter.rng, 40));
    snapshot_encode(&encoder,
                    &(SnapshotHeader){.tick = sim->tick, .base_tick = base ? base->tick : 0}, base,
                    &(SnapshotSource){&sim->progress, &sim->team, &sim->world, TICK_MAX, true});
    history_add(&sent, sim->tick, 0, &sim->progress, &sim->team);
    assert_at_most(encoder.size, MESSAGE_MAX_UNRELIABLE);

    SnapshotHeader header;
    Progress progress;
    Decoder *decoder = open_encoded(MESSAGE_SNAPSHOT);
    assert_true(snapshot_decode_header(decoder, &header, &error));
    assert_true(snapshot_decode(decoder, history_find(&received, header.base_tick), &progress,
                                &team, &world, &error));
    history_add(&received, header.tick, 0, &progress, &team);
    for (int seat = 0; seat < 4; seat++)
      assert_true(fields_hash(&character_table, &team.characters[seat], 0) ==
                  fields_hash(&character_table, &sim->team.characters[seat], 0));
    for (int rope = 0; rope < 3; rope++)
      assert_near(path_length(&team.ropes[rope].path), path_length(&sim->team.ropes[rope].path),
                  1e-4);
  }
  world_end(&world);
  clutter_end(&clutter);
}

TEST(inputs_arrive_whole_and_repeats_are_cheap) {
  Rng rng = {1};
  for (int round = 0; round < 500; round++) {
    Inputs sent = {.epoch = 3,
                   .snapshot_tick = 5,
                   .last_tick = 99,
                   .tick_count = 1 + rng_below(&rng, INPUTS_MAX_TICKS),
                   .seat_count = 1 + round % SEATS_MAX};
    for (int seat = 0; seat < sent.seat_count; seat++)
      for (int i = 0; i < sent.tick_count; i++) {
        Vec3 direction = rng_direction(&rng);
        sent.at[seat][i] = i > 0 && rng_chance(&rng, 0.6)
                               ? sent.at[seat][i - 1]
                               : input_make(direction, direction, (unsigned)rng_below(&rng, 32));
      }
    inputs_encode(&encoder, &sent);
    Inputs got;
    assert_true(inputs_decode(open_encoded(MESSAGE_INPUTS), &got, &error));
    assert_true(got.last_tick == 99 && got.tick_count == sent.tick_count &&
                got.seat_count == sent.seat_count);
    for (int i = 0; i < sent.seat_count * sent.tick_count; i++)
      assert_true(input_equal(&got.at[i / sent.tick_count][i % sent.tick_count],
                              &sent.at[i / sent.tick_count][i % sent.tick_count]));
  }
  inputs_encode(&encoder, &(Inputs){.tick_count = INPUTS_MAX_TICKS, .seat_count = 1});
  assert_at_most(encoder.size, 12);
}

TEST(a_later_version_may_add_tags_and_values) {
  static const uint8_t hello[] = {0x93, MESSAGE_HELLO, 0x83, 1,   1, 99, 0x92, 1, 2,
                                  2,    0xa1,          'x',  0xc0};
  Decoder *decoder = decoder_create();
  Hello got;
  assert_int_equal(decoder_open(decoder, hello, sizeof hello, &error), MESSAGE_HELLO);
  assert_true(hello_decode(decoder, &got, &error));
  assert_string_equal(got.name, "x");
  decoder_destroy(decoder);
}

TEST(a_false_claim_of_size_is_refused_before_anything_is_allocated) {
  static const uint8_t claims[][5] = {{0xdd, 0x00, 0xff, 0xff, 0xff},
                                      {0xdd, 0xff, 0xff, 0xff, 0xff},
                                      {0xdf, 0x7f, 0xff, 0xff, 0xff},
                                      {0x92, 1, 0xdc, 0xff, 0xff},
                                      {0x91, 1, 0, 0, 0}};
  Decoder *decoder = decoder_create();
  size_t before = caps_bytes_mapped();
  for (int i = 0; i < COUNT_OF(claims); i++) {
    assert_int_equal(decoder_open(decoder, claims[i], 5, &error), 0);
    assert_at_most(caps_bytes_mapped(), before + (16 << 20)); // The first claims 400 MB.
  }
  decoder_destroy(decoder);
}

// Whatever is accepted must be safe to use, so an accepted snapshot is stepped.
static bool decode_anything(Decoder *decoder, const uint8_t *bytes, size_t size, World *world) {
  static Team team;

  union {
    Hello hello;
    Request request;
    Inputs inputs;
    Progress progress;
  } out;

  SnapshotHeader header;
  int type = decoder_open(decoder, bytes, size, &error);
  if (type == MESSAGE_HELLO)
    return hello_decode(decoder, &out.hello, &error);
  if (type == MESSAGE_REQUEST)
    return request_decode(decoder, &out.request, &error);
  if (type == MESSAGE_INPUTS)
    return inputs_decode(decoder, &out.inputs, &error);
  if (type == MESSAGE_LEVEL) {
    Level *level = level_decode(decoder, &error);
    level_destroy(level);
    return level != NULL;
  }
  if (type != MESSAGE_SNAPSHOT || !snapshot_decode_header(decoder, &header, &error) ||
      !snapshot_decode(decoder, NULL, &out.progress, &team, world, &error))
    return false;
  for (int i = 1; i <= 3; i++)
    team_step(&team, (Input[SEATS_MAX]){{.move_x = 100}}, &world->surroundings, header.tick + i);
  assert_true(isfinite(path_length(&team.ropes[0].path)));
  return true;
}

TEST(damaged_messages_are_refused_or_harmless) {
  Clutter clutter;
  clutter_begin(&clutter, SCENE_FURNITURE, 2, 2);
  Sim *sim = clutter.sim;
  while (path_wraps(&sim->team.ropes[0].path) < 4) {
    clutter_thrash(&clutter);
    sim_step(sim, clutter.inputs);
  }
  Level *small = level_from_text(
      LEVEL(SPIDER_AT(0, 1, 0), FLOOR
            "{kind: blade, at: [0.5, 8, 6]}, {kind: ride, at: [1, 2, 3], path: [[1, 1, 1]]}"));
  Encoder messages[5] = {0};
  hello_encode(&messages[0],
               &(Hello){.version = 1, .name = "name", .room = "room", .token = 12345678});
  request_encode(&messages[1],
                 &(Request){.type = REQUEST_CHAT, .at = {1.5, 2, 3}, .text = "hello"});
  inputs_encode(&messages[2], &(Inputs){.tick_count = 3,
                                        .seat_count = 2,
                                        .at = {{{.buttons = BUTTON_ABILITY, .aim = {999, 2, 3}}}}});
  level_encode(&messages[3], small);
  snapshot_encode(&messages[4], &(SnapshotHeader){.tick = 50}, NULL,
                  &(SnapshotSource){&sim->progress, &sim->team, &sim->world, TICK_MAX, true});

  Decoder *decoder = decoder_create();
  for (Encoder *message = messages; message < messages + COUNT_OF(messages); message++) {
    int accepted = 0;
    for (int i = 0; i < 5000; i++) {
      size_t size =
          i % 10 ? message->size : 1 + (size_t)rng_below(&clutter.rng, (int)message->size);
      uint8_t *bytes = memcpy(malloc(size), message->bytes, size);
      for (int k = rng_below(&clutter.rng, 3); k >= 0; k--) {
        int at = rng_below(&clutter.rng, (int)size);
        bytes[at] = (uint8_t)rng_next(&clutter.rng);
      }
      accepted += decode_anything(decoder, bytes, size, &sim->world);
      free(bytes);
    }
    assert_between(accepted, 20, 4900);
    encoder_release(message);
  }
  decoder_destroy(decoder);
  level_destroy(small);
  clutter_end(&clutter);
}

TEST(a_field_added_after_a_release_is_hashed_only_when_it_is_set) {
  typedef struct Grown {
    int32_t old, added;
  } Grown;

  static const Field fields[] = {
      FIELD(1, Grown, old, .flags = 0),
      FIELD(2, Grown, added, .initial = {7}, .flags = FIELD_HASHED_IF_SET)};
  const FieldTable released = {.fields = fields, .count = 1, .size = sizeof(Grown)};
  const FieldTable today = FIELD_TABLE(Grown, fields);

  uint64_t released_hash = fields_hash(&released, &(Grown){3, 7}, 0);
  assert_true(fields_hash(&today, &(Grown){3, 7}, 0) == released_hash);
  assert_true(fields_hash(&today, &(Grown){3, 0}, 0) != released_hash);
}
