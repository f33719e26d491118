#include "common/motion/character.h"

#include "common/motion/species.h"

#define FAR_PLACE RANGE(-10 * WORLD_EXTENT, 10 * WORLD_EXTENT)
#define ANY_SPEED RANGE(-CHARACTER_MAX_SPEED - 1, CHARACTER_MAX_SPEED + 1)
#define ANY_INDEX .initial = {NOBODY}, RANGE(NOBODY, INT32_MAX)
#define SOME_TICKS RANGE(0, 10000)
#define WEB_FIELDS(tag, index)                                                                     \
  FIELD(tag, Character, spider.webs[index].at, FAR_PLACE),                                         \
      FIELD((tag) + 1, Character, spider.webs[index].normal, RANGE(-1, 1)),                        \
      FIELD((tag) + 2, Character, spider.webs[index].tick, ANY_TICK)

static const Field fields[] = {
    FIELD(1, Character, position, FAR_PLACE),
    FIELD(2, Character, velocity, ANY_SPEED),
    FIELD(3, Character, move_x, RANGE(INT8_MIN, INT8_MAX)),
    FIELD(4, Character, move_z, RANGE(INT8_MIN, INT8_MAX)),
    FIELD(5, Character, buttons, RANGE(0, UINT8_MAX)),
    FIELD(6, Character, grounded, .initial = {false}),
    FIELD(7, Character, braced, .initial = {false}),
    FIELD(8, Character, webbed, .initial = {false}),
    FIELD(9, Character, jumping, .initial = {false}),
    FIELD(10, Character, moth.flying, .initial = {false}),
    FIELD(11, Character, tugged, .initial = {false}),
    FIELD(12, Character, ground_normal, .initial = {0, 1, 0}, RANGE(-1, 1)),
    FIELD(13, Character, platform, ANY_INDEX),
    FIELD(14, Character, carry, ANY_SPEED),
    FIELD(15, Character, coyote_ticks, SOME_TICKS),
    FIELD(16, Character, jump_buffer_ticks, SOME_TICKS),
    FIELD(17, Character, web_grace_ticks, SOME_TICKS),
    FIELD(18, Character, stagger_ticks, SOME_TICKS),
    FIELD(19, Character, flight_ticks, SOME_TICKS),
    FIELD(20, Character, carrier, ANY_INDEX),
    FIELD(21, Character, health, .initial = {HEALTH_FULL}, RANGE(0, HEALTH_FULL)),
    FIELD(22, Character, species, .choices = species_names, .flags = FIELD_KEPT),
    FIELD(23, Character, spider.shot_tick, ANY_TICK),
    FIELD(24, Character, spider.shot_to, FAR_PLACE),
    WEB_FIELDS(25, 0),
    WEB_FIELDS(28, 1),
    WEB_FIELDS(31, 2),
    FIELD(34, Character, pillbug.spin, RANGE(-CHARACTER_MAX_SPIN - 1, CHARACTER_MAX_SPIN + 1)),
    FIELD(35, Character, slime.stick, RANGE(-1, 1)),
    FIELD(36, Character, slime.heading, RANGE(-1, 1)),
    FIELD(37, Character, slime.mirrored, .initial = {false}),
    FIELD(38, Character, pillbug.slamming, .initial = {false}),
    FIELD(39, Character, slime.slip_ticks, SOME_TICKS),
    FIELD(40, Character, slime.dash_tick, ANY_TICK),
    FIELD(41, Character, pillbug.slam_tick, ANY_TICK),
    FIELD(42, Character, bounce_tick, ANY_TICK),
};

const FieldTable character_table = FIELD_TABLE(Character, fields);

Input character_last_input(const Character *character) {
  return (Input){.move_x = (int8_t)character->move_x,
                 .move_z = (int8_t)character->move_z,
                 .buttons = (uint8_t)character->buttons};
}

void character_kick(Character *character, Vec3 impulse, int32_t stagger_ticks) {
  if (character_is_held(character))
    return;
  character->velocity = vec_add(character->velocity, impulse);
  character->stagger_ticks = stagger_ticks;
  character->grounded = character->braced = character->jumping = character->pillbug.slamming =
      false;
  character->coyote_ticks = 0;
  character->platform = NOBODY;
  character->carry = VEC_ZERO;
  character_quantise(character);
}

void character_quantise(Character *character) {
  Bounds world = bounds_around(VEC_ZERO, 2 * WORLD_EXTENT);
  character->position = vec_quantise(vec_max(world.low, vec_min(character->position, world.high)));
  character->velocity = vec_quantise(vec_limit(character->velocity, CHARACTER_MAX_SPEED));
  character->carry = vec_quantise(vec_limit(character->carry, CHARACTER_MAX_SPEED));
  character->ground_normal = vec_quantise(character->ground_normal);
  character->pillbug.spin = vec_quantise(vec_limit(character->pillbug.spin, CHARACTER_MAX_SPIN));
  character->slime.stick = vec_quantise(character->slime.stick);
  character->slime.heading = vec_quantise(character->slime.heading);
}
