// How the game feels on a bad network, and how it comes back from a worse one.
#include <stdio.h>

#include "client/session/render_state.h"
#include "tests/support/party.h"
#include "tests/support/rig.h"
#include "tests/support/test.h"

#define FLAT LEVEL(SPIDER_AT(-1, 0.5, 0) MOTH_AT(2, 0.5, 0), FLOOR)

static RenderState render_state;

static void wait_for_frame(Party *party, const Guest *guest) {
  do
    party_step(party);
  while (!guest->updated);
}

static Vec3 drawn(const Guest *guest, int seat) {
  render_state_predict(&render_state, guest->session, NULL);
  return render_state.team.characters[seat].position;
}

// Runs to and fro along z and jumps, never far enough to tighten the rope.
static Input fidget(int64_t tick) {
  return input_make((Vec3){0, 0, tick / 23 % 2 ? 1 : -1}, VEC_ZERO,
                    tick % 69 < 9 ? BUTTON_JUMP : 0);
}

static Input shuffle(int64_t tick) {
  return input_make((Vec3){0, 0, tick / 17 % 2 ? 1 : -1}, VEC_ZERO, 0);
}

TEST(bots_finish_the_workbench_on_20_of_20_seeds_with_small_corrections) {
  double worst_p95 = 0;
  double worst_p99 = 0;
  double worst_smoothing = 0;
  for (uint64_t seed = 1; seed <= 20; seed++) {
    Party *party = party_begin("workbench", seed);
    party_invite_two(party, BAD_LINK, true);
    for (int frame = 0; frame < 60 * 180 && !party_sim(party)->progress.finish_tick; frame++) {
      // Smoothing is how far the picture moves in a frame besides the prediction's own movement.
      const Session *session = party->guests[0].session;
      Vec3 hidden = session->smoothing[1];
      int64_t server_tick = session->server_tick;
      wait_for_frame(party, &party->guests[0]);
      if (session->server_tick == server_tick)
        worst_smoothing = real_max(worst_smoothing, vec_distance(hidden, session->smoothing[1]));
    }
    assert_at_least(party_sim(party)->progress.launches, 1);
    assert_at_least(party_sim(party)->progress.finish_tick, 1);
    for (int i = 0; i < 2; i++) {
      worst_p95 = real_max(worst_p95, histogram_percentile(&party->guests[i].corrections, 95));
      worst_p99 = real_max(worst_p99, histogram_percentile(&party->guests[i].corrections, 99));
    }
    party_end(party);
  }
  printf("worst own correction: p95 %.4f, p99 %.4f; worst smoothing in a frame %.4f\n", worst_p95,
         worst_p99, worst_smoothing);
  assert_at_most(worst_p95, 0.15);
  assert_at_most(worst_p99, 0.5);
  assert_between(worst_smoothing, 0.001, 0.15);
}

TEST(the_workbench_can_be_won_at_300_ms_with_15_percent_loss) {
  for (uint64_t seed = 1; seed <= 3; seed++) {
    Party *party = party_begin("workbench", seed);
    party_invite_two(party, AWFUL_LINK, true);
    assert_true(party_run_to_finish(party, 300));
    party_end(party);
  }
}

TEST(own_input_shows_in_the_next_frame_at_any_rate) {
  const int rates[] = {20, 60, 240};
  for (int i = 0; i < COUNT_OF(rates); i++) {
    Party *party = party_begin_with_text(FLAT);
    party_invite_two(party, BAD_LINK, false);
    Guest *guest = &party->guests[0];
    guest->frame_us = MICROSECONDS / rates[i];
    party_run(party, 3);
    wait_for_frame(party, guest);
    double before = drawn(guest, 0).z;
    guest->input.move_z = INPUT_MOVE_SCALE;
    wait_for_frame(party, guest);
    render_state_predict(&render_state, guest->session, (Input[SEATS_MAX]){guest->input});
    assert_true(render_state.team.characters[0].position.z > before);
    assert_true(party_sim(party)->team.characters[0].position.z == before);
    party_end(party);
  }
}

TEST(with_a_slack_rope_and_no_loss_own_corrections_are_zero) {
  Party *party = party_begin_with_text(FLAT);
  party_invite_two(party, (Impairment){.rtt_ms = 150, .jitter_ms = 20}, false);
  party_run(party, 2);
  party->guests[0].script = fidget;
  party->guests[1].script = shuffle;
  party->guests[0].corrections = (Histogram){0};
  for (int i = 0; i < 300; i++) {
    party_run(party, 0.1);
    assert_false(rope_is_taut(&party_sim(party)->team.ropes[0]));
  }
  assert_at_least(party->guests[0].corrections.count, 600);
  assert_true(party->guests[0].corrections.max == 0);
  party_end(party);
}

