#include "common/level/level_write.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"
#include "common/level/group.h"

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
  writer_add(writer, "%*s", indent, "");
  writer_add_quoted(writer, prop->name);
  writer_add(writer, ":\n");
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

// A speaker's id is a key in the file. It must not read as null, or clash with a line's conditions.
static bool is_usable_id(const char *id) {
  return id[0] >= 'a' && id[0] <= 'z' && strcmp(id, "null") != 0 && strcmp(id, "after") != 0 &&
         strcmp(id, "for") != 0;
}

// Sets `ids[index]` to that line's speaker's name as an id, such as "the_don". The line's number
// follows if that would not be usable, or if an earlier line has that id.
static void choose_speaker_id(const Dialogue *dialogue, int index, char (*ids)[NAME_SIZE]) {
  enum { SUFFIX_SIZE = 8 };

  char *id = ids[index];
  text_to_name(id, NAME_SIZE - SUFFIX_SIZE, dialogue->lines[index].speaker);
  bool needs_number = !is_usable_id(id);
  for (int i = 0; i < index && !needs_number; i++)
    needs_number = text_same_name(ids[i], id);
  if (needs_number)
    text_format(id + strlen(id), SUFFIX_SIZE, ".%d", index);
}

static void line_field_write(Writer *writer, const char *before, const char *name,
                             const DialogueLine *line, const char *after) {
  writer_add(writer, "%s", before);
  writer_add_field(writer, fields_find_name(&dialogue_line_table, name), line);
  writer_add(writer, "%s", after);
}

static void speaker_write(Writer *writer, const char *id, const DialogueLine *line) {
  writer_add(writer, "  %s: ", id);
  line_field_write(writer, "{", "name", line, "");
  line_field_write(writer, ", ", "color", line, "");
  if (line->portrait[0])
    line_field_write(writer, ", ", "portrait", line, "");
  writer_add(writer, "}\n");
}

static void line_write(Writer *writer, const char *speaker_id, const DialogueLine *line) {
  writer_add(writer, "    - %s: ", speaker_id);
  writer_add_quoted(writer, line->text);
  writer_add(writer, "\n");
  if (line->after > 0)
    line_field_write(writer, "      ", "after", line, "\n");
  if (line->audience != FOR_ANYONE)
    line_field_write(writer, "      ", "for", line, "\n");
}

void dialogue_write(Writer *writer, const Dialogue *dialogue) {
  // Give each line its speaker's id, and list each speaker once.
  char(*ids)[NAME_SIZE] = memory_alloc((size_t)dialogue->count, NAME_SIZE);
  writer_add(writer, "format: %d\nspeakers:\n", DIALOGUE_FORMAT);
  for (int i = 0; i < dialogue->count; i++) {
    int first = dialogue_first_line_of_speaker(dialogue, i);
    if (first < i) {
      memcpy(ids[i], ids[first], NAME_SIZE);
      continue;
    }
    choose_speaker_id(dialogue, i, ids);
    speaker_write(writer, ids[i], &dialogue->lines[i]);
  }

  writer_add(writer, "conversations:\n");
  for (int i = 0; i < dialogue->count; i++) {
    const DialogueLine *line = &dialogue->lines[i];
    if (i == 0 || strcmp(line[-1].conversation, line->conversation) != 0) {
      writer_add(writer, "  ");
      writer_add_quoted(writer, line->conversation);
      writer_add(writer, ":\n");
    }
    line_write(writer, ids[i], line);
  }
  free(ids);
}
