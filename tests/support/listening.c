#include "tests/support/listening.h"

#include "client/app/app_flow.h"
#include "client/audio/mixer.h"
#include "tests/support/test_app.h"

enum { FRAMES = SAMPLE_RATE / TICKS_PER_SECOND };

typedef struct Meter {
  double squares, peak;
  int ticks;
} Meter;

static void measure(Meter *meter, const float *stereo, FILE *raw) {
  for (int i = 0; i < 2 * FRAMES; i++) {
    meter->squares += stereo[i] * stereo[i];
    meter->peak = real_max(meter->peak, fabsf(stereo[i]));
  }
  meter->ticks++;
  if (raw)
    fwrite(stereo, 2 * sizeof *stereo, FRAMES, raw);
}

static SoundLevels read_meter(Meter meter) {
  return (SoundLevels){meter.ticks * TICK_SECONDS,
                       10 * log10(meter.squares / (2.0 * FRAMES * meter.ticks)),
                       20 * log10(meter.peak)};
}

SoundLevels listen_to_music(Music music, Mood mood, double seconds, FILE *raw) {
  Settings usual = settings_default();
  Mix *mix = mix_create();
  mix_swap_soundscape(mix, (Soundscape){.score = score_arrange(music)});
  mix_set_controls(mix, (MixControls){.music = usual.volume * usual.music / 1e4,
                                      .mood = mood,
                                      .reverb_seconds = 0.7});
  Meter meter = {0};
  while (meter.ticks < ticks_from_seconds(seconds)) {
    float stereo[2 * FRAMES];
    mix_render(mix, stereo, FRAMES);
    measure(&meter, stereo, raw);
  }
  mix_destroy(mix);
  return read_meter(meter);
}

SoundLevels listen_to_run(const char *level, double most_seconds, FILE *raw) {
  Error error;
  TestApp *test_app = test_app_begin(64, 64, QUALITY_LOW, true);
  App *app = test_app->app;
  app->mixer = mixer_create_silent();
  app_play_here(app, level, false, &error);
  Meter meter = {0};
  while (meter.ticks < ticks_from_seconds(most_seconds) &&
         !app->ui.game->replica->progress.finish_tick) {
    float stereo[2 * FRAMES];
    test_app_run(test_app, TICK_SECONDS);
    mixer_render(app->mixer, stereo, FRAMES);
    measure(&meter, stereo, raw);
  }
  test_app_end(test_app);
  return read_meter(meter);
}
