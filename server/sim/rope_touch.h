// What the ropes do to entities: work the solids that they wrap, pass through sensors, and, when
// they are tight, sweep bodies along.
#pragma once

#include "server/sim/sim_state.h"

// Tells the kinds that are pulled or touched in this tick.
void ropes_touch(Sim *sim);

typedef struct Span {
  Vec3 from, to;
  Vec3 from_velocity, to_velocity;
  Bounds bounds;
  int seat; // Of the rope's first end.
} Span;

// The straight pieces of every tight rope.
typedef struct TightSpans {
  int count;
  Span at[PATH_MAX_WRAPS + SEATS_MAX];
} TightSpans;

void tight_spans_list(TightSpans *spans, const Team *team);

typedef struct SpanContact {
  Vec3 normal; // From the rope toward the side that the ball came from.
  double depth;
  Vec3 velocity; // The rope's.
} SpanContact;

// Whether a moving ball has met the span in this tick.
bool span_meets(const Span *span, Vec3 centre, double radius, Vec3 velocity, SpanContact *contact);
