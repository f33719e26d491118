// A 10 kg weight swings from level on 4 m of rope for ten seconds. ODE's rope is a chain of 30
// links that weigh 0.3 kg together, so ODE also models the rope's mass, which the taut path does
// not. ODE is tuned over solver, substeps and link inertia; its cheapest run under 1% stretch
// counts.
#include <ode/ode.h>

#include "tests/support/stopwatch.h"
#include "tests/support/test_sim.h"

enum { LINKS = 30, TICKS = 600, REPEATS = 7 };

static const double LENGTH = 4;
static const double GRAVITY = 9.81;

typedef struct Setting {
  int iterations; // Of the quick solver; 0 is the exact one.
  int substeps;
  double inertia;
} Setting;

typedef struct Result {
  double tick_us, stretch;
} Result;

static void quiet(int number, const char *format, va_list arguments) {
  (void)number;
  (void)format;
  (void)arguments;
}

static double chain_length(const dBodyID *bodies) {
  Vec3 last = VEC_ZERO;
  double length = 0;
  for (int i = 0; i <= LINKS; i++) { // From joint to joint, on to the weight.
    dVector3 at;
    dBodyGetRelPointPos(bodies[i], i < LINKS ? -LENGTH / LINKS / 2 : 0, 0, 0, at);
    length += vec_distance(last, (Vec3){at[0], at[1], at[2]});
    last = (Vec3){at[0], at[1], at[2]};
  }
  return length;
}

static void build_chain(dWorldID world, double inertia, dBodyID *bodies) {
  double link = LENGTH / LINKS;
  for (int i = 0; i <= LINKS; i++) {
    dMass mass;
    if (i < LINKS)
      dMassSetBoxTotal(&mass, 0.3 / LINKS, link, 0.02, 0.02);
    else
      dMassSetSphereTotal(&mass, 10, 0.4);
    for (int k = 0; k < 12 && i < LINKS; k++)
      mass.I[k] *= inertia;
    bodies[i] = dBodyCreate(world);
    dBodySetMass(bodies[i], &mass);
    dBodySetPosition(bodies[i], i < LINKS ? (i + 0.5) * link : LENGTH, 0, 0);
    dJointID joint = dJointCreateBall(world, NULL);
    dJointAttach(joint, bodies[i], i ? bodies[i - 1] : NULL);
    dJointSetBallAnchor(joint, i * link, 0, 0);
  }
}

static Result run_ode(Setting setting) {
  dWorldID world = dWorldCreate();
  dWorldSetGravity(world, 0, -GRAVITY, 0);
  dWorldSetERP(world, 0.8);
  if (setting.iterations)
    dWorldSetQuickStepNumIterations(world, setting.iterations);
  dBodyID bodies[LINKS + 1];
  build_chain(world, setting.inertia, bodies);
  Result result = {0};
  for (int tick = 0; tick < TICKS && result.stretch < 0.01; tick++) {
    double start_us = cpu_time_us();
    for (int i = 0; i < setting.substeps; i++)
      (setting.iterations ? dWorldQuickStep : dWorldStep)(world, TICK_SECONDS / setting.substeps);
    result.tick_us += (cpu_time_us() - start_us) / TICKS;
    result.stretch = real_max(result.stretch, chain_length(bodies) / LENGTH - 1);
  }
  dWorldDestroy(world);
  return result;
}

// The whole team's step: both characters' controls, webs and contacts as well as the rope.
static Result run_taut_path(void) {
  TestSim test = test_sim_begin("tuning: {gravity: 9.81, rope_length: 4, swing_drag: 0}\n" LEVEL(
      SPIDER_AT(4, 0, 0) MOTH_AT(0, 0, 0), "{kind: web, at: [0, 0, 0], radius: 0.1}"));
  static Team team;
  Result result = {0};
  for (int measuring = 0; measuring < 2; measuring++) {
    team_copy(&team, &test.sim->team);
    double start_us = cpu_time_us();
    for (int tick = 1; tick <= TICKS; tick++) {
      team_step(&team, test.inputs, &test.sim->world.surroundings, tick);
      if (!measuring)
        result.stretch = real_max(result.stretch, path_length(&team.ropes[0].path) / LENGTH - 1);
    }
    result.tick_us = (cpu_time_us() - start_us) / TICKS;
  }
  test_sim_end(&test);
  return result;
}

static Setting tune(void) {
  static const int solvers[] = {0, 20, 100, 500};
  static const double inertias[] = {1, 30, 300, 1000, 3000, 10000, 100000};
  Setting best = {0};
  double best_us = INFINITY;
  for (int solver = 0; solver < COUNT_OF(solvers); solver++)
    for (int inertia = 0; inertia < COUNT_OF(inertias); inertia++)
      for (int substeps = 1; substeps <= 16; substeps += 1 + substeps / 4) {
        Setting setting = {solvers[solver], substeps, inertias[inertia]};
        Result result = run_ode(setting);
        if (result.stretch >= 0.01)
          continue;
        if (result.tick_us < best_us)
          best = setting;
        best_us = real_min(best_us, result.tick_us);
        break; // More substeps only cost more.
      }
  return best;
}

int main(void) {
  dInitODE2(0);
  dAllocateODEDataForThread(dAllocateMaskAll);
  dSetMessageHandler(quiet);
  Setting best = tune();
  Result ode = {.tick_us = INFINITY};
  Result own = ode;
  for (int i = 0; i < REPEATS; i++) { // Taking turns, and keeping the best of each.
    Result result = run_ode(best);
    if (result.tick_us < ode.tick_us)
      ode = result;
    result = run_taut_path();
    if (result.tick_us < own.tick_us)
      own = result;
  }
  dCloseODE();
  puts("One tick of a swing");
  printf("  ODE        %7.2f µs, stretch %.3f%% (%s, %d substeps, link inertia ×%g)\n", ode.tick_us,
         100 * ode.stretch, best.iterations ? "dWorldQuickStep" : "dWorldStep", best.substeps,
         best.inertia);
  printf("  taut path  %7.2f µs, stretch %.3f%%: %.0f times cheaper\n\n", own.tick_us,
         100 * own.stretch, ode.tick_us / own.tick_us);
  return 0;
}
