#include "common/level/level_write.h"

#include <string.h>

#include "common/base/text.h"
#include "common/kinds/palette.h"
#include "common/level/group.h"
#include <stdlib.h>

void entity_write(Writer *writer, int indent, const Entity *entity) {
  writer_add(writer, "%*s- {kind: %s", indent, "", kind_name(entity->kind));
  writer_add_fields(writer, &root_table, &entity->root, ", ", "");
  writer_add_fields(writer, &kind_of(entity)->params, entity->params, ", ", "");
  writer_add(writer, "}\n");
}

static void prop_use_write(Writer *writer, int indent, const PropLink *link) {
  writer_add(writer, "%*s- {", indent, "");
  writer_add_field(writer, fields_find_name(&prop_link_table, "prop"), link);
  writer_add_fields(writer, &root_table, &(Root){.at = link->at, .yaw = link->yaw}, ", ", "");
  writer_add_fields(writer, &prop_link_table, &(PropLink){.color = link->color}, ", ", "");
  writer_add(writer, "}\n");
}

void entities_write(Writer *writer, int indent, const Level *level, const Props *props, int from,
                    int until) {
  while (from < until) {
    EntityRun copy = prop_copy_of(level, &level->entities[from]);
    int end = copy.first->index + copy.count;
    if (copy.first->index == from && end <= until && props_describe(props, copy)) {
      prop_use_write(writer, indent, copy.first->link);
      from = end;
    }
    while (from < end && from < until)
      entity_write(writer, indent, &level->entities[from++]);
  }
}

void prop_write(Writer *writer, int indent, const Prop *prop) {
  writer_add(writer, "%*s%s:\n", indent, "", prop->name);
  for (int i = 0; i < prop->count; i++) {
    Entity part = blueprint_entity(&prop->parts[i]);
    entity_write(writer, indent + 2, &part);
  }
}

// A key with a table's fields below it, unless they all have their defaults.
static void section_write(Writer *writer, const char *key, const FieldTable *table,
                          const void *object) {
  void *usual = memory_alloc(1, table->size);
  fields_reset(table, usual);
  if (!fields_equal(table, usual, object))
    writer_add(writer, "%s:\n", key);
  writer_add_fields(writer, table, object, "  ", "\n");
  free(usual);
}

void tuning_write(Writer *writer, const Tuning *tuning) {
  section_write(writer, "tuning", &tuning_table, tuning);
}

void environment_write(Writer *writer, const Environment *environment) {
  section_write(writer, "environment", &environment_table, environment);
}

void seats_write(Writer *writer, const Level *level) {
  writer_add(writer, "seats:\n");
  for (int seat = 0; seat < level->seat_count; seat++) {
    for (int i = 0; i < seat_table.count; i++) {
      writer_add(writer, "%s", i ? ", " : "  - {");
      writer_add_field(writer, &seat_table.fields[i], &level->seats[seat]);
    }
    writer_add(writer, "}\n");
  }
}

void level_write(Writer *writer, const Level *level) {
  writer_add(writer, "format: %d\n", LEVEL_FORMAT);
  writer_add_fields(writer, &level_info_table, &level->info, "", "\n");
  environment_write(writer, &level->environment);
  tuning_write(writer, &level->tuning);
  seats_write(writer, level);

  Props props = props_of(level);
  if (props.count > 0)
    writer_add(writer, "props:\n");
  for (int i = 0; i < props.count; i++)
    prop_write(writer, 2, &props.at[i]);
  writer_add(writer, "entities:\n");
  entities_write(writer, 2, level, &props, 0, level->authored_count);
  props_release(&props);
}

void group_write(Writer *writer, const Edit *group) {
  writer_add(writer, "format: %d\nentities:\n", TEMPLATE_FORMAT);
  for (int i = 0; i < group->count; i++) {
    Entity entity = blueprint_entity(&group->at[i]);
    entity_write(writer, 2, &entity);
  }
}

// A level in memory keeps no ids for its speakers, so each is known by its first line.
static int first_line_of_speaker(const Dialogue *dialogue, int line) {
  const DialogueLine *own = &dialogue->lines[line];
  int first = 0;
  while (dialogue->lines[first].color != own->color ||
         strcmp(dialogue->lines[first].portrait, own->portrait) != 0 ||
         strcmp(dialogue->lines[first].speaker, own->speaker) != 0)
    first++;
  return first;
}

// The speaker's name as an id, such as "the_don". A number follows if that would not be unique.
static void speaker_id(const Dialogue *dialogue, int line, char id[NAME_SIZE]) {
  int first = first_line_of_speaker(dialogue, line);
  char other[NAME_SIZE];
  text_to_name(id, NAME_SIZE - 8, dialogue->lines[first].speaker);
  bool is_taken = !id[0] || !strchr("abcdefghijklmnopqrstuvwxyz", id[0]);
  for (int i = 0; i < first && !is_taken; i++) {
    text_to_name(other, NAME_SIZE - 8, dialogue->lines[i].speaker);
    is_taken = text_same_name(other, id);
  }
  if (is_taken)
    text_format(id + strlen(id), 8, ".%d", first);
}

void dialogue_write(Writer *writer, const Dialogue *dialogue) {
  char id[NAME_SIZE];
  writer_add(writer, "format: %d\nspeakers:\n", DIALOGUE_FORMAT);
  for (int i = 0; i < dialogue->count; i++) {
    if (first_line_of_speaker(dialogue, i) != i)
      continue;
    speaker_id(dialogue, i, id);
    writer_add(writer, "  %s: {name: ", id);
    writer_add_quoted(writer, dialogue->lines[i].speaker);
    writer_add(writer, ", ");
    writer_add_field(writer, fields_find_name(&dialogue_line_table, "color"), &dialogue->lines[i]);
    if (dialogue->lines[i].portrait[0])
      writer_add(writer, ", portrait: %s", dialogue->lines[i].portrait);
    writer_add(writer, "}\n");
  }

  writer_add(writer, "conversations:\n");
  for (int i = 0; i < dialogue->count; i++) {
    const DialogueLine *line = &dialogue->lines[i];
    if (i == 0 || strcmp(line[-1].conversation, line->conversation) != 0) {
      writer_add(writer, "  ");
      writer_add_quoted(writer, line->conversation);
      writer_add(writer, ":\n");
    }
    speaker_id(dialogue, i, id);
    writer_add(writer, "    - %s: ", id);
    writer_add_quoted(writer, line->text);
    writer_add(writer, "\n");
    if (line->after > 0)
      writer_add(writer, "      after: %.17g\n", line->after);
    if (line->audience != FOR_ANYONE)
      writer_add(writer, "      for: %s\n", audience_names[line->audience]);
  }
}
