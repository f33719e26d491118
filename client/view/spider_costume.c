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
  Paint cream = {.rgb = 0xffe6b8, .pattern = PATTERN_FUR, .glow = 0.06};
  figure_blob(figure, mesh, dark, (Vec3){0, 0.07, -0.22}, (Vec3){0.29, 0.27, 0.32});
  figure_blob(figure, mesh, coat, (Vec3){0, 0.085, -0.17}, (Vec3){0.292, 0.272, 0.12});
  figure_blob(figure, mesh, coat, (Vec3){0, 0.09, -0.37}, (Vec3){0.255, 0.24, 0.085});
  figure_blob(figure, mesh, cream, (Vec3){0, 0.06, -0.53}, (Vec3){0.07, 0.07, 0.06});
  figure_blob(figure, mesh, coat, (Vec3){0, 0, 0.16}, (Vec3){0.26, 0.22, 0.23});
  for (int side = -1; side <= 1; side += 2) {
    figure_eye(figure, character, mesh, coat, (Vec3){side * 0.11, 0.1, 0.3}, 0.118, 0);
    figure_blob(figure, mesh, paint_with(0x1c1420, PATTERN_GLOSSY), (Vec3){side * 0.225, 0.1, 0.22},
                (Vec3){0.036, 0.036, 0.036});
    figure_blob(figure, mesh, cream, (Vec3){side * 0.055, -0.11, 0.36}, (Vec3){0.04, 0.065, 0.04});
  }
  for (int hair = -1; hair <= 1; hair++) {
    const Vec3 tuft[] = {figure_point(figure, (Vec3){0, 0.19, 0.14}),
                         figure_point(figure, (Vec3){hair * 0.03, 0.3, 0.13}),
                         figure_point(figure, (Vec3){hair * 0.09, 0.36, 0.17})};
    mesh_cord(mesh, dark, tuft, COUNT_OF(tuft), 0.022, 0.006);
  }
  for (int leg = 0; leg < LEGS; leg++) {
    Vec3 home = foot_home(leg);
    figure_leg(figure, mesh, dark, (Vec3){home.x * 0.3, -0.06, 0.06 + home.z * 0.25}, leg, 0.33,
               0.034);
  }
}

const Costume spider_costume = {
    .rgb = 0xf28a48, .foot_count = LEGS, .foot_home = foot_home, .draw = draw};
