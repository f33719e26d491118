#include "common/motion/character.h"

#include "common/schema/field_inline.h"

#define ANY_SPEED RANGE(-CHARACTER_MAX_SPEED - 1, CHARACTER_MAX_SPEED + 1)
#define ANY_INDEX .initial = {NOBODY}, RANGE(NOBODY, INT32_MAX)
#define SPECIES_FIELDS(name, Name) name##_FIELDS,

const char *const species_names[] = {SPECIES_LIST(SPECIES_NAME) NULL};

static const Field fields[] = {
    CHARACTER_FIELD(1, position, FAR_PLACE),
    CHARACTER_FIELD(2, velocity, ANY_SPEED),
    CHARACTER_FIELD(3, move_x, RANGE(INT8_MIN, INT8_MAX)),
    CHARACTER_FIELD(4, move_z, RANGE(INT8_MIN, INT8_MAX)),
    CHARACTER_FIELD(5, buttons, RANGE(0, UINT8_MAX)),
    CHARACTER_FIELD(6, grounded, .initial = {false}),
    CHARACTER_FIELD(7, braced, .initial = {false}),
    CHARACTER_FIELD(8, webbed, .initial = {false}),
    CHARACTER_FIELD(9, jumping, .initial = {false}),
    CHARACTER_FIELD(11, tugged, .initial = {false}),
    CHARACTER_FIELD(12, ground_normal, .initial = {0, 1, 0}, RANGE(-1, 1)),
    CHARACTER_FIELD(13, platform, ANY_INDEX),
    CHARACTER_FIELD(14, carry, ANY_SPEED),
    CHARACTER_FIELD(15, coyote_ticks, SOME_TICKS),
    CHARACTER_FIELD(16, jump_buffer_ticks, SOME_TICKS),
    CHARACTER_FIELD(17, web_grace_ticks, SOME_TICKS),
    CHARACTER_FIELD(18, stagger_ticks, SOME_TICKS),
    CHARACTER_FIELD(19, flight_ticks, SOME_TICKS),
    CHARACTER_FIELD(20, carrier, ANY_INDEX),
    CHARACTER_FIELD(21, health, .initial = {HEALTH_FULL}, RANGE(0, HEALTH_FULL)),
    CHARACTER_FIELD(22, species, .choices = species_names, .flags = FIELD_KEPT),
    CHARACTER_FIELD(42, bounce_tick, ANY_TICK),
    CLIMB_FIELDS,
    SPECIES_LIST(SPECIES_FIELDS)};

UNROLLED_TABLE(character_table, Character, fields);

Input character_last_input(const Character *character) {
  return (Input){.move_x = (int8_t)character->move_x,
                 .move_z = (int8_t)character->move_z,
                 .buttons = (uint8_t)character->buttons};
}
