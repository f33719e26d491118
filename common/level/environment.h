// How a level's place looks and sounds. None of it affects play. The defaults are a dim, warm room.
#pragma once

#include "common/kinds/palette.h"

// Each crosses the wire as its place in its list, so add to the ends.
typedef enum Music {
  MUSIC_WORKBENCH,
  MUSIC_BASEMENT,
  MUSIC_DRAIN,
  MUSIC_GAUNTLET,
  MUSIC_KITCHEN,
  MUSIC_GARDEN,
  MUSIC_ATTIC,
  MUSIC_TOWER,
  MUSIC_NONE
} Music;

typedef enum Ambience {
  AMBIENCE_ROOM,
  AMBIENCE_WATER,
  AMBIENCE_FIRE,
  AMBIENCE_CLOCK,
  AMBIENCE_BIRDS,
  AMBIENCE_WIND,
  AMBIENCE_NONE
} Ambience;

typedef struct Environment {
  int32_t sky;
  double clouds;
  int32_t ambient, bounce, sun;
  double ambient_strength, sun_strength;
  Vec3 sun_from;
  int32_t fog;
  double fog_distance;
  int32_t tint;
  double saturation, contrast;
  int32_t motes;
  int32_t music, ambience;
  double reverb;
} Environment;

extern const FieldTable environment_table;
extern const char *const music_names[];
