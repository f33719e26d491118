#include "server/host/moderation.h"

#include <string.h>

#include "common/os/clock.h"
#include "server/host/connections.h"
#include "server/host/publishing.h"

void host_kick(Host *host, int peer, const char *who, const char *reason) {
  Refusal refusal = {.reason = REFUSED_KICKED};
  text_format(refusal.text, sizeof refusal.text, "%s has removed you%s%s", who,
              reason[0] ? ": " : "", reason);
  connection_refuse(host, peer, &refusal);
}

static int remove_banned(Host *host) {
  int closed = 0;
  for (int peer = 0; peer < host->connection_limit; peer++) {
    const Connection *connection = &host->connections[peer];
    Refusal refusal;
    if (!connection->is_open || !host_refuses_as_banned(host, &connection->credentials, &refusal))
      continue;
    connection_refuse(host, peer, &refusal);
    closed++;
  }
  return closed;
}

int host_ban(Host *host, const char *target, const Ban *ban, Error *error) {
  return bans_add(&host->bans, target, ban, error) ? remove_banned(host) : -1;
}

int host_ban_player(Host *host, int peer, Ban ban, Error *error) {
  const Connection *connection = &host->connections[peer];
  char address[IP_TEXT_SIZE];
  ip_format(connection->credentials.address, address);
  text_copy(ban.name, sizeof ban.name, connection_subject(connection).name);
  text_copy(ban.player_id, sizeof ban.player_id, connection->credentials.player_id);
  if ((ban.player_id[0] && !bans_add(&host->bans, ban.player_id, &ban, error)) ||
      (connection->credentials.address && !bans_add(&host->bans, address, &ban, error)))
    return -1;
  return remove_banned(host);
}

bool host_unban(Host *host, const char *target) {
  return bans_lift(&host->bans, target);
}

void host_set_role(Host *host, const char *player_id, Role role, bool has_it) {
  KnownPlayer known = players_find(&host->players, player_id);
  if (role == ROLE_MODERATOR)
    known.is_moderator = has_it;
  else
    known.is_allowed = has_it;
  known.seen = known.seen ? known.seen : clock_unix_seconds();
  players_put(&host->players, player_id, known);

  for (int peer = 0; peer < host->connection_limit; peer++) {
    Connection *connection = &host->connections[peer];
    if (!connection->in.room || strcmp(connection->credentials.player_id, player_id) != 0)
      continue;
    connection->credentials.is_moderator = known.is_moderator;
    room_set_credentials(connection->in.room, connection->in.member, &connection->credentials);
    connection_send_about(host, peer);
    if (host_is_private(host) && !known.is_moderator && !known.is_allowed)
      connection_refuse(
          host, peer, &(Refusal){REFUSED_NOT_ALLOWED, "you are no longer allowed on this server"});
  }
}

void host_review_level(Host *host, LevelEntry *level, LevelReview review) {
  LevelStatus status = level->status;
  if (review == LEVEL_APPROVE)
    status.awaits_approval = false;
  else
    status.is_hidden = review == LEVEL_HIDE;
  catalogue_set_status(&host->catalogue, level, status);
}

void host_set_rotation(Host *host, LevelEntry *const *levels, int count) {
  Catalogue *catalogue = &host->catalogue;
  for (int i = 0; i < catalogue->count; i++) {
    LevelEntry *entry = catalogue->entries[i];
    LevelStatus status = entry->status;
    status.rotation = count;
    while (status.rotation > 0 && levels[status.rotation - 1] != entry)
      status.rotation--;
    if (status.rotation != entry->status.rotation)
      catalogue_set_status(catalogue, entry, status);
  }
  catalogue->rotation_place = 0;
  for (int peer = 0; peer < host->connection_limit; peer++)
    if (host->connections[peer].in.room)
      connection_send_about(host, peer);
}

void host_delete_level(Host *host, LevelEntry *level,
                       void (*done)(void *context, const Error *error), void *context) {
  publishing_delete(host, level, done, context);
}

bool host_remove_time(Host *host, int64_t id) {
  return boards_remove(&host->boards, id);
}

const Bans *host_bans(const Host *host) {
  return &host->bans;
}

const Players *host_players(const Host *host) {
  return &host->players;
}

const Boards *host_boards(const Host *host) {
  return &host->boards;
}

const Catalogue *host_catalogue(const Host *host) {
  return &host->catalogue;
}
