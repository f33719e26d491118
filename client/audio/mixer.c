#include "client/audio/mixer.h"

#include <stdlib.h>

#include "client/platform/speaker.h"
#include "common/base/memory.h"
#include "common/os/thread.h"
#include "common/os/worker.h"

static const double FULL_WITHIN = 5; // Units.
static const double SILENT_BEYOND = 55;

struct Mixer {
  Speaker *speaker;
  Mutex *lock; // Of the mix, which the device's thread reads.
  Mix *mix;
  Worker *composer;        // A soundscape takes a moment to make, which no frame waits for.
  int32_t music, ambience; // Of the last one that was asked for.
  double reverb_seconds;
  Samples clips[SOUND_COUNT][PITCH_HIGHEST - PITCH_LOWEST + 1]; // Each is made when first heard.
};

typedef struct ComposeJob {
  Job job;
  Mixer *mixer;
  Music music;
  Ambience ambience;
  Soundscape made;
} ComposeJob;

static void compose(Job *job) {
  ComposeJob *self = (ComposeJob *)job;
  self->made = soundscape_make(self->music, self->ambience);
}

static void start_soundscape(Job *job) {
  ComposeJob *self = (ComposeJob *)job;
  mutex_lock(self->mixer->lock);
  Soundscape last = mix_swap_soundscape(self->mixer->mix, self->made);
  mutex_unlock(self->mixer->lock);
  soundscape_release(&last);
}

void mixer_render(void *mixer, float *stereo, int frames) {
  Mixer *self = mixer;
  mutex_lock(self->lock);
  mix_render(self->mix, stereo, frames);
  mutex_unlock(self->lock);
}

Mixer *mixer_create_silent(void) {
  Mixer *mixer = memory_alloc(1, sizeof *mixer);
  mixer->lock = mutex_create();
  mixer->mix = mix_create();
  mixer->composer = worker_create();
  mixer->music = MUSIC_NONE;
  mixer->ambience = AMBIENCE_NONE;
  return mixer;
}

Mixer *mixer_create(void) {
  Mixer *mixer = mixer_create_silent();
  mixer->speaker = speaker_open(SAMPLE_RATE, mixer_render, mixer);
  if (mixer->speaker)
    return mixer;
  mixer_destroy(mixer);
  return NULL;
}

void mixer_destroy(Mixer *mixer) {
  if (!mixer)
    return;
  worker_destroy(mixer->composer);
  speaker_close(mixer->speaker);
  mix_destroy(mixer->mix);
  mutex_destroy(mixer->lock);
  for (int sound = 0; sound < SOUND_COUNT; sound++)
    for (int pitch = 0; pitch <= PITCH_HIGHEST - PITCH_LOWEST; pitch++)
      free(mixer->clips[sound][pitch].at);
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

// Asks for the soundscape of `place`, if that is new. Returns whether one is being made.
static bool change_soundscape(Mixer *mixer, const Environment *place) {
  bool is_composing = worker_collect(mixer->composer) > 0;
  if (!place || is_composing)
    return is_composing;
  mixer->reverb_seconds = place->reverb;
  if (place->music == mixer->music && place->ambience == mixer->ambience)
    return false;

  mixer->music = place->music;
  mixer->ambience = place->ambience;
  ComposeJob *job = memory_alloc(1, sizeof *job);
  *job = (ComposeJob){.job = {.run = compose, .finish = start_soundscape},
                      .mixer = mixer,
                      .music = (Music)place->music,
                      .ambience = (Ambience)place->ambience};
  worker_add(mixer->composer, &job->job);
  if (!mixer->speaker) // Its time is not real, so it can wait.
    worker_drain(mixer->composer);
  return true;
}

static void play_cue(Mixer *mixer, const Cue *cue, const Listener *listener) {
  Loudness loudness = cue_loudness(cue, &listener->ear);
  if (listener->effects * (loudness.left + loudness.right) < 0.02)
    return;
  int pitch = (int)real_clamp(cue->pitch, PITCH_LOWEST, PITCH_HIGHEST);
  Samples *clip = &mixer->clips[cue->sound][pitch - PITCH_LOWEST];
  if (!clip->at)
    *clip = sound_render(cue->sound, pitch);
  mutex_lock(mixer->lock);
  mix_play(mixer->mix, *clip, loudness);
  mutex_unlock(mixer->lock);
}

void mixer_play(Mixer *mixer, const Cues *cues, const Listener *listener) {
  if (!mixer)
    return;
  bool is_leaving = change_soundscape(mixer, listener->environment);
  mutex_lock(mixer->lock);
  mix_set_controls(mixer->mix, (MixControls){listener->effects, listener->music, listener->mood,
                                             mixer->reverb_seconds, is_leaving});
  mutex_unlock(mixer->lock);
  for (const Cue *cue = cues->at; cue < cues->at + cues->count; cue++)
    play_cue(mixer, cue, listener);
}
