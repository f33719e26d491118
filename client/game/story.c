#include "client/game/story.h"

#include <string.h>

#include "client/kinds/client_kind.h"
#include "common/base/text.h"

static const double READING_SPEED = 17; // Bytes a second.
static const double PAUSE_SECONDS = 1.3;
// A line is not cut off sooner than this by a new conversation.
static const double LEAST_SECONDS = 1.5;
static const double LAUNCH_PATIENCE_SECONDS = 8;   // No hint comes this soon after a launch.
static const double SOLVING_PATIENCE_SECONDS = 45; // Nor this soon after a gate opens.

// Adds to a list that drops its oldest line when it is full.
static void push_line(DialogueLine *lines, int *count, int capacity, const DialogueLine *line) {
  if (*count == capacity) {
    *count = capacity - 1;
    memmove(lines, lines + 1, (size_t)(capacity - 1) * sizeof *lines);
  }
  lines[(*count)++] = *line;
}

static void drop_lesson(Story *story, int index) {
  story->lesson_count--;
  memmove(story->lessons + index, story->lessons + index + 1,
          (size_t)(story->lesson_count - index) * sizeof(DialogueLine));
}

static bool has_something_to_teach(const DialogueLine *line, const LocalPlayers *players) {
  for (const char *text = line->text; (text = strchr(text, '{')); text++) {
    KeyHint hint;
    if (key_hint_parse(&hint, text, &(Error){0}) &&
        local_players_have_yet_to_use(players, hint.species, hint.action))
      return true;
  }
  return false;
}

static void pin_if_it_teaches(Story *story, const DialogueLine *line, const LocalPlayers *players) {
  for (int i = 0; i < story->lesson_count; i++)
    if (strcmp(story->lessons[i].text, line->text) == 0)
      return;
  if (!story->is_left_behind && has_something_to_teach(line, players))
    push_line(story->lessons, &story->lesson_count, LESSONS_MAX, line);
}

static bool is_for(const DialogueLine *line, const LocalPlayers *players) {
  return line->audience == FOR_ANYONE ||
         (line->audience == FOR_ONE_PLAYER) == local_players_is_alone(players);
}

typedef struct Achievements {
  int milestones; // Checkpoints reached, and the finish.
  int solved;     // Parts of puzzles, such as gates.
} Achievements;

static Achievements count_achievements(const Replica *replica) {
  const Level *level = replica->level;
  Achievements count = {.milestones = replica->progress.finish_tick != 0};
  for (const Entity *entity = level->entities; entity < level->entities + level->entity_count;
       entity++) {
    const ClientKind *kind = client_kind_of(entity);
    count.milestones += kind->is_reached && kind->is_reached(world_state(&replica->world, entity));
    count.solved += kind->is_solved && kind->is_solved(world_state(&replica->world, entity));
  }
  return count;
}

// Someone who continues a game, or joins one late, has missed what was said at its checkpoint.
static void retell_at_checkpoint(Story *story, const Replica *replica) {
  const Level *level = replica->level;
  int32_t checkpoint = replica->progress.checkpoint;
  if (checkpoint == NOBODY || checkpoint >= level->entity_count || replica->progress.finish_tick)
    return;

  // Of the conversations that were played inside the checkpoint, take the nearest to its centre.
  const Entity *place = &level->entities[checkpoint];
  if (!kind_of(place)->is_start)
    return;
  Bounds zone = kind_of(place)->reach(place);
  double nearest = INFINITY;
  for (const Entity *entity = level->entities; entity < level->entities + level->entity_count;
       entity++) {
    const ClientKind *kind = client_kind_of(entity);
    const char *said =
        kind->has_said ? kind->has_said(entity, world_state(&replica->world, entity)) : NULL;
    if (!said)
      continue;
    Bounds reach = kind_of(entity)->reach(entity);
    double distance = vec_distance(entity->root.at, place->root.at);
    if (bounds_overlap(&zone, &reach) && distance < nearest) {
      nearest = distance;
      text_copy(story->waiting, sizeof story->waiting, said);
    }
  }
}

static void end_hints(Story *story) {
  if (story->is_hinting) {
    story->next_line = story->end_line;
    story->shown.text[0] = '\0';
  }
  story->milestones = -1;
}

void story_take_event(Story *story, const Event *event) {
  if (event->type == EVENT_DIALOGUE)
    text_copy(story->waiting, sizeof story->waiting, event->name);
  else if (event->type == EVENT_LAUNCH)
    story->quiet_until = real_max(story->quiet_until, story->seconds + LAUNCH_PATIENCE_SECONDS);
  else if (event->type == EVENT_TOPPLE || event->type == EVENT_BREAK || event->type == EVENT_RIDE)
    end_hints(story);

  if (event->type == EVENT_CHECKPOINT) {
    story->is_left_behind = true;
    story->lesson_count = 0;
  }
}

