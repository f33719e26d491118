#include "server/review/trials.h"

#include "common/level/group.h"
#include "server/sim/reaction.h"
#include "server/sim/signals.h"
#include "server/sim/sim.h"

enum {
  TRIALS_MAX = 64, // Of each kind.
  STANDING_TICKS = 5 * TICKS_PER_SECOND,
  LONGEST_RIDE_TICKS = 301 * TICKS_PER_SECOND,
};

static const Input NO_INPUT[SEATS_MAX];

// Returns the first harm that comes to a team that stands still; or NULL.
static const Event *stand(Sim *sim) {
  for (int tick = 0; tick < STANDING_TICKS; tick++) {
    sim_step(sim, NO_INPUT);
    for (const Event *event = sim->events; event < sim->events + sim->event_count; event++)
      if (event->type == EVENT_DEATH || event->type == EVENT_HIT)
        return event;
  }
  return NULL;
}

static void try_start(const Level *level, const Entity *checkpoint, Findings *findings) {
  Sim *sim = sim_create(level, 0, NULL);
  if (checkpoint)
    sim_start_at(sim, checkpoint);
  const Event *harm = stand(sim);
  if (harm) {
    Error text;
    error_write(&text, "a team that stands still at %s is %s by %s, after every death too; %s",
                checkpoint ? ENTITY_TITLE(checkpoint) : "the start",
                harm->type == EVENT_DEATH ? "killed" : "hit",
                harm->entity == NOBODY ? "a fall" : ENTITY_MENTION(&level->entities[harm->entity]),
                "give it safe ground to stand on");
    if (checkpoint)
      findings_add(findings, checkpoint, "%s", text.text);
    else
      findings_add_line(findings, IN_LEVEL, level->seats[0].line, "%s", text.text);
  }
  sim_destroy(sim);
}

void trials_start(const Level *level, Findings *findings) {
  try_start(level, NULL, findings);
  for (int i = 0, trials = 0; i < level->authored_count && trials < TRIALS_MAX; i++)
    if (kind_of(&level->entities[i])->is_start && !level->tuning.sudden_death) {
      try_start(level, &level->entities[i], findings);
      trials++;
    }
}

static void try_ride(const Level *level, const Entity *ride, Findings *findings) {
  Sim *sim = sim_create(level, 0, NULL);
  const Vec3 at = ride->root.at;
  sim_start_from(sim, (const Vec3[SEATS_MAX]){at, at, at, at});
  const Field *unlocks = kind_field_with(ride->kind, FIELD_LISTENS);
  if (unlocks)
    sim_signal(sim, field_of(unlocks, ride->params));

  // Find where each is held in the last tick of the ride.
  const Character *riders = sim->team.characters;
  Vec3 last[SEATS_MAX] = {{0}};
  bool has_ridden = false;
  for (int tick = 0; tick < 3 || (riders[0].carrier == ride->index && tick < LONGEST_RIDE_TICKS);
       tick++) {
    has_ridden |= riders[0].carrier == ride->index;
    for (int seat = 0; seat < sim->team.count; seat++)
      last[seat] = riders[seat].position;
    sim_step(sim, NO_INPUT);
  }

  const Solid *solid = NULL;
  for (int seat = 0; has_ridden && !solid && seat < sim->team.count; seat++)
    solid = level_solid_at(level, last[seat]);
  if (solid)
    findings_add(findings, ride, "%s lets the team go inside %s; end its path in the open",
                 ENTITY_TITLE(ride), ENTITY_MENTION(&level->entities[solid->owner]));
  sim_destroy(sim);
}

void trials_ride(const Level *level, Findings *findings) {
  for (int i = 0, trials = 0; i < level->authored_count && trials < TRIALS_MAX; i++)
    if (kind_of(&level->entities[i])->grip) {
      try_ride(level, &level->entities[i], findings);
      trials++;
    }
}
