// Points, directions and boxes in doubles. Only + - * / and sqrt are used, which IEEE 754 defines
// to the bit, so the results are the same on every machine.
#pragma once

#include <math.h>
#include <stdbool.h>

typedef struct Vec3 {
  double x, y, z;
} Vec3;

// An axis-aligned box.
typedef struct Bounds {
  Vec3 low, high;
} Bounds;

#define VEC_ZERO ((Vec3){0, 0, 0})
#define VEC_UP ((Vec3){0, 1, 0})

// Replicated numbers are whole multiples of 1 / FIXED_SCALE, so they cross the wire exactly.
#define FIXED_SCALE 16384.0

static inline double real_min(double a, double b) {
  return a < b ? a : b;
}

static inline double real_max(double a, double b) {
  return a > b ? a : b;
}

static inline double real_clamp(double value, double low, double high) {
  return real_max(low, real_min(value, high));
}

static inline double real_toward(double from, double to, double step) {
  return from + real_clamp(to - from, -step, step);
}

// The nearest whole number: the addition pushes the fraction out of the mantissa.
static inline double real_round(double value) {
  const double shift = 0x1.8p52;
  return (value + shift) - shift;
}

static inline double real_quantise(double value) {
  return real_round(value * FIXED_SCALE) / FIXED_SCALE;
}

static inline Vec3 vec_add(Vec3 a, Vec3 b) {
  return (Vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline Vec3 vec_sub(Vec3 a, Vec3 b) {
  return (Vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline Vec3 vec_scale(Vec3 v, double by) {
  return (Vec3){v.x * by, v.y * by, v.z * by};
}

// from + direction * amount
static inline Vec3 vec_step(Vec3 from, Vec3 direction, double amount) {
  return vec_add(from, vec_scale(direction, amount));
}

static inline Vec3 vec_mix(Vec3 a, Vec3 b, double share) {
  return vec_step(a, vec_sub(b, a), share);
}

static inline double vec_dot(Vec3 a, Vec3 b) {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Vec3 vec_cross(Vec3 a, Vec3 b) {
  return (Vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline double vec_length(Vec3 v) {
  return sqrt(vec_dot(v, v));
}

static inline double vec_distance(Vec3 a, Vec3 b) {
  return vec_length(vec_sub(a, b));
}

static inline bool vec_within(Vec3 a, Vec3 b, double distance) {
  Vec3 gap = vec_sub(a, b);
  return vec_dot(gap, gap) < distance * distance;
}

static inline bool vec_equal(Vec3 a, Vec3 b) {
  return a.x == b.x && a.y == b.y && a.z == b.z;
}

// Length 1, or zero for a vector too short to have a direction.
static inline Vec3 vec_unit(Vec3 v) {
  double length = vec_length(v);
  return length > 1e-12 ? vec_scale(v, 1 / length) : VEC_ZERO;
}

static inline Vec3 vec_limit(Vec3 v, double longest) {
  double squared = vec_dot(v, v);
  return squared > longest * longest ? vec_scale(v, longest / sqrt(squared)) : v;
}

static inline Vec3 vec_toward(Vec3 from, Vec3 to, double step) {
  return vec_add(from, vec_limit(vec_sub(to, from), step));
}

// The part of `v` in the plane with this unit normal.
static inline Vec3 vec_in_plane(Vec3 v, Vec3 normal) {
  return vec_step(v, normal, -vec_dot(v, normal));
}

// The share of the way from `from` to `to` at which the line is nearest to `point`.
static inline double vec_nearest_share(Vec3 from, Vec3 to, Vec3 point) {
  Vec3 line = vec_sub(to, from);
  return real_clamp(vec_dot(vec_sub(point, from), line) / (vec_dot(line, line) + 1e-30), 0, 1);
}

static inline Vec3 vec_flat(Vec3 v) {
  return (Vec3){v.x, 0, v.z};
}

static inline Vec3 vec_quantise(Vec3 v) {
  return (Vec3){real_quantise(v.x), real_quantise(v.y), real_quantise(v.z)};
}

static inline Vec3 vec_min(Vec3 a, Vec3 b) {
  return (Vec3){real_min(a.x, b.x), real_min(a.y, b.y), real_min(a.z, b.z)};
}

static inline Vec3 vec_max(Vec3 a, Vec3 b) {
  return (Vec3){real_max(a.x, b.x), real_max(a.y, b.y), real_max(a.z, b.z)};
}

static inline double vec_component(Vec3 v, int axis) {
  if (axis == 0)
    return v.x;
  return axis == 1 ? v.y : v.z;
}

static inline Bounds bounds_grow(Bounds bounds, double margin) {
  Vec3 pad = {margin, margin, margin};
  return (Bounds){vec_sub(bounds.low, pad), vec_add(bounds.high, pad)};
}

static inline Bounds bounds_around(Vec3 centre, double reach) {
  return bounds_grow((Bounds){centre, centre}, reach);
}

static inline Bounds bounds_include(Bounds bounds, Vec3 point) {
  return (Bounds){vec_min(bounds.low, point), vec_max(bounds.high, point)};
}

static inline Bounds bounds_join(Bounds a, Bounds b) {
  return (Bounds){vec_min(a.low, b.low), vec_max(a.high, b.high)};
}

static inline bool bounds_overlap(const Bounds *a, const Bounds *b) {
  return a->low.x <= b->high.x && a->high.x >= b->low.x && a->low.z <= b->high.z &&
         a->high.z >= b->low.z && a->low.y <= b->high.y && a->high.y >= b->low.y;
}

static inline bool bounds_contain(const Bounds *outer, const Bounds *inner) {
  return outer->low.x <= inner->low.x && outer->low.y <= inner->low.y &&
         outer->low.z <= inner->low.z && outer->high.x >= inner->high.x &&
         outer->high.y >= inner->high.y && outer->high.z >= inner->high.z;
}
