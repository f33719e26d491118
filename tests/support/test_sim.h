// A simulation with no network, driven by hand.
#pragma once

#include "server/sim/sim.h"

#define FLOOR "{kind: box, at: [0, -0.5, 0], size: [2000, 1, 2000]},"
#define SPIDER_AT(x, y, z) "{character: spider, at: [" #x ", " #y ", " #z "]},"
#define MOTH_AT(x, y, z) "{character: moth, at: [" #x ", " #y ", " #z "]},"
#define SLIME_AT(x, y, z) "{character: slime, at: [" #x ", " #y ", " #z "]},"
#define PILLBUG_AT(x, y, z) "{character: pillbug, at: [" #x ", " #y ", " #z "]},"
#define LEVEL(seats, entities) "seats: [" seats "]\nentities: [" entities "]\n"

typedef struct TestSim {
  Level *level;
  Sim *sim;
  Input inputs[SEATS_MAX];
  int events[EVENT_TYPE_COUNT]; // So far.
  Character *spider, *moth;     // Seats 0 and 1.
  Rope *rope;                   // Between them.
} TestSim;

// These end the program if the level is broken.
Level *level_from_text(const char *yaml);
TestSim test_sim_begin(const char *yaml);
TestSim test_sim_begin_with(Level *level, int64_t tick); // Owns the level.
void test_sim_end(TestSim *test);

void test_sim_hold(TestSim *test, int seat, double x, double z, unsigned buttons);
void test_sim_shoot(TestSim *test, Vec3 at); // Takes two ticks.
void test_sim_run(TestSim *test, int ticks);
bool test_sim_run_until(TestSim *test, EventType event, int most_ticks);
void test_sim_place(TestSim *test, Vec3 spider, Vec3 moth);
Reading test_sim_read(const TestSim *test, const char *id, const char *reading);

// Why a level is refused. It ends the program if the level is good.
Error level_error_of(const char *yaml);
