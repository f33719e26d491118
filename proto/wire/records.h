// The small messages that travel reliably. Each is one struct with a field table.
#pragma once

#include "common/level/progress.h"
#include "common/motion/character.h"
#include "proto/wire/codec.h"

enum { PLAYER_NAME_SIZE = 64, CHAT_SIZE = 241, PASSWORD_SIZE = 128 };

// The first three are texts that proto/link/identity.h makes.
enum { PLAYER_KEY_SIZE = 44, PROOF_SIZE = 87, PLAYER_ID_SIZE = 25, SERVER_NAME_SIZE = 64 };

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
  int32_t capabilities;         // A bit for each Capability.
  char password[PASSWORD_SIZE]; // The server's.
  char room_password[PASSWORD_SIZE]; // Sets a new room's, or opens an old one's.
  char player_key[PLAYER_KEY_SIZE];  // Public. Empty for a guest.
  char proof[PROOF_SIZE];            // That it holds the key, for this connection alone.
  bool load_test;                    // Its runs are to set no times.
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
  REFUSED_HOST_LEFT,   // The game was hosted by a player, who has ended it.
  REFUSED_NOT_ALLOWED, // The server has an allow list, and the player is not on it.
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
  bool waiting; // For more players, or for them to be ready: this run is only a warm-up.
  // Counts up at each run, edit and change of seats. Snapshots of any other epoch are stale.
  int32_t epoch;
  // All the time that the server has skipped after pauses. When it grows, the client sets its own
  // clock back by as much.
  int64_t skipped_us;
  bool benched; // The client is a player, but the others are playing without it for now.
} Welcome;

// What a server says of itself, when a client joins and whenever it changes.
typedef struct About {
  int32_t web_port;  // Of its page; 0 if it serves none.
  char web_url[160]; // Where that page is, if it is behind a proxy.
  char name[SERVER_NAME_SIZE];
  char motd[CHAT_SIZE]; // The message of the day.
  bool takes_levels;    // Players may publish theirs.
  bool keeps_boards;
  bool rotates; // Every level has a next one.
  // It knows kicks, REQUEST_PLAY_FROM, and edits of dialogue and of the number of seats.
  bool is_after_first_release;

  // About the client that it is sent to.
  char player_id[PLAYER_ID_SIZE]; // Empty for a guest.
  bool is_moderator;
} About;

typedef enum SeatStatus { SEAT_EMPTY, SEAT_PRESENT, SEAT_SILENT, SEAT_DROPPED } SeatStatus;

// What a client can ask of its room. The numbers are permanent. server/room/requests.c says who may
// make each request, and how often.
typedef enum RequestType {
  // Votes. One takes effect when every player who is present has cast the same.
  REQUEST_NONE = 0,    // Withdraws a vote.
  REQUEST_RESTORE = 1, // Back to the checkpoint.
  REQUEST_AGAIN = 2,
  REQUEST_NEXT_LEVEL = 3,
  REQUEST_LOBBY = 8,
  REQUEST_PAUSE = 22,

  REQUEST_LEAVE = 4,
  REQUEST_UNPAUSE = 23, // Any one player can end a pause.

  // The server passes these on to everyone, as notices.
  REQUEST_PING = 5,
  REQUEST_COUNTDOWN = 6,
  REQUEST_CHAT = 7,

  // Setting up a run.
  REQUEST_READY = 9,
  REQUEST_LEVEL = 10,
  REQUEST_CHARACTER = 11,
  REQUEST_SEATS = 12,
  REQUEST_ASSISTS = 13,
  REQUEST_LEVELS = 14, // Asks for the list of the server's levels.
  REQUEST_RESUME = 21, // Continues the room's level from the checkpoint saved in local play.

  // Building. Number 15 is not a request: it is NOTICE_ANSWER.
  REQUEST_GRANT = 16, // Gives the player in seat `value` the right to build.
  REQUEST_REVOKE = 17,
  REQUEST_UNDO = 18,
  REQUEST_REDO = 19,
  REQUEST_SAVE = 20, // A `value` of 1 consents to replacing a level of that name.

  // Removing the player in seat `value`, who then cannot come back to the room.
  REQUEST_KICK = 24,
  REQUEST_VOTE_KICK = 25,

  // Starts a run, which sets no time, with the team at `at`. Number 26 is NOTICE_UPLOAD.
  REQUEST_PLAY_FROM = 27,

  REQUEST_LIMIT = 28 // One more than the highest number.
} RequestType;

typedef struct SeatInfo {
  int32_t seat, status;
  char name[PLAYER_NAME_SIZE];
  int32_t vote;         // A RequestType that waits for the others' agreement.
  int32_t seconds_kept; // For how long a dropped player's seat is still theirs.
  bool ready, owner, builder;
  bool idle;       // Its player is connected, but has done nothing for a while.
  int32_t ping_ms; // The round trip to its player, as last measured in the lobby; or 0.
  char player_id[PLAYER_ID_SIZE]; // Empty for a guest.
  bool moderator;
} SeatInfo;

// From a client. Each type uses only some of the members.
typedef struct Request {
  int32_t type; // A RequestType.
  int32_t seat; // Which of the sender's seats asks.
  Vec3 at;
  char text[CHAT_SIZE];
  int32_t value;
} Request;

