#include "proto/wire/records.h"

#include <stdarg.h>
#include <stdio.h>

#include "common/base/text.h"
#include "proto/wire/pack.h"
#include "proto/wire/record_tables.h"

#define ANY_COUNT RANGE(0, INT32_MAX)
#define ANY_TOKEN RANGE(0, 0x1p63)

static const Field hello_fields[] = {
    FIELD(1, Hello, version, ANY_COUNT),
    FIELD(2, Hello, name, .flags = 0),
    FIELD(3, Hello, room, .flags = FIELD_NAME),
    FIELD(4, Hello, level, .flags = FIELD_NAME),
    FIELD(5, Hello, seats, .initial = {1}, RANGE(0, SEATS_MAX),
          .help = "how many it wants; 0 is all of a new room's"),
    FIELD(6, Hello, private_room, .initial = {false}),
    FIELD(7, Hello, token, ANY_TOKEN),
    FIELD(8, Hello, spectate, .initial = {false}),
    FIELD(9, Hello, lobby, .help = "it is not ready yet"),
    FIELD(10, Hello, creative, .help = "it builds at once, if it owns the room"),
    FIELD(11, Hello, password, .help = "the server's"),
    FIELD(12, Hello, room_password, .help = "it also sets a new room's"),
    FIELD(13, Hello, journal, .help = "send the journal"),
    FIELD(14, Hello, capabilities, ANY_COUNT),
    FIELD(15, Hello, player_key, .flags = 0),
    FIELD(16, Hello, proof, .flags = 0),
    FIELD(17, Hello, load_test, .initial = {false}),
};
const FieldTable hello_table = FIELD_TABLE(Hello, hello_fields);

static const Field refusal_fields[] = {
    FIELD(1, Refusal, reason, ANY_COUNT),
    FIELD(2, Refusal, text, .flags = 0),
};
const FieldTable refusal_table = FIELD_TABLE(Refusal, refusal_fields);

static const Field welcome_fields[] = {
    FIELD(1, Welcome, room, .flags = 0),
    FIELD(2, Welcome, token, ANY_TOKEN),
    FIELD(3, Welcome, seats, RANGE(0, (1 << SEATS_MAX) - 1), .help = "its own, a bit each"),
    FIELD(4, Welcome, run, ANY_COUNT),
    FIELD(5, Welcome, tick, ANY_TICK),
    FIELD(6, Welcome, waiting, .help = "the room waits for players"),
    FIELD(7, Welcome, epoch, ANY_COUNT),
    FIELD(8, Welcome, skipped_us, RANGE(0, 0x1p62),
          .help = "all the time that the server has skipped after stalls"),
    FIELD(9, Welcome, benched, .initial = {false}),
};
const FieldTable welcome_table = FIELD_TABLE(Welcome, welcome_fields);

static const Field about_fields[] = {
    FIELD(1, About, web_port, RANGE(0, UINT16_MAX)),
    FIELD(2, About, web_url, .help = "if a proxy serves the page"),
    FIELD(3, About, name, .flags = 0),
    FIELD(4, About, motd, .help = "the message of the day"),
    FIELD(5, About, takes_levels, .initial = {false}),
    FIELD(6, About, keeps_boards, .initial = {false}),
    FIELD(7, About, rotates, .initial = {false}),
    FIELD(8, About, is_after_first_release, .initial = {false}),
    FIELD(9, About, player_id, .flags = FIELD_NAME, .help = "the receiver's"),
    FIELD(10, About, is_moderator, .initial = {false}),
};
const FieldTable about_table = FIELD_TABLE(About, about_fields);

static const Field seat_info_fields[] = {
    FIELD(1, SeatInfo, seat, RANGE(0, SEATS_MAX - 1)),
    FIELD(2, SeatInfo, status, ANY_COUNT, .help = "0 empty, 1 present, 2 silent, 3 dropped"),
    FIELD(3, SeatInfo, name, .flags = 0),
    FIELD(4, SeatInfo, vote, ANY_COUNT, .help = "the request that it waits on"),
    FIELD(5, SeatInfo, seconds_kept, ANY_COUNT),
    FIELD(6, SeatInfo, ready, .initial = {false}),
    FIELD(7, SeatInfo, owner, .initial = {false}),
    FIELD(8, SeatInfo, builder, .initial = {false}),
    FIELD(9, SeatInfo, idle, .initial = {false}),
    FIELD(10, SeatInfo, ping_ms, ANY_COUNT, .help = "measured in the lobby"),
    FIELD(11, SeatInfo, player_id, .flags = FIELD_NAME),
    FIELD(12, SeatInfo, moderator, .initial = {false}),
};
const FieldTable seat_info_table = FIELD_TABLE(SeatInfo, seat_info_fields);

