#include "server/generator/blade_run.h"

#include <stdlib.h>

#include "common/level/level_write.h"
#include "common/level/level_yaml.h"
#include "proto/wire/blade_run_layout.h"
#include "server/sim/reaction.h"
#include "server/sim/sim.h"

enum { SEARCH_TRIES = 120000, PROOFS_MAX = 4, LONGEST_RUN_UP = 600 };

static const int PERIODS[] = {90, 120, 144, 180, 240};
static const double AMPLITUDES[] = {24, 35, 45, 60};
// A blade over the middle looks the same half a period later, which would make the ways come in
// pairs. One to the side clears the lane on only one side of its swing.
static const double ASIDES[] = {0, -1.5, 1.5};

static const double PIVOT_HEIGHT = 6.8;
static const double DOUBT = 0.12; // Nearer than this to a touch, only the simulation can say.

typedef struct RunLayout {
  const Tuning *tuning;
  const BladeChoice *picks;
  int blades;
  bool backward; // The team starts at the far end.
} RunLayout;

static void write_level(Writer *yaml, const RunLayout *layout) {
  double end = run_blade_z(layout->tuning, layout->blades - 1) + RUN_UP;
  double start = layout->backward ? end : 0;
  writer_add(yaml, "format: %d\nname: Blade run\n", LEVEL_FORMAT);
  tuning_write(yaml, layout->tuning);
  writer_add(yaml,
             "seats:\n  - {character: spider, at: [0.5, 0.4, %g]}\n  - {character: moth, at: "
             "[-0.5, 0.4, %g]}\nentities:\n",
             start, start);
  writer_add(yaml, "  - {kind: box, at: [0, -0.25, %g], size: [%g, 0.5, %g]}\n", end / 2, RUN_WIDTH,
             end + 2 * RUN_APRON);
  writer_add(yaml,
             "  - {kind: box, at: [0, %g, %g], size: [4, 0.5, %g], color: brown, solid: false}\n",
             PIVOT_HEIGHT + 0.5, end / 2, end - 2 * RUN_UP + 2);
  for (int blade = 0; blade < layout->blades; blade++) {
    BladeChoice pick = layout->picks[blade];
    writer_add(
        yaml, "  - {kind: blade, at: [%g, %g, %.10g], amplitude: %g, period: %g, phase: %g}\n",
        pick.swing->aside, PIVOT_HEIGHT, run_blade_z(layout->tuning, blade), pick.swing->amplitude,
        (double)pick.swing->period / TICKS_PER_SECOND, 360.0 * pick.phase / pick.swing->period);
  }
  writer_add(yaml, "  - {kind: finish, at: [0, 2, %g], size: [4, 4, 1]}\n", end - start);
  writer_add(yaml, "  - {kind: lava, at: [0, -5, %g], size: [24, 1, %g]}\n", end / 2, end + 24);
}

static Level *build(const RunLayout *layout) {
  Writer yaml = {0};
  Error error;
  write_level(&yaml, layout);
  Level *level = level_from_yaml((Source){"blade run", yaml.text, (size_t)yaml.size}, NULL, &error);
  free(yaml.text);
  return level;
}

static void step_sprint(Sim *sim, bool backward) {
  Input sprint = input_make((Vec3){0, 0, backward ? -1 : 1}, VEC_ZERO, 0);
  sim_step(sim, (const Input[SEATS_MAX]){sprint, sprint});
}

// Where the pair are in each tick of a sprint past the place of the first blade.
typedef struct Track {
  int count;
  Vec3 at[LONGEST_RUN_UP][2];
} Track;

static void record_track(Track *track, const Tuning *tuning) {
  Level *level =
      build(&(RunLayout){.tuning = tuning,
                         .blades = 1,
                         .picks = &(BladeChoice){&(Swing){.period = 60, .aside = 100}, 0}});
  Sim *sim = sim_create(level, 0, NULL);
  for (track->count = 0;
       track->count < LONGEST_RUN_UP && sim->team.characters[0].position.z < RUN_UP + 1;
       step_sprint(sim, false), track->count++)
    for (int seat = 0; seat < 2; seat++)
      track->at[track->count][seat] = sim->team.characters[seat].position;
  sim_destroy(sim);
  level_destroy(level);
}

