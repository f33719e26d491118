// Projected Newton on the sum of sqrt(span² + SOFTNESS²). Each point affects only its two spans,
// so the Hessian is tridiagonal and a step costs as much as measuring the path. Solving one point
// at a time would crawl where two of them share a corner.
#include "common/motion/path_slide.h"

enum { MOST_STEPS = 20, MOST_HALVINGS = 20, LENIENT_HALVINGS = 8 };

static const double SOFTNESS = 1e-3; // Keeps the length smooth where two points meet.
static const double CONVERGED = 1e-9;
static const double AT_STOP = 1e-7;

typedef struct Newton {
  double gradient[PATH_MAX_KNOTS];
  double diagonal[PATH_MAX_KNOTS];
  double coupling[PATH_MAX_KNOTS]; // Between a point and the next.
  double step[PATH_MAX_KNOTS];
} Newton;

static double soft_length(Vec3 span) {
  return sqrt(vec_dot(span, span) + SOFTNESS * SOFTNESS);
}

// Fills in the derivatives, and returns the length.
static double differentiate(const Rail *rails, int count, Newton *newton) {
  double total = 0;
  newton->gradient[0] = newton->diagonal[0] = 0;
  Vec3 from = rail_point(&rails[0]);
  for (int i = 0; i + 1 < count; i++) {
    Vec3 to = rail_point(&rails[i + 1]);
    Vec3 span = vec_sub(to, from);
    double length = soft_length(span);
    double inverse = 1 / length;
    double here = vec_dot(span, rails[i].direction) * inverse;
    double there = vec_dot(span, rails[i + 1].direction) * inverse;
    newton->gradient[i] -= here;
    newton->diagonal[i] += (1 - here * here) * inverse + 1e-6;
    newton->gradient[i + 1] = there;
    newton->diagonal[i + 1] = (1 - there * there) * inverse;
    newton->coupling[i] =
        (here * there - vec_dot(rails[i].direction, rails[i + 1].direction)) * inverse;
    total += length;
    from = to;
  }
  return total;
}

// Solves the tridiagonal system (the Thomas algorithm) for the step of each point that is not
// against the end of its rail. Returns the gain that the step promises.
static double find_step(const Rail *rails, int count, Newton *newton) {
  newton->coupling[0] = newton->coupling[count - 2] = 0;
  newton->step[0] = newton->step[count - 1] = 0;
  newton->diagonal[0] = 1;
  for (int i = 1; i < count - 1; i++) {
    const Rail *rail = &rails[i];
    bool stopped = newton->gradient[i] > 0 ? rail->at <= rail->low + AT_STOP
                                           : rail->at >= rail->high - AT_STOP;
    if (stopped) {
      newton->gradient[i] = newton->coupling[i - 1] = newton->coupling[i] = 0;
      newton->diagonal[i] = 1;
    }
    double ratio = newton->coupling[i - 1] / newton->diagonal[i - 1];
    newton->diagonal[i] -= ratio * newton->coupling[i - 1];
    newton->step[i] = -newton->gradient[i] - ratio * newton->step[i - 1];
  }
  double gain = 0;
  for (int i = count - 2; i > 0; i--) {
    newton->step[i] =
        (newton->step[i] - newton->coupling[i] * newton->step[i + 1]) / newton->diagonal[i];
    gain -= newton->step[i] * newton->gradient[i];
  }
  return gain;
}

static double stepped(const Rail *rail, double step) {
  return real_clamp(rail->at + step, rail->low, rail->high);
}

static double length_after(const Rail *rails, int count, const double *step, double share) {
  double total = 0;
  Vec3 from = rail_point(&rails[0]);
  for (int i = 1; i < count; i++) {
    Vec3 to = vec_step(rails[i].start, rails[i].direction, stepped(&rails[i], step[i] * share));
    total += soft_length(vec_sub(to, from));
    from = to;
  }
  return total;
}

// A backtracking line search: it halves the step until that really shortens the path, and takes it.
// Returns how many lengths it measured, or 0 if no step helped.
static int take_step(Rail *rails, int count, const double *step, double length, double gain) {
  double largest = 1;
  for (int i = 1; i < count - 1; i++)
    largest = real_max(largest, fabs(step[i]));
  double share = 1 / largest;
  for (int halvings = 0; halvings < MOST_HALVINGS; halvings++) {
    double expected = halvings < LENIENT_HALVINGS ? 0.2 * share * gain : 0;
    if (length_after(rails, count, step, share) < length - expected) {
      for (int i = 1; i < count - 1; i++)
        rails[i].at = stepped(&rails[i], step[i] * share);
      return halvings + 1;
    }
    share /= 2;
  }
  return 0;
}

int rails_solve(Rail *rails, int count) {
  Newton newton;
  int measures = 0;
  for (int steps = 0; steps < MOST_STEPS && count > 2; steps++) {
    double length = differentiate(rails, count, &newton);
    double gain = find_step(rails, count, &newton);
    int tries = gain > CONVERGED ? take_step(rails, count, newton.step, length, gain) : 0;
    measures += 4 + tries;
    if (tries == 0)
      break;
  }
  return measures * (count - 2) / 8; // Eight measurements cost about as much as one shrink.
}
