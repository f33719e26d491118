// The targets that take what a network, or a replay, can hold.
#include <stdlib.h>
#include <string.h>

#include "client/game/model_packing.h"
#include "client/kinds/client_kind.h"
#include "client/view/view.h"
#include "common/base/memory.h"
#include "proto/link/memory_link.h"
#include "proto/link/noise.h"
#include "proto/wire/level_message.h"
#include "server/host/host.h"
#include "server/levels/level_import.h"
#include "server/replay/verify.h"
#include "tests/fuzz/targets.h"
#include "tests/support/scratch.h"
#include "tests/support/test_viewer.h"

enum { TICK_US = 16667, MAX_TICKS = 60, QUICK_TICKS = 8, PEERS = HOW_PEER + 1 };

static int ticks_of(FuzzStep step) {
  int ticks = (step.how & HOW_TICKS) >> 2;
  return fuzz_is_thorough || ticks == 0 ? ticks : 1;
}

static bool has_time(int64_t tick) {
  return tick < (fuzz_is_thorough ? MAX_TICKS : QUICK_TICKS);
}

// The generator has its own tests, and would take all of the fuzzer's time.
static bool is_slow(Decoder *decoder, FuzzStep step) {
  Error error;
  BladeRunSpec order;
  return decoder_open(decoder, step.bytes, step.size, &error) == MESSAGE_BLADE_RUN &&
         blade_run_spec_decode(decoder, &order, &error);
}

static Input wander(void *context, Session *session, int seat) {
  (void)context;
  return (Input){.move_x = (int8_t)(seat * 40),
                 .move_z = 100,
                 .buttons = (uint8_t)(session->tick / 8 % 32),
                 .aim = {0, 0, 1000}};
}

// Whatever the others sent, the witness was never sent anything that it could not use.
static void check_witness(Session *witness) {
  fuzz_check(witness->connection.status != SESSION_ENDED ||
                 witness->connection.refusal == REFUSED_SERVER_FULL,
             witness->connection.why_ended.text);
  if (!witness->recording.recorder || !witness->recording.recorder->last.tick)
    return;
  Replay *replay = replay_of_session(witness);
  VerifyResult verdict = replay_verify(replay);
  fuzz_check(verdict.outcome == OUTCOME_SAME || strstr(verdict.why.text, "no inputs"),
             verdict.why.text);
  replay_destroy(replay);
}

// Four peers send what the input says. In a thorough run an honest player, the witness, joins
// first.
void fuzz_to_server(const uint8_t *bytes, size_t size) {
  Error error;
  Link *server = memory_link_listen(4 * PEERS);
  HostConfig config = {.level = fuzz_is_thorough ? fuzz_level_path() : fuzz_bare_level_path(),
                       .max_players = 12,
                       .waits_for_jobs = true};
  Host *host = host_create(&config, server, &error);
  SessionConfig honest = {
      .server = "server", .hello = {.seats = 1, .journal = true}, .hooks = {.input = wander}};
  Session *witness = fuzz_is_thorough ? session_create(&honest, memory_link_client(server)) : NULL;
  Decoder *decoder = decoder_create();
  Link *clients[PEERS];
  for (int i = 0; i < PEERS; i++)
    link_dial(clients[i] = memory_link_client(server));

  int64_t tick = 0;
  for (FuzzStep step; has_time(tick) && fuzz_next_step(&bytes, &size, &step);) {
    if (step.how & HOW_REDIAL)
      link_dial(clients[step.how & HOW_PEER]);
    if (!is_slow(decoder, step))
      link_send(clients[step.how & HOW_PEER], 0, DELIVER_RELIABLY, step.bytes, step.size);
    for (int i = 0; i < ticks_of(step); i++) {
      host_update(host, ++tick * TICK_US);
      if (witness)
        session_update(witness, tick * TICK_US);
    }
  }

  if (witness)
    check_witness(witness);
  session_destroy(witness);
  for (int i = 0; i < PEERS; i++)
    link_destroy(clients[i]);
  decoder_destroy(decoder);
  host_destroy(host);
  link_destroy(server);
}

// All that a frame does short of OpenGL.
static void look(View *view, const Replica *replica, bool with_meshes) {
  view_update(
      view, replica,
      (Viewpoint){.framed_seats = ~0U, .turns_itself = true, .camera_seconds = TICK_SECONDS},
      TICK_SECONDS);
  view->cues.count = 0;
  if (!with_meshes)
    return;
  DrawList draw_list = {.solid = {.coarse = true}};
  view_draw(view, replica, 0, &draw_list);
  const Level *level = replica->level;
  for (const Entity *entity = level->entities; entity < level->entities + level->entity_count;
       entity++)
    if (client_kind_of(entity)->build)
      client_kind_of(entity)->build(entity, &draw_list.solid);
  draw_list_release(&draw_list);
}

typedef struct Watcher {
  View *view;
  const Session *session;
} Watcher;

static void look_at_session(const Watcher *watcher, bool with_meshes) {
  const Session *session = watcher->session;
  if (!watcher->view || !replica_has_team(&session->replica))
    return;
  if (session->predicts)
    session_render_predicted(session, &watcher->view->render_state, NULL);
  else
    session_render_interpolated(session, &watcher->view->render_state);
  look(watcher->view, &session->replica, with_meshes);
}

