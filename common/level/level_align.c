#include "common/level/level_align.h"

#include <stdlib.h>

#include "common/base/hash.h"
#include "common/level/level_equal.h"

typedef struct HashedEntity {
  uint64_t hash;
  int index;
} HashedEntity;

// A prop's part is hashed by its copy's place. Its own place is computed, and may be rounded.
static uint64_t hash_of(const Entity *entity) {
  Root root = entity->root;
  if (entity->link)
    root = (Root){.at = entity->link->at, .yaw = entity->link->yaw};
  uint64_t hash = fields_hash(&root_table, &root, hash_int(HASH_START, entity->kind));
  return fields_hash(&kind_of(entity)->params, entity->params, hash);
}

static int compare_hashed(const void *left, const void *right) {
  const HashedEntity *a = left;
  const HashedEntity *b = right;
  return a->hash != b->hash ? (a->hash > b->hash) - (a->hash < b->hash) : a->index - b->index;
}

// The index of the first entity that has this hash and is not before `from`, or -1.
static int find_from(const HashedEntity *sorted, int count, uint64_t hash, int from) {
  int low = 0;
  for (int high = count; low < high;) {
    int middle = (low + high) / 2;
    if (compare_hashed(&sorted[middle], &(HashedEntity){hash, from}) < 0)
      low = middle + 1;
    else
      high = middle;
  }
  return low < count && sorted[low].hash == hash ? sorted[low].index : -1;
}

static bool is_whole_at(const FileItem *item, const Level *from_file, const Level *edited, int at) {
  bool is_whole = at >= 0 && at + item->count <= edited->authored_count;
  for (int i = 0; is_whole && i < item->count; i++)
    is_whole = entity_is_close(&from_file->entities[item->first + i], &edited->entities[at + i]) &&
               entity_links_equal(&from_file->entities[item->first + i], &edited->entities[at + i]);
  return is_whole;
}

// Gives each item a place where the edited level has it, if possible after the previous item's.
static void match_items(FileItem *items, int count, const Level *from_file, const Level *edited) {
  HashedEntity *sorted = memory_alloc((size_t)edited->authored_count + 1, sizeof *sorted);
  for (int i = 0; i < edited->authored_count; i++)
    sorted[i] = (HashedEntity){hash_of(&edited->entities[i]), i};
  qsort(sorted, (size_t)edited->authored_count, sizeof *sorted, compare_hashed);

  int next = 0;
  for (FileItem *item = items; item < items + count; item++) {
    uint64_t hash = hash_of(&from_file->entities[item->first]);
    int at = find_from(sorted, edited->authored_count, hash, next);
    if (at < 0)
      at = find_from(sorted, edited->authored_count, hash, 0);
    item->kept_at = is_whole_at(item, from_file, edited, at) ? at : -1;
    if (item->kept_at >= 0)
      next = at + item->count;
  }
  free(sorted);
}

// An item that was removed and placed again has moved to the end, and must not push out all the
// items after it. So this keeps the longest increasing subsequence of the places.
static void keep_longest_run(FileItem *items, int count) {
  int *last_of_length = memory_alloc((size_t)count + 1, sizeof(int));
  int *previous = memory_alloc((size_t)count + 1, sizeof(int));
  int longest = 0;
  for (int i = 0; i < count; i++) {
    if (items[i].kept_at < 0)
      continue;
    int low = 0;
    for (int high = longest; low < high;) {
      int middle = (low + high) / 2;
      if (items[last_of_length[middle]].kept_at < items[i].kept_at)
        low = middle + 1;
      else
        high = middle;
    }
    previous[i] = low > 0 ? last_of_length[low - 1] : -1;
    last_of_length[low] = i;
    longest += low == longest;
  }

  // Walk back along it. Drop every other item, and any that overlaps the next.
  int on_run = longest > 0 ? last_of_length[longest - 1] : -1;
  int limit = INT32_MAX;
  for (int i = count - 1; i >= 0; i--) {
    bool is_kept = i == on_run && items[i].kept_at + items[i].count <= limit;
    if (i == on_run)
      on_run = previous[i];
    if (is_kept)
      limit = items[i].kept_at;
    else
      items[i].kept_at = -1;
  }
  free(last_of_length);
  free(previous);
}

FileItem *level_align(const Level *from_file, const Level *edited, int *count) {
  FileItem *items = memory_alloc((size_t)from_file->authored_count + 1, sizeof *items);
  *count = 0;
  for (int i = 0; i < from_file->authored_count; i++) {
    int line = from_file->entities[i].item_line;
    if (*count == 0 || items[*count - 1].line != line)
      items[(*count)++] = (FileItem){.line = line, .first = i};
    items[*count - 1].count++;
  }

  match_items(items, *count, from_file, edited);
  keep_longest_run(items, *count);
  return items;
}