// Starts the waiting conversation at once, even if the last one is unfinished. The lines that are
// cut off go into the log, and those that are lessons are pinned.
static void begin_conversation(Story *story, const LocalPlayers *players) {
  const Dialogue *dialogue = &players->replica->level->dialogue;
  if (story->shown.text[0] && !story->is_hinting)
    pin_if_it_teaches(story, &story->shown, players);
  for (int i = story->next_line;
       !story->is_hinting && i < story->end_line && dialogue->lines[i].after == 0; i++)
    if (is_for(&dialogue->lines[i], players)) {
      push_line(story->log, &story->log_count, STORY_LOG_MAX, &dialogue->lines[i]);
      pin_if_it_teaches(story, &dialogue->lines[i], players);
    }

  story->next_line = story->end_line = dialogue_find(dialogue, story->waiting);
  while (story->end_line >= 0 && story->end_line < dialogue->count &&
         strcmp(dialogue->lines[story->end_line].conversation,
                dialogue->lines[story->next_line].conversation) == 0)
    story->end_line++;
  story->waiting[0] = story->shown.text[0] = '\0';
  story->seconds = story->quiet_until = 0;
  Achievements count = count_achievements(players->replica);
  story->milestones = count.milestones;
  story->most_solved = count.solved;
  story->is_hinting = story->is_left_behind = false;
}

// A team that has moved on gets no hint, and one that has solved part of the puzzle gets more time.
static void follow_progress(Story *story, const Replica *replica) {
  Achievements count = count_achievements(replica);
  if (count.milestones > story->milestones)
    end_hints(story);
  if (count.solved > story->most_solved) {
    story->most_solved = count.solved;
    story->quiet_until = story->seconds + SOLVING_PATIENCE_SECONDS;
  }
}

static void show_next_line(Story *story, const LocalPlayers *players) {
  const Dialogue *dialogue = &players->replica->level->dialogue;
  while (!story->shown.text[0] && story->next_line < story->end_line) {
    const DialogueLine *line = &dialogue->lines[story->next_line];
    if (line->after > 0 && story->milestones < 0)
      story->next_line = story->end_line;
    if (line->after > 0 &&
        (story->milestones < 0 || story->seconds < real_max(line->after, story->quiet_until)))
      return;

    story->is_hinting |= line->after > 0;
    story->next_line++;
    if (!is_for(line, players))
      continue;
    story->shown = *line;
    story->shown_seconds = 0;
    push_line(story->log, &story->log_count, STORY_LOG_MAX, line);
  }
}

void story_update(Story *story, const LocalPlayers *players, double seconds, double pace) {
  const Replica *replica = players->replica;

  if (story->run != replica->welcome.run)
    retell_at_checkpoint(story, replica);

  // A new run, or an edit that has shortened the dialogue, ends the conversation.
  if (story->run != replica->welcome.run || story->end_line > replica->level->dialogue.count) {
    story->run = replica->welcome.run;
    story->next_line = story->end_line = story->lesson_count = 0;
    story->shown.text[0] = '\0';
  }
  if (replica->welcome.waiting) // The story waits for the run.
    story->waiting[0] = '\0';
  story->seconds += seconds;
  story->shown_seconds += seconds * pace;

  // Move the conversation on.
  bool is_telling = story->shown.text[0] || story->next_line < story->end_line;
  if (is_telling && story->milestones >= 0)
    follow_progress(story, replica);
  if (story->waiting[0] && (!story->shown.text[0] || story->shown_seconds > LEAST_SECONDS))
    begin_conversation(story, players);
  if (story->shown.text[0] &&
      story->shown_seconds > PAUSE_SECONDS + (double)strlen(story->shown.text) / READING_SPEED) {
    pin_if_it_teaches(story, &story->shown, players);
    story->shown.text[0] = '\0';
  }
  show_next_line(story, players);

  // Unpin the lessons that no longer apply.
  for (int i = story->lesson_count; i-- > 0;)
    if (replica->progress.finish_tick || !is_for(&story->lessons[i], players) ||
        !has_something_to_teach(&story->lessons[i], players))
      drop_lesson(story, i);
}

bool story_skip(Story *story) {
  if (story->shown.text[0])
    story->shown_seconds = INFINITY;
  else if (story->lesson_count > 0)
    drop_lesson(story, 0);
  else
    return false;
  return true;
}
