#include "tests/support/level_trial.h"

#include <stdlib.h>
#include <string.h>

#include "server/sim/reaction.h"

enum { MOST_RESTORES = 8 }; // In one section. After that the bots have lost.

static const double LONGEST_SECTION_SECONDS = 300;

static const Entity *checkpoint_of(const Level *level, int section, int *count) {
  const Entity *found = NULL;
  *count = 1;
  for (int i = 0; i < level->entity_count; i++)
    if (kind_of(&level->entities[i])->is_start && (*count)++ == section)
      found = &level->entities[i];
  return found;
}

static TestServer *begin(const TrialPlan *plan) {
  TestServer *server = test_server_begin_as((HostConfig){.level = plan->level}, plan->seed + 1);
  server->clumsiness = plan->clumsiness;
  server->routes.first_level = plan->level;
  int players = plan->players ? plan->players : 2;
  for (int i = 0; i < players; i++) {
    Hello hello = {.name = "bot0", .seats = 1};
    hello.name[3] = (char)('1' + i);
    TestClient *client = test_server_join(server, hello, plan->link);
    while (!replica_has_team(&client->session->replica) && server->now_us < 60e6)
      test_server_step(server);
  }
  test_server_run(server, 0.5);
  return server;
}

// It pulls on a capstan or a topple, or hangs from a mover.
static bool is_a_tool(const Sim *sim, int index) {
  const Rope *rope = &sim->team.ropes[index];
  const Terrain *terrain = &sim->level->terrain;
  const Character *ends = &sim->team.characters[index];
  for (const Knot *knot = rope->path.knots + 1; knot < rope->path.knots + rope->path.count - 1;
       knot++) {
    bool is_moving = knot->solid >= terrain->count;
    if (knot->solid != NO_SOLID &&
        (is_moving ? !ends[0].grounded && !ends[1].grounded && rope_is_taut(rope)
                   : terrain->solids[knot->solid].shape.flags & SHAPE_WORKED &&
                         rope_is_pulled(rope, ends)))
      return true;
  }
  return false;
}

static void measure_tick(const Sim *sim, const Team *before, SectionReport *section,
                         double *still) {
  bool wraps = false;
  bool stirs = false;
  for (int seat = 0; seat < sim->team.count; seat++) {
    const Character *each = &sim->team.characters[seat];
    bool pushes = each->move_x * each->move_x + each->move_z * each->move_z > 60 * 60;
    bool acts = pushes || (each->buttons && (each->tugged || !each->braced)) ||
                each->buttons != before->characters[seat].buttons;
    section->acting_seconds[seat] += acts * TICK_SECONDS;
    stirs |= acts;
    section->needs_wrap |= seat > 0 && is_a_tool(sim, seat - 1);
    wraps |= seat > 0 && path_wraps(&sim->team.ropes[seat - 1].path) > 0 &&
             rope_is_tight(&sim->team.ropes[seat - 1]);
  }
  *still = stirs ? 0 : *still + TICK_SECONDS;
  section->still_seconds = real_max(section->still_seconds, *still);
  section->wrap_seconds += wraps * TICK_SECONDS;
  section->seconds += TICK_SECONDS;
}

typedef struct SectionWatch {
  TrialReport *report;
  SectionReport *section;
  Team before;
  double still;
  const Entity *end; // The checkpoint or the finish that ended it.
} SectionWatch;

static void watch_tick(void *context, const Room *room) {
  SectionWatch *watch = context;
  TrialReport *report = watch->report;
  const Sim *sim = room->sim;
  measure_tick(sim, &watch->before, watch->section, &watch->still);
  watch->before = sim->team;
  if (sim->tick % 30 == 0 && sim->team.characters[0].grounded &&
      report->place_count < TRIAL_PLACES_MAX)
    report->places[report->place_count++] = sim->team.characters[0].position;

  for (const Event *event = sim->events; event < sim->events + sim->event_count; event++) {
    const Entity *entity = event->entity == NOBODY ? NULL : &sim->level->entities[event->entity];
    if (getenv("BOT_LOG"))
      printf("%7.2f s  %s, seat %d, %s on line %d, at [%.2f, %.2f, %.2f]\n",
             (double)sim->tick * TICK_SECONDS, event_names[event->type], event->seat,
             entity ? kind_name(entity->kind) : "nothing", entity ? entity->line : 0, event->at.x,
             event->at.y, event->at.z);
    watch->section->restores += event->type == EVENT_RESPAWN;
    if ((event->type == EVENT_CHECKPOINT || event->type == EVENT_FINISH) && entity &&
        strcmp(entity->root.id, watch->section->from) != 0)
      watch->end = entity;
  }
}

// Returns the checkpoint or the finish that ended it, or NULL.
static const Entity *play_section(TestServer *server, TrialReport *report, SectionReport *section) {
  SectionWatch watch = {
      .report = report, .section = section, .before = test_server_sim(server)->team};
  test_server_watch(server, watch_tick, &watch);
  while (!watch.end && section->restores <= MOST_RESTORES &&
         section->seconds < LONGEST_SECTION_SECONDS)
    test_server_step(server);
  test_server_watch(server, NULL, NULL);
  return watch.end;
}

TrialReport level_trial(TrialPlan plan) {
  TestServer *server = begin(&plan);
  Sim *sim = test_server_sim(server);
  TrialReport report = {.crumbs_in_level = sim->level->crumb_count};
  const Entity *from = checkpoint_of(sim->level, plan.section, &report.sections_in_level);
  for (int seat = 0; seat < sim->team.count; seat++)
    if (plan.species[seat])
      sim->team.characters[seat].species = plan.species[seat] - 1;
  sim->progress.checkpoint = from ? from->index : NOBODY;
  sim_ask_restore(sim);
  test_server_run(server, 0.5);
  for (int i = 0; i < server->count; i++)
    server->clients[i].is_bot = true;

  do {
    SectionReport *section = &report.sections[report.section_count++];
    text_copy(section->from, NAME_SIZE, from ? from->root.id : "start");
    from = play_section(server, &report, section);
    report.seconds += section->seconds;
    report.restores += section->restores;
  } while (from && kind_of(from)->is_start && !plan.one_section &&
           report.section_count < TRIAL_SECTIONS_MAX);
  report.won = from && (plan.one_section || sim->progress.finish_tick);
  report.crumbs = sim->progress.crumbs;
  test_server_end(server);
  return report;
}
