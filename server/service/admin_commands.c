#include "server/service/admin_commands.h"

#include <event2/buffer.h>
#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

#include "common/base/choose.h"
#include "common/base/text.h"
#include "common/base/version.h"
#include "common/options/options.h"
#include "common/os/clock.h"
#include "common/os/folders.h"
#include "common/os/ip_address.h"

enum { COMMANDS_MAX = 16 };

static void end_with(AdminCall *call, int status, const char *format, ...) PRINTF_LIKE(3);

static void end_with(AdminCall *call, int status, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  evbuffer_add_vprintf(call->text, format, arguments);
  va_end(arguments);
  evbuffer_add_printf(call->text, "\n");
  call->end(call, status);
}

// That it runs at all shows that ticks do.
static void show_health(AdminCall *call, const char *argument) {
  (void)argument;
  end_with(call, EXIT_DONE, "healthy");
}

static void show_status(AdminCall *call, const char *argument) {
  (void)argument;
  Metrics *metrics = call->target->metrics;
  const Census *census = &metrics->census;
  metrics_refresh(metrics, call->target->host);
  evbuffer_add_printf(call->text, "version: %s\nstate: %s\nuptime: %" PRId64 " s\n",
                      DRAGLINE_VERSION, metrics->status.is_draining ? "draining" : "serving",
                      (clock_now_us() - metrics->started_us) / MICROSECONDS);
  evbuffer_add_printf(call->text, "players: %d of %d\nkept seats: %d\nspectators: %d\nrooms: %d\n",
                      census->players, metrics->status.max_players, census->seats_kept,
                      census->spectators, metrics->status.rooms);
  end_with(call, EXIT_DONE, "saving: %s\ninvite: %s%s%s",
           metrics->status.cannot_save ? "fails" : "works", call->target->invite,
           call->target->link[0] ? "\nlink: " : "", call->target->link);
}

static void list_rooms(AdminCall *call, const char *argument) {
  static const char *const phases[] = {[ROOM_PAUSED] = "paused",
                                       [ROOM_WAITING] = "waiting",
                                       [ROOM_PLAYING] = "playing",
                                       [ROOM_FINISHED] = "finished"};
  (void)argument;
  const Host *host = call->target->host;
  evbuffer_add_printf(call->text, "%-12s  seats  access   state     level\n", "code");
  for (int i = 0, count = host_status(host).rooms; i < count; i++) {
    const Room *room = host_room(host, i);
    RoomSummary summary = room_summary(room);
    evbuffer_add_printf(call->text, "%-12s  %d/%d    %-7s  %-8s  %s\n", summary.code, summary.taken,
                        summary.seats, room_settings(room)->is_private ? "private" : "public",
                        phases[room_phase(room)], summary.level);
  }
  call->end(call, EXIT_DONE);
}

// The name goes last, where nothing in it can be mistaken for another column.
static void list_players(AdminCall *call, const char *argument) {
  (void)argument;
  const Host *host = call->target->host;
  evbuffer_add_printf(call->text, "number  %-15s  %-12s  seats  rtt_ms  name\n", "address", "room");
  for (int peer = 0, limit = host_status(host).connection_limit; peer < limit; peer++) {
    PlayerInfo player;
    if (!host_player(host, peer, &player))
      continue;
    char address[IP_TEXT_SIZE];
    ip_format(player.address, address);
    evbuffer_add_printf(call->text, "%-6" PRId64 "  %-15s  %-12s  %-5d  %-6d  %s\n", player.number,
                        address, player.room, player.seat_count, player.round_trip_ms, player.name);
  }
  call->end(call, EXIT_DONE);
}

static void say(AdminCall *call, const char *text) {
  Host *host = call->target->host;
  if (strlen(text) >= CHAT_SIZE) {
    end_with(call, EXIT_BAD_INPUT, "that is too long to say; the limit is %d bytes", CHAT_SIZE - 1);
    return;
  }
  log_write(host_log(host), LOG_INFO, "the admin says: %s", text);
  host_say(host, text);
  end_with(call, EXIT_DONE, "said");
}

static void kick(AdminCall *call, const char *who) {
  Host *host = call->target->host;
  Error error;
  int peer = host_find_player(host, who, &error);
  PlayerInfo player;
  if (peer < 0 || !host_player(host, peer, &player)) {
    end_with(call, EXIT_FAILED, "%s", error.text);
    return;
  }
  evbuffer_add_printf(call->text, "kicked %s\n", player.name);
  host_kick(host, peer);
  call->end(call, EXIT_DONE);
}

static bool find_address(const Host *host, const char *who, uint32_t *address, Error *error) {
  if (ip_parse(who, address) && *address)
    return true;
  int peer = host_find_player(host, who, error);
  PlayerInfo player;
  if (peer < 0 || !host_player(host, peer, &player))
    return false;
  *address = player.address;
  return true;
}

