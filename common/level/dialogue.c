#include "common/level/dialogue.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/choose.h"
#include "common/base/text.h"
#include "common/kinds/palette.h"

enum { TAG_CONVERSATION = 1, TAG_TEXT = 4 };

const char *const audience_names[] = {"anyone", "alone", "together", NULL};

static const Field line_fields[] = {
    FIELD(TAG_CONVERSATION, DialogueLine, conversation, .flags = FIELD_NAME),
    FIELD_AS(2, "name", DialogueLine, speaker, .flags = FIELD_REQUIRED),
    FIELD(3, DialogueLine, color, ANY_COLOR),
    FIELD(7, DialogueLine, portrait, .flags = FIELD_NAME | FIELD_MODEL),
    FIELD(TAG_TEXT, DialogueLine, text, .flags = 0),
    FIELD(5, DialogueLine, after, RANGE(0, 600), .unit = "seconds", .flags = FIELD_HASHED_IF_SET),
    FIELD_AS(6, "for", DialogueLine, audience, .choices = audience_names,
             .flags = FIELD_HASHED_IF_SET),
};

const FieldTable dialogue_line_table = FIELD_TABLE(DialogueLine, line_fields);

// A speaker is the start of a line: a name, a colour and a portrait.
static const FieldTable speaker_table = {
    .fields = line_fields + 1, .count = 3, .size = sizeof(DialogueLine)};

// What may follow a line's speaker and text.
static const FieldTable condition_table = {
    .fields = line_fields + 5, .count = 2, .size = sizeof(DialogueLine)};

typedef struct Speakers {
  const char *ids[DIALOGUE_MAX_SPEAKERS + 1];
  DialogueLine lines[DIALOGUE_MAX_SPEAKERS];
} Speakers;

DialogueLine *dialogue_add(Dialogue *dialogue, Error *error) {
  if (dialogue->count == DIALOGUE_MAX_LINES) {
    error_write(error, "too many lines of dialogue; the limit is %d", DIALOGUE_MAX_LINES);
    return NULL;
  }
  dialogue->lines = memory_reserve(dialogue->lines, &dialogue->capacity, dialogue->count + 1,
                                   sizeof(DialogueLine));
  return &dialogue->lines[dialogue->count++];
}

void dialogue_release(Dialogue *dialogue) {
  free(dialogue->lines);
  *dialogue = (Dialogue){0};
}

int dialogue_find(const Dialogue *dialogue, const char *conversation) {
  for (int i = 0; i < dialogue->count; i++)
    if (text_same_name(dialogue->lines[i].conversation, conversation))
      return i;
  return -1;
}

Dialogue dialogue_copy(const Dialogue *dialogue, const char *conversation) {
  Dialogue copy = {0};
  Error never;
  for (int i = 0; i < dialogue->count; i++)
    if (!conversation || text_same_name(dialogue->lines[i].conversation, conversation))
      *dialogue_add(&copy, &never) = dialogue->lines[i];
  return copy;
}

int dialogue_first_line_of_speaker(const Dialogue *dialogue, int index) {
  const DialogueLine *own = &dialogue->lines[index];
  int first = 0;
  while (dialogue->lines[first].color != own->color ||
         strcmp(dialogue->lines[first].portrait, own->portrait) != 0 ||
         strcmp(dialogue->lines[first].speaker, own->speaker) != 0)
    first++;
  return first;
}

static bool starts_conversation(const Dialogue *dialogue, int index) {
  return index == 0 || !text_same_name(dialogue->lines[index - 1].conversation,
                                       dialogue->lines[index].conversation);
}

static bool check_fits_a_file(const Dialogue *dialogue, Error *error) {
  int speakers = 0;
  int conversations = 0;
  for (int i = 0; i < dialogue->count; i++) {
    speakers += dialogue_first_line_of_speaker(dialogue, i) == i;
    conversations += starts_conversation(dialogue, i);
  }
  if (speakers > DIALOGUE_MAX_SPEAKERS)
    return error_set(error, "too many speakers; the limit is %d", DIALOGUE_MAX_SPEAKERS);
  return conversations <= DIALOGUE_MAX_CONVERSATIONS ||
         error_set(error, "too many conversations; the limit is %d", DIALOGUE_MAX_CONVERSATIONS);
}

