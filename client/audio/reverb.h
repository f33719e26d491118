// A room's echoes, from a feedback delay network: delay lines that each feed all the others.
#pragma once

enum { REVERB_LINES = 8, REVERB_LINE_SAMPLES = 4096 };

// A zeroed Reverb is a quiet room with no echo.
typedef struct Reverb {
  float lines[REVERB_LINES][REVERB_LINE_SAMPLES];
  float damped[REVERB_LINES];
  float feedback[REVERB_LINES];
  float wetness;
  unsigned at;
} Reverb;

void reverb_set_decay(Reverb *reverb, double seconds); // The time in which an echo falls by 60 dB.
void reverb_add(Reverb *reverb, float stereo[2]); // Takes one frame, and adds its echoes to it.
