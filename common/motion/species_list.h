// Every species of character. The list makes the enum, the members of Character, its field table,
// and the tables of rules and of costumes. So a species with a part missing fails to build.
// The order is permanent: a species crosses the wire as its place in this list.
#pragma once

#include "common/motion/moth_state.h"
#include "common/motion/pillbug_state.h"
#include "common/motion/slime_state.h"
#include "common/motion/spider_state.h"

#define SPECIES_LIST(X) X(spider, Spider) X(moth, Moth) X(slime, Slime) X(pillbug, Pillbug)

#define SPECIES_NUMBER(name, Name) SPECIES_##name,

enum { SPECIES_LIST(SPECIES_NUMBER) SPECIES_COUNT };

#define SPECIES_NAME(name, Name) #name,
extern const char *const species_names[]; // Ends with NULL.