static void show_event(void *context, const Event *event) {
  const Watcher *watcher = context;
  if (watcher->view)
    view_take_event(watcher->view, &watcher->session->replica, event);
}

// Only a thorough run predicts, records and draws what it is sent.
void fuzz_to_client(const uint8_t *bytes, size_t size) {
  View *view = fuzz_is_thorough ? view_create() : NULL;
  Watcher watcher = {.view = view};
  Link *server = memory_link_listen(2);
  SessionConfig config = {.server = "server",
                          .hello = {.journal = fuzz_is_thorough},
                          .predict = fuzz_is_thorough && size % 4 != 0,
                          .hooks = {.context = &watcher, .input = wander, .event = show_event}};
  Session *session = session_create(&config, memory_link_client(server));
  watcher.session = session;
  session_update(session, 0);
  int64_t tick = 0;
  for (FuzzStep step; tick < MAX_TICKS && fuzz_next_step(&bytes, &size, &step);) {
    link_send(server, 0, DELIVER_RELIABLY, step.bytes, step.size);
    if (ticks_of(step) == 0)
      continue;
    session_update(session, (tick += ticks_of(step)) * TICK_US);
    look_at_session(&watcher, false);
  }
  session_update(session, ++tick * TICK_US);
  look_at_session(&watcher, true);
  if (session->connection.status == SESSION_ENDED)
    fuzz_check_error(&session->connection.why_ended);
  session_destroy(session);
  link_destroy(server);
  if (view)
    view_destroy(view);
}

// The first byte says whether the rest is a whole file, or the contents of a sound one.
void fuzz_replay(const uint8_t *bytes, size_t size) {
  if (size == 0)
    return;
  Error error;
  Encoder file = {0};
  if (bytes[0] % 8 == 0)
    encoder_append(&file, bytes + 1, size - 1);
  else
    blocks_end(&file, blocks_add(&file, blocks_begin(&file), bytes + 1, size - 1));
  Replay *replay = replay_parse(file.bytes, file.size, &error);
  if (!replay) {
    fuzz_check_error(&error);
    return;
  }
  replay_verify(replay);
  View *view = view_create();
  TestViewer *viewer = test_viewer_begin(replay);
  for (int i = 0; i < 6 && !viewer->playback->failed; i++) {
    playback_update(viewer->playback, 0.4);
    const Replica *replica = &viewer->playback->replica;
    if (replica_has_team(replica)) {
      render_state_interpolate(&view->render_state, replica, viewer->playback->tick);
      look(view, replica, false);
    }
    if (i % 2)
      playback_seek(viewer->playback, i == 1 ? INFINITY : 0);
  }
  test_viewer_end(viewer);
  view_destroy(view);
}

// Each step is offered as every kind of packet that comes before a message.
void fuzz_handshake(const uint8_t *bytes, size_t size) {
  static ServerKey key;
  static Handshake greeted;
  static Cipher open;
  uint8_t answer[NOISE_ANSWER_BYTES];
  Handshake server;
  if (!key.public[0] && !key.public[1]) {
    uint8_t greeting[NOISE_GREETING_BYTES];
    server_key_make(&key);
    noise_greet(&greeted, greeting);
    fuzz_check(noise_take_greeting(&server, greeting, sizeof greeting) &&
                   noise_answer(&server, &key, answer, &open),
               "a handshake");
  }
  Decoder *decoder = decoder_create();
  Cipher cipher = open;
  for (FuzzStep step; fuzz_next_step(&bytes, &size, &step);) {
    uint8_t *copy = memcpy(memory_alloc(step.size + !step.size, 1), step.bytes, step.size);
    Handshake client = greeted;
    Cipher unused;
    Listing listing;
    Error error;
    uint8_t shown[KEY_BYTES];
    if (step.how % 4 == 0 && noise_take_greeting(&server, copy, step.size))
      noise_answer(&server, &key, answer, &unused);
    else if (step.how % 4 == 1)
      fuzz_check(!noise_take_answer(&client, copy, step.size, shown, &unused),
                 "no forged answer opens");
    else if (step.how % 4 == 2)
      fuzz_check(!cipher_open(&cipher, step.how & 4 ? DELIVER_UNRELIABLY : DELIVER_RELIABLY, copy,
                              step.size),
                 "no forged message opens");
    else if (decoder_open(decoder, copy, step.size, &error) == MESSAGE_LISTING)
      listing_decode(decoder, &listing, &error);
    free(copy);
  }
  decoder_destroy(decoder);
}

// One step holds the level, and the models follow it. What a server accepts,
// a client must be able to use.
void fuzz_upload(const uint8_t *bytes, size_t size) {
  FuzzStep step;
  if (!fuzz_next_step(&bytes, &size, &step))
    return;
  Error error;
  ModelPack pack;
  if (size > 0 && model_pack_open((Bytes){bytes, size}, &pack, &error)) {
    static Models *models;
    if (!models)
      models = models_create(true);
    models_share(models, (Bytes){bytes, size});
  }

  LoadedLevel *saved = level_import((Bytes){step.bytes, step.size}, (Bytes){bytes, size},
                                    scratch_path("uploads"), "fuzzed", &error);
  if (!saved) {
    fuzz_check_error(&error);
    return;
  }
  Level *received = level_from_message(encoder_bytes(&saved->message), &error);
  fuzz_check(received, error.text);
  level_destroy(received);
  loaded_level_release(saved);
}
