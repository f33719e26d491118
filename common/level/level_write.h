// Levels, dialogue and templates as YAML that diffs well: one line for each entity, in a lasting
// order, with fields in the order of their tables and defaults left out.
#pragma once

#include "common/level/edit.h"
#include "common/schema/writer.h"

void level_write(Writer *writer, const Level *level);
void tuning_write(Writer *writer, const Tuning *tuning); // Nothing, if it is the usual.
void environment_write(Writer *writer, const Environment *environment);
void seats_write(Writer *writer, const Level *level);
void entity_write(Writer *writer, int indent, const Entity *entity); // As one item of a list.
void dialogue_write(Writer *writer, const Dialogue *dialogue);
void group_write(Writer *writer, const Edit *group);
