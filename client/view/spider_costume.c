// A round, wide-eyed young spider.
#include "client/kinds/client_kind.h"
#include "client/view/figure.h"
#include "common/base/trig.h"

enum { LEGS = 8, PITCH = 3 };

static const double SHOT_SECONDS = 0.12; // A shot lands at once; this is how long it seems to take.

static Vec3 foot_home(int foot) {
  int pair = foot / 2;
  double degrees = 38 + 35 * pair;
  return (Vec3){(foot % 2 ? -0.62 : 0.62) * trig_sin(degrees), -CHARACTER_RADIUS,
                0.62 * trig_cos(degrees) + 0.03};
}

static void draw(const Figure *figure, const Character *character, Mesh *mesh) {
  Paint coat = {
      .rgb = figure->coat ? figure->coat : 0xe8672c, .pattern = PATTERN_FUR, .glow = 0.06};
  Paint dark = paint_with(0x4a2a48, PATTERN_FUR);
  figure_model(figure, mesh, "spider");
  for (int side = -1; side <= 1; side += 2)
    figure_eye(figure, character, mesh, coat, (Vec3){side * 0.11, 0.1, 0.3}, 0.118, 0);
  figure_mouth(figure, mesh, (Vec3){0, -0.045, 0.385}, 0.06);
  for (int leg = 0; leg < LEGS; leg++) {
    Vec3 home = foot_home(leg);
    figure_leg(figure, mesh, dark, (Vec3){home.x * 0.3, -0.06, 0.06 + home.z * 0.25}, leg, 0.33,
               0.034);
  }
}

static void draw_shots(const Character *spider, Moment moment, const Tuning *tuning, Mesh *mesh) {
  for (const ShotWeb *web = spider->spider.webs; web < spider->spider.webs + SHOT_WEBS_MAX; web++) {
    double grown = real_min(moment_seconds_since(moment, web->tick) / SHOT_SECONDS, 1);
    if (web->tick && grown > 0)
      looks_web(mesh, transform_facing(vec_step(web->at, web->normal, 0.05), web->normal),
                (tuning->web_reach + 0.5) * grown);
  }

  double share = moment_seconds_since(moment, spider->spider.shot_tick) / SHOT_SECONDS;
  if (spider->spider.shot_tick && share > -0.5 && share < 2)
    mesh_rod(mesh, paint_glowing(0xffffff, 0.6),
             vec_mix(spider->position, spider->spider.shot_to, real_clamp(share - 1, 0, 1)),
             vec_mix(spider->position, spider->spider.shot_to, real_clamp(share + 0.2, 0, 1)),
             0.03);
}

static const Effect *effect(const Character *now, const Character *before) {
  static const Effect SHOT = {EFFECT_SOUND(SOUND_SHOT), .pitch = PITCH};
  return now->spider.shot_tick > before->spider.shot_tick ? &SHOT : NULL;
}

const Costume spider_costume = {.name = "Spider",
                                .about = "Runs, jumps, shoots webs and reels a partner in.",
                                .girth = 0.29,
                                .pitch = PITCH,
                                .foot_count = LEGS,
                                .foot_home = foot_home,
                                .ability = "shoot a web",
                                .draw = draw,
                                .effect = effect,
                                .draw_shots = draw_shots};
