#include "server/host/control.h"

#include <inttypes.h>
#include <string.h>

#include "common/base/text.h"
#include "common/os/clock.h"
#include "server/host/connections.h"

HostStatus host_status(const Host *host) {
  const Store *store = host->persistence.store;
  HostStatus status = {.tick = host->tick,
                       .name = host->about.name,
                       .is_private = host_is_private(host),
                       .max_players = host->rooms.max_players,
                       .seats_left = host->rooms.services.seats_left,
                       .rooms = host->rooms.count,
                       .rooms_opened = host->rooms.opened,
                       .connections = host->open_count,
                       .connection_limit = host->connection_limit,
                       .has_had_connections = host->connections_ever > 0,
                       .has_password = password_is_set(&host->password),
                       .is_draining = host->is_draining,
                       .is_stopped = host->is_stopped,
                       .is_overloaded = host->cpu_load.is_overloaded,
                       .cannot_save = store && store_is_failing(store)};
  memcpy(status.refusals, host->refusals, sizeof status.refusals);
  return status;
}

Census host_census(const Host *host) {
  Census census = {.bans = host->bans.count, .ranked_times = host->boards.count};
  for (int i = 0; i < host->catalogue.count; i++) {
    census.levels += level_entry_exists(host->catalogue.entries[i]);
    census.levels_awaiting_approval += host->catalogue.entries[i]->status.awaits_approval;
  }
  for (int i = 0; i < host->rooms.count; i++)
    for (int index = 0; index < MEMBERS_MAX; index++) {
      MemberInfo member = room_member(host->rooms.at[i], index);
      if (member.peer == NO_PEER)
        census.seats_kept += member.seat_count;
      else if (member.seat_count == 0)
        census.spectators++;
      else
        census.players += member.seat_count;
    }
  return census;
}

const Link *host_link(const Host *host) {
  return host->link;
}

Log *host_log(Host *host) {
  return &host->log;
}

const Room *host_room(const Host *host, int index) {
  return host->rooms.at[index];
}

bool host_player(const Host *host, int peer, PlayerInfo *player) {
  const Connection *connection = &host->connections[peer];
  if (!connection->in.room)
    return false;
  MemberInfo member = room_member(connection->in.room, connection->in.member);
  *player = (PlayerInfo){.number = connection->number,
                         .address = connection->credentials.address,
                         .player_id = connection->credentials.player_id,
                         .is_moderator = connection->credentials.is_moderator,
                         .name = member.name,
                         .room = room_settings(connection->in.room)->code,
                         .seat_count = member.seat_count,
                         .round_trip_ms = link_round_trip_ms(host->link, peer)};
  return true;
}

int host_find_player(const Host *host, const char *who, Error *error) {
  int found = -1;
  for (int peer = 0; peer < host->connection_limit; peer++) {
    PlayerInfo player;
    if (!host_player(host, peer, &player))
      continue;
    char number[NAME_SIZE];
    text_format(number, sizeof number, "%" PRId64, player.number);
    if (strcmp(who, number) == 0)
      return peer;
    if (strcmp(who, player.name) == 0)
      found = peer;
  }

  if (found < 0)
    error_write(error, "no player has the number or name '%s'; see 'players'", who);
  return found;
}

void host_say(Host *host, const char *text) {
  connections_announce(host, notice_answer(ANSWER_ANNOUNCEMENT, "%s", text));
}

void host_drain(Host *host) {
  if (host->is_draining)
    return;
  host->is_draining = true;
  for (int i = 0; i < host->rooms.count; i++)
    room_drain(host->rooms.at[i]);
  connections_announce(
      host, notice_answer(ANSWER_SERVER_DRAINING, "The server will close when this run is over."));
}

void host_back_up(Host *host, const char *folder, BackupDone *done, void *context) {
  store_back_up(host->persistence.store, folder, done, context);
}

void host_sample_cpu(Host *host, int64_t now_us) {
  CpuLoad *load = &host->cpu_load;
  if (!cpu_load_sample_is_due(load, now_us))
    return;

  bool was_overloaded = load->is_overloaded;
  cpu_load_sample(load, now_us, clock_thread_cpu_us(), host->rooms.count);
  if (load->is_overloaded && !was_overloaded)
    log_write(&host->log, LOG_WARNING, "%d rooms take most of a core, so no more are opened",
              host->rooms.count);
  else if (was_overloaded && !load->is_overloaded)
    log_write(&host->log, LOG_INFO, "new rooms are opened again");
}
