// Scenery from a model file. It is only looked at; solids give it something to bump into.
#pragma once

#include "common/kinds/kind.h"

typedef struct ModelParams {
  char name[NAME_SIZE];
  double scale;
  Vec3 rotate;
  int32_t color;
} ModelParams;
