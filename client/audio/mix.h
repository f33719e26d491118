// Adds sounds, music and ambience into one stereo stream, with reverb and a limiter. It knows no
// device and no thread, so a test can listen to it.
#pragma once

#include "client/audio/score.h"

#define MIX_CEILING 0.89F // -1 dBFS. No sample is louder.

typedef struct Mix Mix;

typedef struct Loudness {
  double left, right; // From 0 to 1.
} Loudness;

// What a place sounds like when nothing happens in it. A zeroed one is silence.
typedef struct Soundscape {
  Score score;
  Samples ambience;
} Soundscape;

typedef struct MixControls {
  double effects, music; // Volumes, from 0 to 1. Ambience is an effect.
  Mood mood;
  double reverb_seconds;
  bool is_leaving; // The soundscape fades out, to make way for another.
} MixControls;

Soundscape soundscape_make(Music music, Ambience ambience);
void soundscape_release(Soundscape *soundscape);

Mix *mix_create(void);
void mix_destroy(Mix *mix);

void mix_set_controls(Mix *mix, MixControls controls);
Soundscape mix_swap_soundscape(Mix *mix, Soundscape next); // Owns `next`, and returns the last one.

// The samples must outlive the mix. When too many are playing, the oldest stops.
void mix_play(Mix *mix, Samples samples, Loudness loudness);

void mix_render(Mix *mix, float *stereo, int frames);
