// The camera, through clumsy play in every shipped level and in the places that are hardest for it.
#include <stdio.h>
#include <stdlib.h>

#include "client/view/launch_arc.h"
#include "client/view/view.h"
#include "common/base/trig.h"
#include "common/content/level_files.h"
#include "tests/support/clumsy_play.h"
#include "tests/support/oracle.h"
#include "tests/support/test.h"
#include "tests/support/test_sim.h"

// A view of a simulation, with no session between them.
typedef struct Filming {
  View *view;
  Replica *replica;
  const Sim *sim;
  Viewpoint viewpoint;
} Filming;

static Filming filming_begin(const Sim *sim) {
  Filming filming = {view_create(),
                     memory_alloc(1, sizeof(Replica)),
                     sim,
                     {.camera_seconds = TICK_SECONDS, .aspect = 16 / 9.0, .shakes = true}};
  return filming;
}

static void filming_end(Filming *filming) {
  view_destroy(filming->view);
  free(filming->replica);
}

static void film(Filming *filming) {
  const Sim *sim = filming->sim;
  filming->replica->level = (Level *)sim->level;
  filming->replica->world = sim->world;
  filming->replica->progress = sim->progress;
  RenderState *state = &filming->view->render_state;
  state->moment = state->settled = (Moment){sim->tick, 0};
  state->restores = sim->progress.restores;
  team_copy(&state->team, &sim->team);
  view_update(filming->view, filming->replica, filming->viewpoint, TICK_SECONDS);
  filming->view->cues.count = 0;
}

static bool is_in_picture(const Camera *camera, Vec3 place) {
  Vec3 seen = lens_project(&camera->lens, place);
  return seen.z > 0 && fabs(seen.x) < 1 && fabs(seen.y) < 1;
}

static bool is_inside_something(const Sim *sim, Vec3 eye) {
  for (int seat = 0; seat < sim->team.count; seat++)
    if (vec_within(sim->team.characters[seat].position, eye, CHARACTER_RADIUS + 0.15))
      return true;
  Part parts[16];
  const Surroundings *surroundings = &sim->world.surroundings;
  int count =
      surroundings->parts(surroundings->context, bounds_around(eye, 1), sim->tick, parts, 16);
  for (int i = 0; i < count; i++)
    if (shape_is_solid(&parts[i].shape) && shape_nearest(&parts[i].shape, eye).distance < 0.1)
      return true;
  return oracle_line_touches(sim->level, eye, eye, 0.1);
}

static bool shows(const Sim *sim, const Camera *camera, Vec3 place) {
  return is_in_picture(camera, place) &&
         !oracle_line_touches(sim->level, camera->lens.transform.origin, place, 0.01);
}

typedef struct Tally {
  long frames, inside, hidden, aim_lost, cuts;
} Tally;

static void film_episode(Tally *tally, const Level *level, uint64_t seed) {
  ClumsyPlay play;
  clumsy_begin(&play, level, seed, seed % 2);
  Filming filming = filming_begin(play.sim);
  Camera *camera = &filming.view->camera;
  Rng hand = {seed};
  filming.viewpoint.lead_seat = (int)(seed % (uint64_t)play.sim->team.count);
  filming.viewpoint.framed_seats = seed % 3 ? 0 : ~0U;
  double right = 0;
  double up = 0;
  for (int tick = 0; tick < 1200; tick++) {
    if (tick % 40 == 0) {
      bool rests = rng_between(&hand, 0, 1) < 0.4;
      right = rests ? 0 : rng_between(&hand, -4, 4);
      up = rests ? 0 : rng_between(&hand, -1.5, 1.5);
    }
    camera_turn(camera, right, up);
    Vec3 was_facing = camera->lens.transform.z;
    int32_t restores = play.sim->progress.restores;
    clumsy_step(&play);
    film(&filming);

    const Character *lead = &play.sim->team.characters[filming.viewpoint.lead_seat];
    tally->frames++;
    tally->inside += is_inside_something(play.sim, camera->lens.transform.origin);
    tally->hidden += !shows(play.sim, camera, lead->position);
    tally->aim_lost += camera->hanging < 0.01 && !is_in_picture(camera, camera->target);
    tally->cuts += tick > 0 && restores == play.sim->progress.restores &&
                   vec_dot(was_facing, camera->lens.transform.z) < trig_cos(30);
  }
  filming_end(&filming);
  clumsy_end(&play);
}

TEST(in_clumsy_play_the_eye_is_never_inside_anything_and_the_character_is_seen) {
  static const char *const names[] = {"workbench", "basement", "drain", "gauntlet",
                                      "kitchen",   "garden",   "attic", "tower"};
  for (int i = 0; i < COUNT_OF(names); i++) {
    Error error;
    Level *level = level_load(names[i], &error);
    assert_non_null(level);
    Tally tally = {0};
    for (uint64_t seed = 1; seed <= 12; seed++)
      film_episode(&tally, level, seed);
    printf("%s: %ld frames, eye inside %ld, character hidden %ld, aim out of view %ld, cuts %ld\n",
           names[i], tally.frames, tally.inside, tally.hidden, tally.aim_lost, tally.cuts);
    level_destroy(level);

    assert_int_equal(tally.inside, 0);
    assert_at_most(tally.hidden, 0.005 * tally.frames);
    assert_at_most(tally.aim_lost, 0.03 * tally.frames);
    assert_at_most(tally.cuts, 0.005 * tally.frames);
  }
}

