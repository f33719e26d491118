// A gas ring. It spits before it lights, and a rope that is in it smokes and glows.
#include "common/kinds/flame.h"

#include "client/kinds/client_kind.h"
#include "common/base/rng.h"

enum { TONGUES = 16, WARNING_TICKS = 40, PUFFS = 10, ROAR_BEAT_TICKS = 22 };

static void build(const Entity *entity, Mesh *mesh) {
  double radius = ((const FlameParams *)entity->params)->radius;
  const Point2 burner[] = {{0, 0}, {radius, 0}, {radius, 0.06}, {0.7 * radius, 0.12}, {0, 0.12}};
  mesh_lathe(mesh, paint_of(MATERIAL_METAL, COLOR_BLACK), entity->transform, burner,
             COUNT_OF(burner));
}

static void draw_fire(const Entity *entity, DrawList *draw_list) {
  const FlameParams *flame = entity->params;
  double seconds = draw_list->seconds;
  double radius = flame->radius;
  double height = flame->height * (0.96 + 0.06 * sin(seconds * 23 + entity->index));
  const Point2 cone[] = {{0.6 * radius, 0.1},
                         {0.85 * radius, 0.25 * height},
                         {0.55 * radius, 0.6 * height},
                         {0, height}};
  Paint fire = {.rgb = 0xff6a18, .pattern = PATTERN_FIRE, .glow = 1, .opacity = 0.85};
  mesh_lathe(&draw_list->see_through, fire, entity->transform, cone, COUNT_OF(cone));
  fire.rgb = 0xffe070;
  mesh_lathe(&draw_list->see_through, fire,
             transform_scaled(entity->transform, (Vec3){-0.6, 0.7, -0.6}), cone, COUNT_OF(cone));

  Rng rng = {(uint64_t)entity->index};
  for (int i = 0; i < TONGUES; i++) {
    Vec3 start = rng_inside(&rng, (Bounds){{-0.7, 0, -0.7}, {0.7, 1, 0.7}});
    double life = fmod(seconds * 1.8 + start.y, 1);
    Vec3 at = {start.x * radius * (1 - life / 2), life * flame->height,
               start.z * radius * (1 - life / 2)};
    draw_list_add_glow(draw_list, rgb_mix(0xffd060, 0x601000, life),
                       transform_point(&entity->transform, at), radius * (0.9 - 0.4 * life));
  }
  draw_list_add_light(draw_list,
                      (Light){transform_point(&entity->transform, (Vec3){0, height / 2, 0}),
                              0xff9040, 5 + 2 * flame->height, 0.9});
}

static double scorched_share(const Entity *entity, const FlameState *state) {
  return (double)state->heat / ticks_from_seconds(((const FlameParams *)entity->params)->burn_time);
}

static void draw_scorch(const Entity *entity, const FlameState *state, DrawList *draw_list) {
  double share = scorched_share(entity, state);
  draw_list_add_glow(draw_list, rgb_mix(0xffb040, 0xff2010, share), state->rope_at,
                     0.5 + share + 0.2 * sin(draw_list->seconds * 30));
  for (int i = 0; i < PUFFS; i++) {
    double life = fmod(draw_list->seconds * 1.2 + (double)i / PUFFS, 1);
    Vec3 at = vec_add(state->rope_at,
                      (Vec3){0.4 * life * sin(i * 2.4), 2.5 * life, 0.4 * life * cos(i * 2.4)});
    mesh_spot(&draw_list->see_through, 0x201c20, (0.4 + 0.6 * share) * (1 - life), at,
              0.3 + 0.6 * life, draw_list->lens.transform.origin);
  }
}

static void draw(const Entity *entity, const DrawContext *now, DrawList *draw_list) {
  const FlameState *state = now->state;
  double radius = ((const FlameParams *)entity->params)->radius;
  bool is_lit = flame_is_lit(entity, state, now->moment);
  bool is_coming = flame_is_lit(entity, state, (Moment){now->moment.tick + WARNING_TICKS, 0});
  bool spits = is_coming && sin(draw_list->seconds * 40) > 0;
  mesh_ring(&draw_list->solid, paint_glowing(is_lit || spits ? 0x70b0ff : 0x304070, 1),
            transform_shifted(&entity->transform, (Vec3){0, 0.12, 0}), 0.75 * radius, 0.05);
  if (is_lit)
    draw_fire(entity, draw_list);
  else if (spits)
    draw_list_add_glow(draw_list, 0xff9040, transform_point(&entity->transform, (Vec3){0, 0.3, 0}),
                       1.3 * radius);
  if (state->heat > 0)
    draw_scorch(entity, state, draw_list);
}

static void listen(const Entity *entity, const DrawContext *now, Moment before, Cues *cues) {
  const FlameState *state = now->state;
  if (flame_is_lit(entity, state, now->moment) && beat_is_due(entity, now, before, ROAR_BEAT_TICKS))
    cues_add(cues, (Cue){.sound = SOUND_FIRE, .at = entity->root.at});
  if (state->heat > 0 && beat_is_due(entity, now, before, 10))
    cues_add(cues, (Cue){.sound = SOUND_SIZZLE,
                         .pitch = (int)(7 * scorched_share(entity, state)),
                         .flat = true});
}

const ClientKind flame_client = {.is_danger = true, .build = build, .draw = draw, .listen = listen};
