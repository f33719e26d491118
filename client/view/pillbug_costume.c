// A banded ball. The shell turns with the real spin, and the face peeps out when it slows down.
#include "client/view/figure.h"

static const double TUCKED_SPIN = 14; // Radians a second, at which the face is gone.

static void animate(Figure *figure, const Character *character, const Surroundings *surroundings,
                    double seconds) {
  (void)surroundings;
  figure_turn_body(figure, vec_scale(character->pillbug.spin, seconds));
}

static void draw(const Figure *figure, const Character *character, Mesh *mesh) {
  Transform shell = figure->body;
  shell.origin = figure->stance.origin;
  mesh_model(mesh, "pillbug", shell, figure->coat);
  double out = real_clamp(2 - 2 * vec_length(character->pillbug.spin) / TUCKED_SPIN, 0, 1);
  if (out == 0)
    return;
  Figure face = *figure;
  face.transform = transform_shifted(&figure->stance, (Vec3){0, 0, 0.3 * (out - 1)});
  face.squash = 0;
  mesh_model(mesh, "pillbug_face", transform_scaled(face.transform, (Vec3){out, out, 1}), 0);
  for (int side = -1; side <= 1; side += 2)
    figure_eye(&face, character, mesh, paint_with(0x8a86b8, PATTERN_PLAIN),
               (Vec3){side * 0.1 * out, 0.08 * out, 0.44}, 0.088, 0.3);
}

const Costume pillbug_costume = {
    .name = "Pill bug",
    .about = "Rolls fast and keeps going. Heavy enough for stiff pads. Slow to stop.",
    .girth = 0.41,
    .pitch = -7,
    .brace = "brake, then brace",
    .draw = draw,
    .animate = animate};
