#include "common/motion/species.h"

const char *const species_names[] = {SPECIES_LIST(SPECIES_NAME) NULL};

#define SPECIES_ADDRESS(name) &name##_species,

const Species *species_of(const Character *character) {
  static const Species *const all[] = {SPECIES_LIST(SPECIES_ADDRESS)};
  return all[character->species];
}