// The partner turns every 17 ticks, so every guess about it is soon wrong.
TEST(a_partner_who_keeps_turning_never_jumps_on_screen) {
  Party *party = party_begin_with_text(FLAT);
  party_invite_two(party, BAD_LINK, false);
  party->guests[1].script = shuffle;
  party_run(party, 3);
  const Guest *guest = &party->guests[0];
  wait_for_frame(party, guest);
  for (int frame = 0; frame < 3600; frame++) {
    Vec3 before = drawn(guest, 1);
    wait_for_frame(party, guest);
    assert_at_most(vec_distance(before, drawn(guest, 1)),
                   6 * 1.09 / 60 + 0.15); // A run, on a clock that is catching up.
  }
  party_end(party);
}

TEST(motion_is_the_same_at_20_60_and_240_frames_a_second) {
  enum { FIRST = 368, TICKS = 400 };

  Rig rig = rig_begin(FLAT);
  Vec3 server_team[TICKS + 1];
  for (int tick = 1; tick <= FIRST + TICKS; tick++) {
    rig.inputs[0] = tick >= FIRST ? fidget(tick) : (Input){0};
    rig_run(&rig, 1);
    if (tick >= FIRST)
      server_team[tick - FIRST] = rig.spider->position;
  }
  rig_end(&rig);

  const int rates[] = {20, 60, 240};
  for (int i = 0; i < COUNT_OF(rates); i++) {
    Party *party = party_begin_with_text(FLAT);
    party_invite_two(party, (Impairment){.rtt_ms = 150}, false);
    Guest *guest = &party->guests[0];
    guest->frame_us = MICROSECONDS / rates[i];
    guest->script = fidget;
    guest->script_from = FIRST;
    double last_time = 0;
    while (guest->session->tick < FIRST + TICKS - 5) {
      wait_for_frame(party, guest);
      if (guest->session->tick < FIRST)
        continue;
      render_state_predict(&render_state, guest->session,
                           (Input[SEATS_MAX]){fidget(guest->session->tick + 1)});
      const Vec3 *around = &server_team[render_state.moment.tick - FIRST];
      assert_at_most(vec_distance(render_state.team.characters[0].position,
                                  vec_mix(around[0], around[1], render_state.moment.fraction)),
                     1e-9);
      double time = moment_seconds_since(render_state.moment, 0);
      if (last_time > 0)
        assert_between((time - last_time) * rates[i], 0.9, 1.1);
      last_time = time;
    }
    party_end(party);
  }
}

TEST(riders_do_not_jitter_on_the_board_predicted_or_not) {
  Party *party =
      party_begin_with_text(LEVEL(SPIDER_AT(8, 1.4, 0) MOTH_AT(6, 1.4, 0),
                                  "{kind: wipeout, id: w, at: [0, 1, 0], size: [30, 0.5, 30]}"));
  party_invite_two(party, BAD_LINK, false);
  party_run(party, 3);
  const Guest *guest = &party->guests[0];
  const Session *session = guest->session;
  const Entity *wipeout = level_find(session->level, "w");
  Vec3 first[2];
  for (int frame = 0; frame < 1800; frame++) {
    wait_for_frame(party, guest);
    if (frame % 2)
      render_state_interpolate(&render_state, session);
    else
      render_state_predict(&render_state, session, NULL);
    Shapes shapes = {0};
    world_outline(wipeout, world_state(&session->world, wipeout), render_state.moment, &shapes);
    for (int seat = 0; seat < 2; seat++) {
      Vec3 on_board = transform_local_point(&shapes.at[0].transform,
                                            render_state.team.characters[seat].position);
      if (frame == 0)
        first[seat] = on_board;
      assert_at_most(vec_distance(first[seat], on_board), 0.01);
    }
  }
  party_end(party);
}

static double mean_buffer(Party *party, double seconds) {
  double sum = 0;
  for (int i = 0; i < 100; i++) {
    party_run(party, seconds / 100);
    sum += (double)party->guests[0].session->stats.buffered_ticks;
  }
  return sum / 100;
}

