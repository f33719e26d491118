// What is said in a level: named conversations, each a run of lines with a speaker.
#pragma once

#include "common/schema/document.h"

enum {
  DIALOGUE_FORMAT = 1,
  DIALOGUE_MAX_LINES = 2000,
  DIALOGUE_MAX_SPEAKERS = 64,
  DIALOGUE_MAX_CONVERSATIONS = DOCUMENT_MAX_KEYS, // In a file, they are the keys of one mapping.
};

typedef enum Audience { FOR_ANYONE, FOR_ONE_PLAYER, FOR_A_TEAM } Audience;

extern const char *const audience_names[];

typedef struct DialogueLine {
  char conversation[NAME_SIZE];
  char speaker[48];         // As it is shown.
  int32_t color;            // Of the speaker's box.
  char portrait[NAME_SIZE]; // A species or a model; or empty.
  char text[320];           // A client shows {jump}, and the like, as that action's key.
  // If above 0, this line and the rest are a hint. It waits until this many seconds after the
  // conversation began, and is left out if the team has moved on by then.
  double after;
  int32_t audience;
  int line, speaker_line; // In its file, or 0.
} DialogueLine;

extern const FieldTable dialogue_line_table;

// A zeroed Dialogue is an empty one. The lines of one conversation stand together.
typedef struct Dialogue {
  DialogueLine *lines;
  int count, capacity;
} Dialogue;

bool dialogue_parse(Dialogue *dialogue, Source source, Error *error);
DialogueLine *dialogue_add(Dialogue *dialogue, Error *error);
void dialogue_release(Dialogue *dialogue);

// Replaces a conversation's lines with those of `lines`. If it is new, it goes before line `place`,
// or at the end of the conversation that has that line. False if the result is more than a file
// can hold; `dialogue` is then fit only to be released.
bool dialogue_replace(Dialogue *dialogue, const char *conversation, const Dialogue *lines,
                      int place, Error *error);
// A copy of one conversation's lines, or with NULL of them all. Release it.
Dialogue dialogue_copy(const Dialogue *dialogue, const char *conversation);

// The index of a conversation's first line, or -1.
int dialogue_find(const Dialogue *dialogue, const char *conversation);

// The index of the first line that has the same speaker as line `index`. In memory a speaker has no
// id, and is known only by a name, a colour and a portrait.
int dialogue_first_line_of_speaker(const Dialogue *dialogue, int index);
