// The spider runs, jumps, reels and shoots webs.

#include "common/motion/species.h"
#include "common/motion/walk.h"

enum { SHOT_COOLDOWN_TICKS = 12 };

static Shot trace_shot(const Surroundings *surroundings, Vec3 from, Vec3 direction) {
  Sweep ray = {.from = from, .direction = direction, .length = surroundings->tuning->web_range};
  Hit hit = {.distance = ray.length};
  surroundings_sweep(surroundings, ray, &hit);
  return (Shot){vec_quantise(vec_step(from, direction, hit.distance)), vec_quantise(hit.normal),
                hit.flags & SHAPE_WEBBABLE};
}

static void shoot(Control *control) {
  Character *spider = control->character;
  bool ready = spider->spider.shot_tick == 0 ||
               control->tick - spider->spider.shot_tick >= SHOT_COOLDOWN_TICKS;
  if (!ready || vec_equal(control->aim, VEC_ZERO))
    return;

  Shot shot = trace_shot(control->surroundings, spider->position, control->aim);
  spider->spider.shot_tick = control->tick;
  spider->spider.shot_to = shot.to;
  if (!shot.sticks)
    return;

  ShotWeb *oldest = &spider->spider.webs[0];
  for (int i = 1; i < SHOT_WEBS_MAX; i++)
    if (spider->spider.webs[i].tick < oldest->tick)
      oldest = &spider->spider.webs[i];
  *oldest = (ShotWeb){shot.to, shot.normal, control->tick};
}

static bool find_web(const Character *spider, const Tuning *tuning, Vec3 position, Vec3 *middle) {
  for (const ShotWeb *web = spider->spider.webs; web < spider->spider.webs + SHOT_WEBS_MAX; web++)
    if (web->tick > 0 && vec_within(web->at, position, tuning->web_reach + CHARACTER_RADIUS) &&
        vec_dot(vec_sub(position, web->at), web->normal) > 0) {
      *middle = vec_step(web->at, web->normal, CHARACTER_RADIUS + 0.01);
      return true;
    }
  return false;
}

static void steer(Control *control) {
  walk_steer(control);
  walk_jump(control);
}

const Species spider_species = {.mass = 1,
                                .windage = 0.35,
                                .reels = true,
                                .ability = shoot,
                                .steer = steer,
                                .trace_shot = trace_shot,
                                .find_web = find_web};
