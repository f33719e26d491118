#include "server/store/store.h"

#include <stdlib.h>

#include "common/base/hash.h"
#include "common/base/text.h"
#include "common/os/folders.h"
#include "common/os/map.h"
#include "common/os/worker.h"
#include "server/store/backup.h"

enum { BATCH_INTERVAL_TICKS = TICKS_PER_SECOND / 10 };

struct Store {
  Database database; // After the start, only the worker uses it.
  Worker *worker;
  StoreHooks hooks;
  Map waiting;
  int batches; // That the worker has not finished: 0 or 1.
  bool is_failing;
  bool has_dropped; // An entry was lost because too many were waiting.
  int64_t tick, next_batch_tick;
};

typedef struct WriteBatch {
  Job job;
  Store *store;
  bool written;
  Error error;
  int count;
  StoreEntry *entries[];
} WriteBatch;

typedef struct BackupJob {
  Job job;
  Store *store;
  char folder[PATH_SIZE];
  BackupDone *done;
  void *context;
  bool made;
  Error error;
} BackupJob;

static void set_trouble(Store *store, const char *why) {
  if (store->is_failing != (why != NULL))
    store->hooks.trouble(store->hooks.context, why);
  store->is_failing = why != NULL;
}

Store *store_create(const char *folder, StoreHooks hooks, Error *error) {
  Store *store = memory_alloc(1, sizeof *store);
  store->hooks = hooks;
  text_copy(store->database.folder, PATH_SIZE, folder);
  bool read = database_read(&store->database, hooks.loaded, hooks.context, error);
  if (store->database.is_unusable) {
    free(store);
    return NULL;
  }
  set_trouble(store, read ? NULL : error->text);
  store->worker = worker_create();
  return store;
}

void store_destroy(Store *store) {
  if (!store)
    return;
  worker_destroy(store->worker);
  database_close(&store->database);
  for (int slot = 0; slot < store->waiting.capacity; slot++)
    entry_destroy(store->waiting.slots[slot].value);
  map_release(&store->waiting);
  free(store);
}

static uint64_t key_of(const StoreEntry *entry) {
  return hash_int(map_key_of(entry->key), entry->type);
}

static void supersede(StoreEntry *newer, StoreEntry *older) {
  newer->logs_when_saved |= older->logs_when_saved && !newer->is_deleted;
  entry_destroy(older);
}

void store_put(Store *store, StoreEntry *entry) {
  if (!store) {
    entry_destroy(entry);
    return;
  }
  StoreEntry *older = map_find(&store->waiting, key_of(entry));
  if (!older && store->waiting.count >= STORE_WAITING_MAX) {
    set_trouble(store, "too many changes are waiting for the disk");
    store->has_dropped = true;
    entry_destroy(entry);
    return;
  }
  map_put(&store->waiting, key_of(entry), entry);
  if (older)
    supersede(entry, older);
}

void store_delete(Store *store, EntryType type, const char *key) {
  StoreEntry *entry = entry_create(type, key);
  entry->is_deleted = true;
  store_put(store, entry);
}

static void write_batch(Job *job) {
  WriteBatch *batch = (WriteBatch *)job;
  batch->written =
      database_write(&batch->store->database, batch->entries, batch->count, &batch->error);
}

static void put_back(Store *store, StoreEntry *entry) {
  StoreEntry *newer = map_find(&store->waiting, key_of(entry));
  if (newer)
    supersede(newer, entry);
  else
    store_put(store, entry);
}

static void finish_batch(Job *job) {
  WriteBatch *batch = (WriteBatch *)job;
  Store *store = batch->store;
  store->batches--;
  set_trouble(store, batch->written ? NULL : batch->error.text);
  for (int i = 0; i < batch->count; i++) {
    if (batch->written) {
      store->hooks.saved(store->hooks.context, batch->entries[i]);
      entry_destroy(batch->entries[i]);
    } else {
      put_back(store, batch->entries[i]);
    }
  }
  if (!batch->written)
    store->next_batch_tick = store->tick + (int64_t)STORE_RETRY_SECONDS * TICKS_PER_SECOND;
}

// One at a time, so that an entry that failed can never follow a newer one to the disk.
static void start_batch(Store *store) {
  if (store->batches > 0 || store->waiting.count == 0)
    return;
  WriteBatch *batch =
      memory_alloc(1, sizeof *batch + (size_t)store->waiting.count * sizeof(StoreEntry *));
  batch->job = (Job){.run = write_batch, .finish = finish_batch};
  batch->store = store;
  for (int slot = 0; slot < store->waiting.capacity; slot++)
    if (store->waiting.slots[slot].value)
      batch->entries[batch->count++] = store->waiting.slots[slot].value;
  map_release(&store->waiting);
  store->batches++;
  store->next_batch_tick = store->tick + BATCH_INTERVAL_TICKS;
  worker_add(store->worker, &batch->job);
}

void store_update(Store *store, int64_t tick, bool wait) {
  store->tick = tick;
  worker_collect(store->worker);
  if (tick >= store->next_batch_tick)
    start_batch(store);
  if (wait)
    worker_drain(store->worker);
}

bool store_finish(Store *store) {
  worker_drain(store->worker);
  start_batch(store);
  worker_drain(store->worker);
  return store->waiting.count == 0 && !store->has_dropped;
}

bool store_is_failing(const Store *store) {
  return store->is_failing;
}

static void make_backup(Job *job) {
  BackupJob *backup = (BackupJob *)job;
  backup->made = backup_make(&backup->store->database, backup->folder, &backup->error);
}

static void finish_backup(Job *job) {
  BackupJob *backup = (BackupJob *)job;
  backup->done(backup->context, backup->made ? NULL : &backup->error);
}

void store_back_up(Store *store, const char *folder, BackupDone *done, void *context) {
  start_batch(store);
  BackupJob *backup = memory_alloc(1, sizeof *backup);
  *backup = (BackupJob){.job = {.run = make_backup, .finish = finish_backup},
                        .store = store,
                        .done = done,
                        .context = context};
  text_copy(backup->folder, PATH_SIZE, folder);
  worker_add(store->worker, &backup->job);
}
