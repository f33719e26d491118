// A board on an arm that turns about a striped hub.
#include "common/kinds/wipeout.h"
#include "client/kinds/client_kind.h"

static void build(const Entity *entity, Mesh *mesh) {
  Shapes hub = {0};
  kind_of(entity)->solids(entity, &hub);
  mesh_shape(mesh, paint_with(0xf0c040, PATTERN_STRIPES), &hub.at[0]);
}

static void draw(const Entity *entity, const DrawContext *now, DrawList *draw_list) {
  Shapes shapes = {0};
  kind_of(entity)->outline(entity, now->state, now->moment, &shapes);
  const Shape *board = &shapes.at[WIPEOUT_BOARD];
  mesh_shape(&draw_list->solid, paint_with(0x36a39c, PATTERN_PLAIN), board);
  mesh_shape(&draw_list->solid, paint_with(0x7f8590, PATTERN_GLOSSY), &shapes.at[WIPEOUT_ARM]);
  for (int side = -1; side <= 1; side += 2) { // Pale edges, to judge a landing by.
    Transform edge =
        transform_shifted(&board->transform, (Vec3){0, 0, side * (board->half.z - 0.08)});
    mesh_box(&draw_list->solid, paint_with(0xf4ecd8, PATTERN_PLAIN), edge,
             (Vec3){2 * board->half.x + 0.02, 2 * board->half.y + 0.02, 0.2});
  }
}

const ClientKind wipeout_client = {.is_danger = true, .build = build, .draw = draw};
