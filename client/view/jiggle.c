#include "client/view/jiggle.h"

enum { TOP = 2 };

static const double STEP_SECONDS = 1.0 / 240;
static const double LONGEST_FRAME = 0.25;
static const double TO_CENTRE = 260; // Stiffnesses, in 1/s².
static const double TO_NEIGHBOUR = 190;
static const double DAMPING = 7; // 1/s
static const double LAG = 0.42;  // The share of a change of velocity that the nodes are left with.
static const double LONGEST_SHIFT = 0.3;

Vec3 jiggle_axis(int node) {
  double sign = node % 2 ? -1 : 1;
  return (Vec3){node / 2 == 0 ? sign : 0, node / 2 == 1 ? sign : 0, node / 2 == 2 ? sign : 0};
}

static Vec3 pull_on(const Jiggle *jiggle, const JiggleForces *forces, int node) {
  Vec3 home = {0, node == TOP ? -2 * forces->squat : 0, 0};
  Vec3 pull = vec_scale(vec_sub(home, jiggle->shifts[node]), TO_CENTRE);
  for (int other = 0; other < JELLY_NODES; other++) {
    if (other / 2 == node / 2)
      continue;
    Vec3 link = vec_unit(vec_sub(jiggle_axis(other), jiggle_axis(node)));
    double stretch = vec_dot(vec_sub(jiggle->shifts[other], jiggle->shifts[node]), link);
    pull = vec_step(pull, link, TO_NEIGHBOUR * stretch);
  }
  return vec_step(pull, jiggle->velocities[node], -DAMPING);
}

static void step(Jiggle *jiggle, const JiggleForces *forces, Vec3 velocity_change) {
  for (int node = 0; node < JELLY_NODES; node++)
    jiggle->velocities[node] =
        vec_step(vec_step(jiggle->velocities[node], pull_on(jiggle, forces, node), STEP_SECONDS),
                 velocity_change, -LAG);
  for (int node = 0; node < JELLY_NODES; node++) {
    Vec3 *shift = &jiggle->shifts[node];
    Vec3 *velocity = &jiggle->velocities[node];
    Vec3 axis = jiggle_axis(node);
    Vec3 next = vec_limit(vec_step(*shift, *velocity, STEP_SECONDS), LONGEST_SHIFT);
    next = vec_step(next, axis, -real_max(vec_dot(next, axis) - forces->room[node], 0));
    *velocity = vec_scale(vec_sub(next, *shift), 1 / STEP_SECONDS);
    *shift = next;
  }
}

// A change of velocity is felt at the frame's first step, so a short frame and a long one agree.
void jiggle_update(Jiggle *jiggle, const JiggleForces *forces, double seconds) {
  jiggle->unfelt_change = vec_add(jiggle->unfelt_change, forces->velocity_change);
  jiggle->unstepped_seconds += real_min(seconds, LONGEST_FRAME);
  while (jiggle->unstepped_seconds > STEP_SECONDS / 2) {
    step(jiggle, forces, jiggle->unfelt_change);
    jiggle->unfelt_change = VEC_ZERO;
    jiggle->unstepped_seconds -= STEP_SECONDS;
  }
}
