// Every sound in the game is computed, from a few sliding tones and bands of noise.
#pragma once

#include "client/audio/cue.h"

enum { SAMPLE_RATE = 44100 };

typedef enum Wave { WAVE_SINE, WAVE_PLUCK, WAVE_SAW, WAVE_NOISE, WAVE_BELL, WAVE_REED } Wave;

typedef struct Tone {
  Wave wave;
  double from_hz, to_hz; // For noise, the middle of its band.
  double seconds, gain;
  double delay;
  double swell;      // The share of its length for which it grows, before it dies away.
  double flutter_hz; // It comes in pulses.
  bool is_held;      // It keeps its strength until near its end, as a blown note does.
} Tone;

// Mono, from -1 to 1. Free `at`.
typedef struct Samples {
  float *at;
  int count;
} Samples;

Samples samples_make(double seconds);
// What runs past the end goes on at the start, so that ambience loops without a seam.
void synth_add(Samples *samples, Tone tone);

Samples sound_render(Sound sound, int pitch); // From sounds.c.
