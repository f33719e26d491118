// A request for a sound. Making one needs no sound device.
#pragma once

#include "common/base/vec.h"

typedef enum Sound {
  SOUND_STEP, // On stone.
  SOUND_STEP_WOOD,
  SOUND_STEP_METAL,
  SOUND_STEP_GLASS,
  SOUND_STEP_SOFT,
  SOUND_STEP_WET,
  SOUND_JUMP,
  SOUND_LAND,
  SOUND_FLAP,
  SOUND_BRACE,
  SOUND_REEL,
  SOUND_SHOT,
  SOUND_STUCK,
  SOUND_CREAK,
  SOUND_WIND_UP,
  SOUND_LAUNCH,
  SOUND_BLADE,
  SOUND_BUBBLE,
  SOUND_HIT,
  SOUND_DEATH,
  SOUND_CHECKPOINT,
  SOUND_FINISH,
  SOUND_TIMBER,
  SOUND_GLASS,
  SOUND_RIDE,
  SOUND_VOICE,
  SOUND_BELL,
  SOUND_MENU,
  SOUND_SQUELCH,
  SOUND_DASH,
  SOUND_SLAM,
  SOUND_ROLL,
  SOUND_BOUNCE,
  SOUND_GATE,
  SOUND_CLIMB,
  SOUND_LOWER,
  SOUND_TIGHT,
  SOUND_SLIP,
  SOUND_GUST,
  SOUND_MOTOR,
  SOUND_CLACK,
  SOUND_SKITTER,
  SOUND_HISS,
  SOUND_TRIP,
  SOUND_RATCHET,
  SOUND_FIRE,
  SOUND_SIZZLE,
  SOUND_SNAP,
  SOUND_CLICK,
  SOUND_WIND,
  SOUND_CRACK,
  SOUND_COLLECT,
  SOUND_COUNT
} Sound;

enum { PITCH_LOWEST = -12, PITCH_HIGHEST = 19, CUES_MAX = 48 };

typedef struct Cue {
  Sound sound;
  int pitch; // Semitones above its own.
  Vec3 at;
  bool flat; // It is not positional: both ears hear it in full.
} Cue;

// What the music follows. Each is from 0 to 1.
typedef struct Mood {
  double motion, danger;
} Mood;

// One frame's. More than fit are dropped.
typedef struct Cues {
  int count;
  Cue at[CUES_MAX];
} Cues;

static inline void cues_add(Cues *cues, Cue cue) {
  if (cues->count < CUES_MAX)
    cues->at[cues->count++] = cue;
}
