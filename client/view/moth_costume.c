// A plump, weary moth.
#include "client/view/easing.h"
#include "client/view/figure.h"
#include "common/base/trig.h"

enum { LEGS = 4, FEELER_POINTS = 6 };

static Vec3 foot_home(int foot) {
  return (Vec3){foot % 2 ? -0.24 : 0.24, -CHARACTER_RADIUS, foot < 2 ? 0.2 : -0.12};
}

static void draw_wings(const Figure *figure, const Character *character, Mesh *mesh, int side) {
  double spread = real_max(figure->flap, character->grounded ? 0 : 0.7);
  double beat = figure->flap * 42 * sin(figure->seconds * 48) +
                4 * sin(figure->seconds * (character->webbed ? 20 : 2));
  Transform shoulder = figure->transform;
  shoulder.origin = figure_point(figure, (Vec3){side * 0.08, 0.17, 0});
  for (int hind = 0; hind < 2; hind++) {
    double back = (hind ? 66 : 46) - spread * (hind ? 30 : 58);
    Transform swept = transform_rotated((Vec3){0, -0.04 * hind, 0}, (Vec3){0, side * back, 0});
    Transform raised = transform_compose(
        &shoulder, transform_rotated(VEC_ZERO, (Vec3){14, 0, side * (24 + beat - 14 * hind)}));
    double length = hind ? 0.56 : 0.8;
    mesh_model(
        mesh, "moth_wing",
        transform_scaled(transform_compose(&raised, swept), (Vec3){side * length, length, length}),
        hind ? 0x2f8f96 : figure->coat);
  }
}

static void draw_feeler(const Figure *figure, Mesh *mesh, Paint paint, int side) {
  Vec3 points[FEELER_POINTS];
  double sway = 0.04 * sin(figure->seconds * 4 + side) - 0.1 * figure->flap;
  for (int i = 0; i < FEELER_POINTS; i++) {
    double t = (double)i / (FEELER_POINTS - 1);
    points[i] =
        figure_point(figure, (Vec3){side * (0.06 + 0.26 * t * t), 0.26 + 0.36 * trig_sin(110 * t),
                                    0.22 + (0.12 + sway) * t});
  }
  mesh_cord(mesh, paint, points, FEELER_POINTS, 0.018, 0.01);
  for (int i = 2; i < FEELER_POINTS; i++) {
    Transform along = transform_facing(points[i], vec_sub(points[i], points[i - 1]));
    mesh_ellipsoid(mesh, paint, along, (Vec3){0.06 - 0.006 * i, 0.016, 0.04});
  }
}

static void draw(const Figure *figure, const Character *character, Mesh *mesh) {
  Paint dark = paint_with(0x5c4a58, PATTERN_FUR);
  figure_model(figure, mesh, "moth");
  for (int side = -1; side <= 1; side += 2) {
    figure_eye(figure, character, mesh, dark, (Vec3){side * 0.1, 0.14, 0.33}, 0.095, 0.48);
    draw_feeler(figure, mesh, paint_with(0xb8783c, PATTERN_FUR), side);
    draw_wings(figure, character, mesh, side);
  }
  figure_mouth(figure, mesh, (Vec3){0, 0.01, 0.365}, 0.045);
  for (int leg = 0; leg < LEGS; leg++)
    figure_leg(figure, mesh, dark, (Vec3){foot_home(leg).x * 0.4, -0.16, foot_home(leg).z * 0.5},
               leg, 0.08, 0.024);
}

static void animate(Figure *figure, const Character *character, const Surroundings *surroundings,
                    double seconds) {
  (void)surroundings;
  bool flying = character->moth.flying;
  figure->flap += (flying - figure->flap) * ease(flying ? 25 : 4, seconds);
}

static const Effect *effect(const Character *now, const Character *before) {
  static const Effect FLAP = {EFFECT_SOUND(SOUND_FLAP)};
  static const Effect GUST = {
      EFFECT_SOUND(SOUND_GUST),
      .burst = {
          .count = 70, .rgb = 0xd8f0ff, .speed = 13, .size = 0.4, .seconds = 0.45, .opacity = 0.3}};
  if (now->moth.gust_tick > before->moth.gust_tick)
    return &GUST;
  return now->moth.flying ? &FLAP : NULL;
}

const Costume moth_costume = {
    .name = "Moth",
    .about = "Flies, and gets stuck in webs on purpose. Too light to lift anyone.",
    .ability = "gust",
    .girth = 0.25,
    .pitch = -2,
    .foot_count = LEGS,
    .foot_home = foot_home,
    .draw = draw,
    .animate = animate,
    .effect = effect};
