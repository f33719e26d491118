#include "common/level/progress.h"

#include "common/motion/character.h"
#include "common/schema/field_inline.h"

static const Field progress_fields[] = {
    FIELD(1, Progress, checkpoint, .initial = {NOBODY}, RANGE(NOBODY, INT32_MAX)),
    FIELD(2, Progress, restores, RANGE(0, INT32_MAX)),
    FIELD(3, Progress, deaths, RANGE(0, INT32_MAX)),
    FIELD(4, Progress, launches, RANGE(0, INT32_MAX)),
    FIELD(5, Progress, start_tick, ANY_TICK),
    FIELD(6, Progress, restore_tick, ANY_TICK),
    FIELD(7, Progress, finish_tick, ANY_TICK),
    FIELD(8, Progress, assists, RANGE(0, INT32_MAX)),
    FIELD(9, Progress, assisted, .initial = {false}),
    FIELD(10, Progress, crumbs, RANGE(0, INT32_MAX), .flags = FIELD_HASHED_IF_SET),
};

UNROLLED_TABLE(progress_table, Progress, progress_fields);

const char *const event_names[] = {"launch", "hit",    "death", "checkpoint", "respawn", "finish",
                                   "topple", "break",  "ride",  "dialogue",   "trip",    "collect",
                                   "slip",   "scorch", "burn",  "switch",     NULL};

// The type is a plain number here, so that a later type reaches an older client, which skips it.
static const Field event_fields[] = {
    FIELD(1, Event, type, RANGE(0, INT32_MAX)),
    FIELD(2, Event, tick, ANY_TICK),
    FIELD(3, Event, seat, .initial = {NOBODY}, RANGE(NOBODY, SEATS_MAX - 1)),
    FIELD(4, Event, entity, .initial = {NOBODY}, RANGE(NOBODY, INT32_MAX)),
    FIELD(5, Event, at, RANGE(-10 * WORLD_EXTENT, 10 * WORLD_EXTENT)),
    FIELD(6, Event, name, .flags = FIELD_NAME, .help = "of a conversation"),
};

const FieldTable event_table = FIELD_TABLE(Event, event_fields);
