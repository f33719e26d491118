// A tiptoeing waltz in A minor: a plucked bass, soft chords, and a music box with an echo.
#include "client/audio/synth.h"
#include "common/base/count.h"

enum { BEATS = 3, REST = 99 };

static const double BEAT_SECONDS = 0.62;

// Notes are semitones above A.
static const struct {
  int bass, third;
  int tune[2 * BEATS];
} bars[] = {
    {0, 3, {7, REST, REST, 8, 7, REST}},    {0, 3, {3, REST, 0, REST, REST, REST}},
    {5, 3, {5, REST, REST, 7, 8, REST}},    {-5, 4, {7, REST, REST, REST, REST, REST}},
    {0, 3, {7, REST, REST, 8, 7, REST}},    {-4, 4, {12, REST, 8, REST, 3, REST}},
    {-5, 4, {2, REST, REST, 3, 2, -1}},     {0, 3, {0, REST, REST, REST, REST, REST}},
    {3, 4, {10, REST, 7, REST, 10, REST}},  {-2, 4, {14, REST, REST, 12, 10, REST}},
    {-4, 4, {12, REST, 8, REST, 12, REST}}, {-5, 4, {11, REST, REST, REST, 7, REST}},
    {5, 3, {8, REST, REST, 7, 5, REST}},    {0, 3, {7, REST, 3, REST, 0, REST}},
    {-5, 4, {2, REST, 6, 7, 11, REST}},     {0, 3, {12, REST, REST, REST, REST, REST}},
};

static void play(Samples *samples, Wave wave, double a_hz, int note, double beat, double seconds,
                 double gain) {
  double hz = a_hz * exp2(note / 12.0);
  synth_add(samples, (Tone){wave, hz, hz, seconds, gain, .delay = beat * BEAT_SECONDS});
}

// Twice through; the second time, the tune rests for half of it.
Samples music_render(void) {
  Samples samples = samples_make(2 * COUNT_OF(bars) * BEATS * BEAT_SECONDS);
  for (int count = 0; count < 2 * COUNT_OF(bars); count++) {
    int bar = count % COUNT_OF(bars);
    double beat = count * BEATS;
    play(&samples, WAVE_PLUCK, 110, bars[bar].bass, beat, 1.5, 0.2);
    for (int off = 1; off < BEATS; off++) {
      play(&samples, WAVE_SINE, 220, bars[bar].bass + bars[bar].third, beat + off, 0.5, 0.06);
      play(&samples, WAVE_SINE, 220, bars[bar].bass + 7, beat + off, 0.5, 0.05);
    }
    bool resting = count >= COUNT_OF(bars) && bar < COUNT_OF(bars) / 2;
    for (int half = 0; half < 2 * BEATS && !resting; half++) {
      if (bars[bar].tune[half] == REST)
        continue;
      play(&samples, WAVE_PLUCK, 440, bars[bar].tune[half], beat + half / 2.0, 1.6, 0.1);
      play(&samples, WAVE_SINE, 880, bars[bar].tune[half], beat + half / 2.0 + 0.75, 0.9, 0.018);
    }
  }
  return samples;
}
