#include "client/session/replica.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "proto/wire/edit_message.h"
#include "proto/wire/level_message.h"
#include "proto/wire/model_pack.h"

enum { NO_EPOCH = -1 }; // No snapshot has it.

void replica_init(Replica *replica, ReplicaHooks hooks, LevelCache *level_cache) {
  replica->hooks = hooks;
  replica->level_cache = level_cache;
  replica->decoder = decoder_create();
  replica_await_welcome(replica);
}

static void release_level(Replica *replica) {
  world_end(&replica->world);
  if (!replica->level_is_cached)
    level_destroy(replica->level);
}

void replica_release(Replica *replica) {
  release_level(replica);
  history_release(&replica->history);
  free(replica->level_list);
  encoder_release(&replica->models);
  decoder_destroy(replica->decoder);
}

void replica_await_welcome(Replica *replica) {
  replica->welcome.epoch = NO_EPOCH;
}

static void replace_level(Replica *replica, Level *level, bool is_cached) {
  release_level(replica);
  replica->level = level;
  replica->level_is_cached = is_cached;
  world_begin(&replica->world, level);
  world_track_bodies(&replica->world);

  replica->tick = 0;
  replica_await_welcome(replica);
}

void replica_set_level(Replica *replica, Level *level) {
  replica->levels_seen++;
  replace_level(replica, level, false);
}

static bool receive_level(Replica *replica, const uint8_t *bytes, size_t size, Error *error) {
  LevelCache *cache = replica->level_cache;
  Level *level = cache ? level_cache_find(cache, bytes, size) : NULL;
  bool is_cached = level != NULL;
  if (!level) {
    level = level_decode(replica->decoder, error);
    if (!level)
      return false;
    is_cached = cache && level_cache_add(cache, bytes, size, level);
  }

  replica->models_seen += replica->models.size > 0;
  replica->models.size = 0;
  replica->levels_seen++;
  replica->edits_seen += replica->level && level->revision > replica->level->revision &&
                         strcmp(level->key, replica->level->key) == 0;
  replace_level(replica, level, is_cached);
  return true;
}

static bool receive_edit(Replica *replica, Error *error) {
  if (!replica->level)
    return error_set(error, "an edit before a level");
  Edit edit;
  Level *edited = edit_decode(replica->decoder, &edit, error)
                      ? level_edit(replica->level, &edit, NULL, error)
                      : NULL;
  edit_release(&edit);
  if (!edited)
    return false;

  replica->edits_seen++;
  replace_level(replica, edited, false);
  return true;
}

// Nothing from an earlier epoch is of use. The server sends every entity's state again.
static void start_epoch(Replica *replica, const Welcome *welcome) {
  assert(replica->level);
  replica->welcome = *welcome;
  replica->tick = 0;
  replica->pause_seconds = 0;
  replica->signals[0] = '\0';
  memset(replica->history.ticks, 0, sizeof replica->history.ticks);
  world_end(&replica->world);
  world_begin(&replica->world, replica->level);
  world_track_bodies(&replica->world);
}

void replica_start_run(Replica *replica, int32_t run) {
  start_epoch(replica, &(Welcome){.run = run});
}

static bool receive_welcome(Replica *replica, Error *error) {
  Welcome welcome;
  if (!welcome_decode(replica->decoder, &welcome, error))
    return false;
  if (!replica->level || welcome.seats >> replica->level->seat_count)
    return error_set(error, "a welcome that fits no level");
  start_epoch(replica, &welcome);
  return true;
}

static bool receive_snapshot(Replica *replica, Received *received, Error *error) {
  const SnapshotHeader *header = &received->header;
  if (!snapshot_decode_header(replica->decoder, &received->header, error))
    return false;

  // Skip one that is from another epoch, whose baseline is gone, or that another has overtaken.
  const Baseline *base = history_find(&replica->history, header->base_tick);
  if (header->epoch != replica->welcome.epoch || (!base && header->base_tick != 0))
    return true;
  replica->snapshots++;
  if (header->tick <= replica->tick) {
    replica->snapshots_missed -= replica->snapshots_missed > 0; // It was late, but not lost.
    return true;
  }

  int32_t restores_before = replica->progress.restores;
  int count_before = replica->team.count;
  if (!snapshot_decode(replica->decoder, base, &replica->progress, &replica->team, &replica->world,
                       error)) {
    replica->tick = 0;
    return false;
  }

  if (replica->tick == 0 || replica->progress.restores != restores_before ||
      replica->team.count != count_before)
    replica->teleport_count++;
  if (replica->tick > 0)
    replica->snapshots_missed += (header->tick - replica->tick) / SNAPSHOT_INTERVAL - 1;
  replica->tick = header->tick;
  history_add(&replica->history, header->tick, 0, &replica->progress, &replica->team);
  received->is_newest_snapshot = true;
  return true;
}

