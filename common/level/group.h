// Entities that are placed as one: a template, a copy of a selection, or a generated run.
// A group is an Edit whose places are measured from an origin of its own.
#pragma once

#include "common/level/edit.h"
#include "common/schema/document.h"

enum { TEMPLATE_FORMAT = 1 };

// Turns the group about its origin, and then moves that to `at`.
void group_move(Edit *group, Vec3 at, double yaw);
void blueprint_move(Blueprint *blueprint, Vec3 at, double yaw);
void group_turn(Edit *group, Vec3 pivot, double yaw);
// Makes it fit to be added to `level`: nothing in it shares an id or a signal with what is there,
// or names a conversation that is not. With `keeps_outer_wiring`, a signal keeps its name unless
// the group both sends and hears it.
void group_make_names_unique(Edit *group, const Level *level, bool keeps_outer_wiring);
// A name like `stem` that no signal or id in the level has.
void level_unused_name(const Level *level, const char *stem, char name[NAME_SIZE]);

// A template's file. Release the group whether or not this succeeds.
bool group_from_yaml(Edit *group, Source source, Error *error);
