#include "server/host/host.h"

#include <assert.h>
#include <stdlib.h>

#include "common/base/text.h"
#include "common/os/clock.h"
#include "server/host/connections.h"
#include "server/host/dispatch.h"
#include "server/host/file_watch.h"
#include "server/host/publishing.h"
#include "server/host/ranking.h"
#include "server/levels/level_scan.h"
#include "server/room/room_prefetch.h"

enum {
  CATCH_UP_MAX_TICKS = 30, // After a longer pause, the lost time is skipped and not raced through.
  REST_TICKS = 6,          // A resting host runs one tick in this many...
  REST_AFTER_TICKS = 2 * TICKS_PER_SECOND, // ...once it has heard nothing for this long.
  ROOM_BATCH = 128,
  RECOUNT_TICKS = 15, // The longest between two recounts of the rooms.
};

static void warn_of_recording(void *log, const char *why) {
  log_write(log, LOG_WARNING, "recordings are cut short; play goes on: %s", why);
}

static void set_up_catalogue(Host *host, const HostConfig *config, const char *data) {
  Catalogue *catalogue = &host->catalogue;
  int megabytes = config->level_megabytes ? config->level_megabytes : DEFAULT_LEVEL_MEGABYTES;
  text_copy(catalogue->folder, PATH_SIZE, data);
  catalogue->worker = host->file_worker;
  catalogue->hooks = persistence_catalogue_hooks(&host->persistence);
  catalogue->budget_bytes = (size_t)megabytes * 1000000;
  catalogue->refuses_saves = config->refuses_levels;
  catalogue->needs_approval = config->approves_levels;
  catalogue->levels_per_player = config->levels_per_player;
}

Host *host_create(const HostConfig *config, Link *link, Error *error) {
  Host *host = memory_alloc(1, sizeof *host);
  *host = (Host){
      .link = link,
      .log = {.file = config->log, .json = config->logs_json},
      .password = password_hash_make(config->password ? config->password : ""),
      .about = config->about,
      .waits_for_jobs = config->waits_for_jobs,
      .rests_when_idle = config->rests_when_idle,
      .quick_edit_worker = worker_create(),
      .edit_worker = worker_create(),
      .file_worker = worker_create(),
      .is_private = config->is_private,
      .boards = {.catalogue = &host->catalogue,
                 .budget_bytes = config->record_megabytes * INT64_C(1000000)},
      .rooms = {.services = {.catalogue = &host->catalogue,
                             .seats_left = config->max_players,
                             .decoder = decoder_create()},
                .address_limits = &host->address_limits,
                .max_players = config->max_players,
                .next_is_hosts_own = config->embedded},
      .address_limits = {.allowance = config->max_per_address ? config->max_per_address
                                                              : DEFAULT_PER_ADDRESS},
      .persistence = {.catalogue = &host->catalogue,
                      .bans = &host->bans,
                      .players = &host->players,
                      .boards = &host->boards,
                      .log = &host->log,
                      .is_embedded = config->embedded},
      .connections = memory_alloc((size_t)link->peer_capacity, sizeof(Connection)),
  };

  host->rooms.services.worker = host->edit_worker;
  text_copy(host->default_level, PATH_SIZE, config->level);

  // Load the levels and the database. Inside the game, a broken database is no reason not to play.
  const char *data = config->data ? config->data : "";
  set_up_catalogue(host, config, data);
  if (!level_scan(&host->catalogue, config->level,
                  (Warnings){persistence_warn_of_level, &host->persistence}, error) ||
      (data[0] && !persistence_open(&host->persistence, data, error) && !config->embedded)) {
    host_destroy(host);
    return NULL;
  }

  if (data[0] && config->replay_megabytes > 0)
    host->rooms.services.archive =
        archive_create(data, config->replay_megabytes, warn_of_recording, &host->log);
  host->about.takes_levels = data[0] && !config->refuses_levels && !config->embedded;
  host->about.keeps_boards = host->rooms.services.archive && config->record_megabytes > 0;
  host->about.is_after_first_release = true;
  return host;
}

static void receive(Host *host, int64_t now_us) {
  host->received_us = now_us;
  link_pump(host->link, now_us);
  LinkEvent event;
  while (link_next(host->link, &event))
    dispatch_event(host, &event);
}

