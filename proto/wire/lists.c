#include "proto/wire/lists.h"

#include "proto/wire/pack.h"
#include "proto/wire/record_tables.h"

static const Field level_fields[] = {
    FIELD(1, LevelSummary, key, .flags = FIELD_NAME),
    FIELD(2, LevelSummary, name, .flags = 0),
    FIELD(3, LevelSummary, seats, RANGE(0, SEATS_MAX)),
    FIELD(4, LevelSummary, min_players, RANGE(0, SEATS_MAX)),
    FIELD(5, LevelSummary, can_resume, .initial = {false}),
    FIELD(6, LevelSummary, best_ticks, ANY_TICK),
    FIELD(7, LevelSummary, best_players, .flags = 0),
    FIELD(8, LevelSummary, earlier_best_ticks, ANY_TICK,
          .help = "on an earlier version of the level"),
    FIELD(9, LevelSummary, author, .flags = 0),
    FIELD(10, LevelSummary, is_own, .help = "the receiver is its author"),
    FIELD(11, LevelSummary, is_hidden, .initial = {false}),
    FIELD(12, LevelSummary, awaits_approval, .initial = {false}),
};
static const Field room_fields[] = {
    FIELD(1, RoomSummary, code, .flags = FIELD_NAME),
    FIELD(2, RoomSummary, level, .flags = FIELD_NAME),
    FIELD(3, RoomSummary, owner, .flags = 0),
    FIELD(4, RoomSummary, taken, RANGE(0, SEATS_MAX)),
    FIELD(5, RoomSummary, seats, RANGE(0, SEATS_MAX)),
};
static const Field listing_fields[] = {
    FIELD(1, Listing, version, RANGE(0, INT32_MAX)),
    FIELD(2, Listing, players, RANGE(0, INT32_MAX)),
    FIELD(3, Listing, name, .flags = 0),
};
static const Field board_fields[] = {
    FIELD(1, Board, level, .flags = FIELD_NAME),
    FIELD(2, Board, team_size, RANGE(0, SEATS_MAX)),
};
static const Field board_line_fields[] = {
    FIELD(1, BoardLine, id, RANGE(0, 0x1p63)),
    FIELD(2, BoardLine, ticks, ANY_TICK),
    FIELD(3, BoardLine, players, .flags = 0),
    FIELD(4, BoardLine, unix_seconds, RANGE(0, 0x1p40)),
};
static const Field player_fields[] = {
    FIELD(1, PlayerLine, number, RANGE(0, 0x1p63)),
    FIELD(2, PlayerLine, name, .flags = 0),
    FIELD(3, PlayerLine, player_id, .flags = FIELD_NAME),
    FIELD(4, PlayerLine, level, .flags = FIELD_NAME),
    FIELD(5, PlayerLine, is_moderator, .initial = {false}),
};
const FieldTable board_table = { // Only what comes before its lines.
    .fields = board_fields,
    .count = COUNT_OF(board_fields),
    .size = offsetof(Board, count)};
const FieldTable board_line_table = FIELD_TABLE(BoardLine, board_line_fields);
const FieldTable player_line_table = FIELD_TABLE(PlayerLine, player_fields);
const FieldTable level_summary_table = FIELD_TABLE(LevelSummary, level_fields);
const FieldTable room_summary_table = FIELD_TABLE(RoomSummary, room_fields);
const FieldTable listing_table = FIELD_TABLE(Listing, listing_fields);

static void pack_list(Packer *packer, const FieldTable *table, const void *records, int count) {
  msgpack_pack_array(packer, (size_t)count);
  for (size_t i = 0; i < (size_t)count; i++)
    pack_fields(packer, table, (const char *)records + i * table->size);
}

// Records past `most` are left out.
static bool unpack_list(const Value *value, const FieldTable *table, void *records, int *count,
                        int most, Error *error) {
  ArrayReader items = array_reader(value);
  for (*count = 0; array_remaining(&items) && *count < most; ++*count)
    if (!unpack_fields(array_next(&items), table, (char *)records + (size_t)*count * table->size,
                       error))
      return false;
  return !items.faulty || error_set(error, "expected a list");
}

void level_list_encode(Encoder *encoder, const LevelList *levels) {
  Packer packer = pack_message(encoder, MESSAGE_LEVELS, 1);
  pack_list(&packer, &level_summary_table, levels->at, levels->count);
}

bool level_list_decode(const Decoder *decoder, LevelList *levels, Error *error) {
  ArrayReader items = decoder_reader(decoder);
  return unpack_list(array_next(&items), &level_summary_table, levels->at, &levels->count,
                     LEVEL_LIST_MAX, error);
}

void listing_encode(Encoder *encoder, const Listing *listing) {
  Packer packer = pack_message(encoder, MESSAGE_LISTING, 2);
  pack_fields(&packer, &listing_table, listing);
  pack_list(&packer, &room_summary_table, listing->rooms, listing->count);
}

bool listing_decode(const Decoder *decoder, Listing *listing, Error *error) {
  ArrayReader items = decoder_reader(decoder);
  return unpack_fields(array_next(&items), &listing_table, listing, error) &&
         unpack_list(array_next(&items), &room_summary_table, listing->rooms, &listing->count,
                     LISTING_MAX_ROOMS, error);
}

void board_encode(Encoder *encoder, const Board *board) {
  Packer packer = pack_message(encoder, MESSAGE_BOARD, 2);
  pack_fields(&packer, &board_table, board);
  pack_list(&packer, &board_line_table, board->at, board->count);
}

bool board_decode(const Decoder *decoder, Board *board, Error *error) {
  ArrayReader items = decoder_reader(decoder);
  return unpack_fields(array_next(&items), &board_table, board, error) &&
         unpack_list(array_next(&items), &board_line_table, board->at, &board->count,
                     BOARD_MAX_TIMES, error);
}

void player_list_encode(Encoder *encoder, const PlayerList *players) {
  Packer packer = pack_message(encoder, MESSAGE_PLAYERS, 1);
  pack_list(&packer, &player_line_table, players->at, players->count);
}

bool player_list_decode(const Decoder *decoder, PlayerList *players, Error *error) {
  ArrayReader items = decoder_reader(decoder);
  return unpack_list(array_next(&items), &player_line_table, players->at, &players->count,
                     PLAYER_LIST_MAX, error);
}
