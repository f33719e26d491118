#include "client/audio/reverb.h"

#include "client/audio/synth.h"

// In samples. They are primes, so that no two lines' echoes pile up.
static const unsigned DELAYS[REVERB_LINES] = {1031, 1327, 1663, 1993, 2381, 2797, 3253, 3833};

static const float BRIGHTNESS = 0.55F; // High notes die sooner than low ones.
static const float TINY = 1e-12F;      // Keeps a dying echo out of the slow denormal numbers.

void reverb_set_decay(Reverb *reverb, double seconds) {
  for (int i = 0; i < REVERB_LINES; i++)
    reverb->feedback[i] = seconds > 0 ? (float)pow(0.001, DELAYS[i] / (seconds * SAMPLE_RATE)) : 0;
  reverb->wetness = (float)(0.13 * real_min(seconds, 1));
}

void reverb_add(Reverb *reverb, float stereo[2]) {
  const float dry[2] = {stereo[0], stereo[1]};
  float sum = 0;
  for (int i = 0; i < REVERB_LINES; i++) {
    float echo = reverb->lines[i][(reverb->at - DELAYS[i]) % REVERB_LINE_SAMPLES];
    reverb->damped[i] += BRIGHTNESS * (echo * reverb->feedback[i] - reverb->damped[i]);
    sum += reverb->damped[i];
    stereo[i % 2] += reverb->wetness * reverb->damped[i] * (i & 2 ? -1.0F : 1.0F);
  }

  // A Householder reflection mixes the lines, and neither adds nor loses energy.
  for (int i = 0; i < REVERB_LINES; i++)
    reverb->lines[i][reverb->at % REVERB_LINE_SAMPLES] =
        dry[i / 4] + TINY + reverb->damped[i] - sum * (2.0F / REVERB_LINES);
  reverb->at++;
}
