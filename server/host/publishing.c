#include "server/host/publishing.h"

#include <stdlib.h>
#include <string.h>

#include "common/content/saving.h"
#include "proto/wire/model_pack.h"
#include "proto/wire/transfers.h"
#include "server/host/connections.h"
#include "server/levels/level_import.h"
#include "server/levels/level_sharing.h"

typedef struct PublishJob {
  Job job;
  Host *host;
  int64_t sender; // The connection's number.
  Upload *upload;
  bool is_update; // Of a level that its author has already published.
  LoadedLevel *saved;
  Error error;
} PublishJob;

typedef struct DeleteJob {
  Job job;
  Host *host;
  char name[NAME_SIZE];
  DeleteDone *done;
  void *context;
  bool is_deleted;
  Error error;
} DeleteJob;

static void refuse(Host *host, Connection *connection, const char *why) {
  connection_drop_upload(host, connection);
  connection_answer(host, peer_of(host, connection),
                    notice_answer(ANSWER_NOT_PUBLISHED, "Not published: %s", why));
}

static Author author_of(const Connection *connection) {
  Author author;
  text_copy(author.id, sizeof author.id, connection->credentials.player_id);
  text_copy(author.name, sizeof author.name, connection_subject(connection).name);
  return author;
}

static void import(Job *job) {
  PublishJob *publish = (PublishJob *)job;
  const Upload *upload = publish->upload;

  // The host may have added a file of this name since the catalogue was read.
  char folder[PATH_SIZE];
  char path[PATH_SIZE];
  text_format(folder, sizeof folder, "%s/levels", publish->host->catalogue.folder);
  if (!publish->is_update && content_find(folder, YAML_ENDINGS, upload->name, path)) {
    error_write(&publish->error, "this server already has a level '%s'; choose another name",
                upload->name);
    return;
  }

  publish->saved =
      level_import((Bytes){upload->bytes, (size_t)upload->level_bytes},
                   (Bytes){upload->bytes + upload->level_bytes, (size_t)upload->models_bytes},
                   publish->host->catalogue.folder, upload->name, &publish->error);
}

static void finish_import(Job *job) {
  PublishJob *publish = (PublishJob *)job;
  Host *host = publish->host;
  const char *name = publish->upload->name;
  sharing_end_save(&host->catalogue, name, publish->saved);

  Connection *sender = connections_find(host, publish->sender);
  if (sender) {
    Notice answer =
        publish->saved
            ? notice_answer(ANSWER_PUBLISHED, "Published as %s.%s", name,
                            host->catalogue.needs_approval
                                ? " Others see it once a moderator approves it."
                                : "")
            : notice_answer(ANSWER_NOT_PUBLISHED, "Not published: %s", publish->error.text);
    log_client_event(&host->log, connection_subject(sender), "upload of %s: %s", name, answer.text);
    connection_answer(host, peer_of(host, sender), answer);
  }
  free(publish->upload);
  host->uploads--;
}

static void save(Host *host, Connection *connection) {
  Error error;
  Author author = author_of(connection);
  if (sharing_begin_save(&host->catalogue, connection->upload->name, &author, false, &error) !=
      ANSWER_DONE) {
    refuse(host, connection, error.text);
    return;
  }

  const LevelEntry *entry = catalogue_entry(&host->catalogue, connection->upload->name);
  PublishJob *publish = memory_alloc(1, sizeof *publish);
  *publish = (PublishJob){.job = {.run = import, .finish = finish_import},
                          .host = host,
                          .sender = connection->number,
                          .upload = connection->upload,
                          .is_update = level_entry_exists(entry)};
  connection->upload = NULL;
  worker_add(host->file_worker, &publish->job);
}

static bool address_has_its_uploads(const Host *host, uint32_t address) {
  int count = 0;
  for (int peer = 0; peer < host->connection_limit; peer++)
    count +=
        host->connections[peer].upload && host->connections[peer].credentials.address == address;
  return count >= UPLOADS_PER_ADDRESS;
}

