#include "proto/wire/records.h"

#include "proto/wire/pack.h"

#define ANY_COUNT RANGE(0, INT32_MAX)
#define ANY_TOKEN RANGE(0, 0x1p63)

static const Field hello_fields[] = {
    FIELD(1, Hello, version, ANY_COUNT),
    FIELD(2, Hello, name, .flags = 0),
    FIELD(3, Hello, room, .flags = FIELD_NAME),
    FIELD(4, Hello, level, .flags = FIELD_NAME),
    FIELD(5, Hello, seats, .initial = {1}, RANGE(0, SEATS_MAX)),
    FIELD(6, Hello, private_room, .initial = {false}),
    FIELD(7, Hello, token, ANY_TOKEN),
    FIELD(8, Hello, spectate, .initial = {false}),
    FIELD(9, Hello, lobby, .initial = {false}),
    FIELD(10, Hello, creative, .initial = {false}),
    FIELD(11, Hello, password, .flags = 0),
    FIELD(12, Hello, room_password, .flags = 0),
    FIELD(13, Hello, journal, .initial = {false}),
};

static const Field refusal_fields[] = {
    FIELD(1, Refusal, reason, ANY_COUNT),
    FIELD(2, Refusal, text, .flags = 0),
};

static const Field welcome_fields[] = {
    FIELD(1, Welcome, room, .flags = 0),
    FIELD(2, Welcome, token, ANY_TOKEN),
    FIELD(3, Welcome, seats, RANGE(0, (1 << SEATS_MAX) - 1)),
    FIELD(4, Welcome, run, ANY_COUNT),
    FIELD(5, Welcome, tick, ANY_TICK),
    FIELD(6, Welcome, waiting, .initial = {false}),
    FIELD(7, Welcome, epoch, ANY_COUNT),
};

static const Field seat_fields[] = {
    FIELD(1, SeatInfo, seat, RANGE(0, SEATS_MAX - 1)),
    FIELD(2, SeatInfo, status, ANY_COUNT),
    FIELD(3, SeatInfo, name, .flags = 0),
    FIELD(4, SeatInfo, vote, ANY_COUNT),
    FIELD(5, SeatInfo, seconds_kept, ANY_COUNT),
    FIELD(6, SeatInfo, ready, .initial = {false}),
    FIELD(7, SeatInfo, owner, .initial = {false}),
    FIELD(8, SeatInfo, builder, .initial = {false}),
};

static const Field request_fields[] = {
    FIELD(1, Request, type, ANY_COUNT),
    FIELD(2, Request, seat, RANGE(0, SEATS_MAX - 1)),
    FIELD(3, Request, at, RANGE(-10 * WORLD_EXTENT, 10 * WORLD_EXTENT)),
    FIELD(4, Request, tick, ANY_TICK),
    FIELD(5, Request, text, .flags = 0),
    FIELD(6, Request, value, ANY_COUNT),
};

static const Field blade_run_spec_fields[] = {
    BLADE_RUN_SPEC_FIELDS(BladeRunSpec, ),
    FIELD(5, BladeRunSpec, at, RANGE(-WORLD_EXTENT + 1000, WORLD_EXTENT - 1000)),
    FIELD(6, BladeRunSpec, yaw, ANY_ANGLE),
};
const FieldTable blade_run_spec_table = FIELD_TABLE(BladeRunSpec, blade_run_spec_fields);

static const FieldTable *table_of(MessageType type) {
  static const FieldTable tables[] = {
      [MESSAGE_HELLO] = FIELD_TABLE(Hello, hello_fields),
      [MESSAGE_REFUSAL] = FIELD_TABLE(Refusal, refusal_fields),
      [MESSAGE_WELCOME] = FIELD_TABLE(Welcome, welcome_fields),
      [MESSAGE_SEAT] = FIELD_TABLE(SeatInfo, seat_fields),
      [MESSAGE_REQUEST] = FIELD_TABLE(Request, request_fields),
      [MESSAGE_NOTICE] = FIELD_TABLE(Request, request_fields),
      [MESSAGE_BLADE_RUN] = FIELD_TABLE(BladeRunSpec, blade_run_spec_fields),
  };
  return type == MESSAGE_EVENT ? &event_table : &tables[type];
}

void record_encode(Encoder *encoder, MessageType type, const void *record) {
  Packer packer = pack_message(encoder, type, 1);
  pack_fields(&packer, table_of(type), record);
}

bool record_decode(const Decoder *decoder, MessageType type, void *record, Error *error) {
  Items items = decoder_items(decoder);
  return unpack_fields(items_take(&items), table_of(type), record, error);
}

int32_t hello_version(const Decoder *decoder) {
  static const FieldTable version_only = {hello_fields, 1, sizeof(Hello)};
  Items items = decoder_items(decoder);
  Hello hello;
  Error error;
  return unpack_fields(items_take(&items), &version_only, &hello, &error) ? hello.version : 0;
}
