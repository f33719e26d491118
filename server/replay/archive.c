#include "server/replay/archive.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/os/files.h"
#include "common/os/folders.h"
#include "common/os/worker.h"
#include "proto/replay/replay.h"
#include "proto/wire/transfers.h"

#define BEST_FOLDER "best"

struct Archive {
  Worker *worker;
  QuotaFolder quota; // The worker's.
  ArchiveTrouble *trouble;
  void *context;
  bool in_trouble;
  size_t backlog_bytes;
  int recordings_left;
};

// A recording's file. Only the worker touches it, and frees it.
typedef struct RecordingFile {
  FileInfo file;
  bool failed;
} RecordingFile;

typedef struct WriteJob {
  Job job;
  Archive *archive;
  RecordingFile *target;
  bool is_last;
  char copy_name[FILE_NAME_SIZE]; // If set, the bytes are appended to a copy of this name.
  bool failed, completed;
  Error error;
  size_t size;
  uint8_t bytes[];
} WriteJob;

Archive *archive_create(const char *data, int megabytes, ArchiveTrouble *trouble, void *context) {
  Archive *archive = memory_alloc(1, sizeof *archive);
  *archive = (Archive){.worker = worker_create(),
                       .trouble = trouble,
                       .context = context,
                       .recordings_left =
                           (megabytes + MEGABYTES_PER_RECORDING - 1) / MEGABYTES_PER_RECORDING};
  text_format(archive->quota.folder, PATH_SIZE, "%s/" REPLAY_FOLDER, data);
  quota_folder_open(&archive->quota, REPLAY_ENDING, BEST_FOLDER, megabytes * INT64_C(1000000));
  return archive;
}

void archive_destroy(Archive *archive) {
  if (!archive)
    return;
  worker_destroy(archive->worker);
  quota_folder_release(&archive->quota);
  free(archive);
}

void archive_update(Archive *archive, bool wait) {
  if (wait)
    worker_drain(archive->worker);
  worker_collect(archive->worker);
}

static void run_write(Job *job) {
  WriteJob *write = (WriteJob *)job;
  QuotaFolder *quota = &write->archive->quota;
  RecordingFile *target = write->target;
  if (!target->failed && write->copy_name[0])
    write->failed = !quota_folder_keep_copy(quota, &target->file, write->bytes, write->size,
                                            write->copy_name, &write->error);
  else if (!target->failed && write->size > 0)
    write->failed = target->failed =
        !quota_folder_append(quota, &target->file, write->bytes, write->size, &write->error);
  if (!write->is_last)
    return;
  write->completed = !target->failed;
  quota_folder_close(quota, &target->file);
  free(target);
}

static void report(Archive *archive, const char *why) {
  if (!archive->in_trouble)
    archive->trouble(archive->context, why);
  archive->in_trouble = true;
}

static void finish_write(Job *job) {
  const WriteJob *write = (WriteJob *)job;
  Archive *archive = write->archive;
  archive->backlog_bytes -= sizeof *write + write->size;
  if (write->failed)
    report(archive, write->error.text);
  archive->in_trouble &= !write->completed;
}

// Empties `bytes`.
static void queue_write(Recording *recording, Encoder *bytes, const char *copy_name, bool is_last) {
  Archive *archive = recording->archive;
  if (!recording->is_cut && archive->backlog_bytes > ARCHIVE_BACKLOG_BYTES) {
    recording->is_cut = true;
    report(archive, "the disk is too slow");
  }
  size_t size = recording->is_cut ? 0 : bytes->size;
  bytes->size = 0;
  if (size == 0 && !is_last)
    return;
  WriteJob *write = memory_alloc(1, sizeof *write + size);
  *write = (WriteJob){.job = {.run = run_write, .finish = finish_write},
                      .archive = archive,
                      .target = recording->target,
                      .is_last = is_last,
                      .size = size};
  text_copy(write->copy_name, FILE_NAME_SIZE, copy_name);
  if (size > 0)
    memcpy(write->bytes, bytes->bytes, size);
  archive->backlog_bytes += sizeof *write + size;
  worker_add(archive->worker, &write->job);
}