// All that can be refused is refused before the rest of the bytes are sent.
static bool begin(Host *host, Connection *connection, const UploadPart *part, Error *error) {
  const Credentials *credentials = &connection->credentials;
  Author author = author_of(connection);
  char name[NAME_SIZE];
  if (!host->about.takes_levels)
    return error_set(error, "this server takes no levels");
  if (!credentials->player_id[0])
    return error_set(error, "a guest cannot publish");
  if (part->level_bytes > UPLOAD_MAX_LEVEL_BYTES || part->models_bytes > PACK_MAX_BYTES)
    return error_set(error, "a level and its models may take %d MiB each",
                     UPLOAD_MAX_LEVEL_BYTES >> 20);
  if (!saved_name(part->name, name, error) ||
      sharing_check_save(&host->catalogue, name, &author, false, error) != ANSWER_DONE)
    return false;
  if (host->uploads == UPLOADS_MAX || address_has_its_uploads(host, credentials->address) ||
      !address_limits_try(&host->address_limits, credentials->address, USE_TRANSFER, host->tick))
    return error_set(error, "too many uploads; wait a minute");

  Upload *upload =
      memory_alloc(1, sizeof *upload + (size_t)part->level_bytes + (size_t)part->models_bytes);
  text_copy(upload->name, sizeof upload->name, name);
  upload->level_bytes = part->level_bytes;
  upload->models_bytes = part->models_bytes;
  upload->start_tick = host->tick;
  connection->upload = upload;
  host->uploads++;
  return true;
}

bool publishing_receive(Host *host, Connection *connection, const Decoder *message, Error *error) {
  UploadPart part;
  if (!upload_part_decode(message, &part, error))
    return false;
  if (part.offset == 0) {
    connection_drop_upload(host, connection);
    if (!begin(host, connection, &part, error))
      refuse(host, connection, error->text);
  }
  Upload *upload = connection->upload;
  if (!upload)
    return true; // Some parts were on their way when it was refused.

  int32_t total = upload->level_bytes + upload->models_bytes;
  if (part.offset != upload->received || (int32_t)part.bytes.size > total - upload->received) {
    refuse(host, connection, "a part of it was lost; try again");
    return true;
  }
  memcpy(upload->bytes + upload->received, part.bytes.at, part.bytes.size);
  upload->received += (int32_t)part.bytes.size;
  upload->heard_tick = host->tick;
  connection_answer(host, peer_of(host, connection),
                    (Notice){.type = NOTICE_UPLOAD, .value = upload->received});
  if (upload->received == total)
    save(host, connection);
  return true;
}

void publishing_drop_stalled(Host *host) {
  for (int peer = 0; host->uploads > 0 && peer < host->connection_limit; peer++) {
    const Upload *upload = host->connections[peer].upload;
    if (upload && ((host->tick - upload->heard_tick) / TICKS_PER_SECOND >= UPLOAD_SILENCE_SECONDS ||
                   (host->tick - upload->start_tick) / TICKS_PER_SECOND >= UPLOAD_MAX_SECONDS))
      refuse(host, &host->connections[peer], "it took too long to arrive");
  }
}

static void delete_files(Job *job) {
  DeleteJob *deletion = (DeleteJob *)job;
  const char *folder = deletion->host->catalogue.folder;
  deletion->is_deleted = level_delete(folder, deletion->name, &deletion->error);
  if (deletion->is_deleted)
    shared_models_save(folder, deletion->name, (Bytes){0}, &deletion->error);
}

static void finish_deletion(Job *job) {
  DeleteJob *deletion = (DeleteJob *)job;
  sharing_end_delete(&deletion->host->catalogue, deletion->name, deletion->is_deleted);
  deletion->done(deletion->context, deletion->is_deleted ? NULL : &deletion->error);
}

void publishing_delete(Host *host, LevelEntry *entry, DeleteDone *done, void *context) {
  Error error;
  if (!sharing_begin_delete(&host->catalogue, entry, &error)) {
    done(context, &error);
    return;
  }
  DeleteJob *deletion = memory_alloc(1, sizeof *deletion);
  *deletion = (DeleteJob){.job = {.run = delete_files, .finish = finish_deletion},
                          .host = host,
                          .done = done,
                          .context = context};
  text_copy(deletion->name, sizeof deletion->name, entry->key);
  worker_add(host->file_worker, &deletion->job);
}
