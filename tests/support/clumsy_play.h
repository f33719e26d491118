// Seeded players who blunder about a level with ordinary input, and a judge of their motion.
#pragma once

#include "common/base/rng.h"
#include "server/sim/sim.h"

typedef struct ClumsyPlay {
  Sim *sim;
  Rng rng;
  Input inputs[SEATS_MAX];
  int ticks_left[SEATS_MAX]; // Until each player changes its mind.
} ClumsyPlay;

// Starts at the level's start or at one of its checkpoints. With `any_species`, the seats get
// random species in place of the level's own.
void clumsy_begin(ClumsyPlay *play, const Level *level, uint64_t seed, bool any_species);
void clumsy_end(ClumsyPlay *play);
void clumsy_step(ClumsyPlay *play);

typedef struct MotionReport {
  long ticks, climbing_ticks, wrapped_ticks;
  long throws;                      // Ticks in which the team gained speed that nothing explains.
  long stretches;                   // Ticks that ended with a rope more than 1% over its limit.
  long episodes, shaking;           // Those after which someone could not keep still.
  double worst_gain, worst_stretch; // In units a second, and as a share of the limit.
} MotionReport;

// Judges the step that has just taken `sim` on from `before`.
void motion_judge(MotionReport *report, const Team *before, const Sim *sim);

// Plays one episode. The seed chooses the place, a shipped level or a scene of clutter, and the
// number of players. With `steady` false, the rope follows the rules of version 0.1.
void motion_judge_episode(MotionReport *report, uint64_t seed, int ticks, bool steady);
void motion_report_print(const MotionReport *report);

// How much faster the team has become in the last tick than gravity and its controls explain, if
// something else could have given each character `given_speed`.
double motion_unexplained_gain(const Team *before, const Sim *sim, double given_speed);
