// A simulation with no network, driven by hand.
#pragma once

#include "server/sim/sim.h"

#define FLOOR "{kind: box, at: [0, -0.5, 0], size: [2000, 1, 2000]},"
#define SPIDER_AT(x, y, z) "{character: spider, at: [" #x ", " #y ", " #z "]},"
#define MOTH_AT(x, y, z) "{character: moth, at: [" #x ", " #y ", " #z "]},"
#define SLIME_AT(x, y, z) "{character: slime, at: [" #x ", " #y ", " #z "]},"
#define PILLBUG_AT(x, y, z) "{character: pillbug, at: [" #x ", " #y ", " #z "]},"
#define LEVEL(seats, entities) "seats: [" seats "]\nentities: [" entities "]\n"

typedef struct Rig {
  Level *level;
  Sim *sim;
  Input inputs[SEATS_MAX];
  int events[EVENT_TYPE_COUNT]; // So far.
  Character *spider, *moth;     // Seats 0 and 1.
  Rope *rope;                   // Between them.
} Rig;

// These end the program if the level is broken.
Level *level_from_text(const char *yaml);
Rig rig_begin(const char *yaml);
Rig rig_begin_with(Level *level, int64_t tick); // Owns the level.
void rig_end(Rig *rig);

void rig_hold(Rig *rig, int seat, double x, double z, unsigned buttons);
void rig_shoot(Rig *rig, Vec3 at); // Takes two ticks.
void rig_run(Rig *rig, int ticks);
bool rig_run_until(Rig *rig, EventType event, int most_ticks);
void rig_place(Rig *rig, Vec3 spider, Vec3 moth);
Reading rig_read(const Rig *rig, const char *id, const char *reading);
