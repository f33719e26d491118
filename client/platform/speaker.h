// The sound device.
#pragma once

#include <stdbool.h>

typedef struct Clip Clip;

bool speaker_open(int sample_rate);
void speaker_close(void);
// From mono samples. Free it, but only once the speaker is closed.
Clip *clip_create(const float *samples, int count);
// Volumes are from 0 to 1. When too many are playing, the oldest stops.
void speaker_play(Clip *clip, double left, double right);
void speaker_loop(Clip *clip);
void speaker_set_loop_volume(double volume);
