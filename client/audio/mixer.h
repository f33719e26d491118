// Plays cues, each from its side and as loud as it is near, over the music.
#pragma once

#include "client/audio/cue.h"
#include "common/base/transform.h"

typedef struct Mixer Mixer;

typedef struct Loudness {
  double left, right; // From 0 to 1.
} Loudness;

// NULL if there is no sound device. The other functions then do nothing, and play goes on.
Mixer *mixer_create(void);
void mixer_destroy(Mixer *mixer);
// Once a frame. `ear` faces along its z. Volumes are from 0 to 1.
void mixer_play(Mixer *mixer, const Cues *cues, const Transform *ear, double effects, double music);

Loudness cue_loudness(const Cue *cue, const Transform *ear);
