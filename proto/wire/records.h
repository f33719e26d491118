// The small messages that travel reliably. Each is one struct with a field table.
#pragma once

#include "common/level/progress.h"
#include "common/motion/character.h"
#include "proto/wire/codec.h"

enum { PLAYER_NAME_SIZE = 64, CHAT_SIZE = 241, PASSWORD_SIZE = 128 };

enum { ROOM_CODE_LENGTH = 5, PRIVATE_CODE_LENGTH = 12 };

// A client's first message. Its type, and `version` as tag 1, are the same in every version.
typedef struct Hello {
  int32_t version;
  char name[PLAYER_NAME_SIZE];
  char room[NAME_SIZE];         // A code; empty for any free seat.
  char level[NAME_SIZE];        // Empty for any.
  int32_t seats;                // How many it plays; 0 is as many as a new room needs.
  bool private_room;            // Open a new room that only its code can join.
  int64_t token;                // From a Welcome, to come back to the same seats.
  bool spectate;                // Take no seat, and only watch.
  bool lobby;                   // It will say when it is ready. Otherwise it is ready at once.
  bool creative;                // If it comes to own the room, it is a builder at once.
  bool journal;                 // Send the room's journal too, so that its replay can be verified.
  char password[PASSWORD_SIZE]; // The server's.
  char room_password[PASSWORD_SIZE]; // Sets a new room's, or opens an old one's.
} Hello;

typedef enum RefusalReason {
  REFUSED_VERSION = 1,
  REFUSED_MALFORMED,
  REFUSED_SERVER_FULL,
  REFUSED_ROOM_FULL,
  REFUSED_NO_ROOM,
  REFUSED_NO_LEVEL,
  REFUSED_SEAT_LOST,
  REFUSED_STOPPING, // It has saved the room, so a client that has a seat keeps trying.
  REFUSED_PASSWORD,
  REFUSED_ROOM_PASSWORD,
  REFUSED_TOO_MANY, // Connections, rooms or tries, from one address.
  REFUSED_KICKED,
  REFUSED_BANNED,
  REFUSED_DRAINING,
  REFUSAL_LIMIT
} RefusalReason;

// The server's last message. Like Hello, it is the same in every version.
typedef struct Refusal {
  int32_t reason;
  char text[256];
} Refusal;

// Sent after the level, and again whenever the room starts a run afresh.
typedef struct Welcome {
  char room[NAME_SIZE];
  int64_t token;
  int32_t seats; // A bit for each that this client plays.
  int32_t run;   // Counts up whenever the room starts afresh.
  int64_t tick;
  bool waiting;  // For more players, or for them to be ready: this run is only a warm-up.
  int32_t epoch; // Counts up then too, and at each edit or change of seats. Snapshots of another
                 // are stale.
} Welcome;

typedef enum SeatStatus { SEAT_EMPTY, SEAT_PRESENT, SEAT_SILENT, SEAT_DROPPED } SeatStatus;

// The order is permanent.
typedef enum RequestType {
  REQUEST_NONE,
  REQUEST_RESTORE, // This and the next two need everyone's agreement.
  REQUEST_AGAIN,
  REQUEST_NEXT_LEVEL,
  REQUEST_LEAVE,
  REQUEST_PING,
  REQUEST_COUNTDOWN,
  REQUEST_CHAT,
  REQUEST_LOBBY, // Back to it. This needs agreement too.
  REQUEST_READY,
  REQUEST_LEVEL,
  REQUEST_CHARACTER,
  REQUEST_SEATS,
  REQUEST_ASSISTS,
  REQUEST_LEVELS, // The list of them.
  REQUEST_ANSWER, // Only as a notice: the server's own words, such as why it refused.
  REQUEST_GRANT,  // The right to build: `value` is the seat, and so is REQUEST_REVOKE's.
  REQUEST_REVOKE,
  REQUEST_UNDO,
  REQUEST_REDO,
  REQUEST_SAVE,
  REQUEST_RESUME, // The room's level, from the checkpoint that was saved in local play.
} RequestType;

typedef struct SeatInfo {
  int32_t seat, status;
  char name[PLAYER_NAME_SIZE];
  int32_t vote;         // A RequestType that waits for the others' agreement.
  int32_t seconds_kept; // For how long a dropped player's seat is still theirs.
  bool ready, owner, builder;
} SeatInfo;

// From a client, as MESSAGE_REQUEST. The server passes a ping, a countdown or a chat line on to
// everyone as MESSAGE_NOTICE, having set `seat` and `tick` itself.
typedef struct Request {
  int32_t type;
  int32_t seat;
  Vec3 at;
  int64_t tick; // When a countdown reaches zero.
  char text[CHAT_SIZE];
  int32_t value;
} Request;

enum { RUN_MAX_BLADES = 24, RUN_MAX_WAYS = 12 };

// What the blade-run generator is asked for.
typedef struct BladeRunSpec {
  int32_t blades, ways;
  bool one_way;
  int64_t seed;
  Vec3 at; // In a room: where its start goes.
  double yaw;
} BladeRunSpec;

// The first four, for a struct that has a BladeRunSpec at `path`.
#define BLADE_RUN_SPEC_FIELDS(Struct, path)                                                        \
  FIELD_AS(1, "blades", Struct, path blades, .initial = {6}, RANGE(1, RUN_MAX_BLADES),             \
           .help = "How many hang in the row."),                                                   \
      FIELD_AS(2, "ways", Struct, path ways, .initial = {1}, RANGE(1, RUN_MAX_WAYS),               \
               .help = "How many moments in its cycle let a sprint through."),                     \
      FIELD_AS(3, "one_way", Struct, path one_way, .help = "No sprint gets back."),                \
      FIELD_AS(4, "seed", Struct, path seed, .initial = {1}, RANGE(0, 0x1p53),                     \
               .help = "Each gives another run.")

extern const FieldTable blade_run_spec_table;

// `record` is the struct that goes with `type`; for MESSAGE_EVENT, an Event.
void record_encode(Encoder *encoder, MessageType type, const void *record);
bool record_decode(const Decoder *decoder, MessageType type, void *record, Error *error);

// A Hello's version alone, which can be read whatever else has changed.
int32_t hello_version(const Decoder *decoder);
