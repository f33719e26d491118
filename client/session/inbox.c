#include "client/session/inbox.h"

#include <string.h>

#include "client/session/local_recording.h"
#include "common/base/text.h"
#include "proto/wire/level_message.h"

static const double MS_PER_TICK = 1000.0 / TICKS_PER_SECOND;
static const double LONGEST_FIRST_TRIP = 30; // In ticks. Any more was the level's download.
static const double STALLED = 26; // An input made this many ticks late says nothing of the network.

static bool use_level(Session *session, Level *level, bool is_shared) {
  if (!level)
    return false;
  world_end(&session->world);
  if (!session->level_is_shared)
    level_destroy(session->level);
  session->level = level;
  session->level_is_shared = is_shared;
  session->server_tick = 0;
  session->welcome.epoch = -1; // No snapshot fits until the Welcome that follows.
  world_begin(&session->world, level);
  return true;
}

bool inbox_use_level(Session *session, Level *level) {
  session->levels_seen++;
  return use_level(session, level, false);
}

static bool take_level(Session *session, const uint8_t *bytes, size_t size, Error *error) {
  session->levels_seen++;
  LevelCache *level_cache = session->config.level_cache;
  Level *level = level_cache ? level_cache_find(level_cache, bytes, size) : NULL;
  if (level)
    return use_level(session, level, true);
  level = level_decode(session->decoder, error);
  return use_level(session, level,
                   level && level_cache && level_cache_add(level_cache, bytes, size, level));
}

static bool take_edit(Session *session, Error *error) {
  Edit edit;
  bool made = edit_decode(session->decoder, &edit, error) &&
              (session->level || error_set(error, "an edit before a level")) &&
              use_level(session, level_edit(session->level, &edit, NULL, error), false);
  edit_release(&edit);
  session->edits_seen++;
  return made;
}

static bool take_welcome(Session *session, Error *error) {
  Welcome welcome;
  if (!welcome_decode(session->decoder, &welcome, error))
    return false;
  if (!session->level || welcome.seats >> session->level->seat_count)
    return error_set(error, "a welcome that fits no level");
  session->welcome = welcome;
  session->config.hello.token = welcome.token;
  text_copy(session->config.hello.room, sizeof session->config.hello.room, welcome.room);
  session->prediction.own_seats = (unsigned)welcome.seats;
  session->server_tick = 0;
  memset(session->history.ticks, 0, sizeof session->history.ticks);
  world_end(&session->world);
  world_begin(&session->world, session->level);
  if (session->welcomed)
    return true; // A new run on the same clock.

  double round_trip = real_min((double)(session->now_us - session->hello_us) / 1000 / MS_PER_TICK,
                               LONGEST_FIRST_TRIP);
  session->stats.round_trip_ms = round_trip * MS_PER_TICK;
  session->stats.reconnects += session->status == SESSION_RECONNECTING;
  session->status = SESSION_PLAYING;
  session->welcomed = true;
  session->acked_input = session->applied_input = 0;
  clock_sync_reset(&session->clock, session_time(session), welcome.tick, round_trip);
  memset(session->prediction.log, 0, sizeof session->prediction.log);
  session->tick = (int64_t)(session_time(session) + session->clock.offset);
  return true;
}

static void time_inputs(Session *session, const SnapshotHeader *header) {
  double now = session_time(session);
  const LoggedInput *newest = prediction_find_input(&session->prediction, header->newest_input);
  const LoggedInput *following =
      prediction_find_input(&session->prediction, header->newest_input + 1);
  clock_sync_note_arrival(&session->clock, now, header->tick);
  if (!newest)
    return;
  bool was_stalled =
      following ? following->made - following->due > STALLED : now - newest->due > STALLED;
  if (!was_stalled) {
    clock_sync_add_sample(&session->clock, header->tick, newest->due);
    if (header->newest_input > session->acked_input)
      session->stats.round_trip_ms +=
          ((now - newest->made) * MS_PER_TICK - session->stats.round_trip_ms) * 0.1;
  }
  session->stats.buffered_ticks = header->newest_input - header->tick;
  session->acked_input = header->newest_input;

  int64_t applied = header->tick < header->newest_input ? header->tick : header->newest_input;
  if (session->applied_input < applied - INPUT_LOG_TICKS)
    session->applied_input = applied - INPUT_LOG_TICKS;
  const SessionHooks *hooks = &session->config.hooks;
  while (session->applied_input < applied) {
    const LoggedInput *input =
        prediction_find_input(&session->prediction, ++session->applied_input);
    if (input && hooks->applied)
      hooks->applied(hooks->context, (now - input->due) * MS_PER_TICK);
  }
}

