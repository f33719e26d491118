// Keeps the warnings of `check` up to date for the level that is being built, and searches it for
// shortcuts on request. The work is done on a thread of its own.
#pragma once

#include "client/render/model.h"
#include "client/session/replica.h"
#include "common/level/findings.h"
#include "common/os/worker.h"

// The functions of server/review/review.h, which only the app can reach.
typedef struct ReviewTools {
  void (*review)(const Level *level, KnownNames known, Findings *findings);
  bool (*find_shortcut)(const Level *level, int start, Findings *findings);
} ReviewTools;

// Set `tools`, and zero the rest.
typedef struct Reviewer {
  ReviewTools tools;
  Worker *worker;
  Findings findings;
  int changes_seen; // The replica's levels and edits, when the last review began.
  bool is_busy;
  bool is_searching, has_searched; // An edit ends the search, and drops what it found.
  int next_start;                  // The search takes one job for each place that it starts from.
} Reviewer;

// Call it each frame.
void reviewer_update(Reviewer *reviewer, const Replica *replica, const Models *models);
void reviewer_search(Reviewer *reviewer);
void reviewer_release(Reviewer *reviewer);

const Finding *reviewer_finding_for(const Reviewer *reviewer, int32_t uid); // Or NULL.
