#include "client/editor/handles.h"

#include "client/editor/shaping.h"
#include "common/base/trig.h"
#include "common/level/group.h"
#include "common/level/level_equal.h"

static const double LENGTH_PER_DISTANCE = 0.17;
static const double KNOB_REACH = 0.045; // On a screen that is 2 high.
static const double STEM_REACH = 0.025;
static const double TURN_STEP = 15;
static const double SCALE_STEP = 0.05;
static const double FARTHEST_DRAG = 200;

static void add(Handles *handles, Handle handle) {
  handles->at[handles->count++] = handle;
}

static Vec3 pivot_of(const Edit *selection) {
  Bounds roots = bounds_around(selection->at[0].root.at, 0);
  for (int i = 1; i < selection->count; i++)
    roots = bounds_include(roots, selection->at[i].root.at);
  return vec_mix(roots.low, roots.high, 0.5);
}

static Transform path_frame(const Blueprint *blueprint) {
  return blueprint_path_field(blueprint)->flags & FIELD_YAWED ? root_transform(&blueprint->root)
                                                              : transform_at(blueprint->root.at);
}

static void add_path(Handles *handles, const Blueprint *blueprint, double length) {
  const Points *path = field_of(blueprint_path_field(blueprint), blueprint->params);
  Transform frame = path_frame(blueprint);
  Vec3 last = frame.origin;
  for (int i = 0; i < path->count; i++) {
    Vec3 at = transform_point(&frame, path->at[i]);
    add(handles, (Handle){HANDLE_POINT, at, last, .point = i});
    add(handles, (Handle){HANDLE_POINT_HEIGHT, vec_step(at, VEC_UP, length / 2), at, VEC_UP, i});
    last = at;
  }
  if (path->count < POINTS_MAX)
    add(handles, (Handle){HANDLE_NEW_POINT, vec_add(last, (Vec3){-length / 2, 0, 0}), last,
                          .point = path->count});
}

static void add_sizes(Handles *handles, const Blueprint *blueprint, Vec3 diagonal, double length) {
  const Field *size = blueprint_size_field(blueprint);
  Transform frame = blueprint_frame(blueprint);
  const Vec3 axes[] = {frame.x, frame.y, frame.z};
  for (int face = 0; size && face < 6; face++) {
    Vec3 normal = vec_scale(axes[face / 2], face % 2 ? 1 : -1);
    double extent = vec_component(*(const Vec3 *)field_of(size, blueprint->params), face / 2);
    // On something small, they stand off from their faces, so as not to crowd each other.
    add(handles,
        (Handle){HANDLE_FACE, vec_step(frame.origin, normal, real_max(extent / 2, length / 2)),
                 vec_step(frame.origin, normal, extent / 2), .axis = normal});
  }
  if (!size && kind_field_with(blueprint->kind, FIELD_EXTENT))
    add(handles, (Handle){HANDLE_SCALE, vec_add(frame.origin, diagonal), frame.origin,
                          .axis = vec_unit(diagonal)});
}

Handles handles_for(const Edit *selection, const Lens *lens) {
  Handles handles = {0};
  if (selection->count == 0)
    return handles;
  const Transform *eye = &lens->transform;
  Vec3 pivot = pivot_of(selection);
  double length = LENGTH_PER_DISTANCE * vec_distance(pivot, eye->origin);

  // Each horizontal arrow is on the side that faces the lens, and the knob that turns is between
  // them.
  Vec3 toward = vec_sub(eye->origin, pivot);
  const Vec3 axes[] = {{copysign(1, toward.x), 0, 0}, VEC_UP, {0, 0, copysign(1, toward.z)}};
  for (int i = 0; i < COUNT_OF(axes); i++)
    add(&handles, (Handle){HANDLE_MOVE, vec_step(pivot, axes[i], length), pivot, .axis = axes[i]});
  add(&handles, (Handle){HANDLE_TURN, vec_step(pivot, vec_add(axes[0], axes[2]), length * 0.55),
                         .from = pivot});
  if (selection->count > 1)
    return handles;

  const Blueprint *only = selection->at;
  add_sizes(&handles, only, vec_scale(vec_sub(eye->y, eye->x), length * 0.6), length);
  if (blueprint_path_field(only))
    add_path(&handles, only, length);
  if (kind_field_with(only->kind, FIELD_EMITS))
    add(&handles, (Handle){HANDLE_WIRE, vec_step(pivot, vec_add(eye->y, eye->x), length * 0.6),
                           .from = pivot});
  return handles;
}

// From the pointer to a place, as a flat vector in half heights of the screen.
static Vec3 on_screen(const Lens *lens, Vec3 place, double x, double y) {
  Vec3 seen = lens_project(lens, place);
  return seen.z > 0 ? (Vec3){(seen.x - x) * lens->aspect, seen.y - y, 0} : (Vec3){1e3, 1e3, 0};
}

