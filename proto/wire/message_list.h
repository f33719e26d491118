// Every message of the protocol. This one list makes the MessageType enum, the encoders and
// decoders of the messages that are a single struct, and the rules for what a replay holds.
// A number is permanent: never change or reuse one. docs/contributing.md shows how to add a
// message.
#pragma once

// How a message relates to a replay file.
typedef enum MessageFlag {
  MESSAGE_IS_RECORDED = 1 << 0,     // The recorder copies it into the replay unchanged.
  MESSAGE_FORCES_KEYFRAME = 1 << 1, // The replay's next snapshot must be a keyframe.
  MESSAGE_IS_CONNECTION_ONLY =
      1 << 2 // It is about one connection. A replay that has it is refused.
} MessageFlag;

// RECORD(number, NAME, flags, name, Struct) is a struct with the field table `name_table`. It gets
// the functions name_encode and name_decode, in records.h.
// CUSTOM(number, NAME, flags) has a layout of its own, and a file in this folder that encodes it.
// clang-format off
#define MESSAGE_LIST(RECORD, CUSTOM) \
  RECORD(1, HELLO, 0, hello, Hello) \
  RECORD(2, REFUSAL, MESSAGE_IS_CONNECTION_ONLY, refusal, Refusal) \
  CUSTOM(3, LEVEL, MESSAGE_IS_RECORDED | MESSAGE_FORCES_KEYFRAME) \
  RECORD(4, WELCOME, MESSAGE_IS_CONNECTION_ONLY, welcome, Welcome) \
  CUSTOM(5, STATES, MESSAGE_FORCES_KEYFRAME) \
  RECORD(6, SEAT, 0, seat_info, SeatInfo) \
  CUSTOM(7, INPUTS, 0) \
  CUSTOM(8, SNAPSHOT, 0) \
  RECORD(9, EVENT, MESSAGE_IS_RECORDED, event, Event) \
  RECORD(10, REQUEST, 0, request, Request) \
  RECORD(11, NOTICE, MESSAGE_IS_CONNECTION_ONLY, notice, Notice) \
  CUSTOM(12, LEVELS, 0) \
  CUSTOM(13, LISTING, 0) \
  CUSTOM(14, EDIT, MESSAGE_IS_RECORDED | MESSAGE_FORCES_KEYFRAME) \
  RECORD(15, BLADE_RUN, 0, blade_run_spec, BladeRunSpec) \
  CUSTOM(16, FULL_STATE, MESSAGE_IS_RECORDED) \
  CUSTOM(17, INPUT_BLOCK, MESSAGE_IS_RECORDED) \
  RECORD(18, KEEP_ALIVE, 0, keep_alive, KeepAlive) \
  RECORD(19, ABOUT, MESSAGE_IS_CONNECTION_ONLY, about, About) \
  RECORD(20, SERVER_REQUEST, 0, server_request, ServerRequest) \
  CUSTOM(21, BOARD, MESSAGE_IS_CONNECTION_ONLY) \
  CUSTOM(22, PLAYERS, MESSAGE_IS_CONNECTION_ONLY) \
  CUSTOM(23, REPLAY_FILE, MESSAGE_IS_CONNECTION_ONLY) \
  CUSTOM(24, UPLOAD, 0) \
  CUSTOM(25, MODELS, MESSAGE_IS_CONNECTION_ONLY)
// clang-format on

#define MESSAGE_NUMBER(number, NAME, ...) MESSAGE_##NAME = (number),

typedef enum MessageType { MESSAGE_LIST(MESSAGE_NUMBER, MESSAGE_NUMBER) MESSAGE_LIMIT } MessageType;

// A type that this build does not know has no flags.
static inline unsigned message_flags(int type) {
#define CUSTOM_FLAGS(number, NAME, flags) [number] = (flags),
#define RECORD_FLAGS(number, NAME, flags, ...) [number] = (flags),
  static const unsigned flags[MESSAGE_LIMIT] = {MESSAGE_LIST(RECORD_FLAGS, CUSTOM_FLAGS)};
#undef CUSTOM_FLAGS
#undef RECORD_FLAGS
  return type > 0 && type < MESSAGE_LIMIT ? flags[type] : 0;
}
