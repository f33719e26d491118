// The blade-run generator. A *way* is one unbroken window of start ticks, in the run's cycle, at
// which a roped pair sprints straight through unhurt.
//
// For each swing that a blade may have, geometry gives the ticks at which it stops a sprint. A
// search then picks swings and phases until just the wanted ways are left. The answer counts only
// once the real simulation, started at every tick of the cycle, agrees.
#pragma once

#include "common/level/level.h"
#include "common/schema/writer.h"
#include "proto/wire/records.h"
#include "server/generator/blade_search.h"

// The level's last entities are its finish and its lava. The rest can be placed in any level.
enum { BLADE_RUN_TRAILING_ENTITIES = 2 };

// Writes a level in which the sprint is along +z, and tick 0 is in the middle of a way.
// `tuning` may be NULL for the usual. Free the writer's text either way.
bool blade_run_generate(const BladeRunSpec *spec, const Tuning *tuning, Writer *yaml, Error *error);
