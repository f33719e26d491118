#include "client/platform/speaker.h"

#include <SDL.h>
#include <stdlib.h>

#include "common/base/memory.h"

enum { BUFFER_FRAMES = 512 };

struct Speaker {
  SDL_AudioDeviceID device;
  SpeakerFill *fill;
  void *context;
};

static void fill_buffer(void *context, Uint8 *buffer, int bytes) {
  Speaker *speaker = context;
  speaker->fill(speaker->context, (float *)buffer, bytes / (int)(2 * sizeof(float)));
}

Speaker *speaker_open(int sample_rate, SpeakerFill *fill, void *context) {
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
    return NULL;
  Speaker *speaker = memory_alloc(1, sizeof *speaker);
  *speaker = (Speaker){.fill = fill, .context = context};
  SDL_AudioSpec spec = {.freq = sample_rate,
                        .format = AUDIO_F32SYS,
                        .channels = 2,
                        .samples = BUFFER_FRAMES,
                        .callback = fill_buffer,
                        .userdata = speaker};
  speaker->device = SDL_OpenAudioDevice(NULL, 0, &spec, NULL, 0);
  if (!speaker->device) {
    speaker_close(speaker);
    return NULL;
  }
  SDL_PauseAudioDevice(speaker->device, 0);
  return speaker;
}

void speaker_close(Speaker *speaker) {
  if (!speaker)
    return;
  SDL_CloseAudioDevice(speaker->device);
  SDL_QuitSubSystem(SDL_INIT_AUDIO);
  free(speaker);
}
