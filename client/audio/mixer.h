// Feeds the sound device from a Mix. It pans each cue and fades it with distance, and changes the
// music and the ambience with the level.
#pragma once

#include "client/audio/mix.h"
#include "common/base/transform.h"

typedef struct Mixer Mixer;

typedef struct Listener {
  Transform ear;         // It faces along its z.
  double effects, music; // Volumes, from 0 to 1.
  Mood mood;
  const Environment *environment; // NULL keeps the last one.
} Listener;

// NULL if there is no sound device. The other functions then do nothing, and play goes on.
Mixer *mixer_create(void);
void mixer_destroy(Mixer *mixer);
void mixer_play(Mixer *mixer, const Cues *cues, const Listener *listener); // Once a frame.

// A mixer with no device. Its sound is taken with mixer_render, as the device's thread does.
Mixer *mixer_create_silent(void);
void mixer_render(void *mixer, float *stereo, int frames);

Loudness cue_loudness(const Cue *cue, const Transform *ear);
