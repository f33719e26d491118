// Writes first inputs for the fuzz targets that take messages: those of a short, real game.
// Usage: fuzz_seeds FOLDER
#include <stdio.h>
#include <string.h>

#include "client/session/local_recording.h"
#include "common/base/text.h"
#include "common/content/level_files.h"
#include "common/level/level_yaml.h"
#include "common/os/files.h"
#include "proto/link/noise.h"
#include "proto/wire/level_message.h"
#include "proto/wire/model_pack.h"
#include "tests/fuzz/targets.h"
#include "tests/support/blueprints.h"
#include "tests/support/test_server.h"
#include "tests/support/test_viewer.h"

static const char *folder;
static const LinkType *untapped;
static Encoder to_server, to_client;
static int64_t server_tick, client_tick, tick;

static void add_step(Encoder *steps, int how, const uint8_t *bytes, size_t size) {
  encoder_append(steps, (uint8_t[]){how, size & 0xff, size >> 8}, STEP_HEADER_BYTES);
  encoder_append(steps, bytes, size);
}

static int ticks_since(int64_t *last) {
  int ticks = (int)real_min((double)(tick - *last), 7);
  *last = tick;
  return ticks << 2;
}

static bool tap_next(Link *link, LinkEvent *event) {
  bool has_one = untapped->next(link, event);
  if (has_one && event->type == LINK_MESSAGE)
    add_step(&to_server, (event->peer & HOW_PEER) | ticks_since(&server_tick), event->bytes,
             event->size);
  return has_one;
}

static void tap_send(Link *link, int peer, Delivery delivery, const uint8_t *bytes, size_t size) {
  if (peer == 0)
    add_step(&to_client, ticks_since(&client_tick), bytes, size);
  untapped->send(link, peer, delivery, bytes, size);
}

// Empties `bytes`.
static void save(const char *target, int number, Encoder *bytes) {
  char path[PATH_SIZE];
  Error error;
  text_format(path, sizeof path, "%s/%s/seed-%d", folder, target, number);
  fuzz_check(file_save(path, bytes->bytes, bytes->size, &error), error.text);
  encoder_release(bytes);
}

static void run(TestServer *server, int ticks) {
  for (int i = 0; i < ticks; i++, tick++)
    test_server_run(server, TICK_SECONDS);
}

// Each game has one kind and one request, since short inputs run faster and mutate better.
static void play(int number) {
  Rng rng = {(uint64_t)number};
  char level[PATH_SIZE];
  fuzz_write_level(level, "one_kind", number, number);
  TestServer *server = test_server_begin_as((HostConfig){.level = level}, 1);
  untapped = server->link->type;
  LinkType tapped = *untapped;
  tapped.next = tap_next;
  tapped.send = tap_send;
  server->link->type = &tapped;
  for (int i = 0; i < 2 + number % 3; i++) {
    Hello hello = {
        .name = "seed", .seats = 1, .journal = true, .creative = i == 0, .lobby = number % 5 == 1};
    test_server_join(server, hello, CLEAN_LINK)->input =
        input_make((Vec3){i - 0.5, 0, 1}, (Vec3){0, -1, 0}, (unsigned)rng_below(&rng, 4));
  }
  run(server, 4);
  Session *session = server->clients[0].session;
  Blueprint blueprint = blueprint_at_random(&rng, kind_at_random(&rng));
  Error error;
  if (number % 2)
    session_edit(session, &(Edit){.at = &blueprint, .count = 1}, &error);
  for (int i = 0; i < server->count; i++)
    session_request(server->clients[i].session,
                    &(Request){.type = number, .value = 1, .text = "zoo"});
  session_ask_server(session, &(ServerRequest){.type = number % 11, .level = "zoo", .number = 2});
  if (number % 4 == 2)
    session_edit(session, &(Edit){.conversation = "talk"}, &error);
  run(server, 5);
  if (session->recording.recorder->last.tick) {
    Replay *replay = replay_of_session(session);
    Encoder contents = {0};
    encoder_append(&contents, "\1", 1);
    encoder_append(&contents, replay->contents.bytes, replay->contents.size);
    save("replay", number, &contents);
    replay_destroy(replay);
  }
  test_server_end(server);
  save("to_server", number, &to_server);
  save("to_client", number, &to_client);
}

static void save_uploads(void) {
  static const char SMALL[] = "seats: [{at: [0, 1, 0]}]\nentities:\n"
                              "- {kind: model, name: cube, at: [4, 0, 0], solid: true}";
  Error error;
  for (int i = 0; i < 2; i++) {
    Level *level = i ? level_load(fuzz_level_path(), &error)
                     : level_from_yaml((Source){"small", SMALL, sizeof SMALL - 1}, NULL, &error);
    Encoder message = {0};
    Encoder upload = {0};
    level_encode(&message, level);
    add_step(&upload, 0, message.bytes, message.size);

    static const uint8_t VERTICES[3 * sizeof(PackedVertex)] = {9, [21] = 200, [44] = 200};
    static const uint8_t INDICES[] = {0, 0, 1, 0, 2, 0};
    ModelPack pack = {.count = 1,
                      .at = {{.name = "cube",
                              .size = {1, 1, 1},
                              .vertices = {VERTICES, sizeof VERTICES},
                              .indices = {INDICES, sizeof INDICES}}}};
    model_pack_encode(&message, &pack);
    encoder_append(&upload, message.bytes, message.size);
    save("upload", i, &upload);
    encoder_release(&message);
    level_destroy(level);
  }
}

int main(int argc, char **argv) {
  if (argc != 2)
    return 2;
  folder = argv[1];
  for (int number = 0; number <= REQUEST_PLAY_FROM || kind_find(number); number++)
    play(number);

  save_uploads();

  Encoder bytes = {0};
  Encoder listing = {0};
  listing_encode(&listing,
                 &(Listing){.version = 1, .count = 1, .rooms = {{"BCDFG", "zoo", "seed", 1, 2}}});
  add_step(&bytes, 3, listing.bytes, listing.size);
  for (int how = 0; how < 3; how++)
    add_step(&bytes, how, (uint8_t[NOISE_ANSWER_BYTES]){9},
             how ? NOISE_ANSWER_BYTES : NOISE_GREETING_BYTES);
  encoder_release(&listing);
  save("handshake", 0, &bytes);

  Source level;
  Error error;
  fuzz_check(source_read(&level, fuzz_level_path(), &error), error.text);
  for (int i = 0; i < 2; i++) {
    const char *text = i ? strstr(level.text, "entities:") : level.text;
    encoder_append(&bytes, text, strlen(text));
    save(i ? "template" : "level", 0, &bytes);
  }
  source_release(&level);
  return 0;
}
