#include "client/game/records.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "common/os/files.h"
#include "common/schema/document.h"

static const Field record_fields[] = {
    FIELD(1, Record, level, .flags = FIELD_NAME | FIELD_REQUIRED),
    FIELD(2, Record, best_ticks, ANY_TICK),
    FIELD(3, Record, crumbs, RANGE(0, INT32_MAX)),
    FIELD(4, Record, finished, .initial = {false}),
};
static const FieldTable record_table = FIELD_TABLE(Record, record_fields);

static const Field file_fields[] = {FIELD(1, Records, next_level, .flags = FIELD_NAME)};
static const FieldTable file_table = FIELD_TABLE(Records, file_fields);

void records_path(char path[PATH_SIZE]) {
  user_path(path, USER_DATA, "records.yaml");
}

void record_ghost_path(const Record *record, char path[PATH_SIZE]) {
  char name[96];
  text_format(name, sizeof name, "ghosts/%s-%016" PRIx64 ".replay", record->level,
              (uint64_t)record->fingerprint);
  user_path(path, USER_DATA, name);
}

Record *records_open(Records *records, const char *level, int64_t fingerprint) {
  for (Record *record = records->at; record < records->at + records->count; record++)
    if (record->fingerprint == fingerprint && strcmp(record->level, level) == 0)
      return record;

  if (records->count == RECORDS_MAX) {
    char ghost[PATH_SIZE];
    record_ghost_path(&records->at[0], ghost);
    file_remove(ghost);
    memmove(records->at, records->at + 1, (size_t)--records->count * sizeof(Record));
  }
  Record *added = &records->at[records->count++];
  *added = (Record){.fingerprint = fingerprint};
  text_copy(added->level, NAME_SIZE, level);
  return added;
}

static bool read_record(Records *records, const Document *document, const Node *node,
                        Error *error) {
  static const char *const others[] = {"version", "splits", NULL};
  static const Field split_field = FIELD(1, Record, splits[0], ANY_TICK);
  Record record = {0};
  if (!document_read(document, node, &(Binding){&record_table, &record}, 1, others, error))
    return false;

  const Node *version = node_find(node, "version");
  const Node *splits = node_find(node, "splits");
  record.fingerprint = version ? strtoll(version->text, NULL, 16) : 0;
  int count = 0;
  for (const Node *split = splits ? splits->first : NULL; split && count < SPLITS_MAX;
       split = split->next) {
    Record one;
    if (!node_read(&split_field, split, &one, error))
      return document_blame(document, splits, error);
    record.splits[count++] = one.splits[0];
  }
  *records_open(records, record.level, record.fingerprint) = record;
  return true;
}

bool records_load(Records *records, Error *error) {
  static const char *const others[] = {"format", "records", NULL};
  char path[PATH_SIZE];
  records_path(path);
  records->count = 0;
  records->next_level[0] = '\0';
  Source source;
  if (!file_exists(path))
    return true;
  if (!source_read(&source, path, error))
    return false;

  Document document;
  bool is_whole =
      document_parse(&document, source, error) &&
      document_check_format(&document, RECORDS_FORMAT, error) &&
      document_read(&document, document.root, &(Binding){&file_table, records}, 1, others, error);
  const Node *list = node_find(document.root, "records");
  Error later;
  for (const Node *node = list ? list->first : NULL; node; node = node->next)
    is_whole &= read_record(records, &document, node, is_whole ? error : &later);
  if (!is_whole) {
    text_append(path, sizeof path, ".damaged");
    file_save(path, source.text, source.size, &later);
  }
  document_release(&document);
  source_release(&source);
  return is_whole;
}

void records_write(const Records *records, Writer *text) {
  writer_add(text, "format: %d\n", RECORDS_FORMAT);
  writer_add_fields(text, &file_table, records, "", "\n");
  writer_add(text, "records:\n");
  for (const Record *record = records->at; record < records->at + records->count; record++) {
    writer_add(text, "  - {version: %016" PRIx64, (uint64_t)record->fingerprint);
    writer_add_fields(text, &record_table, record, ", ", "");
    int count = SPLITS_MAX;
    while (count > 0 && !record->splits[count - 1])
      count--;
    writer_add(text, ", splits: [");
    for (int i = 0; i < count; i++)
      writer_add(text, "%s%" PRId64, i ? ", " : "", record->splits[i]);
    writer_add(text, "]}\n");
  }
}

Record records_sum_up(const Records *records, const char *level, int64_t fingerprint,
                      int64_t *earlier_ticks) {
  Record sum = {.fingerprint = fingerprint};
  text_copy(sum.level, NAME_SIZE, level);
  *earlier_ticks = 0;
  for (const Record *record = records->at; record < records->at + records->count; record++) {
    if (strcmp(record->level, level) != 0)
      continue;
    sum.crumbs |= record->crumbs;
    sum.finished |= record->finished;
    if (record->fingerprint == fingerprint) {
      sum.best_ticks = record->best_ticks;
      memcpy(sum.splits, record->splits, sizeof sum.splits);
    } else if (record->best_ticks && (!*earlier_ticks || record->best_ticks < *earlier_ticks)) {
      *earlier_ticks = record->best_ticks;
    }
  }
  return sum;
}

Medal medal_for(const LevelInfo *info, int64_t ticks) {
  const double limits[] = {
      [MEDAL_BRONZE] = info->bronze, [MEDAL_SILVER] = info->silver, [MEDAL_GOLD] = info->gold};
  Medal medal = MEDAL_GOLD;
  while (medal > MEDAL_NONE && (ticks == 0 || ticks > ticks_from_seconds(limits[medal])))
    medal--;
  return medal;
}

const char *medal_name(Medal medal) {
  static const char *const names[] = {"", "bronze", "silver", "gold"};
  return names[medal];
}
