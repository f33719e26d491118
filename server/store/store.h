// A write-behind queue for the database, with a thread of its own. Entries wait here, and are
// written in batches of one transaction each. A newer entry replaces a waiting one that has the
// same key. A batch that fails is tried again.
#pragma once

#include "server/store/database.h"

enum { STORE_WAITING_MAX = 16384, STORE_RETRY_SECONDS = 5 };

typedef struct Store Store;

// All are called on the owner's thread.
typedef struct StoreHooks {
  void *context;
  EntryReader *loaded;                                   // Only within store_create.
  void (*saved)(void *context, const StoreEntry *entry); // It is on the disk.
  // Saving has begun to fail; or, if `why` is NULL, it works again.
  void (*trouble)(void *context, const char *why);
} StoreHooks;

// NULL only if the file is damaged or from a later version. A failing disk is reported to
// the `trouble` hook instead.
Store *store_create(const char *folder, StoreHooks hooks, Error *error);
void store_destroy(Store *store); // After store_finish, or what waits is lost.

void store_put(Store *store, StoreEntry *entry); // Owns it from now on. `store` may be NULL.
void store_delete(Store *store, EntryType type, const char *key);
void store_update(Store *store, int64_t tick, bool wait);
bool store_finish(Store *store); // Waits for one last try. True if everything is saved.
bool store_is_failing(const Store *store);

typedef void BackupDone(void *context, const Error *error); // With NULL if it worked.

// Makes `folder` a copy of the data folder that a server can start from.
void store_back_up(Store *store, const char *folder, BackupDone *done, void *context);