Recording *recording_begin(Archive *archive, const char *level) {
  if (archive->recordings_left == 0)
    return NULL;
  archive->recordings_left--;
  Recording *recording = memory_alloc(1, sizeof *recording);
  *recording =
      (Recording){recorder_create(), archive, memory_alloc(1, sizeof(RecordingFile)), false};
  dated_name(recording->target->file.name, level, REPLAY_ENDING);
  return recording;
}

// The header alone is not worth a file.
void recording_update(Recording *recording) {
  if (recording->recorder->total_bytes > 0)
    queue_write(recording, &recording->recorder->file, "", false);
}

void recording_end(Recording *recording) {
  Recorder *recorder = recording->recorder;
  recorder_conclude(recorder, &recorder->file);
  recording->is_cut |= recorder->last.tick == 0; // It has nothing to watch.
  queue_write(recording, &recorder->file, "", true);
  recording->archive->recordings_left++;
  recorder_destroy(recorder);
  free(recording);
}

void recording_keep_as_best(Recording *recording, const char *level, char name[FILE_NAME_SIZE]) {
  Encoder ending = {0};
  text_format(name, FILE_NAME_SIZE, BEST_FOLDER "/%s" REPLAY_ENDING, level);
  recorder_conclude(recording->recorder, &ending);
  recording_update(recording);
  queue_write(recording, &ending, name, false);
  encoder_release(&ending);
}

typedef struct ProofJob {
  Job job;
  Archive *archive;
  const RecordingFile *source;
  Encoder ending;
  char path[PATH_SIZE];
  ProofDone *done;
  void *context;

  VerifyResult result;
  int64_t bytes;
} ProofJob;

static bool read_recording(ProofJob *proof, Encoder *file, Error *error) {
  char path[PATH_SIZE];
  Source source;
  text_format(path, sizeof path, "%s/%s", proof->archive->quota.folder, proof->source->file.name);
  if (proof->source->failed)
    return error_set(error, "its recording was cut short");
  if (!source_read_up_to(&source, path, REPLAY_FILE_MAX_BYTES, error))
    return false;
  encoder_append(file, source.text, source.size);
  encoder_append(file, proof->ending.bytes, proof->ending.size);
  source_release(&source);
  return file->size <= REPLAY_FILE_MAX_BYTES ||
         error_set(error, "%s: too large; the limit is %d MiB", path, REPLAY_FILE_MAX_BYTES >> 20);
}

static bool is_whole_run(VerifyResult *result) {
  if (result->outcome != OUTCOME_SAME)
    return false;
  return (result->from_start && result->edits == 0 && result->gaps == 0 &&
          result->progress.finish_tick && !result->progress.assisted) ||
         error_set(&result->why, "its recording is not of one whole run");
}

static void run_proof(Job *job) {
  ProofJob *proof = (ProofJob *)job;
  Error *error = &proof->result.why;
  Encoder file = {0};
  Replay *replay = NULL;
  if (read_recording(proof, &file, error))
    replay =
        replay_parse(memcpy(memory_alloc(file.size, 1), file.bytes, file.size), file.size, error);
  if (replay)
    proof->result = replay_verify(replay);
  if (replay && is_whole_run(&proof->result) &&
      file_save(proof->path, file.bytes, file.size, error))
    proof->bytes = (int64_t)file.size;
  replay_destroy(replay);
  encoder_release(&file);
  encoder_release(&proof->ending);
}

static void finish_proof(Job *job) {
  const ProofJob *proof = (ProofJob *)job;
  proof->done(proof->context, &proof->result, proof->bytes);
}

void recording_keep_as_proof(Recording *recording, const char *path, ProofDone *done,
                             void *context) {
  ProofJob *proof = memory_alloc(1, sizeof *proof);
  *proof = (ProofJob){.job = {.run = run_proof, .finish = finish_proof},
                      .archive = recording->archive,
                      .source = recording->target,
                      .done = done,
                      .context = context};
  text_copy(proof->path, sizeof proof->path, path);
  recorder_conclude(recording->recorder, &proof->ending);
  recording_update(recording);
  worker_add(recording->archive->worker, &proof->job);
}