const Handle *handles_find(const Handles *handles, const Lens *lens, double x, double y) {
  const Handle *found = NULL;
  double nearest = KNOB_REACH + STEM_REACH;
  for (const Handle *handle = handles->at; handle < handles->at + handles->count; handle++) {
    Vec3 knob = on_screen(lens, handle->at, x, y);
    double distance = vec_length(knob);

    // Any knob comes before an arrow's stem. The part next to the pivot is left for clicks.
    if (distance > KNOB_REACH && handle->type == HANDLE_MOVE) {
      Vec3 stem = vec_sub(on_screen(lens, handle->from, x, y), knob);
      double along = real_clamp(-vec_dot(knob, stem) / (vec_dot(stem, stem) + 1e-12), 0, 0.7);
      distance = KNOB_REACH + vec_length(vec_step(knob, stem, along));
    } else if (distance > KNOB_REACH) {
      continue;
    }
    if (distance < nearest) {
      nearest = distance;
      found = handle;
    }
  }
  return found;
}

// Where the ray comes nearest to the handle's line, or meets its plane. False if that is out of
// sight.
static bool follow(const Handle *handle, Sweep ray, Vec3 *place) {
  Vec3 offset = vec_sub(handle->at, ray.from);
  double distance = offset.y / ray.direction.y;
  if (!vec_equal(handle->axis, VEC_ZERO)) {
    double slant = vec_dot(handle->axis, ray.direction);
    distance = (vec_dot(offset, ray.direction) - slant * vec_dot(offset, handle->axis)) /
               (1 - slant * slant);
  }
  if (!(distance > 0 && distance < FARTHEST_DRAG))
    return false;
  *place = vec_step(ray.from, ray.direction, distance);
  return true;
}

Drag drag_begin(const Handle *handle, Edit selection, Sweep ray) {
  Drag drag = {
      .handle = *handle, .grip = handle->at, .before = selection, .after = edit_copy(&selection)};
  follow(handle, ray, &drag.grip);
  return drag;
}

static void move_point(Blueprint *blueprint, const Handle *handle, Vec3 shift) {
  const Field *field = blueprint_path_field(blueprint);
  Points *path = field_in(field, blueprint->params);
  if (handle->type == HANDLE_NEW_POINT && vec_equal(shift, VEC_ZERO))
    return;
  if (handle->type == HANDLE_NEW_POINT) {
    path->at[path->count] = path->count ? path->at[path->count - 1] : VEC_ZERO;
    path->count++;
  }
  Transform frame = path_frame(blueprint);
  frame.origin = VEC_ZERO;
  Vec3 moved = vec_add(path->at[handle->point], transform_local_point(&frame, shift));
  double parts[3];
  for (int axis = 0; axis < 3; axis++)
    parts[axis] =
        real_clamp(real_round(vec_component(moved, axis) * 1000) / 1000, field->min, field->max);
  path->at[handle->point] = (Vec3){parts[0], parts[1], parts[2]};
}

static double bearing(Vec3 from, Vec3 to) {
  return atan2(to.x - from.x, to.z - from.z) / RADIANS_PER_DEGREE;
}

void drag_update(Drag *drag, Sweep ray, double grid) {
  const Handle *handle = &drag->handle;
  Vec3 place;
  if (handle->type == HANDLE_WIRE || !follow(handle, ray, &place))
    return;
  edit_release(&drag->after);
  drag->after = edit_copy(&drag->before);
  Vec3 pull = vec_sub(place, handle->type == HANDLE_NEW_POINT ? handle->from : drag->grip);
  double along = snap(vec_dot(pull, handle->axis), grid);
  text_format(drag->amount, sizeof drag->amount, "%g", fabs(along));

  if (handle->type == HANDLE_MOVE) {
    group_move(&drag->after, vec_scale(handle->axis, along), 0);
  } else if (handle->type == HANDLE_FACE) {
    blueprint_move_face(drag->after.at, handle->axis, along);
    Vec3 size =
        *(const Vec3 *)field_of(blueprint_size_field(drag->after.at), drag->after.at->params);
    text_format(drag->amount, sizeof drag->amount, "%g × %g × %g", size.x, size.y, size.z);
  } else if (handle->type == HANDLE_TURN) {
    double turn =
        snap(remainder(bearing(handle->from, place) - bearing(handle->from, drag->grip), 360),
             TURN_STEP);
    group_turn(&drag->after, handle->from, turn);
    text_format(drag->amount, sizeof drag->amount, "%g°", turn + 0.0);
  } else if (handle->type == HANDLE_SCALE) {
    double factor = 1 + vec_dot(pull, handle->axis) / vec_distance(handle->from, handle->at);
    factor = real_max(snap(factor, SCALE_STEP), SCALE_STEP);
    blueprint_scale(drag->after.at, factor);
    text_format(drag->amount, sizeof drag->amount, "%g%%", 100 * factor);
  } else {
    Vec3 shift = handle->type == HANDLE_POINT_HEIGHT
                     ? (Vec3){0, along, 0}
                     : (Vec3){snap(pull.x, grid), 0, snap(pull.z, grid)};
    move_point(drag->after.at, handle, shift);
    text_format(drag->amount, sizeof drag->amount, "%.3g", vec_length(shift));
  }
}

bool drag_has_changed(const Drag *drag) {
  for (int i = 0; i < drag->before.count; i++) {
    Entity before = blueprint_entity(&drag->before.at[i]);
    Entity after = blueprint_entity(&drag->after.at[i]);
    if (!entity_is_close(&before, &after))
      return true;
  }
  return false;
}

void drag_release(Drag *drag) {
  edit_release(&drag->before);
  edit_release(&drag->after);
  *drag = (Drag){0};
}