// What a client can ask of the server as a whole. The numbers are permanent.
// server/host/server_requests.c says who may make each request, and how often.
typedef enum ServerRequestType {
  ASK_BOARD = 1,  // Of `level`, for teams of `number`.
  ASK_REPLAY = 2, // Of the time whose id is `number`.
  ASK_DELETE_LEVEL = 3,
  ASK_PLAYERS = 4, // Those whose names hold `text`.
  ASK_KICK = 5,    // The connection `number`, with `text` as the reason.
  ASK_BAN = 6,     // Likewise, for `seconds`; or with 0, for ever.
  ASK_SAY = 7,
  ASK_APPROVE_LEVEL = 8,
  ASK_HIDE_LEVEL = 9,
  ASK_SHOW_LEVEL = 10,
  ASK_LIMIT
} ServerRequestType;

// From a client. Each type uses only some of the members.
typedef struct ServerRequest {
  int32_t type; // A ServerRequestType.
  char level[NAME_SIZE];
  int64_t number;
  int32_t seconds;
  char text[CHAT_SIZE];
} ServerRequest;

// The numbers are permanent. A notice that passes a request on has that request's number.
typedef enum NoticeType {
  NOTICE_PING = REQUEST_PING,
  NOTICE_COUNTDOWN = REQUEST_COUNTDOWN,
  NOTICE_CHAT = REQUEST_CHAT,
  NOTICE_PAUSE = REQUEST_PAUSE, // Each second of a pause. The next welcome ends it.
  NOTICE_ANSWER = 15,           // The server's own words, such as why it refused a request.
  NOTICE_UPLOAD = 26,           // `value` bytes of an upload have arrived.
  // For builders. Each hex digit of `text` has a bit for four of the level's senders, in their
  // order there, that is set while that sender holds its signal on.
  NOTICE_SIGNALS = 28,
} NoticeType;

// What a NOTICE_ANSWER means, so that no client has to read its English. The numbers are permanent.
typedef enum AnswerCode {
  ANSWER_UNKNOWN = 0, // From a server that sends no codes.
  ANSWER_ANNOUNCEMENT = 1,
  ANSWER_SERVER_STOPPING = 2,
  ANSWER_SERVER_DRAINING = 3,
  ANSWER_NOT_OWNER = 4,
  ANSWER_NOT_BUILDER = 5,
  ANSWER_NOT_IN_LOBBY = 6,
  ANSWER_TOO_FAST = 7,
  ANSWER_NO_SUCH_LEVEL = 8,
  ANSWER_NO_SEATS = 9,
  ANSWER_CHARACTER_UNAVAILABLE = 10,
  ANSWER_CANNOT_RESUME = 11,
  ANSWER_EDIT_REFUSED = 12,
  ANSWER_CANNOT_UNDO = 13, // Or redo.
  ANSWER_SAVED = 14,
  ANSWER_SAVE_FAILED = 15,
  ANSWER_NAME_INVALID = 16,
  ANSWER_NAME_TAKEN = 17,
  ANSWER_CONFIRM_REPLACE = 18, // Nothing was saved. The text is a question; ask again to consent.
  ANSWER_BENCHED = 19,
  ANSWER_STOPPING_UNSAVED = 20,
  ANSWER_CLIENT_TOO_OLD = 21, // Someone in the room could not read the level or the edit.
  ANSWER_NO_RIGHT = 22,
  ANSWER_NOT_FOUND = 23, // The player, the board or the replay.
  ANSWER_DONE = 24,
  ANSWER_PUBLISHED = 25,
  ANSWER_NOT_PUBLISHED = 26, // It ends the upload.
  ANSWER_RANKED = 27,
  ANSWER_LOADING = 28,      // The level that was asked for will start once it has been read.
  ANSWER_FILE_CHANGED = 29, // The level's file has changed on the disk, and is now being played.
  ANSWER_FILE_BROKEN = 30,  // It has changed, and the text says why it cannot be.
} AnswerCode;

// From the server. Each type uses only some of the members.
typedef struct Notice {
  int32_t type; // A NoticeType.
  int32_t seat; // Whose ping, countdown or chat line it is.
  Vec3 at;
  int64_t tick; // When a countdown reaches zero; otherwise when the request came.
  char text[CHAT_SIZE];
  int32_t value;
  int32_t code; // An AnswerCode.
} Notice;

Notice notice_answer(AnswerCode code, const char *format, ...) PRINTF_LIKE(2);

// A client sends this each second while it has no inputs to send, as when a level is downloading.
typedef struct KeepAlive {
  int32_t percent_downloaded;
} KeepAlive;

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

// For each RECORD in the list of messages, such as Hello:
//   void hello_encode(Encoder *encoder, const Hello *record);
//   bool hello_decode(const Decoder *decoder, Hello *record, Error *error);
#define DECLARE_RECORD(number, NAME, flags, name, Struct)                                          \
  void name##_encode(Encoder *encoder, const Struct *record);                                      \
  bool name##_decode(const Decoder *decoder, Struct *record, Error *error);
#define SKIP_MESSAGE(...)
MESSAGE_LIST(DECLARE_RECORD, SKIP_MESSAGE)

extern const FieldTable blade_run_spec_table;

// A Hello's version alone, which can be read whatever else has changed.
int32_t hello_version(const Decoder *decoder);
