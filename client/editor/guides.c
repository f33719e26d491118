#include "client/editor/guides.h"

#include <string.h>

#include "common/level/level_yaml.h"
#include "common/level/world.h"
#include "common/motion/team.h"

enum { TICKS_PER_POINT = 2, LONGEST_TICKS = 20 * TICKS_PER_SECOND };

static const double RUN_UP = 6;
static const double DEEPEST = 4;    // A jump is followed this far below its start.
static const double LOWEST_WEB = 1; // Above the ground. Below that, only the jump is shown.
static const double HEIGHT_STEP = 0.25;
static const uint32_t JUMP_RGB = 0x80f0c0;
static const uint32_t STAGE_RGB[ROPE_STAGES] = {0xfff4e0, 0xffc857, 0xff7850};

// A team on a floor whose top is at y = 0, and whose far edge is at z = `edge`. A second character
// is in a web.
typedef struct Trial {
  Level *level;
  World world;
  Team team;
  int64_t tick;
} Trial;

static void trial_begin(Trial *trial, const Tuning *tuning, double edge, int count,
                        const Vec3 *places) {
  char web[64] = "";
  if (count > 1)
    text_format(web, sizeof web, ", {kind: web, at: [0, %g, 0], radius: 0.1}", places[1].y);
  char yaml[256];
  text_format(
      yaml, sizeof yaml,
      "seats: [{at: [0, 1, 0]}]\nentities: [{kind: box, at: [0, -1, %g], size: [9, 2, 800]}%s]",
      edge - 400, web);
  Error never;
  *trial = (Trial){.level = level_from_yaml((Source){"guide", yaml, strlen(yaml)}, NULL, &never),
                   .team.count = count};
  trial->level->tuning = *tuning;
  world_begin(&trial->world, trial->level);
  team_place(&trial->team, tuning, places);
}

static void trial_step(Trial *trial, double push, unsigned buttons) {
  Input inputs[SEATS_MAX] = {input_make((Vec3){0, 0, push}, VEC_ZERO, buttons)};
  team_step(&trial->team, inputs, &trial->world.surroundings, ++trial->tick);
}

static void trial_end(Trial *trial) {
  world_end(&trial->world);
  level_destroy(trial->level);
}

static void trace(GuideArc *arc, const Trial *trial, double height) {
  if (trial->tick % TICKS_PER_POINT == 0 && arc->count < GUIDE_POINTS_MAX)
    arc->points[arc->count++] =
        vec_step(trial->team.characters[0].position, VEC_UP, -CHARACTER_RADIUS - height);
}

static GuideArc trace_jump(const Tuning *tuning) {
  GuideArc arc = {0};
  Trial trial;
  trial_begin(&trial, tuning, 0, 1, &(Vec3){0, CHARACTER_RADIUS, -RUN_UP});
  const Character *jumper = trial.team.characters;
  while (jumper->position.y > CHARACTER_RADIUS - DEEPEST && trial.tick < LONGEST_TICKS) {
    bool has_jumped = jumper->position.z > -0.1;
    trial_step(&trial, 1, has_jumped ? BUTTON_JUMP : 0);
    if (has_jumped)
      trace(&arc, &trial, 0);
  }
  trial_end(&trial);
  return arc;
}

static GuideArc trace_launch(const Tuning *tuning, double height) {
  GuideArc arc = {0};
  Trial trial;
  trial_begin(&trial, tuning, 400, 2, (const Vec3[]){{0, CHARACTER_RADIUS, -1}, {0, height, 0}});
  const Character *flyer = trial.team.characters;
  for (bool has_flown = false; trial.tick < LONGEST_TICKS && !(arc.count > 2 && flyer->grounded);) {
    trial_step(&trial, has_flown ? 0 : -1, 0);
    has_flown |= flyer->flight_ticks > 0;
    if (has_flown)
      trace(&arc, &trial, height);
  }
  trial_end(&trial);
  return arc;
}

static Vec3 top_of(const GuideArc *arc) {
  Vec3 top = arc->points[0];
  for (int i = 1; i < arc->count; i++)
    top = arc->points[i].y > top.y ? arc->points[i] : top;
  return top;
}

