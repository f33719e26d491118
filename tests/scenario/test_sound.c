#include <stdlib.h>

#include "client/audio/mixer.h"
#include "client/audio/synth.h"
#include "client/view/view.h"
#include "tests/support/test.h"
#include "tests/support/test_server.h"
#include "tests/support/test_sim.h"

static double peak(Samples samples) {
  double most = 0;
  for (int i = 0; i < samples.count; i++) {
    assert_true(isfinite(samples.at[i]));
    most = real_max(most, fabs((double)samples.at[i]));
  }
  free(samples.at);
  return most;
}

TEST(every_sound_is_heard_and_none_clips) {
  for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
    assert_between(peak(sound_render(sound, 0)), 0.03, 1);
    assert_between(peak(sound_render(sound, PITCH_HIGHEST)), 0.02, 1.2);
  }
}

TEST(a_sound_comes_from_its_side_and_fades_with_distance) {
  Transform ear = transform_at(VEC_ZERO); // Facing +z, so +x is on its left.
  Loudness near = cue_loudness(&(Cue){.at = {6, 0, 0}}, &ear);
  Loudness far = cue_loudness(&(Cue){.at = {-30, 0, 0}}, &ear);
  assert_true(near.left > 2 * near.right && far.right > 2 * far.left && near.left > 4 * far.right);
  assert_true(cue_loudness(&(Cue){.at = {0, 0, 100}}, &ear).left == 0);
}

TEST(the_rope_creaks_higher_at_each_stage) {
  TestSim test = test_sim_begin(LEVEL(SPIDER_AT(0, 0.4, 0) MOTH_AT(1, 0.4, 0), FLOOR));
  Foley foley = {0};
  Cues cues = {0};
  int pitches[ROPE_STAGES + 1] = {0, -1, -1, -1};
  test_sim_hold(&test, 1, 0, 0, BUTTON_BRACE);
  test_sim_hold(&test, 0, -1, 0, 0);
  while (!test_sim_run_until(&test, EVENT_LAUNCH, 1)) {
    cues.count = 0;
    foley_update(&foley, &test.sim->team, &test.sim->level->tuning,
                 (double)test.sim->tick * TICK_SECONDS, &cues);
    for (int i = 0; i < cues.count; i++)
      if (cues.at[i].sound == SOUND_CREAK)
        pitches[test.rope->state.stage] = cues.at[i].pitch;
  }
  assert_true(pitches[1] >= 0 && pitches[2] > pitches[1] && pitches[3] > pitches[2]);
  test_sim_end(&test);
}

// One frame of the first guest's view. Returns how many of this sound it makes.
static int listen(TestServer *server, View *view, Sound sound) {
  TestClient *client = &server->clients[0];
  const Input live[SEATS_MAX] = {client->input};
  do
    test_server_step(server);
  while (!client->updated);
  session_render_predicted(client->session, &view->render_state, live);
  view->cues.count = 0;
  view_update(view, &client->session->replica, (Viewpoint){0}, TICK_SECONDS);
  int count = 0;
  for (int i = 0; i < view->cues.count; i++)
    count += view->cues.at[i].sound == sound;
  return count;
}

TEST(an_own_action_sounds_in_the_next_frame_and_never_twice_however_bad_the_link) {
  static const struct {
    Button button;
    Sound sound;
  } actions[] = {{BUTTON_JUMP, SOUND_JUMP}, {BUTTON_ABILITY, SOUND_SHOT}};

  TestServer *server =
      test_server_begin_with_text(LEVEL(SPIDER_AT(0, 0.4, 0) MOTH_AT(2, 0.4, 0), FLOOR));
  test_server_join_two(server, (Impairment){.rtt_ms = 200, .jitter_ms = 60, .loss_percent = 30},
                       false);
  test_server_run(server, 5);
  View *view = view_create();
  listen(server, view, SOUND_JUMP);
  for (int press = 0; press < 200; press++) {
    Sound sound = actions[press % 2].sound;
    server->clients[0].input = input_make(VEC_ZERO, VEC_UP, actions[press % 2].button);
    assert_int_equal(listen(server, view, sound), 1);
    for (int frame = 0; frame < 90; frame++) {
      if (frame == 8)
        server->clients[0].input = (Input){0};
      assert_int_equal(listen(server, view, sound), 0);
    }
  }
  view_destroy(view);
  test_server_end(server);
}

TEST(a_blade_is_heard_once_a_pass_just_before_the_bottom) {
  TestServer *server = test_server_begin_with_text(LEVEL(
      SPIDER_AT(0, 0.4, 0) MOTH_AT(2, 0.4, 0), FLOOR "{kind: blade, at: [0, 7, 5], period: 2}"));
  test_server_join_two(server, BAD_LINK, false);
  test_server_run(server, 2);
  View *view = view_create();
  int heard = 0;
  for (int frame = 0; frame < 600; frame++)
    if (listen(server, view, SOUND_BLADE)) {
      heard++;
      assert_between(view->render_state.moment.tick % 60, 14, 17); // The bottom is at 30.
    }
  assert_between(heard, 9, 11);
  view_destroy(view);
  test_server_end(server);
}