// A builder's last edits and save may have arrived since the last tick.
static void read_last_messages(Host *host) {
  receive(host, host->received_us);
  for (int i = 0; i < host->rooms.count; i++) {
    Departures departures;
    room_read_inbox(host->rooms.at[i], &departures);
    connections_send_outbox(host);
    connections_close_departed(host, host->rooms.at[i], &departures);
  }
}

bool host_stop(Host *host) {
  static const Refusal FOR_NOW = {REFUSED_STOPPING, "the server is stopping"};
  static const Refusal FOR_GOOD = {REFUSED_SEAT_LOST, "the server has stopped"};
  static const Refusal HOST_LEFT = {REFUSED_HOST_LEFT, "the host has ended the game"};
  host->is_stopped = true;
  if (host->tick > 0)
    read_last_messages(host);

  // Finish the work that is under way.
  worker_drain(host->quick_edit_worker);
  worker_drain(host->edit_worker);
  if (host->rooms.services.archive)
    archive_update(host->rooms.services.archive, true);
  worker_drain(host->file_worker);

  // Save first, so that the players are told the truth.
  bool is_saved = persistence_finish(&host->persistence, &host->rooms);
  bool may_return = persistence_keeps_rooms(&host->persistence);
  if (may_return && is_saved)
    connections_announce(host, notice_answer(ANSWER_SERVER_STOPPING,
                                             "The server is stopping. If it is back within five "
                                             "minutes, you will go on from your checkpoint."));
  else if (may_return)
    connections_announce(host, notice_answer(ANSWER_STOPPING_UNSAVED,
                                             "The server is stopping, and could not save. Your "
                                             "latest progress and edits on it are lost."));

  // Close every connection.
  const Refusal *refusal = may_return ? &FOR_NOW : &FOR_GOOD;
  if (host->persistence.is_embedded)
    refusal = &HOST_LEFT;
  for (int peer = 0; peer < host->connection_limit; peer++)
    if (host->connections[peer].is_open)
      connection_send_away(host, peer, refusal);
  link_flush(host->link);
  return is_saved;
}

void host_destroy(Host *host) {
  if (!host)
    return;
  if (!host->is_stopped)
    host_stop(host);

  Archive *archive = host->rooms.services.archive;
  room_list_release(&host->rooms);
  archive_destroy(archive);
  worker_destroy(host->quick_edit_worker);
  worker_destroy(host->edit_worker);
  worker_destroy(host->file_worker);
  persistence_release(&host->persistence);
  catalogue_release(&host->catalogue);
  bans_release(&host->bans);
  players_release(&host->players);
  boards_release(&host->boards);
  map_release(&host->names);
  address_limits_release(&host->address_limits);
  host->link->discovery_reply = NULL;
  encoder_release(&host->discovery_reply);
  free(host->connections);
  free(host);
}

static void update_discovery_reply(Host *host) {
  Listing listing = room_list_listing(&host->rooms);
  text_copy(listing.name, sizeof listing.name, host->about.name);
  listing_encode(&host->discovery_reply, &listing);
  bool is_hidden = password_is_set(&host->password) || host_is_private(host) || host->is_draining;
  host->link->discovery_reply = is_hidden ? NULL : host->discovery_reply.bytes;
  host->link->discovery_reply_size = host->discovery_reply.size;
}

static void do_housekeeping(Host *host) {
  host->housekeeping_tick = host->tick + TICKS_PER_SECOND;
  log_report_dropped(&host->log);
  connections_drop_silent(host);
  connections_report_pings(host);
  publishing_drop_stalled(host);
  catalogue_update(&host->catalogue);
  bans_expire(&host->bans, clock_unix_seconds());
  players_sweep(&host->players, clock_unix_seconds());
  update_discovery_reply(host);
}

static void close_drained_room(Host *host, Room *room) {
  static const Refusal CLOSING = {REFUSED_DRAINING, "the server is closing"};
  for (int member = 0; member < MEMBERS_MAX; member++) {
    int peer = room_member(room, member).peer;
    if (peer != NO_PEER)
      connection_send_away(host, peer, &CLOSING);
  }
  room_close(room);
  host->rooms.needs_recount = true;
  persistence_save_room(&host->persistence, room);
  log_client_event(&host->log, (LogSubject){.room = room_settings(room)->code}, "room %s: closed",
                   room_settings(room)->code);
}

