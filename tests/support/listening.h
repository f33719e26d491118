// Measures sound with no sound device.
#pragma once

#include <stdio.h>

#include "client/audio/mix.h"

typedef struct SoundLevels {
  double seconds;
  double rms_db, peak_db; // Below full scale.
} SoundLevels;

// Each also writes what it hears to `raw`, as pairs of floats, unless that is NULL.
// Both play at the default volumes.
SoundLevels listen_to_music(Music music, Mood mood, double seconds, FILE *raw);
SoundLevels listen_to_run(const char *level, double most_seconds, FILE *raw); // Bots play it.
