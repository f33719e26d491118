#include "client/audio/mix.h"

#include <stdlib.h>
#include <string.h>

#include "client/audio/ambience.h"
#include "client/audio/reverb.h"
#include "common/base/memory.h"

enum { VOICES_MAX = 48 };

// These put ordinary play, at the default volumes, at about -20 dBFS.
static const float EFFECTS_GAIN = 1.25F;
static const float MUSIC_GAIN = 1.4F;

// Each is a share of the way that a gain goes in one sample.
static const float FADE_RATE = 1.0F / (0.15F * SAMPLE_RATE);
static const float LAYER_IN_RATE = 1.0F / (0.5F * SAMPLE_RATE);
static const float LAYER_OUT_RATE = 1.0F / (2.5F * SAMPLE_RATE);
static const float LIMITER_RELEASE_RATE = 1.0F / (0.2F * SAMPLE_RATE);

typedef struct Voice {
  const float *next, *end;
  float left, right;
  Layer layer;
} Voice;

typedef struct Voices {
  Voice at[VOICES_MAX];
  int count;
} Voices;

struct Mix {
  MixControls controls;
  Soundscape soundscape;
  Voices effects, notes;
  int score_time, next_note, ambience_time;
  float presence; // Of the soundscape, from 0 to 1.
  float layers[LAYER_COUNT];
  Reverb reverb;
  float limiter;
};

Soundscape soundscape_make(Music music, Ambience ambience) {
  return (Soundscape){score_arrange(music), ambience_render(ambience)};
}

void soundscape_release(Soundscape *soundscape) {
  score_release(&soundscape->score);
  free(soundscape->ambience.at);
  *soundscape = (Soundscape){0};
}

Mix *mix_create(void) {
  Mix *mix = memory_alloc(1, sizeof *mix);
  mix->limiter = mix->layers[LAYER_CALM] = 1;
  return mix;
}

void mix_destroy(Mix *mix) {
  soundscape_release(&mix->soundscape);
  free(mix);
}

void mix_set_controls(Mix *mix, MixControls controls) {
  if (controls.reverb_seconds != mix->controls.reverb_seconds)
    reverb_set_decay(&mix->reverb, controls.reverb_seconds);
  mix->controls = controls;
}

Soundscape mix_swap_soundscape(Mix *mix, Soundscape next) {
  Soundscape last = mix->soundscape;
  mix->soundscape = next;
  mix->notes.count = mix->score_time = mix->next_note = mix->ambience_time = 0;
  return last;
}

static void start_voice(Voices *voices, Samples samples, float left, float right, Layer layer) {
  if (voices->count == VOICES_MAX) // Voice stealing: the oldest stops.
    memmove(voices->at, voices->at + 1, (size_t)--voices->count * sizeof *voices->at);
  voices->at[voices->count++] = (Voice){samples.at, samples.at + samples.count, left, right, layer};
}

void mix_play(Mix *mix, Samples samples, Loudness loudness) {
  start_voice(&mix->effects, samples, (float)loudness.left, (float)loudness.right, LAYER_CALM);
}

// Adds one frame of each, and drops those that have ended.
static void add_voices(Voices *voices, const float *layers, float gain, float stereo[2]) {
  int kept = 0;
  for (int i = 0; i < voices->count; i++) {
    Voice *voice = &voices->at[i];
    float value = *voice->next++ * layers[voice->layer] * gain;
    stereo[0] += value * voice->left;
    stereo[1] += value * voice->right;
    if (voice->next < voice->end && kept++ != i)
      voices->at[kept - 1] = *voice;
  }
  voices->count = kept;
}

static void advance_score(Mix *mix) {
  const Score *score = &mix->soundscape.score;
  for (;
       mix->next_note < score->note_count && score->notes[mix->next_note].start <= mix->score_time;
       mix->next_note++) {
    const ScoreNote *note = &score->notes[mix->next_note];
    start_voice(&mix->notes, score->clips[note->clip].samples, note->left, note->right,
                note->layer);
  }
  if (++mix->score_time >= score->length)
    mix->score_time = mix->next_note = 0;
}

// Eases a layer's gain. The tiny offset keeps it out of the slow denormal numbers.
static void follow(float *gain, double wanted) {
  *gain += ((float)wanted - *gain) * (wanted > *gain ? LAYER_IN_RATE : LAYER_OUT_RATE) + 1e-12F;
}

// The two ears hear parts of the loop that are far apart, which makes it wide.
static void add_ambience(Mix *mix, float gain, float stereo[2]) {
  Samples loop = mix->soundscape.ambience;
  if (loop.count == 0)
    return;
  mix->ambience_time = (mix->ambience_time + 1) % loop.count;
  stereo[0] += gain * loop.at[mix->ambience_time];
  stereo[1] += gain * loop.at[(mix->ambience_time + loop.count / 2) % loop.count];
}

// A peak limiter, with an instant attack and a slow release.
static void limit(Mix *mix, float stereo[2]) {
  float peak = fmaxf(fabsf(stereo[0]), fabsf(stereo[1]));
  mix->limiter += (1 - mix->limiter) * LIMITER_RELEASE_RATE;
  if (peak * mix->limiter > MIX_CEILING)
    mix->limiter = 0.9999F * MIX_CEILING / peak;
  stereo[0] *= mix->limiter;
  stereo[1] *= mix->limiter;
}

void mix_render(Mix *mix, float *stereo, int frames) {
  const MixControls *controls = &mix->controls;
  float effects = EFFECTS_GAIN * (float)controls->effects;
  float music = MUSIC_GAIN * (float)controls->music;
  for (float *frame = stereo; frame < stereo + 2 * (size_t)frames; frame += 2) {
    mix->presence += ((controls->is_leaving ? 1e-6F : 1) - mix->presence) * FADE_RATE;
    follow(&mix->layers[LAYER_MOVING], real_max(controls->mood.motion, controls->mood.danger));
    follow(&mix->layers[LAYER_DANGER], controls->mood.danger);
    advance_score(mix);

    frame[0] = frame[1] = 0;
    add_voices(&mix->effects, mix->layers, effects, frame);
    add_voices(&mix->notes, mix->layers, music * mix->presence, frame);
    add_ambience(mix, effects * mix->presence, frame);
    reverb_add(&mix->reverb, frame);
    limit(mix, frame);
  }
}
