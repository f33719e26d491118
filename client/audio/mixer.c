#include "client/audio/mixer.h"

#include <stdlib.h>

#include "client/audio/synth.h"
#include "client/platform/speaker.h"
#include "common/base/memory.h"
#include "common/os/worker.h"

static const double FULL_WITHIN = 5; // Units.
static const double SILENT_BEYOND = 55;

struct Mixer {
  Worker *composer; // The music takes a moment, which the title screen does not wait for.
  Clip *music;
  Clip *clips[SOUND_COUNT][PITCH_HIGHEST - PITCH_LOWEST + 1]; // Each is made when first heard.
};

typedef struct MusicJob {
  Job job;
  Mixer *mixer;
  Samples samples;
} MusicJob;

static Clip *make_clip(Samples samples) {
  Clip *clip = clip_create(samples.at, samples.count);
  free(samples.at);
  return clip;
}

static void compose(Job *job) {
  ((MusicJob *)job)->samples = music_render();
}

static void start_music(Job *job) {
  MusicJob *composing = (MusicJob *)job;
  composing->mixer->music = make_clip(composing->samples);
  speaker_loop(composing->mixer->music);
}

Mixer *mixer_create(void) {
  if (!speaker_open(SAMPLE_RATE))
    return NULL;
  Mixer *mixer = memory_alloc(1, sizeof *mixer);
  MusicJob *composing = memory_alloc(1, sizeof *composing);
  *composing = (MusicJob){.job = {.run = compose, .finish = start_music}, .mixer = mixer};
  mixer->composer = worker_create();
  worker_add(mixer->composer, &composing->job);
  return mixer;
}

void mixer_destroy(Mixer *mixer) {
  if (!mixer)
    return;
  worker_destroy(mixer->composer);
  speaker_close();
  free(mixer->music);
  for (int sound = 0; sound < SOUND_COUNT; sound++)
    for (int pitch = 0; pitch <= PITCH_HIGHEST - PITCH_LOWEST; pitch++)
      free(mixer->clips[sound][pitch]);
  free(mixer);
}

Loudness cue_loudness(const Cue *cue, const Transform *ear) {
  if (cue->flat)
    return (Loudness){1, 1};
  Vec3 local = transform_local_point(ear, cue->at);
  double distance = real_max(vec_length(local), FULL_WITHIN);
  double loudness = FULL_WITHIN / distance * real_max(SILENT_BEYOND - distance, 0) /
                    (SILENT_BEYOND - FULL_WITHIN);
  double leftward = 0.8 * local.x / distance;
  return (Loudness){loudness * real_min(1 + leftward, 1), loudness * real_min(1 - leftward, 1)};
}

void mixer_play(Mixer *mixer, const Cues *cues, const Transform *ear, double effects,
                double music) {
  if (!mixer)
    return;
  speaker_set_loop_volume(music);
  worker_collect(mixer->composer);
  for (const Cue *cue = cues->at; cue < cues->at + cues->count; cue++) {
    Loudness loudness = cue_loudness(cue, ear);
    if (effects * (loudness.left + loudness.right) < 0.02)
      continue;
    int pitch = (int)real_clamp(cue->pitch, PITCH_LOWEST, PITCH_HIGHEST);
    Clip **clip = &mixer->clips[cue->sound][pitch - PITCH_LOWEST];
    if (!*clip)
      *clip = make_clip(sound_render(cue->sound, pitch));
    speaker_play(*clip, effects * loudness.left, effects * loudness.right);
  }
}
