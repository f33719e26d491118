// Scenery from a model file. A solid one is given invisible blocks, by common/level/model_solids.h.
#pragma once

#include "common/kinds/kind.h"

typedef enum ModelMotion {
  MOTION_STILL,
  MOTION_BOB,
  MOTION_SWAY,
  MOTION_SPIN,
  MOTION_WATCH
} ModelMotion;

typedef struct ModelParams {
  char name[NAME_SIZE];
  double scale;
  Vec3 rotate;
  int32_t color;
  bool solid;
  int32_t motion;
} ModelParams;