static bool take_snapshot(Session *session, Error *error) {
  SnapshotHeader header;
  if (!snapshot_decode_header(session->decoder, &header, error))
    return false;
  const Baseline *base = history_find(&session->history, header.base_tick);
  bool usable = session->welcomed && header.epoch == session->welcome.epoch &&
                (base || header.base_tick == 0);
  if (!usable)
    return true;
  session->stats.snapshots++;
  if (header.tick <= session->server_tick) { // Overtaken, but not lost.
    session->stats.snapshots_missed -= session->stats.snapshots_missed > 0;
    return true;
  }

  int32_t restores = session->progress.restores;
  if (!snapshot_decode(session->decoder, base, &session->progress, &session->server_team,
                       &session->world, error)) {
    session->server_tick = 0;
    return false;
  }
  if (session->server_tick == 0 || session->progress.restores != restores)
    session->teleport_count++;
  if (session->server_tick > 0)
    session->stats.snapshots_missed += (header.tick - session->server_tick) / SNAPSHOT_INTERVAL - 1;
  session->server_tick = header.tick;
  history_add(&session->history, header.tick, 0, &session->progress, &session->server_team);
  time_inputs(session, &header);
  return true;
}

static bool take_seat(Session *session, Error *error) {
  SeatInfo info;
  if (!seat_info_decode(session->decoder, &info, error))
    return false;
  session->seats[info.seat] = info;
  session->seat_heard_us[info.seat] = session->now_us;
  return true;
}

static bool take_event(Session *session, Error *error) {
  Event event;
  if (!event_decode(session->decoder, &event, error))
    return false;
  const SessionHooks *hooks = &session->config.hooks;
  bool makes_sense = session->level && event.type < EVENT_TYPE_COUNT &&
                     event.entity < session->level->entity_count &&
                     event.seat < session->level->seat_count;
  if (makes_sense && hooks->event)
    hooks->event(hooks->context, &event);
  return true;
}

static bool take_notice(Session *session, Error *error) {
  Notice notice;
  if (!notice_decode(session->decoder, &notice, error))
    return false;
  if (session->config.hooks.notice)
    session->config.hooks.notice(session->config.hooks.context, &notice);
  return true;
}

static bool take_levels(Session *session, Error *error) {
  if (!session->cards)
    session->cards = memory_alloc(1, sizeof *session->cards);
  return level_list_decode(session->decoder, session->cards, error);
}

static bool take(Session *session, int type, Error *error) {
  switch (type) {
  case 0:
    return false;
  case MESSAGE_WELCOME:
    return take_welcome(session, error);
  case MESSAGE_STATES:
    return session->level ? states_decode(session->decoder, &session->world, error)
                          : error_set(error, "states before a level");
  case MESSAGE_SNAPSHOT:
    return take_snapshot(session, error);
  case MESSAGE_SEAT:
    return take_seat(session, error);
  case MESSAGE_EVENT:
    return take_event(session, error);
  case MESSAGE_EDIT:
    return take_edit(session, error);
  case MESSAGE_LEVELS:
    return take_levels(session, error);
  case MESSAGE_NOTICE:
    return take_notice(session, error);
  default:
    return true; // From a later version.
  }
}

bool inbox_take(Session *session, const uint8_t *bytes, size_t size) {
  Error *error = &session->why_ended;
  int type = decoder_open(session->decoder, bytes, size, error);
  Refusal refusal;
  if (type == MESSAGE_REFUSAL && refusal_decode(session->decoder, &refusal, error)) {
    // The connection closes next, and the session dials again as after any drop.
    bool may_return = refusal.reason == REFUSED_STOPPING && session->status != SESSION_JOINING;
    session->refusal = refusal.reason;
    return may_return || error_set(error, "%s: %s", session->config.server, refusal.text);
  }
  bool taken = type == MESSAGE_LEVEL ? take_level(session, bytes, size, error)
                                     : type != MESSAGE_REFUSAL && take(session, type, error);
  if (!taken)
    return error_prefix(error, "%s sent something unusable: ", session->config.server);
  if (session->config.hello.journal && !session->config.keeps_no_replay)
    local_recording_take(session, type, bytes, size);
  return true;
}
