#include "client/audio/synth.h"

#include "common/base/memory.h"
#include "common/base/rng.h"
#include "common/base/trig.h"

static const double LEAST_ATTACK = 0.003; // Seconds. Any quicker would click.
static const double VIBRATO_HZ = 5.2;
static const double NOISE_DAMPING = 0.5;

Samples samples_make(double seconds) {
  int count = (int)(seconds * SAMPLE_RATE) + 1;
  return (Samples){memory_alloc((size_t)count, sizeof(float)), count};
}

static double envelope(const Tone *tone, double share) {
  double peak = real_max(tone->swell, LEAST_ATTACK / tone->seconds);
  double level = share < peak ? share / peak : (1 - share) / (1 - peak);
  double pulse = tone->flutter_hz > 0 ? 1 - fmod(share * tone->seconds * tone->flutter_hz, 1) : 1;
  if (tone->is_held && share >= peak)
    return real_min(4 * level, 1) * (0.7 + 0.3 * level) * pulse * pulse;
  return level * level * (share < peak ? 1 : level) * pulse * pulse;
}

void synth_add(Samples *samples, Tone tone) {
  int first = (int)(tone.delay * SAMPLE_RATE);
  int count = (int)(tone.seconds * SAMPLE_RATE);
  double glide = pow(tone.to_hz / tone.from_hz, 1.0 / count);
  double step = 2 * TRIG_PI * tone.from_hz / SAMPLE_RATE;
  double phase = 0;
  double low = 0; // With `band`, the state of a state-variable filter.
  double band = 0;
  Rng rng = {(uint64_t)tone.from_hz + (uint64_t)first};
  for (int i = 0; i < count; i++) {
    double share = (double)i / count;
    double value = sin(phase);
    if (tone.wave == WAVE_PLUCK) { // Its overtones die first.
      value = sin(phase + 1.6 * pow(1 - share, 6) * value);
    } else if (tone.wave == WAVE_BELL) { // Its overtone is out of tune, as a struck bar's is.
      value += 0.45 * pow(1 - share, 8) * sin(3.93 * phase);
    } else if (tone.wave == WAVE_REED) { // Odd harmonics, and a vibrato that sets in late.
      double wobbled = phase + 0.005 * tone.from_hz / VIBRATO_HZ * share * 2 *
                                   sin(2 * TRIG_PI * VIBRATO_HZ * i / SAMPLE_RATE);
      value = sin(wobbled + 0.7 * sin(2 * wobbled));
    } else if (tone.wave == WAVE_SAW) {
      low += (fmod(phase, 2 * TRIG_PI) / TRIG_PI - 1 - low) * real_min(5 * step, 0.9);
      value = 1.4 * low;
    } else if (tone.wave == WAVE_NOISE) {
      double corner = real_min(step, 1.2);
      low += corner * band;
      band += corner * (rng_between(&rng, -1, 1) - low - NOISE_DAMPING * band);
      value = 0.6 * band / sqrt(corner);
    }
    samples->at[(first + i) % samples->count] +=
        (float)(value * tone.gain * envelope(&tone, share));
    phase += step;
    step *= glide;
  }
}