bool dialogue_replace(Dialogue *dialogue, const char *conversation, const Dialogue *lines,
                      int place, Error *error) {
  // Find where the new lines go.
  int first = dialogue_find(dialogue, conversation);
  if (first < 0)
    first = place < dialogue->count ? place : dialogue->count;
  while (first < dialogue->count && !starts_conversation(dialogue, first))
    first++;

  // Copy the old lines, without that conversation's, and with the new ones put in.
  Dialogue old = *dialogue;
  *dialogue = (Dialogue){0};
  bool fits = true;
  for (int i = 0; fits && i < old.count + lines->count; i++) {
    bool is_new = i >= first && i < first + lines->count;
    const DialogueLine *from =
        is_new ? &lines->lines[i - first] : &old.lines[i < first ? i : i - lines->count];
    if (!is_new && text_same_name(from->conversation, conversation))
      continue;
    DialogueLine *line = dialogue_add(dialogue, error);
    fits = line != NULL;
    if (fits)
      *line = *from;
    if (fits && is_new)
      text_copy(line->conversation, NAME_SIZE, conversation);
  }
  dialogue_release(&old);
  return fits && check_fits_a_file(dialogue, error);
}

// The first entry of a mapping that may be left out.
static bool open_map(const Document *document, const char *key, const Node **first, Error *error) {
  const Node *map = node_find(document->root, key);
  *first = map ? map->first : NULL;
  return !map || document_expect(document, map, NODE_MAP, error);
}

static bool read_speakers(const Document *document, Speakers *speakers, Error *error) {
  const Node *node;
  if (!open_map(document, "speakers", &node, error))
    return false;
  for (int count = 0; node; node = node->next, count++) {
    if (count == DIALOGUE_MAX_SPEAKERS) {
      error_write(error, "too many speakers; the limit is %d", DIALOGUE_MAX_SPEAKERS);
      return document_blame(document, node, error);
    }
    speakers->ids[count] = node->key;
    if (!document_read(document, node, &(Binding){&speaker_table, &speakers->lines[count]}, 1, NULL,
                       error))
      return false;
    speakers->lines[count].speaker_line = node->line;
  }
  return true;
}

static bool read_condition(DialogueLine *line, const Node *node, Error *error) {
  for (const Field *field = condition_table.fields; field < fields_end(&condition_table); field++)
    if (text_same_name(field->name, node->key) && node->type == NODE_SCALAR)
      return field_parse(field, line, node->text, error);
  return error_set(error,
                   "a line is `- speaker: what they say`, with perhaps `after: SECONDS` or "
                   "`for: alone` below it; put quotes round text that has a colon or a comma");
}

static bool read_line(Dialogue *dialogue, const Speakers *speakers, const char *conversation,
                      const Node *node, Error *error) {
  if (node->type != NODE_MAP || node->count < 1 || node->first->type != NODE_SCALAR)
    return error_set(error, "a line is `- speaker: what they say`; put quotes round text that has "
                            "a colon or starts with a brace");
  int speaker = text_choose(node->first->key, speakers->ids, "speaker", error);
  DialogueLine *line = speaker < 0 ? NULL : dialogue_add(dialogue, error);
  if (!line)
    return false;
  *line = speakers->lines[speaker];
  line->line = node->line;
  for (const Node *more = node->first->next; more; more = more->next)
    if (!read_condition(line, more, error))
      return false;
  return field_parse(fields_find_tag(&dialogue_line_table, TAG_CONVERSATION), line, conversation,
                     error) &&
         field_parse(fields_find_tag(&dialogue_line_table, TAG_TEXT), line, node->first->text,
                     error);
}

static bool read_conversations(Dialogue *dialogue, const Document *document,
                               const Speakers *speakers, Error *error) {
  const Node *conversation;
  if (!open_map(document, "conversations", &conversation, error))
    return false;
  for (; conversation; conversation = conversation->next) {
    if (!document_expect(document, conversation, NODE_LIST, error))
      return false;
    for (const Node *node = conversation->first; node; node = node->next)
      if (!read_line(dialogue, speakers, conversation->key, node, error))
        return document_blame(document, node, error);
  }
  return true;
}

bool dialogue_parse(Dialogue *dialogue, Source source, Error *error) {
  static const char *const keys[] = {"format", "speakers", "conversations", NULL};
  Document document;
  Speakers speakers = {0};
  bool ok = document_parse(&document, source, error) &&
            document_check_format(&document, DIALOGUE_FORMAT, error) &&
            document_read(&document, document.root, NULL, 0, keys, error) &&
            read_speakers(&document, &speakers, error) &&
            read_conversations(dialogue, &document, &speakers, error);
  document_release(&document);
  return ok;
}
