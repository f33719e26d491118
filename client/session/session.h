// One client's connection to one room: it joins, keeps time, sends inputs, takes in snapshots,
// predicts, and comes back by itself after a drop. It draws nothing, so players and bots share it.
#pragma once

#include "client/session/clock_sync.h"
#include "client/session/level_cache.h"
#include "client/session/prediction.h"
#include "proto/link/link.h"
#include "proto/replay/recorder.h"
#include "proto/wire/edit_message.h"
#include "proto/wire/lists.h"
#include "proto/wire/records.h"
#include "proto/wire/snapshot.h"

typedef enum SessionStatus {
  SESSION_JOINING,
  SESSION_PLAYING,
  SESSION_RECONNECTING,
  SESSION_ENDED
} SessionStatus;

typedef struct Session Session;

// How a session reaches its owner. Only `input` is required.
typedef struct SessionHooks {
  void *context;
  // Once a tick for each of this client's seats.
  Input (*input)(void *context, Session *session, int seat);
  void (*event)(void *context, const Event *event);
  void (*notice)(void *context, const Notice *notice);
  // How far a snapshot moved this client's own predicted position. Not called across a restore.
  void (*corrected)(void *context, double distance);
  // From when an input fell due until a snapshot showed it applied.
  void (*applied)(void *context, double latency_ms);
} SessionHooks;

typedef struct SessionConfig {
  const char *server; // What to call it in messages.
  Hello hello;        // The session fills in the version and the token.
  bool predict;
  bool keeps_no_replay; // Even though its Hello asks for the journal.
  LevelCache
      *level_cache; // To share levels with other sessions; may be NULL. It must outlive them.
  SessionHooks hooks;
} SessionConfig;

typedef struct NetStats {
  double round_trip_ms;
  int64_t buffered_ticks; // Inputs that the server has in hand; negative when they come late.
  int64_t snapshots, snapshots_missed;
  int reconnects;
} NetStats;

typedef struct LocalRecording {
  Recorder *recorder; // NULL until the first Welcome.
  int32_t run;
  int levels_seen;
} LocalRecording;

// Owners read these fields, and change none.
struct Session {
  SessionConfig config;
  Link *link;
  SessionStatus status;
  Error why_ended;
  int32_t refusal; // The server's reason, if it gave one.
  Welcome welcome;
  SeatInfo seats[SEATS_MAX];
  int64_t seat_heard_us[SEATS_MAX];
  LevelList *cards; // The server's levels; NULL until they have been asked for.
  NetStats stats;
  LocalRecording recording;

  // The server's word.
  Level *level;
  bool level_is_shared;
  int levels_seen; // Counts up whenever `level` is replaced.
  int edits_seen;  // And this whenever it is edited.
  World world;
  Progress progress;
  Team server_team;
  int64_t server_tick; // 0 until this run's first snapshot.
  SnapshotHistory history;
  int64_t acked_input, applied_input;

  // Ahead of it.
  ClockSync clock;
  int64_t tick; // The last for which inputs were made.
  int unsent_ticks;
  double sent_time; // Of the last packet of inputs, on the local clock.
  Prediction prediction;
  Vec3 smoothing[SEATS_MAX]; // Corrections that the picture has not yet shown.
  int teleport_count; // Counts up whenever the team moves in a way that must not be smoothed.

  // The connection.
  int64_t tick_zero_us, now_us, dialled_us, hello_us, heard_us, lost_us;
  bool started, welcomed; // The second, on this connection.
  Encoder encoder;
  Decoder *decoder;
};

// Owns `link` from now on. Destroying a session gives up its seats.
Session *session_create(const SessionConfig *config, Link *link);
void session_destroy(Session *session);

// Call it every frame, at any rate.
void session_update(Session *session, int64_t now_us);

void session_request(Session *session, const Request *request);
void session_request_blade_run(Session *session, const BladeRunSpec *order);
bool session_edit(Session *session, const Edit *edit,
                  Error *error); // False if it is too large to send.

// There is a level, and a team in it.
static inline bool session_has_team(const Session *session) {
  return session->server_tick > 0;
}

static inline bool session_plays(const Session *session, int seat) {
  return session->welcome.seats >> seat & 1;
}

static inline int session_first_seat(const Session *session) {
  return session->welcome.seats ? __builtin_ctz((unsigned)session->welcome.seats) : 0;
}

static inline bool session_owns_room(const Session *session) {
  return session->welcome.seats && session->seats[session_first_seat(session)].owner;
}

static inline bool session_may_build(const Session *session) {
  return session->welcome.seats && session->seats[session_first_seat(session)].builder;
}

// The best knowledge of the present: predicted, or else the last snapshot.
static inline const Team *session_team(const Session *session) {
  return session->config.predict ? &session->prediction.team : &session->server_team;
}

// The local clock, in ticks.
static inline double session_time(const Session *session) {
  return (double)(session->now_us - session->tick_zero_us) * TICKS_PER_SECOND / MICROSECONDS;
}