// How far it has gone when it comes down to the height that it started at.
static double length_of(const GuideArc *arc) {
  int last = 0;
  while (last + 1 < arc->count && arc->points[last + 1].y > 0)
    last++;
  return arc->points[last].z;
}

// Of the circle on the ground at which the rope reaches a stage's limit.
static double ground_radius(const Guides *guides, int stage) {
  double limit = rope_stage_limit(&guides->tuning, stage);
  return sqrt(real_max(limit * limit - guides->height * guides->height, 0));
}

static char *add_label(Guides *guides, Vec3 local) {
  GuideLabel *label = &guides->labels[guides->label_count++];
  label->at = transform_point(&guides->frame, local);
  return label->text;
}

void guides_update(Guides *guides, const Tuning *tuning, Vec3 place, double height, Vec3 facing) {
  const size_t size = sizeof guides->labels[0].text;
  height = real_round(height / HEIGHT_STEP) * HEIGHT_STEP;
  bool is_retuned = !fields_equal(&tuning_table, tuning, &guides->tuning);
  if (is_retuned)
    guides->jump = trace_jump(tuning);
  if (is_retuned || height != guides->height)
    guides->launch = height >= LOWEST_WEB && height < rope_stage_limit(tuning, 1)
                         ? trace_launch(tuning, height)
                         : (GuideArc){0};
  guides->tuning = *tuning;
  guides->height = height;
  guides->frame = transform_facing(place, vec_flat(facing));

  guides->label_count = 0;
  static const Vec3 LABEL_WAYS[ROPE_STAGES] = {{0.6, 0, -0.8}, {-1, 0, 0}, {1, 0, 0}};
  for (int stage = 1; stage <= ROPE_STAGES; stage++)
    if (ground_radius(guides, stage) > 0)
      text_format(add_label(guides, vec_step((Vec3){0, -height, 0}, LABEL_WAYS[stage - 1],
                                             ground_radius(guides, stage))),
                  size, stage == 1 ? "stage %d, the rope's reach: %g" : "stage %d: %g", stage,
                  rope_stage_limit(tuning, stage));
  if (guides->launch.count > 0)
    text_format(add_label(guides, top_of(&guides->launch)), size,
                "a launch from a web here: %.1f high", top_of(&guides->launch).y + height);
  else
    text_format(add_label(guides, top_of(&guides->jump)), size, "a jump: %.1f high, %.1f long",
                top_of(&guides->jump).y, length_of(&guides->jump));
}

static void draw_arc(const Guides *guides, const GuideArc *arc, uint32_t rgb, DrawList *draw_list) {
  for (int i = 0; i < arc->count; i++)
    mesh_ball(&draw_list->solid, paint_glowing(rgb, 0.8),
              transform_point(&guides->frame, arc->points[i]), 0.09);
}

void guides_draw(const Guides *guides, DrawList *draw_list) {
  Vec3 ground = vec_step(guides->frame.origin, VEC_UP, 0.04 - guides->height);
  for (int stage = 1; stage <= ROPE_STAGES; stage++)
    if (ground_radius(guides, stage) > 0)
      mesh_ring(&draw_list->solid, paint_glowing(STAGE_RGB[stage - 1], 0.7), transform_at(ground),
                ground_radius(guides, stage), 0.04);
  if (guides->launch.count > 0)
    draw_arc(guides, &guides->launch, STAGE_RGB[ROPE_STAGES - 1], draw_list);
  else
    draw_arc(guides, &guides->jump, JUMP_RGB, draw_list);

  // Seen from behind, an arc is only a line. So a ring marks where it comes down.
  Vec3 landing = guides->launch.count > 0 ? guides->launch.points[guides->launch.count - 1]
                                          : (Vec3){0, 0, length_of(&guides->jump)};
  mesh_ring(&draw_list->solid, paint_glowing(JUMP_RGB, 0.8),
            transform_at(vec_step(transform_point(&guides->frame, landing), VEC_UP, 0.04)), 0.6,
            0.06);
}
