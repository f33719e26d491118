// Holding on to walls and ceilings: which surface, and where the stick leads on it.
#pragma once

#include "common/motion/species.h"

// Where a push of the stick would lead a character that clings. It is as long as `move`.
//
// A fresh push means what it looks like: toward a wall is up it, and on a ceiling it is the same
// way as on the floor. A push that is held keeps its line, round any number of corners.
Vec3 cling_direction(const Character *character, Vec3 move);

// The way that a clinging character is crawling along its surface. It has length 1, or is zero.
Vec3 cling_heading(const Character *character);

// Crawls on the wall or ceiling that it holds.
void cling_steer(Control *control);

// Chooses the surface to hold, by four probes, and turns the velocity and the heading onto it.
void cling_find_surface(Motor *motor);