static const Field request_fields[] = {
    FIELD(1, Request, type, ANY_COUNT),
    FIELD(2, Request, seat, RANGE(0, SEATS_MAX - 1)),
    FIELD(3, Request, at, RANGE(-10 * WORLD_EXTENT, 10 * WORLD_EXTENT)),
    FIELD(5, Request, text, .flags = 0),
    FIELD(6, Request, value, ANY_COUNT),
};
const FieldTable request_table = FIELD_TABLE(Request, request_fields);

static const Field server_request_fields[] = {
    FIELD(1, ServerRequest, type, ANY_COUNT),   FIELD(2, ServerRequest, level, .flags = FIELD_NAME),
    FIELD(3, ServerRequest, number, ANY_TOKEN), FIELD(4, ServerRequest, seconds, ANY_COUNT),
    FIELD(5, ServerRequest, text, .flags = 0),
};
const FieldTable server_request_table = FIELD_TABLE(ServerRequest, server_request_fields);

static const Field notice_fields[] = {
    FIELD(1, Notice, type, ANY_COUNT),
    FIELD(2, Notice, seat, RANGE(0, SEATS_MAX - 1)),
    FIELD(3, Notice, at, RANGE(-10 * WORLD_EXTENT, 10 * WORLD_EXTENT)),
    FIELD(4, Notice, tick, ANY_TICK),
    FIELD(5, Notice, text, .flags = 0),
    FIELD(6, Notice, value, ANY_COUNT),
    FIELD(7, Notice, code, ANY_COUNT),
};
const FieldTable notice_table = FIELD_TABLE(Notice, notice_fields);

static const Field keep_alive_fields[] = {FIELD(1, KeepAlive, percent_downloaded, RANGE(0, 100))};
const FieldTable keep_alive_table = FIELD_TABLE(KeepAlive, keep_alive_fields);

static const Field blade_run_spec_fields[] = {
    BLADE_RUN_SPEC_FIELDS(BladeRunSpec, ),
    FIELD(5, BladeRunSpec, at, RANGE(-WORLD_EXTENT + 1000, WORLD_EXTENT - 1000)),
    FIELD(6, BladeRunSpec, yaw, ANY_ANGLE),
};
const FieldTable blade_run_spec_table = FIELD_TABLE(BladeRunSpec, blade_run_spec_fields);

static void record_encode(Encoder *encoder, MessageType type, const FieldTable *table,
                          const void *record) {
  Packer packer = pack_message(encoder, type, 1);
  pack_fields(&packer, table, record);
}

static bool record_decode(const Decoder *decoder, const FieldTable *table, void *record,
                          Error *error) {
  ArrayReader items = decoder_reader(decoder);
  return unpack_fields(array_next(&items), table, record, error);
}

#define DEFINE_RECORD(number, NAME, flags, name, Struct)                                           \
  void name##_encode(Encoder *encoder, const Struct *record) {                                     \
    record_encode(encoder, MESSAGE_##NAME, &name##_table, record);                                 \
  }                                                                                                \
  bool name##_decode(const Decoder *decoder, Struct *record, Error *error) {                       \
    return record_decode(decoder, &name##_table, record, error);                                   \
  }
MESSAGE_LIST(DEFINE_RECORD, SKIP_MESSAGE)

int32_t hello_version(const Decoder *decoder) {
  static const FieldTable version_only = {
      .fields = hello_fields, .count = 1, .size = sizeof(Hello)};
  ArrayReader items = decoder_reader(decoder);
  Hello hello;
  Error error;
  return unpack_fields(array_next(&items), &version_only, &hello, &error) ? hello.version : 0;
}

Notice notice_answer(AnswerCode code, const char *format, ...) {
  char text[2 * CHAT_SIZE];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(text, sizeof text, format, arguments);
  va_end(arguments);

  Notice notice = {.type = NOTICE_ANSWER, .code = (int32_t)code};
  text_copy(notice.text, sizeof notice.text, text);
  return notice;
}