static SprintResult sprint_result(const World *world, const Entity *blade, const Track *track,
                                  int start) {
  double gap = INFINITY;
  for (int tick = 0; tick < track->count; tick++) {
    if (fabs(track->at[tick][0].z - RUN_UP) > 2 * CHARACTER_RADIUS)
      continue;
    Shapes edge;
    edge.count = 0;
    server_kind_of(blade)->sensors(blade, world_state(world, blade), (Moment){start + tick, 0},
                                   &edge);
    for (int seat = 0; seat < 2; seat++)
      gap = real_min(gap,
                     shape_nearest(&edge.at[0], track->at[tick][seat]).distance - CHARACTER_RADIUS);
  }
  return gap > DOUBT ? SPRINT_SAFE : (gap < -DOUBT ? SPRINT_HIT : SPRINT_CLOSE);
}

static int list_swings(Swing *swings, const Tuning *tuning) {
  Track track;
  record_track(&track, tuning);
  int count = COUNT_OF(PERIODS) * COUNT_OF(AMPLITUDES) * COUNT_OF(ASIDES);
  for (int i = 0; i < count; i++) {
    Swing *swing = &swings[i];
    swing->period = PERIODS[i % COUNT_OF(PERIODS)];
    swing->amplitude = AMPLITUDES[i / COUNT_OF(PERIODS) % COUNT_OF(AMPLITUDES)];
    swing->aside = ASIDES[i / COUNT_OF(PERIODS) / COUNT_OF(AMPLITUDES)];
    Level *level =
        build(&(RunLayout){.tuning = tuning, .blades = 1, .picks = &(BladeChoice){swing, 0}});
    const Entity *blade = &level->entities[level->entity_count - BLADE_RUN_TRAILING_ENTITIES - 1];
    World world;
    world_begin(&world, level);
    for (int start = 0; start < swing->period; start++)
      swing->results[start] = (uint8_t)sprint_result(&world, blade, &track, start);
    world_end(&world);
    level_destroy(level);
  }
  return count;
}

static bool gets_through(const Level *level, int start, bool backward) {
  Sim *sim = sim_create(level, start, NULL);
  while (sim->event_count == 0) // Until a hit, a fall or the finish.
    step_sprint(sim, backward);
  bool through = sim->events[0].type == EVENT_FINISH;
  sim_destroy(sim);
  return through;
}

// The number of ways; or -1 if one is too narrow.
static int count_ways(const RunLayout *layout, int cycle) {
  Level *level = build(layout);
  bool open[RUN_MAX_CYCLE] = {0};
  for (int start = 0; start < cycle; start++)
    open[start] = gets_through(level, start, layout->backward);
  level_destroy(level);

  // Count the unbroken windows of open ticks, round the cycle.
  int ways = 0;
  for (int start = 0; start < cycle; start++) {
    if (!open[start] || open[(start + cycle - 1) % cycle])
      continue;
    for (int tick = 1; tick <= RUN_MIN_WINDOW; tick++)
      if (!open[(start + tick) % cycle])
        return -1;
    ways++;
  }
  return ways == 0 && open[0] ? -1 : ways;
}

bool blade_run_generate(const BladeRunSpec *spec, const Tuning *tuning, Writer *yaml,
                        Error *error) {
  Tuning usual;
  fields_reset(&tuning_table, &usual);
  Swing *swings = memory_alloc(SWINGS_MAX, sizeof *swings);
  BladeSearch search = {.spec = spec,
                        .swings = swings,
                        .gap_ticks = ticks_from_seconds(RUN_GAP_SECONDS),
                        .rng = {(uint64_t)spec->seed},
                        .tries_left = SEARCH_TRIES};
  RunLayout forward = {
      .tuning = tuning ? tuning : &usual, .picks = search.picks, .blades = spec->blades};
  RunLayout back = forward;
  back.backward = true;

  // Search, and check each answer with the real simulation.
  search.swing_count = list_swings(swings, forward.tuning);
  bool proved = false;
  for (int proofs = 0; !proved && proofs < PROOFS_MAX && blade_search(&search); proofs++)
    proved = count_ways(&forward, search.cycle) == spec->ways &&
             (!spec->one_way || count_ways(&back, search.cycle) == 0);
  if (proved) {
    writer_add(yaml, "# %d way%s in a cycle of %g s%s. Seed %lld.\n", spec->ways,
               spec->ways == 1 ? "" : "s", (double)search.cycle / TICKS_PER_SECOND,
               spec->one_way ? ", and none back" : "", (long long)spec->seed);
    write_level(yaml, &forward);
  }
  free(swings);
  return proved ||
         error_set(
             error,
             "found no run of %d blade%s with exactly %d way%s%s; try more blades or fewer ways",
             spec->blades, spec->blades == 1 ? "" : "s", spec->ways, spec->ways == 1 ? "" : "s",
             spec->one_way ? " and none back" : "");
}
