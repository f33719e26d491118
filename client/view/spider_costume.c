// A round, wide-eyed young spider.
#include "client/view/figure.h"
#include "common/base/trig.h"

enum { LEGS = 8 };

static Vec3 foot_home(int foot) {
  int pair = foot / 2;
  double degrees = 38 + 35 * pair;
  return (Vec3){(foot % 2 ? -0.62 : 0.62) * trig_sin(degrees), -CHARACTER_RADIUS,
                0.62 * trig_cos(degrees) + 0.03};
}

static void draw(const Figure *figure, const Character *character, Mesh *mesh) {
  Paint coat = {.rgb = 0xe8672c, .pattern = PATTERN_FUR, .glow = 0.06};
  Paint dark = paint_with(0x4a2a48, PATTERN_FUR);
  figure_model(figure, mesh, "spider");
  for (int side = -1; side <= 1; side += 2)
    figure_eye(figure, character, mesh, coat, (Vec3){side * 0.11, 0.1, 0.3}, 0.118, 0);
  for (int leg = 0; leg < LEGS; leg++) {
    Vec3 home = foot_home(leg);
    figure_leg(figure, mesh, dark, (Vec3){home.x * 0.3, -0.06, 0.06 + home.z * 0.25}, leg, 0.33,
               0.034);
  }
}

const Costume spider_costume = {.name = "Spider",
                                .about = "Runs, jumps, shoots webs and reels a partner in.",
                                .rgb = 0xf28a48,
                                .pitch = 3,
                                .foot_count = LEGS,
                                .foot_home = foot_home,
                                .draw = draw};
