// The stick input that takes a clinging or rolling character where a bot or a companion wants it.
#pragma once

#include "common/motion/character.h"
#include "common/motion/tuning.h"

// For one that clings: the full push that leads most nearly along `way`.
Vec3 steering_on_surface(const Character *self, Vec3 way);

// For one that rolls: the push that brings it to this level velocity.
Vec3 steering_to_velocity(const Character *self, Vec3 wanted);

// The velocity, no faster than `speed`, from which one that rolls can still stop within `way`.
Vec3 steering_approach(const Tuning *tuning, Vec3 way, double speed);
