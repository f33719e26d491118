// The part of a character's state that only the spider has.
#pragma once

#include "common/motion/character_field.h"

enum { SHOT_WEBS_MAX = 3 };

typedef struct ShotWeb {
  Vec3 at, normal;
  int64_t tick; // When it was shot. 0 if there is no web here.
} ShotWeb;

typedef struct SpiderState {
  int64_t shot_tick; // Of the last shot, whether or not it stuck.
  Vec3 shot_to;
  ShotWeb webs[SHOT_WEBS_MAX];
} SpiderState;

// clang-format off
#define WEB_FIELDS(tag, index) \
  CHARACTER_FIELD(tag, spider.webs[index].at, FAR_PLACE), \
  CHARACTER_FIELD((tag) + 1, spider.webs[index].normal, RANGE(-1, 1)), \
  CHARACTER_FIELD((tag) + 2, spider.webs[index].tick, ANY_TICK)

#define spider_FIELDS \
  CHARACTER_FIELD(23, spider.shot_tick, ANY_TICK), \
  CHARACTER_FIELD(24, spider.shot_to, FAR_PLACE), \
  WEB_FIELDS(25, 0), WEB_FIELDS(28, 1), WEB_FIELDS(31, 2)
// clang-format on
