// A prop is a named group of entities that a level places many times. A level in memory has only
// the entities, each with a link that says which part of which copy it is. This works the props
// out from those links: to write them to a file, and to make a change in every copy.
//
// A prop that a file places inside another counts as so many parts of the outer one.
#pragma once

#include "common/level/edit.h"

// Neighbours in a level's list of entities.
typedef struct EntityRun {
  const Entity *first;
  int count;
} EntityRun;

// The copy that an entity is part of; or the entity alone, if it has no link.
EntityRun prop_copy_of(const Level *level, const Entity *entity);

typedef struct Prop {
  char name[NAME_SIZE];
  Blueprint *parts; // As a copy at the origin, with no colour, would have them.
  int count;
} Prop;

typedef struct Props {
  Prop *at;
  int count, capacity;
} Props;

Props props_of(const Level *level); // Each is as its first copy has it. Release them.
void props_release(Props *props);
const Prop *props_find(const Props *props, const char *name); // Or NULL.
bool prop_parts_equal(const Blueprint *a, const Blueprint *b);
// Whether the run is a whole and unchanged copy of one of the props.
bool props_describe(const Props *props, EntityRun run);

// Extends an edit so that all copies of a prop stay alike: a change to one part is repeated for
// that part of every copy. Adding, moving or removing a whole copy changes no other.
bool edit_spread_to_copies(Edit *edit, const Level *level, Error *error);
