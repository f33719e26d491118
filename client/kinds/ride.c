// A wire coat hanger, and the line that it slides down.
#include "common/kinds/ride.h"
#include "client/kinds/looks.h"

enum { LINE_POINTS = 60 };

static const double HOOK_HEIGHT = 2.45;

static void build(const Entity *entity, Mesh *mesh) {
  const RideParams *ride = entity->params;
  Vec3 line[LINE_POINTS];
  for (int i = 0; i < LINE_POINTS; i++) {
    Moment moment = {1, ride->seconds * TICKS_PER_SECOND * i / (LINE_POINTS - 1)};
    line[i] = vec_step(ride_pose(entity, &(RideState){.depart_tick = 1}, moment).origin, VEC_UP,
                       HOOK_HEIGHT - 0.1);
  }
  mesh_cord(mesh, paint_glowing(0xf4ecd8, 0.1), line, LINE_POINTS, 0.05, 0.05);
}

static void draw(const Entity *entity, const Scenario *now, Stage *stage) {
  static const Point2 wire[] = {{0.3, 2.15},  {0.2, 2.38}, {0, 2.45}, {-0.22, 2.36}, {-0.28, 2.1},
                                {-0.1, 1.85}, {0, 1.65},   {0, 1.35}, {2.4, 0.35},   {2.55, 0.15},
                                {2.4, 0},     {2.2, 0},    {-2.2, 0}, {-2.4, 0},     {-2.55, 0.15},
                                {-2.4, 0.35}, {0, 1.35}};
  const RideState *state = now->state;
  Frame bar = ride_pose(entity, state, now->moment);
  Vec3 points[COUNT_OF(wire)];
  for (int i = 0; i < COUNT_OF(wire); i++)
    points[i] = frame_point(&bar, (Vec3){wire[i].x, wire[i].y, 0});
  bool beckons = ride_is_open(entity, state) && !state->depart_tick;
  Paint paint = {.rgb = 0xf0c040,
                 .pattern = PATTERN_GLOSSY,
                 .glow = beckons ? 0.35 + 0.15 * sin(stage->seconds * 4) : 0.1};
  mesh_cord(&stage->solid, paint, points, COUNT_OF(wire), 0.075, 0.075);
}

const ClientKind ride_client = {.build = build, .draw = draw, .travels = true};
