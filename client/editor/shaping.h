// Changing the size of a blueprint, and lining several up.
#pragma once

#include "common/level/edit.h"

double snap(double value, double grid);

const Field *blueprint_size_field(const Blueprint *blueprint); // NULL unless it is three lengths.
const Field *blueprint_path_field(const Blueprint *blueprint); // Or NULL.
Transform blueprint_frame(const Blueprint *blueprint);         // With its yaw and its tilt.

void blueprint_scale(Blueprint *blueprint, double factor);
// Pulls or pushes the face that is nearest to facing `normal`, and leaves the opposite one where it
// is. False if the blueprint has no faces.
bool blueprint_move_face(Blueprint *blueprint, Vec3 normal, double distance);

// These treat the parts of one copy of a prop as one thing. `bounds` has an item for each
// blueprint.
typedef enum Side { SIDE_LOW, SIDE_MIDDLE, SIDE_HIGH } Side;

void group_align(Edit *group, const Bounds *bounds, int axis, Side side);
void group_distribute(Edit *group, const Bounds *bounds, int axis); // It evens out their middles.
