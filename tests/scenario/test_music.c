#include <stdlib.h>

#include "client/audio/ambience.h"
#include "client/view/attention.h"
#include "client/view/foley.h"
#include "tests/support/listening.h"
#include "tests/support/test.h"
#include "tests/support/test_sim.h"

TEST(each_piece_lasts_two_minutes_and_swells_with_danger) {
  for (Music music = 0; music < MUSIC_NONE; music++) {
    Score score = score_arrange(music);
    assert_at_least(score.length, 120.0 * SAMPLE_RATE);
    score_release(&score);
    double calm = listen_to_music(music, (Mood){0}, 6, NULL).rms_db;
    assert_between(calm, -27, -20);
    assert_between(listen_to_music(music, (Mood){1, 1}, 6, NULL).rms_db - calm, 1, 5);
  }
}

TEST(play_sits_at_about_minus_20_dbfs) {
  assert_near(listen_to_run("workbench", 20, NULL).rms_db, -20, 2.5);
}

TEST(nothing_clips_however_much_happens_at_once) {
  static float stereo[2 * SAMPLE_RATE];
  Samples slam = sound_render(SOUND_SLAM, 0);
  Mix *mix = mix_create();
  mix_set_controls(mix, (MixControls){.effects = 1, .reverb_seconds = 6});
  for (int i = 0; i < 200; i++)
    mix_play(mix, slam, (Loudness){1, 1});
  mix_render(mix, stereo, SAMPLE_RATE);
  double peak = 0;
  for (int i = 0; i < COUNT_OF(stereo); i++)
    peak = real_max(peak, fabsf(stereo[i]));
  assert_between(peak, 0.8, MIX_CEILING);
  mix_destroy(mix);
  free(slam.at);
}

// In dB, of the tenth of a second that starts this long after a click.
static double echo_level(double reverb_seconds, double after) {
  static float stereo[2 * 2 * SAMPLE_RATE];
  Samples click = sound_render(SOUND_LAND, 0);
  Mix *mix = mix_create();
  mix_set_controls(mix, (MixControls){.effects = 1, .reverb_seconds = reverb_seconds});
  mix_play(mix, click, (Loudness){1, 1});
  mix_render(mix, stereo, 2 * SAMPLE_RATE);
  double energy = 1e-30;
  for (int i = 0; i < SAMPLE_RATE / 5; i++)
    energy += pow(stereo[i + 2 * (int)(after * SAMPLE_RATE)], 2);
  mix_destroy(mix);
  free(click.at);
  return 10 * log10(energy);
}

TEST(an_echo_dies_away_in_the_time_that_the_level_gives) {
  assert_near(echo_level(2, 0.5) - echo_level(2, 1.5), 30, 5);
  assert_near(echo_level(4, 0.5) - echo_level(4, 1.5), 15, 5);
  assert_at_most(echo_level(0, 0.5), -100);
}

TEST(each_ambience_is_quiet_and_has_no_gap) {
  for (Ambience ambience = 0; ambience < AMBIENCE_NONE; ambience++) {
    Samples loop = ambience_render(ambience);
    for (int second = 0; second < loop.count / SAMPLE_RATE; second++) {
      double energy = 0;
      for (int i = 0; i < SAMPLE_RATE; i++)
        energy += pow(loop.at[second * SAMPLE_RATE + i], 2);
      assert_between(10 * log10(energy / SAMPLE_RATE), -66, -28);
    }
    free(loop.at);
  }
}

TEST(footsteps_follow_the_floor_and_eyes_follow_danger) {
  TestSim test = test_sim_begin(
      LEVEL(SPIDER_AT(-2, 0.4, 0) MOTH_AT(2, 0.4, 0),
            "{kind: box, at: [-5, -0.5, 0], size: [10, 1, 10], material: rust}, {kind: box, at: "
            "[5, -0.5, 0], size: [10, 1, 10], material: soil}, {kind: flame, at: [-6, 0, 0]}"));
  test_sim_run(&test, 5);
  const World *world = &test.sim->world;
  assert_int_equal(footstep_of(world, test.spider), SOUND_STEP_METAL);
  assert_int_equal(footstep_of(world, test.moth), SOUND_STEP_SOFT);

  Attention near = attention_of(world, &test.sim->team, 0, (Moment){5, 0});
  Attention far = attention_of(world, &test.sim->team, 1, (Moment){5, 0});
  assert_true(near.danger > 0.8 && near.gaze.x < -4);
  assert_true(far.danger < 0.1 && vec_equal(far.gaze, test.spider->position));
  test_sim_end(&test);
}
