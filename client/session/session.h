// One client's place in one room. It draws nothing, so the game and the bots share it.
// docs/netcode.md explains the techniques.
//
// A session joins three parts, and keeps the clock that they all go by:
//
//   connection   reaches the server, and comes back by itself after a drop
//   replica      holds what the server has said
//   predictor    runs the team ahead of that
//
// How to use one:
//
// 1. Make a link (see proto/link/link.h), and give it to session_create with a Hello and hooks.
// 2. Call session_update every frame, at any rate. It calls the `input` hook once for each tick
//    that has come due, for each seat that this client plays.
// 3. Once replica_has_team is true, read `session->replica`, or draw it (see render_state.h).
// 4. Ask for anything other than movement with session_request. Answers come to the `notice` hook.
// 5. When `session->connection.status` is SESSION_ENDED, `why_ended` beside it gives the reason.
// 6. session_destroy leaves the room, and gives up the seats.
#pragma once

#include "client/session/clock_sync.h"
#include "client/session/connection.h"
#include "client/session/local_recording.h"
#include "client/session/render_state.h"
#include "client/session/server_answers.h"
#include "client/session/uploader.h"
#include "common/level/edit.h"

typedef struct Session Session;

// How a session reaches its owner. Only `input` is required.
typedef struct SessionHooks {
  void *context;
  Input (*input)(void *context, Session *session, int seat);
  void (*event)(void *context, const Event *event);
  void (*notice)(void *context, const Notice *notice);
  // How far a snapshot moved one of this client's own characters. Not called for a teleport.
  void (*corrected)(void *context, double distance);
  // The time from when an input fell due until a snapshot showed it applied.
  void (*applied)(void *context, double latency_ms);
} SessionHooks;

typedef struct SessionConfig {
  const char *server;       // What to call it in messages.
  Hello hello;              // The session fills in the version.
  const Identity *identity; // NULL for a guest. Otherwise it must outlive the session.
  bool predict;
  bool keeps_no_replay; // Even though its Hello asks for the journal.
  // To share levels with other sessions. It may be NULL. Otherwise it must outlive them.
  LevelCache *level_cache;
  SessionHooks hooks;
} SessionConfig;

typedef struct NetStats {
  double round_trip_ms;
  int64_t buffered_ticks; // Inputs that the server has waiting. Negative when they come late.
  int64_t late_inputs;    // In the ticks of the snapshots that have come.
} NetStats;

// Owners read these members, and change none.
struct Session {
  ServerConnection connection;
  Replica replica;
  Predictor predictor; // Unused unless `predicts`.
  LocalRecording recording;
  ServerAnswers answers;
  Uploader uploader;
  bool predicts, records;
  SessionHooks hooks;
  NetStats stats;

  // Time. Local times are in ticks, counted from the first update.
  int64_t start_us;
  double local_time;
  ClockSync clock;
  bool is_paused;            // The room is, so the clock stands still.
  double far_ahead_since;    // When snapshots began to be far older than the clock; or 0.
  int64_t server_skipped_us; // As of the last welcome.

  // Inputs.
  InputLog inputs;
  int64_t tick;          // The last for which inputs were made.
  int64_t acked_input;   // The newest that the server is known to have received.
  int64_t applied_input; // The newest that it is known to have simulated.
  double sent_time;      // Of the last packet of inputs.
};

Session *session_create(const SessionConfig *config, Link *link); // Takes ownership of the link.
void session_destroy(Session *session);

void session_update(Session *session, int64_t now_us);

void session_request(Session *session, const Request *request);
void session_ask_server(Session *session, const ServerRequest *request);
// See uploader.h. The answer is ANSWER_PUBLISHED or ANSWER_NOT_PUBLISHED.
bool session_publish(Session *session, const Level *level, Bytes models, Error *error);
void session_request_blade_run(Session *session, const BladeRunSpec *spec);
bool session_edit(Session *session, const Edit *edit, Error *error); // False if it is too large.

// The best knowledge of the present: the prediction, or else the newest snapshot.
static inline const Team *session_team(const Session *session) {
  return session->predicts ? &session->predictor.team : &session->replica.team;
}

// These fill in the team to draw in this frame. See render_state.h.
void session_render_predicted(const Session *session, RenderState *render_state, const Input *live);
void session_render_interpolated(const Session *session, RenderState *render_state);
