// A plump, weary moth.
#include "client/view/figure.h"
#include "common/base/trig.h"

enum { LEGS = 4, FEELER_POINTS = 6 };

static Vec3 foot_home(int foot) {
  return (Vec3){foot % 2 ? -0.24 : 0.24, -CHARACTER_RADIUS, foot < 2 ? 0.2 : -0.12};
}

// A flat oval along the wing's x, with an eye spot on both faces.
static void draw_wing(Mesh *mesh, Frame root, int side, double length, uint32_t rgb) {
  Frame middle = frame_shifted(&root, (Vec3){side * length / 2, 0, 0});
  Frame spot = frame_shifted(&root, (Vec3){side * length * 0.64, 0, 0});
  mesh_ellipsoid(mesh, (Paint){.rgb = rgb, .pattern = PATTERN_FUR, .glow = 0.1}, middle,
                 (Vec3){length / 2, 0.016, length * 0.32});
  mesh_ellipsoid(mesh, paint_glowing(0xfff0c8, 0.15), spot,
                 (Vec3){length * 0.18, 0.022, length * 0.17});
  mesh_ellipsoid(mesh, paint_with(0x28485c, PATTERN_PLAIN), spot,
                 (Vec3){length * 0.09, 0.028, length * 0.09});
}

static void draw_wings(const Figure *figure, const Character *character, Mesh *mesh, int side) {
  double spread = real_max(figure->flap, character->grounded ? 0 : 0.7);
  double beat = figure->flap * 42 * sin(figure->seconds * 48) +
                4 * sin(figure->seconds * (character->webbed ? 20 : 2));
  Frame shoulder = figure->frame;
  shoulder.origin = figure_point(figure, (Vec3){side * 0.08, 0.17, 0});
  for (int hind = 0; hind < 2; hind++) {
    double back = (hind ? 66 : 46) - spread * (hind ? 30 : 58);
    Frame swept = frame_turned((Vec3){0, -0.04 * hind, 0}, (Vec3){0, side * back, 0});
    Frame raised = frame_compose(
        &shoulder, frame_turned(VEC_ZERO, (Vec3){14, 0, side * (24 + beat - 14 * hind)}));
    draw_wing(mesh, frame_compose(&raised, swept), side, hind ? 0.56 : 0.8,
              hind ? 0x2f8f96 : 0x58c4b8);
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
    Frame along = frame_facing(points[i], vec_sub(points[i], points[i - 1]));
    mesh_ellipsoid(mesh, paint, along, (Vec3){0.06 - 0.006 * i, 0.016, 0.04});
  }
}

static void draw(const Figure *figure, const Character *character, Mesh *mesh) {
  Paint fur = {.rgb = 0xd8c8b0, .pattern = PATTERN_FUR, .glow = 0.08};
  Paint ruff = {.rgb = 0xfff8ea, .pattern = PATTERN_FUR, .glow = 0.12};
  Paint dark = paint_with(0x5c4a58, PATTERN_FUR);
  figure_blob(figure, mesh, fur, (Vec3){0, -0.08, -0.17}, (Vec3){0.2, 0.19, 0.33});
  for (int band = 0; band < 2; band++)
    figure_blob(figure, mesh, dark, (Vec3){0, -0.08, -0.24 - 0.13 * band},
                (Vec3){0.203 - 0.036 * band, 0.193 - 0.034 * band, 0.05});
  for (int tuft = 0; tuft < 8; tuft++)
    figure_blob(figure, mesh, ruff,
                (Vec3){0.16 * trig_cos(45.0 * tuft), 0.16 * trig_sin(45.0 * tuft), 0.07},
                (Vec3){0.1, 0.1, 0.11});
  figure_blob(figure, mesh, fur, (Vec3){0, 0.1, 0.22}, (Vec3){0.2, 0.18, 0.17});
  for (int side = -1; side <= 1; side += 2) {
    figure_eye(figure, character, mesh, dark, (Vec3){side * 0.1, 0.14, 0.33}, 0.095, 0.48);
    draw_feeler(figure, mesh, paint_with(0xb8783c, PATTERN_FUR), side);
    draw_wings(figure, character, mesh, side);
  }
  for (int leg = 0; leg < LEGS; leg++)
    figure_leg(figure, mesh, dark, (Vec3){foot_home(leg).x * 0.4, -0.16, foot_home(leg).z * 0.5},
               leg, 0.08, 0.024);
}

const Costume moth_costume = {
    .rgb = 0x6fd6c8, .foot_count = LEGS, .foot_home = foot_home, .draw = draw};
