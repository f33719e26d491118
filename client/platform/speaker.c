#include "client/platform/speaker.h"

#include <SDL_mixer.h>

#include "common/base/memory.h"
#include "common/base/vec.h"

enum { LOOP_CHANNEL, CHANNELS = 24, EFFECTS_GROUP = 1, BUFFER_SAMPLES = 512 };

struct Clip {
  Mix_Chunk chunk;
  Sint16 samples[];
};

bool speaker_open(int sample_rate) {
  if (Mix_OpenAudioDevice(sample_rate, AUDIO_S16SYS, 2, BUFFER_SAMPLES, NULL, 0) != 0)
    return false;
  Mix_AllocateChannels(CHANNELS);
  Mix_GroupChannels(LOOP_CHANNEL + 1, CHANNELS - 1, EFFECTS_GROUP);
  return true;
}

void speaker_close(void) {
  Mix_CloseAudio();
}

Clip *clip_create(const float *samples, int count) {
  size_t bytes = 2 * (size_t)count * sizeof(Sint16);
  Clip *clip = memory_alloc(1, sizeof *clip + bytes);
  for (int i = 0; i < 2 * count; i++)
    clip->samples[i] = (Sint16)(real_clamp(samples[i / 2], -1, 1) * SDL_MAX_SINT16);
  clip->chunk =
      (Mix_Chunk){.abuf = (Uint8 *)clip->samples, .alen = (Uint32)bytes, .volume = MIX_MAX_VOLUME};
  return clip;
}

void speaker_play(Clip *clip, double left, double right) {
  int channel = Mix_GroupAvailable(EFFECTS_GROUP);
  if (channel < 0)
    channel = Mix_GroupOldest(EFFECTS_GROUP);
  if (channel < 0)
    return;
  Mix_HaltChannel(channel); // This forgets the channel's panning, so it comes first.
  Mix_SetPanning(channel, (Uint8)(left * 255), (Uint8)(right * 255));
  Mix_PlayChannel(channel, &clip->chunk, 0);
}

void speaker_loop(Clip *clip) {
  Mix_PlayChannel(LOOP_CHANNEL, &clip->chunk, -1);
}

void speaker_set_loop_volume(double volume) {
  Mix_Volume(LOOP_CHANNEL, (int)(volume * MIX_MAX_VOLUME));
}
