#include "client/audio/ambience.h"

#include "common/base/rng.h"

enum { LOOP_SECONDS = 24, SCATTERS_MAX = 3 };

// A tone that comes `count` times in the loop, and each time `repeats` more times straight after.
typedef struct Scatter {
  Tone tone;
  int count, repeats;
  double octaves; // How far its pitch varies. With 0 it is regular in time too, like a clock.
} Scatter;

static const Scatter recipes[AMBIENCE_NONE + 1][SCATTERS_MAX] = {
    [AMBIENCE_ROOM] =
        {{{WAVE_NOISE, 110, 120, 6, 0.02, .swell = 0.5}, 16, 0, 0.4},
         {{WAVE_SAW, 150, 120, 0.7, 0.03, .swell = 0.5, .flutter_hz = 23}, 2, 0, 0.8}},
    [AMBIENCE_WATER] = {{{WAVE_NOISE, 800, 900, 4, 0.018, .swell = 0.5}, 30, 0, 1.2},
                        {{WAVE_SINE, 700, 1500, 0.07, .gain = 0.07}, 26, 0, 0.8},
                        {{WAVE_SINE, 180, 330, 0.1, 0.03, .swell = 0.5}, 10, 3, 0.6}},
    [AMBIENCE_FIRE] = {{{WAVE_NOISE, 130, 150, 4, 0.04, .swell = 0.5}, 26, 0, 0.7},
                       {{WAVE_NOISE, 3000, 2500, 0.015, .gain = 0.08}, 70, 1, 0.9},
                       {{WAVE_NOISE, 5000, 4200, 1.6, 0.025, .swell = 0.1}, 3, 0, 0.3}},
    [AMBIENCE_CLOCK] = {{{WAVE_SAW, 50, 50, 6, 0.02, .swell = 0.5}, 12, 0, 0},
                        {{WAVE_BELL, 1150, 1100, 0.035, .gain = 0.05}, 24, 0, 0},
                        {{WAVE_SINE, 900, 1700, 0.06, .gain = 0.04}, 4, 0, 0.2}},
    [AMBIENCE_BIRDS] =
        {{{WAVE_NOISE, 1700, 2100, 6, 0.008, .swell = 0.5}, 16, 0, 0.8},
         {{WAVE_SINE, 2900, 3900, 0.09, 0.03, .swell = 0.4}, 9, 3, 0.35},
         {{WAVE_SINE, 2500, 1900, 0.3, 0.025, .swell = 0.3, .flutter_hz = 28}, 5, 1, 0.3}},
    [AMBIENCE_WIND] =
        {{{WAVE_NOISE, 260, 480, 7, 0.04, .swell = 0.5}, 12, 0, 0.8},
         {{WAVE_SINE, 520, 610, 5, 0.006, .swell = 0.5}, 4, 0, 0.4},
         {{WAVE_SAW, 130, 100, 0.9, 0.035, .swell = 0.5, .flutter_hz = 19}, 3, 0, 0.7}},
};

Samples ambience_render(Ambience ambience) {
  Samples samples = samples_make(LOOP_SECONDS);
  Rng rng = {ambience};
  for (const Scatter *scatter = recipes[ambience]; scatter < recipes[ambience] + SCATTERS_MAX;
       scatter++)
    for (int i = 0; i < scatter->count; i++) {
      Tone tone = scatter->tone;
      double pitch = exp2(scatter->octaves * rng_between(&rng, -1, 1));
      tone.from_hz *= pitch;
      tone.to_hz *= pitch;
      tone.delay = (i + (scatter->octaves > 0 ? rng_between(&rng, 0, 1) : 0)) * LOOP_SECONDS /
                   scatter->count;
      for (int repeat = 0; repeat <= scatter->repeats; repeat++) {
        synth_add(&samples, tone);
        tone.delay += 1.4 * tone.seconds;
      }
    }
  return samples;
}
