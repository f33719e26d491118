// What marbles and roaches have in common. A body is a ball that only the server moves. While it is
// awake, snapshots carry just its position, and clients draw it between those. Its state is
// sent only when it falls asleep, or when something else about it changes.
#pragma once

#include "common/kinds/kind.h"

#define BODY_RANGE 250.0 // It is never farther than this from its root, on any axis.

// How far ahead a body with a plan has decided its position. It is more than a client predicts at
// 250 ms of lag, so the body is drawn exactly where the server will have it.
enum { BODY_LEAD_TICKS = 20 };

// A body's params start with this...
typedef struct BodyParams {
  double radius, weight;
} BodyParams;

// ...and its state with this.
typedef struct Body {
  Vec3 offset; // From its root.
  bool asleep;
} Body;

#define BODY_OFFSET RANGE(-BODY_RANGE - 5, BODY_RANGE + 5)

// These take tags 1 and 2.
#define BODY_STATE_FIELDS(Struct)                                                                  \
  FIELD(1, Struct, body.offset, BODY_OFFSET), FIELD(2, Struct, body.asleep, .initial = {false})

static inline const BodyParams *body_params(const Entity *entity) {
  return entity->params;
}
