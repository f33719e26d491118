#include "common/level/level_write.h"

#include <string.h>

#include "common/base/text.h"
#include "common/kinds/palette.h"
#include "common/level/group.h"

static void write_entity(Writer *writer, const Entity *entity) {
  writer_add(writer, "  - {kind: %s", kind_name(entity->kind));
  writer_add_fields(writer, &root_table, &entity->root, ", ", "");
  writer_add_fields(writer, &kind_of(entity)->params, entity->params, ", ", "");
  writer_add(writer, "}\n");
}

void tuning_write(Writer *writer, const Tuning *tuning) {
  Tuning usual;
  fields_reset(&tuning_table, &usual);
  if (!fields_equal(&tuning_table, &usual, tuning))
    writer_add(writer, "tuning:\n");
  writer_add_fields(writer, &tuning_table, tuning, "  ", "\n");
}

void level_write(Writer *writer, const Level *level) {
  writer_add(writer, "format: %d\n", LEVEL_FORMAT);
  writer_add_fields(writer, &level_info_table, &level->info, "", "\n");
  tuning_write(writer, &level->tuning);
  writer_add(writer, "seats:\n");
  for (int seat = 0; seat < level->seat_count; seat++) {
    for (int i = 0; i < seat_table.count; i++) {
      writer_add(writer, "%s", i ? ", " : "  - {");
      writer_add_field(writer, &seat_table.fields[i], &level->seats[seat]);
    }
    writer_add(writer, "}\n");
  }
  writer_add(writer, "entities:\n");
  for (int i = 0; i < level->entity_count; i++)
    write_entity(writer, &level->entities[i]);
}

void group_write(Writer *writer, const Edit *group) {
  writer_add(writer, "format: %d\nentities:\n", TEMPLATE_FORMAT);
  for (int i = 0; i < group->count; i++) {
    Entity entity = blueprint_entity(&group->at[i]);
    write_entity(writer, &entity);
  }
}

// A level in memory keeps no ids for its speakers, so each is known by its first line.
static int first_line_of_speaker(const Dialogue *dialogue, int line) {
  const DialogueLine *own = &dialogue->lines[line];
  int first = 0;
  while (dialogue->lines[first].color != own->color ||
         strcmp(dialogue->lines[first].speaker, own->speaker) != 0)
    first++;
  return first;
}

void dialogue_write(Writer *writer, const Dialogue *dialogue) {
  writer_add(writer, "format: %d\nspeakers:\n", DIALOGUE_FORMAT);
  for (int i = 0; i < dialogue->count; i++) {
    if (first_line_of_speaker(dialogue, i) != i)
      continue;
    writer_add(writer, "  s%d: {name: ", i);
    writer_add_quoted(writer, dialogue->lines[i].speaker);
    writer_add(writer, ", color: %s}\n", color_names[dialogue->lines[i].color]);
  }
  writer_add(writer, "conversations:\n");
  for (int i = 0; i < dialogue->count; i++) {
    const DialogueLine *line = &dialogue->lines[i];
    if (i == 0 || strcmp(line[-1].conversation, line->conversation) != 0) {
      writer_add(writer, "  ");
      writer_add_quoted(writer, line->conversation);
      writer_add(writer, ":\n");
    }
    writer_add(writer,
               "    - s%d: ", first_line_of_speaker(dialogue, (int)(line - dialogue->lines)));
    writer_add_quoted(writer, line->text);
    writer_add(writer, "\n");
  }
}
