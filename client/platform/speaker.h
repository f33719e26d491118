// The sound device.
#pragma once

typedef struct Speaker Speaker;

// Called on the device's own thread, for pairs of samples from -1 to 1.
typedef void SpeakerFill(void *context, float *stereo, int frames);

Speaker *speaker_open(int sample_rate, SpeakerFill *fill, void *context); // NULL if there is none.
void speaker_close(Speaker *speaker);                                     // It may be NULL.
