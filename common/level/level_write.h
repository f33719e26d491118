// Levels, dialogue and templates as YAML that diffs well: one line for each entity, in a lasting
// order, with fields in the order of their tables and defaults left out.
#pragma once

#include "common/level/props.h"
#include "common/schema/writer.h"

void level_write(Writer *writer, const Level *level);
void tuning_write(Writer *writer, const Tuning *tuning); // Nothing, if it is the usual.
void environment_write(Writer *writer, const Environment *environment);
void seats_write(Writer *writer, const Level *level);
void entity_write(Writer *writer, int indent, const Entity *entity); // As one item of a list.
// The level's entities from index `from` to before `until`, with each whole copy of a prop as one
// item.
void entities_write(Writer *writer, int indent, const Level *level, const Props *props, int from,
                    int until);
void prop_write(Writer *writer, int indent, const Prop *prop); // Its name, and its parts below.
void dialogue_write(Writer *writer, const Dialogue *dialogue);
void group_write(Writer *writer, const Edit *group);
