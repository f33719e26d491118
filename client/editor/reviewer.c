#include "client/editor/reviewer.h"

#include "common/content/level_files.h"
#include "proto/wire/level_message.h"

typedef struct ReviewJob {
  Job job;
  Reviewer *reviewer;
  ReviewTools tools;
  Encoder level;
  FileNames models;
  bool is_search;
  int start;

  Findings findings;
  bool has_start;
} ReviewJob;

static void review(ReviewJob *job, const Level *level) {
  FileNames level_names;
  const char *models[FILE_NAMES_MAX + 1];
  const char *levels[FILE_NAMES_MAX + 1];
  level_list_near("", &level_names);
  file_names_point(&level_names, levels);
  file_names_point(&job->models, models);
  job->tools.review(level, (KnownNames){models, levels}, &job->findings);
}

static void run(Job *base) {
  ReviewJob *job = (ReviewJob *)base;
  Error never;
  Level *level = level_from_message(encoder_bytes(&job->level), &never);
  if (level && job->is_search)
    job->has_start = job->tools.find_shortcut(level, job->start, &job->findings);
  else if (level)
    review(job, level);
  level_destroy(level);
  encoder_release(&job->level);
}

static void finish(Job *base) {
  const ReviewJob *job = (ReviewJob *)base;
  Reviewer *reviewer = job->reviewer;
  reviewer->is_busy = false;
  reviewer->findings = job->findings;
  if (job->is_search && !job->has_start) {
    reviewer->is_searching = false;
    reviewer->has_searched = true;
  }
}

void reviewer_update(Reviewer *reviewer, const Replica *replica, const Models *models) {
  if (!reviewer->worker)
    reviewer->worker = worker_create();
  worker_collect(reviewer->worker);
  int changes = replica->levels_seen + replica->edits_seen;
  bool has_changed = changes != reviewer->changes_seen;
  if (reviewer->is_busy || !(has_changed || reviewer->is_searching))
    return;
  if (has_changed)
    reviewer->is_searching = reviewer->has_searched = false;

  ReviewJob *job = memory_alloc(1, sizeof *job);
  job->job = (Job){.run = run, .finish = finish};
  job->reviewer = reviewer;
  job->tools = reviewer->tools;
  job->is_search = reviewer->is_searching;
  if (job->is_search) {
    job->start = reviewer->next_start++;
    job->findings = reviewer->findings;
  }
  level_encode(&job->level, replica->level);
  for (; job->models.count < models_count(models) && job->models.count < FILE_NAMES_MAX;
       job->models.count++)
    text_copy(job->models.at[job->models.count], NAME_SIZE, models_name(models, job->models.count));
  reviewer->changes_seen = changes;
  reviewer->is_busy = true;
  worker_add(reviewer->worker, &job->job);
}

void reviewer_search(Reviewer *reviewer) {
  if (reviewer->is_searching || reviewer->has_searched)
    return;
  reviewer->is_searching = true;
  reviewer->next_start = 0;
}

void reviewer_release(Reviewer *reviewer) {
  if (reviewer->worker)
    worker_destroy(reviewer->worker);
}

const Finding *reviewer_finding_for(const Reviewer *reviewer, int32_t uid) {
  for (int i = 0; uid && i < reviewer->findings.count; i++)
    if (reviewer->findings.at[i].uid == uid)
      return &reviewer->findings.at[i];
  return NULL;
}