TEST(the_input_buffer_grows_with_jitter_and_shrinks_again) {
  Party *party = party_begin_with_text(FLAT);
  party_invite_two(party, (Impairment){.rtt_ms = 200}, false);
  party_run(party, 8);
  double calm = mean_buffer(party, 4);
  assert_between(calm, 0.5, 3);
  party->guests[0].impairment.jitter_ms = 90;
  party_run(party, 4);
  assert_at_least(mean_buffer(party, 4), calm + 1.5);
  party->guests[0].impairment = (Impairment){.rtt_ms = 40};
  party_run(party, 14);
  assert_near(mean_buffer(party, 4), calm, 1);
  party_end(party);
}

// Its inputs arrive in time again, and it predicts without error.
static void assert_in_control(Party *party, Guest *guest) {
  assert_int_equal(guest->session->status, SESSION_PLAYING);
  guest->corrections = (Histogram){0};
  guest->script = fidget;
  party_run(party, 3);
  guest->script = NULL;
  assert_at_least(guest->corrections.count, 80);
  assert_true(guest->corrections.max == 0);
  assert_between(guest->session->stats.buffered_ticks, 0, 16);
  party_run(party, 1);
}

TEST(a_client_or_a_server_that_stalls_for_ten_seconds_resumes) {
  Party *party = party_begin_with_text(FLAT);
  party_invite_two(party, (Impairment){.rtt_ms = 150}, false);
  Guest *guest = &party->guests[0];
  guest->input.move_x = -INPUT_MOVE_SCALE;
  party_run(party, 0.3);
  guest->stalled = true;
  party_run(party, 10);
  assert_int_equal(party->guests[1].session->seats[0].status, SEAT_SILENT);
  assert_at_least(party_sim(party)->team.characters[0].position.x, -6); // It did not run on.
  guest->stalled = false;
  guest->input = (Input){0};
  party_run(party, 1.5);
  assert_int_equal(party->guests[1].session->seats[0].status, SEAT_PRESENT);
  rig_place(&(Rig){.level = (Level *)party_sim(party)->level, .sim = party_sim(party)},
            (Vec3){-1, 0.4, 0}, (Vec3){2, 0.4, 0});
  party_run(party, 0.5);
  assert_in_control(party, guest);

  const double pauses[] = {1.5, 10};
  for (int i = 0; i < COUNT_OF(pauses); i++) {
    party->host_paused = true;
    party_run(party, pauses[i]);
    party->host_paused = false;
    party_run(party, 5);
    assert_in_control(party, guest);
  }
  party_end(party);
}

TEST(a_dropped_player_comes_back_to_the_same_seat_while_the_partner_is_told) {
  const double outages[] = {6, 30, 290};
  Party *party = party_begin_with_text(FLAT);
  party_invite_two(party, (Impairment){.rtt_ms = 150}, false);
  Guest *guest = &party->guests[1];
  const SeatInfo *news = &party->guests[0].session->seats[1];
  for (int i = 0; i < COUNT_OF(outages); i++) {
    guest->impairment.cut = true;
    party_run(party, outages[i]);
    assert_int_equal(guest->session->status, SESSION_RECONNECTING);
    assert_true(news->status == SEAT_DROPPED && news->seconds_kept == SEAT_KEPT_SECONDS);
    if (i == 1)
      party_invite(party, (Hello){.seats = 1}, CLEAN_LINK);
    party_run(party, 1);
    guest->impairment.cut = false;
    party_run(party, 6);
    assert_true(guest->session->welcome.seats == 2 && news->status == SEAT_PRESENT &&
                guest->session->stats.reconnects == i + 1);
    assert_string_equal(guest->session->welcome.room, party_room(party)->code);
    assert_in_control(party, &party->guests[0]);
  }
  assert_string_not_equal(party->guests[2].session->welcome.room,
                          party_room(party)->code); // The seat was not given away.
  party_end(party);
}

TEST(after_five_minutes_the_seat_is_given_up) {
  Party *party = party_begin_with_text(FLAT);
  party_invite_two(party, CLEAN_LINK, false);
  party->guests[1].stalled = true;
  party_run(party, 310);
  assert_int_equal(party->guests[0].session->seats[1].status, SEAT_DROPPED);
  party_run(party, 10);
  assert_int_equal(party->guests[0].session->seats[1].status, SEAT_EMPTY);
  party->guests[1].stalled = false;
  party_run(party, 1);
  assert_holds(party->guests[1].session->why_ended.text, "your seat is no longer kept");
  party_end(party);
}
