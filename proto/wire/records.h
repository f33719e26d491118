// The small messages that travel reliably. Each is one struct with a field table.
#pragma once

#include "common/level/progress.h"
#include "common/motion/character.h"
#include "proto/wire/codec.h"

enum { PLAYER_NAME_SIZE = 64, CHAT_SIZE = 241, ROOM_CODE_LENGTH = 5 };

// A client's first message. Its type, and `version` as tag 1, are the same in every version.
typedef struct Hello {
  int32_t version;
  char name[PLAYER_NAME_SIZE];
  char room[NAME_SIZE];  // A code; empty for any free seat.
  char level[NAME_SIZE]; // Empty for any.
  int32_t seats;         // How many it plays; 0 is as many as a new room needs.
  bool private_room;     // Open a new room that only its code can join.
  int64_t token;         // From a Welcome, to come back to the same seats.
  bool spectate;         // Take no seat, and only watch.
  bool lobby;            // It will say when it is ready. Otherwise it is ready at once.
} Hello;

typedef enum RefusalReason {
  REFUSED_VERSION = 1,
  REFUSED_MALFORMED,
  REFUSED_SERVER_FULL,
  REFUSED_ROOM_FULL,
  REFUSED_NO_ROOM,
  REFUSED_NO_LEVEL,
  REFUSED_SEAT_LOST,
  REFUSED_STOPPING,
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
  int32_t run;   // Snapshots of any other run are stale.
  int64_t tick;
  bool waiting; // For more players, or for them to be ready: this run is only a warm-up.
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
} RequestType;

typedef struct SeatNews {
  int32_t seat, status;
  char name[PLAYER_NAME_SIZE];
  int32_t asks;         // A RequestType that waits for the others' agreement.
  int32_t seconds_kept; // For how long a dropped player's seat is still theirs.
  bool ready, owner;
} SeatNews;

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

// `record` is the struct that goes with `type`; for MESSAGE_EVENT, an Event.
void record_encode(Encoder *encoder, MessageType type, const void *record);
bool record_decode(const Decoder *decoder, MessageType type, void *record, Error *error);

// A Hello's version alone, which can be read whatever else has changed.
int32_t hello_version(const Decoder *decoder);
