#include "server/review/review.h"

#include <stdlib.h>

#include "server/finder/finder.h"
#include "server/review/references.h"
#include "server/review/trials.h"

enum { SHORTCUT_TICKS = 150000 };

static void review_seams(const Level *level, Findings *findings) {
  const Terrain *terrain = &level->terrain;
  int limit = findings->count + FINDINGS_MAX_OF_A_KIND;
  for (int i = 0; i < terrain->count && findings->count < limit; i++)
    if (terrain->solids[i].seam_with >= 0)
      findings_add(
          findings, &level->entities[terrain->solids[i].owner],
          "a seam: one of its faces is within %g of a face of %s, but not flush with it; make them "
          "flush, as the rope "
          "takes them to be",
          TERRAIN_SEAM,
          ENTITY_MENTION(&level->entities[terrain->solids[terrain->solids[i].seam_with].owner]));
}

// Whether solids that never go away fill its middle and each of its corners.
static bool is_buried(const Level *level, const Entity *goal) {
  Bounds reach = kind_of(goal)->reach(goal);
  Vec3 middle = vec_mix(reach.low, reach.high, 0.5);
  for (int corner = 0; corner <= 8; corner++) {
    Vec3 far = {(corner & 1 ? reach.high : reach.low).x, (corner & 2 ? reach.high : reach.low).y,
                (corner & 4 ? reach.high : reach.low).z};
    const Solid *solid = level_solid_at(level, corner < 8 ? far : middle);
    if (!solid || solid->shape.flags & SHAPE_SWITCHED)
      return false;
  }
  return true;
}

static void review_goals(const Level *level, Findings *findings) {
  bool has_finish = false;
  for (const Entity *goal = level->entities; goal < level->entities + level->authored_count;
       goal++) {
    has_finish |= kind_of(goal)->is_goal && !kind_of(goal)->is_start;
    if ((kind_of(goal)->is_goal || kind_of(goal)->is_collectible) && is_buried(level, goal))
      findings_add(findings, goal, "%s is inside a solid, where nobody can reach it; move it clear",
                   ENTITY_TITLE(goal));
  }
  if (!has_finish && !level->info.free_play)
    findings_add_line(findings, IN_LEVEL, level->entity_count ? level->entities[0].item_line : 1,
                      "there is no finish, so nobody can win; add one, or set `free_play: true`");
}

static void review_medals(const Level *level, Findings *findings) {
  const double times[] = {level->info.gold, level->info.silver, level->info.bronze};
  double slowest = 0;
  for (int i = 0; i < COUNT_OF(times); i++) {
    if (times[i] > 0 && times[i] < slowest) {
      findings_add_line(
          findings, IN_LEVEL, level->medals_line,
          "the medal times are out of order; make `gold` the shortest, and `bronze` the longest");
      return;
    }
    slowest = real_max(slowest, times[i]);
  }
}

void review_level(const Level *level, KnownNames known, Findings *findings) {
  review_goals(level, findings);
  trials_start(level, findings);
  trials_ride(level, findings);
  references_check_next(level, known, findings);
  review_medals(level, findings);
  references_check_models(level, known, findings);
  references_check_solid_models(level, known, findings);
  references_check_signals(level, findings);
  references_check_conversations(level, findings);
  review_dialogue(&level->dialogue, known, findings);
  review_seams(level, findings);
}

void review_dialogue(const Dialogue *dialogue, KnownNames known, Findings *findings) {
  references_check_dialogue(dialogue, known, findings);
}

void review_route(const Route *route, const Level *level, Findings *findings) {
  references_check_route(route, level, findings);
}

// Signals are not checked, since a template's are wired up after it has been placed.
void review_template(const Level *parts, KnownNames known, Findings *findings) {
  references_check_models(parts, known, findings);
  for (const Entity *part = parts->entities; part < parts->entities + parts->entity_count; part++) {
    Error error;
    if (kind_of(part)->check && !kind_of(part)->check(part, &error))
      findings_add(findings, part, "%s", error.text);
  }
}

bool review_shortcut(const Level *level, int start, Findings *findings) {
  FinderJob job = {.level = level, .ticks = SHORTCUT_TICKS, .seed = 1};
  for (int i = 0; start > 0 && i < level->authored_count; i++) {
    job.from = &level->entities[i];
    start -= kind_of(job.from)->is_start;
  }
  if (start > 0 || !finder_next_team(level, &job.team))
    return false;

  PlainPlay *plain = plain_play_create(level);
  job.plain = plain;
  Shortcut shortcut = finder_search(&job);
  if (shortcut.to)
    findings_add(findings, shortcut.to,
                 "a shortcut: running, jumping and flying alone get here from %s, in %.1f s; block "
                 "the way, or set `stroll` if that is meant",
                 job.from ? ENTITY_TITLE(job.from) : "the start", shortcut.ticks * TICK_SECONDS);
  free(shortcut.tape.text);
  plain_play_destroy(plain);
  return true;
}
