// Which line of a level's dialogue is shown, and when. Lines go by at reading pace. One that names
// a key is a lesson, and stays pinned until the key has been used or the team reaches a checkpoint.
// One with `after` starts a hint, which comes only if the team is still in the same place by then.
#pragma once

#include "client/game/key_hint.h"

enum { LESSONS_MAX = 3, STORY_LOG_MAX = 40 };

// A zeroed Story has told nothing.
typedef struct Story {
  int32_t run;
  char waiting[NAME_SIZE]; // A conversation that begins once the present line has been seen.

  // The present conversation.
  int next_line, end_line; // In the level's dialogue.
  double seconds;          // Since it began.
  double quiet_until;      // No hint comes sooner, on that clock.
  int milestones;          // Checkpoints reached when it began; -1 once the team has moved on.
  int most_solved;     // The most parts of puzzles that have been solved at once, since it began.
  bool is_left_behind; // The team has reached a checkpoint since, so it has nothing to teach.
  bool is_hinting;     // Its first hint has come.
  DialogueLine shown;  // Its text is empty between lines.
  double shown_seconds;

  DialogueLine lessons[LESSONS_MAX]; // Oldest first, as in the log.
  int lesson_count;
  DialogueLine log[STORY_LOG_MAX];
  int log_count;
} Story;

void story_take_event(Story *story, const Event *event);
// `seconds` are of the game. `pace` is the reader's speed, as a multiple of the usual.
void story_update(Story *story, const LocalPlayers *players, double seconds, double pace);

static inline bool story_is_telling(const Story *story) {
  return story->waiting[0] || (story->shown.text[0] && !story->is_hinting);
}

// Ends the line that is shown, or else dismisses the oldest lesson. False if there is neither.
bool story_skip(Story *story);