static void ban(AdminCall *call, const char *who) {
  Host *host = call->target->host;
  Error error;
  uint32_t address;
  int closed = find_address(host, who, &address, &error) ? host_ban(host, address, &error) : -1;
  if (closed < 0) {
    end_with(call, EXIT_FAILED, "%s", error.text);
    return;
  }
  char text[IP_TEXT_SIZE];
  ip_format(address, text);
  end_with(call, EXIT_DONE, "banned %s; connections closed: %d", text, closed);
}

static void unban(AdminCall *call, const char *ip) {
  uint32_t address;
  if (!ip_parse(ip, &address)) {
    end_with(call, EXIT_BAD_INPUT, "'%.60s' is not an IPv4 address; see 'bans'", ip);
  } else if (!host_unban(call->target->host, address)) {
    end_with(call, EXIT_FAILED, "%s is not banned", ip);
  } else {
    log_write(host_log(call->target->host), LOG_INFO, "lifted the ban of %s", ip);
    end_with(call, EXIT_DONE, "unbanned %s", ip);
  }
}

static void list_ban(void *text, uint32_t address) {
  char ip[IP_TEXT_SIZE];
  ip_format(address, ip);
  evbuffer_add_printf(text, "%s\n", ip);
}

static void list_bans(AdminCall *call, const char *argument) {
  (void)argument;
  host_each_ban(call->target->host, list_ban, call->text);
  call->end(call, EXIT_DONE);
}

static void drain(AdminCall *call, const char *argument) {
  (void)argument;
  Host *host = call->target->host;
  host_drain(host);
  end_with(call, EXIT_DONE, "draining; rooms still open: %d", host_status(host).rooms);
}

static void end_backup(void *context, const Error *error) {
  AdminCall *call = context;
  if (!error) {
    call->end(call, EXIT_DONE);
    return;
  }
  evbuffer_drain(call->text, evbuffer_get_length(call->text));
  end_with(call, EXIT_FAILED, "%s", error->text);
}

static void back_up(AdminCall *call, const char *chosen) {
  char folder[PATH_SIZE];
  char now[32];
  clock_describe_now(now, sizeof now);
  for (char *colon = now; (colon = strchr(colon, ':'));)
    *colon = '-';
  text_format(folder, sizeof folder, "%s/backups/%s", call->target->data, now);
  if (chosen[0])
    text_copy(folder, sizeof folder, chosen);
  evbuffer_add_printf(call->text, "%s\n", folder);
  host_back_up(call->target->host, folder, end_backup, call);
}

static void end_reload(void *call, bool succeeded, const char *summary) {
  end_with(call, succeeded ? EXIT_DONE : EXIT_FAILED, "%s", summary);
}

static void reload(AdminCall *call, const char *argument) {
  (void)argument;
  host_reload_levels(call->target->host, end_reload, call);
}

const AdminCommand admin_commands[] = {
    {"status", "", "Counts, whether saving works, and the invite.", show_status},
    {"rooms", "", "Every room, private ones too.", list_rooms},
    {"players", "", "Every player and spectator.", list_players},
    {"say", "TEXT", "Show this to everyone.", say},
    {"kick", "PLAYER", "Remove a player, by number or name.", kick},
    {"ban", "PLAYER|IP", "Throw an address out, and keep it out.", ban},
    {"unban", "IP", "Let it in again.", unban},
    {"bans", "", "Every banned address.", list_bans},
    {"drain", "", "Admit nobody new, and stop when the runs are over.", drain},
    {"backup", "[DIR]", "Make a checked copy of the data folder, and print where.", back_up},
    {"reload", "", "Read the levels again, as SIGHUP does.", reload},
    {"health", "", "Succeed if ticks are running.", show_health},
    {0},
};
_Static_assert(COUNT_OF(admin_commands) <= COMMANDS_MAX,
               "admin_command_find has room for every name");

const char *admin_command_split(char *line) {
  text_make_printable(line);
  char *argument = line + strcspn(line, " ");
  if (argument[0])
    *argument++ = '\0';
  return argument;
}

const AdminCommand *admin_command_find(const char *name, const char *argument, Error *error) {
  const char *names[COMMANDS_MAX] = {0};
  for (int i = 0; admin_commands[i].name; i++)
    names[i] = admin_commands[i].name;
  int found = text_choose(name, names, "command", error);
  if (found < 0)
    return NULL;
  const AdminCommand *command = &admin_commands[found];
  if (argument[0] && !command->argument[0])
    error_write(error, "%s takes nothing more, but was given '%.60s'", command->name, argument);
  else if (!argument[0] && command->argument[0] && command->argument[0] != '[')
    error_write(error, "%s needs %s", command->name, command->argument);
  else
    return command;
  return NULL;
}

void admin_command_run(AdminCall *call, const char *name, const char *argument) {
  Error error;
  const AdminCommand *command = admin_command_find(name, argument, &error);
  if (!command)
    end_with(call, EXIT_BAD_INPUT, "%s", error.text);
  else if (host_status(call->target->host).is_stopped)
    end_with(call, EXIT_FAILED, "the server is stopping");
  else
    command->run(call, argument);
}
