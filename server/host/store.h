// The database, behind a thread of its own. Entries wait here and go in batches, one transaction
// each; a newer entry replaces a waiting one with the same key. What fails is tried again.
#pragma once

#include "server/host/database.h"

enum { STORE_WAITING_MAX = 16384, STORE_RETRY_SECONDS = 5 };

typedef struct Store Store;

// All are called on the owner's thread.
typedef struct StoreHooks {
  void *context;
  EntryReader *loaded;                              // Only within store_create.
  void (*saved)(void *context, const Entry *entry); // It is on the disk.
  void (*trouble)(void *context, const char *why);  // When it begins; with NULL when it is over.
} StoreHooks;

// NULL only if the file is damaged or from a later version. A bad disk is merely trouble.
Store *store_create(const char *folder, StoreHooks hooks, Error *error);
void store_destroy(Store *store); // After store_finish, or what waits is lost.

void store_put(Store *store, Entry *entry); // Owns it from now on.
void store_update(Store *store, int64_t tick, bool wait);
bool store_finish(Store *store); // Waits for one last try. True if everything is saved.
bool store_is_failing(const Store *store);

typedef void BackupDone(void *context, const Error *error); // With NULL if it worked.

// Makes `folder` a copy of the data folder that a server can start from.
void store_back_up(Store *store, const char *folder, BackupDone *done, void *context);