static bool receive_seat(Replica *replica, int64_t now_us, Error *error) {
  SeatInfo info;
  if (!seat_info_decode(replica->decoder, &info, error))
    return false;
  replica->seats[info.seat] = info;
  replica->seat_heard_us[info.seat] = now_us;
  return true;
}

static bool receive_event(Replica *replica, Error *error) {
  Event event;
  if (!event_decode(replica->decoder, &event, error))
    return false;
  const Level *level = replica->level;
  bool is_known = level && event.type < EVENT_TYPE_COUNT && event.entity < level->entity_count &&
                  event.seat < level->seat_count;
  if (is_known && replica->hooks.event)
    replica->hooks.event(replica->hooks.context, &event);
  return true;
}

static bool receive_notice(Replica *replica, Notice *notice, Error *error) {
  if (!notice_decode(replica->decoder, notice, error))
    return false;
  if (notice->type == NOTICE_PAUSE)
    replica->pause_seconds = notice->value < INT32_MAX ? notice->value + 1 : notice->value;
  if (notice->type == NOTICE_SIGNALS)
    text_copy(replica->signals, sizeof replica->signals, notice->text);
  else if (replica->hooks.notice)
    replica->hooks.notice(replica->hooks.context, notice);
  return true;
}

// `signals` is hexadecimal text, with a bit for each sender.
bool replica_sender_is_on(const Replica *replica, const Sender *sender) {
  size_t index = (size_t)(sender - replica->level->senders);
  return index / 4 < strlen(replica->signals) &&
         strtol((char[]){replica->signals[index / 4], '\0'}, NULL, 16) >> index % 4 & 1;
}

static bool receive_models(Replica *replica, Error *error) {
  ModelPack pack;
  if (!model_pack_decode(replica->decoder, &pack, error))
    return false;
  model_pack_encode(&replica->models, &pack);
  replica->models_seen++;
  return true;
}

static bool receive_level_list(Replica *replica, Error *error) {
  if (!replica->level_list)
    replica->level_list = memory_alloc(1, sizeof *replica->level_list);
  return level_list_decode(replica->decoder, replica->level_list, error);
}

bool replica_receive(Replica *replica, const uint8_t *bytes, size_t size, int64_t now_us,
                     Received *received, Error *error) {
  received->type = decoder_open(replica->decoder, bytes, size, error);
  received->is_newest_snapshot = false;
  switch (received->type) {
  case 0:
    return false;
  case MESSAGE_REFUSAL:
    return refusal_decode(replica->decoder, &received->refusal, error);
  case MESSAGE_LEVEL:
    return receive_level(replica, bytes, size, error);
  case MESSAGE_EDIT:
    return receive_edit(replica, error);
  case MESSAGE_WELCOME:
    return receive_welcome(replica, error);
  case MESSAGE_STATES:
    return replica->level ? states_decode(replica->decoder, &replica->world, error)
                          : error_set(error, "states before a level");
  case MESSAGE_SNAPSHOT:
    return receive_snapshot(replica, received, error);
  case MESSAGE_SEAT:
    return receive_seat(replica, now_us, error);
  case MESSAGE_EVENT:
    return receive_event(replica, error);
  case MESSAGE_NOTICE:
    return receive_notice(replica, &received->notice, error);
  case MESSAGE_MODELS:
    return receive_models(replica, error);
  case MESSAGE_ABOUT:
    return about_decode(replica->decoder, &replica->about, error);
  case MESSAGE_LEVELS:
    return receive_level_list(replica, error);
  default:
    return true; // A later version may send types that this one does not know.
  }
}
