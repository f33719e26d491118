// A stout old pill bug. She stands on her legs while she is slow, and rolls up into a banded ball
// that turns with the real spin.
#include "client/view/easing.h"
#include "client/view/figure.h"

enum { LEGS = 8, PLATES = 6 };

static const double CURLING_SPIN = 5; // Radians a second.

static Vec3 foot_home(int foot) {
  int pair = foot / 2;
  return (Vec3){foot % 2 ? -0.36 : 0.36, -CHARACTER_RADIUS, 0.3 - 0.2 * pair};
}

static void animate(Figure *figure, const Character *character, const Surroundings *surroundings,
                    double seconds) {
  (void)surroundings;
  bool curls = character->health > 0 && figure->flail < 0.5 &&
               (vec_length(character->pillbug.spin) > CURLING_SPIN || character->flight_ticks > 0);
  figure->curl += (curls - figure->curl) * ease(curls ? 22 : 9, seconds);
  figure_turn_body(figure, vec_scale(character->pillbug.spin, seconds));
}

// The plates of her back fan out about her middle, from her neck to her tail.
static void draw_plates(const Figure *figure, Mesh *mesh) {
  double open = 1 - figure->curl;
  for (int i = 0; i < PLATES; i++) {
    double along = 2.0 * i / (PLATES - 1) - 1;
    Vec3 at = figure_point(figure, (Vec3){0, -0.13 * open, -0.06 - 0.15 * along * open});
    Transform hinge = {at, figure->transform.x, figure->transform.y, figure->transform.z};
    Transform plate =
        transform_compose(&hinge, transform_rotated(VEC_ZERO, (Vec3){-12 - 55 * along, 0, 0}));
    double size = 1.08 - 0.16 * along * along;
    mesh_model(mesh, "pillbug_plate",
               transform_scaled(plate, (Vec3){size, size * (1 - figure->squash), size}),
               figure->coat);
  }
}

static void draw(const Figure *figure, const Character *character, Mesh *mesh) {
  if (figure->curl > 0.6) {
    Transform shell = figure->body;
    shell.origin = figure->stance.origin;
    mesh_model(mesh, "pillbug", shell, figure->coat);
    return;
  }

  Figure face = *figure;
  face.transform = transform_shifted(&figure->transform, (Vec3){0, -0.08, -0.4 * figure->curl});
  face.squash = 0;
  draw_plates(figure, mesh);
  figure_model(&face, mesh, "pillbug_face");
  figure_mouth(&face, mesh, (Vec3){0, -0.06, 0.465}, 0.07);
  for (int side = -1; side <= 1; side += 2)
    figure_eye(&face, character, mesh, paint_with(0xb8a8d8, PATTERN_PLAIN),
               (Vec3){side * 0.1, 0.08, 0.42}, 0.088, 0.3);
  for (int leg = 0; leg < LEGS; leg++)
    figure_leg(figure, mesh, paint_with(0xd8c8b0, PATTERN_PLAIN),
               (Vec3){foot_home(leg).x * 0.5, -0.2, foot_home(leg).z * 0.8}, leg, 0.05, 0.026);
}

const Costume pillbug_costume = {
    .name = "Pill bug",
    .about = "Rolls fast and keeps going. Heavy enough for stiff pads. Slow to stop.",
    .girth = 0.41,
    .pitch = -7,
    .foot_count = LEGS,
    .foot_home = foot_home,
    .brace = "brake, then brace",
    .draw = draw,
    .animate = animate};
