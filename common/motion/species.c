#include "common/motion/species.h"

#include <assert.h>

#define SPECIES_ADDRESS(name, Name) &name##_species,

const Species *species_of(const Character *character) {
  static const Species *const all[] = {SPECIES_LIST(SPECIES_ADDRESS)};
  assert(character->species >= 0 && character->species < SPECIES_COUNT);
  return all[character->species];
}

void character_kick(Character *character, Vec3 impulse, int32_t stagger_ticks) {
  if (character_is_held(character))
    return;
  character->velocity = vec_add(character->velocity, impulse);
  character->stagger_ticks = stagger_ticks;
  character->grounded = character->braced = character->jumping = false;
  character->coyote_ticks = 0;
  character->platform = NOBODY;
  character->carry = VEC_ZERO;
  if (species_of(character)->kicked)
    species_of(character)->kicked(character);
  character_quantise(character);
}

void character_quantise(Character *character) {
  Bounds world = bounds_around(VEC_ZERO, 2 * WORLD_EXTENT);
  character->position = vec_quantise(vec_max(world.low, vec_min(character->position, world.high)));
  character->velocity = vec_quantise(vec_limit(character->velocity, CHARACTER_MAX_SPEED));
  character->carry = vec_quantise(vec_limit(character->carry, CHARACTER_MAX_SPEED));
  character->ground_normal = vec_quantise(character->ground_normal);
  if (species_of(character)->quantise)
    species_of(character)->quantise(character);
}