static void tick_room(Host *host, Room *room) {
  RoomNotices notices;
  room_tick(room, &notices);
  if (host->after_room_tick)
    host->after_room_tick(host->after_room_tick_context, room);

  connections_send_outbox(host);
  connections_close_departed(host, room, &notices.departures);
  host->rooms.needs_recount |=
      notices.seats_changed || notices.run_started || notices.departures.count > 0;
  if (notices.job)
    worker_add(notices.is_job_quick ? host->quick_edit_worker : host->edit_worker, notices.job);
  persistence_take_notices(&host->persistence, room, &notices);
  if (notices.finished)
    ranking_take_finish(host, room);
  if (host->is_draining && !room_is_empty(room) && room_is_drained(room))
    close_drained_room(host, room);
}

// It first lists a batch of the rooms that are due, so that only those are prefetched.
static void tick_rooms(Host *host) {
  for (int next = 0; next < host->rooms.count;) {
    Room *rooms[ROOM_BATCH];
    int ticks[ROOM_BATCH];
    int count = 0;
    for (; next < host->rooms.count && count < ROOM_BATCH; next++) {
      rooms[count] = host->rooms.at[next];
      ticks[count] = room_ticks_due(rooms[count]);
      count += ticks[count] > 0;
    }

    for (int i = 0; i < count; i++) {
      rooms_prefetch(rooms, count, i);
      while (ticks[i]-- > 0)
        tick_room(host, rooms[i]);
    }
  }
}

static void run_tick(Host *host, int64_t now_us) {
  // Receive. The link is drained once a tick: waking for each packet costs nearly twice as much.
  host->log.tick = host->tick;
  receive(host, now_us);
  if (host->link->bytes_in != host->bytes_heard)
    host->heard_tick = host->tick;
  host->bytes_heard = host->link->bytes_in;

  // Tidy up, and collect what the workers have finished.
  if (host->tick >= host->housekeeping_tick)
    do_housekeeping(host);
  file_watch_update(host);
  address_limits_sweep(&host->address_limits, host->tick);
  if (host->waits_for_jobs) {
    worker_drain(host->quick_edit_worker);
    worker_drain(host->edit_worker);
    worker_drain(host->file_worker);
  }
  worker_collect(host->quick_edit_worker);
  worker_collect(host->edit_worker);
  worker_collect(host->file_worker);
  dispatch_waiting_hellos(host);

  // Simulate.
  tick_rooms(host);
  if (host->rooms.needs_recount || host->tick % RECOUNT_TICKS == 0)
    room_list_recount(&host->rooms);

  // Save, and send.
  if (host->rooms.services.archive)
    archive_update(host->rooms.services.archive, host->waits_for_jobs);
  persistence_update(&host->persistence, host->tick, host->waits_for_jobs);
  link_flush(host->link);
}

static int64_t due_us(const Host *host, int64_t tick) {
  return host->tick_zero_us + tick * MICROSECONDS / TICKS_PER_SECOND;
}

int64_t host_next_tick_us(const Host *host) {
  return due_us(host, host->tick);
}

static void skip_time(Host *host, int64_t skipped_us) {
  host->tick_zero_us += skipped_us;
  host->rooms.services.skipped_us += skipped_us;
  for (int i = 0; i < host->rooms.count; i++) {
    room_skip_time(host->rooms.at[i]);
    connections_send_outbox(host);
  }
}

bool host_run_tick(Host *host, int64_t now_us) {
  assert(!host->is_stopped);

  // A skip makes each client wait for a fresh snapshot, so it leaves enough ticks due to send one.
  // Otherwise a game whose every frame is that slow would never have a team to draw.
  if (host->tick == 0)
    host->tick_zero_us = now_us;
  else if (now_us > due_us(host, host->tick + CATCH_UP_MAX_TICKS))
    skip_time(host, now_us - due_us(host, host->tick + SNAPSHOT_INTERVAL - 1));
  if (now_us < due_us(host, host->tick))
    return false;

  host->tick++;
  run_tick(host, now_us);
  if (host->rests_when_idle && host->rooms.count + host->open_count == 0 &&
      host->tick - host->heard_tick > REST_AFTER_TICKS)
    host->tick += REST_TICKS - 1;
  return true;
}

int64_t host_update(Host *host, int64_t now_us) {
  while (host_run_tick(host, now_us))
    continue;
  return host_next_tick_us(host);
}