static void run_filmed(TestSim *test, Filming *filming, int ticks) {
  for (int tick = 0; tick < ticks; tick++) {
    test_sim_run(test, 1);
    film(filming);
  }
}

#define LEDGE "{kind: box, at: [0, -10, -10], size: [40, 20, 20]}"

TEST(one_who_hangs_off_a_ledge_is_seen_from_a_distance_with_the_partner_in_the_picture) {
  TestSim test = test_sim_begin(LEVEL(SPIDER_AT(0, 0.4, -0.5) MOTH_AT(1, 0.4, -2), LEDGE));
  Filming filming = filming_begin(test.sim);
  const Camera *camera = &filming.view->camera;
  test_sim_hold(&test, 1, 0, 0, BUTTON_BRACE);
  test_sim_hold(&test, 0, 0, 1, 0);
  run_filmed(&test, &filming, 20);
  test_sim_hold(&test, 0, 0, 0, 0);
  run_filmed(&test, &filming, 400);
  const Character *team = test.sim->team.characters;
  assert_at_most(team[0].position.y, -2);
  assert_at_least(vec_distance(camera->lens.transform.origin, team[0].position), 3);
  assert_true(shows(test.sim, camera, team[0].position));
  assert_true(is_in_picture(camera, team[1].position));
  filming_end(&filming);
  test_sim_end(&test);
}

TEST(backed_against_a_wall_it_shows_the_character_and_the_aim_at_every_pitch) {
  TestSim test = test_sim_begin(LEVEL(SPIDER_AT(0, 0.4, 0.41) MOTH_AT(1, 0.4, 2),
                                      "{kind: box, at: [0, -1, 0], size: [60, 2, 60]}, {kind: box, "
                                      "at: [0, 10, -1], size: [60, 20, 2]}"));
  Filming filming = filming_begin(test.sim);
  Camera *camera = &filming.view->camera;
  run_filmed(&test, &filming, 1);
  camera_turn(camera, 0, -90);
  for (int step = 0; step < 14; step++) {
    run_filmed(&test, &filming, 90);
    Vec3 spider = test.sim->team.characters[0].position;
    assert_at_least(vec_distance(camera->lens.transform.origin, spider), 2.5);
    assert_true(shows(test.sim, camera, spider));
    if (!is_in_picture(camera, camera->target))
      fail_msg("at a pitch of %.0f, the aim is out of view", camera->pitch);
    camera_turn(camera, 0, 10);
  }
  filming_end(&filming);
  test_sim_end(&test);
}

TEST(two_players_get_half_a_screen_each_only_while_a_wall_parts_them) {
  TestSim test = test_sim_begin(LEVEL(SPIDER_AT(0, 0.4, -1.5) MOTH_AT(3, 0.4, 1.5),
                                      "{kind: box, at: [0, -1, 0], size: [60, 2, 60]}, {kind: box, "
                                      "at: [-9, 10, 0], size: [20, 20, 1]}"));
  Filming filming = filming_begin(test.sim);
  filming.viewpoint.framed_seats = 3;
  filming.viewpoint.other_players = 2;
  run_filmed(&test, &filming, 60);
  assert_int_equal(view_picture_count(filming.view), 1);

  test_sim_hold(&test, 1, -1, 0, 0);
  run_filmed(&test, &filming, 35);
  test_sim_hold(&test, 1, 0, 0, 0);
  run_filmed(&test, &filming, 90);
  assert_int_equal(view_picture_count(filming.view), 2);
  for (int seat = 0; seat < 2; seat++)
    assert_true(shows(test.sim, view_camera(filming.view, view_picture_of(filming.view, seat)),
                      test.sim->team.characters[seat].position));

  test_sim_hold(&test, 1, 1, 0, 0);
  run_filmed(&test, &filming, 45);
  test_sim_hold(&test, 1, 0, 0, 0);
  run_filmed(&test, &filming, 180);
  assert_int_equal(view_picture_count(filming.view), 1);
  filming_end(&filming);
  test_sim_end(&test);
}

TEST(the_arc_appears_before_a_launch_and_ends_where_the_flyer_lands) {
  TestSim test = test_sim_begin(LEVEL(
      SPIDER_AT(0, 0.4, 0) MOTH_AT(0, 3, 3),
      "{kind: box, at: [0, -1, 0], size: [60, 2, 60]}, {kind: web, at: [0, 3, 3], radius: 1}"));
  const Character *spider = &test.sim->team.characters[0];
  LaunchArc arc = {0};
  Vec3 promised = VEC_ZERO;
  int shown_ticks = 0;
  test_sim_hold(&test, 0, 0, -1, 0);
  for (int tick = 0; tick < 600 && spider->flight_ticks == 0; tick++) {
    launch_arc_update(&arc, &test.sim->team, &test.sim->world.surroundings, test.sim->tick);
    if (arc.lands && shown_ticks++ == 0)
      promised = arc.points[arc.count - 1];
    assert_true(arc.lands || shown_ticks == 0); // It does not blink between stages.
    test_sim_run(&test, 1);
  }
  assert_at_least(shown_ticks, 0.8 * TICKS_PER_SECOND);

  test_sim_hold(&test, 0, 0, 0, 0);
  test_sim_run(&test, 5);
  for (int tick = 0; tick < 300 && !spider->grounded; tick++)
    test_sim_run(&test, 1);
  assert_at_most(vec_distance(spider->position, promised), 0.01);
  launch_arc_update(&arc, &test.sim->team, &test.sim->world.surroundings, test.sim->tick);
  assert_int_equal(arc.count, 0);
  test_sim_end(&test);
}
