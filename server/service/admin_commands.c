#include "server/service/admin_commands.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/choose.h"
#include "common/base/version.h"
#include "common/os/clock.h"
#include "server/service/admin_levels.h"
#include "server/service/admin_players.h"
#include "server/service/backups.h"

enum { COMMANDS_MAX = 32 };

// Commands run between ticks, so any answer shows that the server is ticking.
static void show_health(AdminCall *call, const char *argument) {
  (void)argument;
  admin_print(call, "healthy\n");
  admin_succeed(call, json_pack("{s:b}", "healthy", true));
}

static void show_status(AdminCall *call, const char *argument) {
  (void)argument;
  const AdminTarget *target = call->target;
  Metrics *metrics = target->metrics;
  const HostStatus *status = &metrics->status;
  const Census *census = &metrics->census;
  metrics_refresh(metrics, target->host);
  const char *state = status->is_draining ? "draining" : "serving";
  int64_t uptime = (clock_now_us() - metrics->started_us) / MICROSECONDS;

  if (status->name[0])
    admin_print(call, "name: %s\n", status->name);
  admin_print(call, "version: %s\nstate: %s\nuptime: %" PRId64 " s\n", DRAGLINE_VERSION, state,
              uptime);
  admin_print(call, "players: %d of %d\nkept seats: %d\nspectators: %d\nrooms: %d\n",
              census->players, status->max_players, census->seats_kept, census->spectators,
              status->rooms);
  admin_print(call, "private: %s\nsaving: %s\ninvite: %s\n", status->is_private ? "yes" : "no",
              status->cannot_save ? "fails" : "works", target->invite);
  if (target->link[0])
    admin_print(call, "link: %s\n", target->link);
  admin_succeed(call,
                json_pack("{s:s, s:s, s:s, s:I, s:i, s:i, s:i, s:i, s:i, s:b, s:b, s:s, s:o}",
                          "name", status->name, "version", DRAGLINE_VERSION, "state", state,
                          "uptime_seconds", (json_int_t)uptime, "players", census->players,
                          "max_players", status->max_players, "kept_seats", census->seats_kept,
                          "spectators", census->spectators, "rooms", status->rooms, "private",
                          status->is_private, "saving_fails", status->cannot_save, "invite",
                          target->invite, "link", json_text_or_null(target->link)));
}

static void list_rooms(AdminCall *call, const char *argument) {
  static const char *const phases[] = {[ROOM_PAUSED] = "paused",
                                       [ROOM_WAITING] = "waiting",
                                       [ROOM_PLAYING] = "playing",
                                       [ROOM_FINISHED] = "finished"};
  (void)argument;
  const Host *host = call->target->host;
  json_t *rooms = json_array();
  admin_print(call, "%-12s  seats  access   state     level\n", "code");
  for (int i = 0, count = host_status(host).rooms; i < count; i++) {
    const Room *room = host_room(host, i);
    RoomSummary summary = room_summary(room);
    const char *access = room_settings(room)->is_private ? "private" : "public";
    admin_print(call, "%-12s  %d/%d    %-7s  %-8s  %s\n", summary.code, summary.taken,
                summary.seats, access, phases[room_phase(room)], summary.level);
    json_array_append_new(rooms,
                          json_pack("{s:s, s:i, s:i, s:s, s:s, s:s}", "code", summary.code, "taken",
                                    summary.taken, "seats", summary.seats, "access", access,
                                    "state", phases[room_phase(room)], "level", summary.level));
  }
  admin_succeed(call, json_pack("{s:o}", "rooms", rooms));
}

static void say(AdminCall *call, const char *text) {
  Host *host = call->target->host;
  if (strlen(text) >= CHAT_SIZE) {
    admin_fail(call, EXIT_BAD_INPUT, "that is too long to say; the limit is %d bytes",
               CHAT_SIZE - 1);
    return;
  }
  log_write(host_log(host), LOG_INFO, "the admin says: %s", text);
  host_say(host, text);
  admin_report(call, "said");
}

static void drain(AdminCall *call, const char *argument) {
  (void)argument;
  Host *host = call->target->host;
  host_drain(host);
  admin_report(call, "draining; rooms still open: %d", host_status(host).rooms);
}

static void end_backup(void *context, const Error *error) {
  AdminCall *call = context;
  admin_print(call, "%s\n", call->request.argument);
  if (error)
    admin_fail(call, EXIT_FAILED, "%s", error->text);
  else
    admin_succeed(call, json_pack("{s:s}", "folder", call->request.argument));
}

static void back_up(AdminCall *call, const char *chosen) {
  if (!chosen[0])
    backup_folder_for_now(call->target->data, "", call->request.argument);
  host_back_up(call->target->host, call->request.argument, end_backup, call);
}

const AdminCommand admin_commands[] = {
    {"status", "", "Counts, whether saving works, and the invite.", show_status},
    {"rooms", "", "Every room, private ones too.", list_rooms},
    {"players", "", "Every player and spectator.", admin_list_players},
    {"say", "TEXT", "Show this to everyone.", say},

    {"kick", "PLAYER", "Remove a player, by number or name.", admin_kick},
    {"ban", "PLAYER|IP|RANGE", "Keep them out. A player's address is banned too.", admin_ban},
    {"unban", "PLAYER|IP|RANGE", "Let them in again.", admin_unban},
    {"bans", "", "Every ban.", admin_list_bans},
    {"promote", "PLAYER", "Make a moderator, by number, name or id.", admin_set_role},
    {"demote", "PLAYER", "Undo that.", admin_set_role},
    {"allow", "PLAYER", "Add to the allow list, which makes the server private.", admin_set_role},
    {"disallow", "PLAYER", "Undo that.", admin_set_role},
    {"roles", "", "The moderators and the allow list.", admin_list_roles},

    {"levels", "", "Every level, with its state and author.", admin_list_levels},
    {"reload", "", "Read the levels again, as SIGHUP does.", admin_reload},
    {"approve", "LEVEL", "List a level that waits for approval.", admin_review_level},
    {"hide", "LEVEL", "Offer it only to its author and to moderators.", admin_review_level},
    {"show", "LEVEL", "Undo that.", admin_review_level},
    {"remove", "LEVEL", "Delete a saved level, and keep a copy.", admin_remove_level},
    {"rotate", "LEVEL...", "Play these in turn.", admin_rotate},
    {"unrotate", "", "End the rotation.", admin_rotate},
    {"records", "LEVEL", "Its boards.", admin_list_records},
    {"strike", "ID", "Take a time off its board.", admin_strike},

    {"drain", "", "Admit nobody new, and stop when the runs are over.", drain},
    {"backup", "[DIR]", "Make a checked copy of the data folder, and print where.", back_up},
    {"health", "", "Succeed if ticks are running.", show_health},
    {0},
};
_Static_assert(COUNT_OF(admin_commands) <= COMMANDS_MAX,
               "admin_command_find has room for every name");

void admin_request_format(const AdminRequest *request, char line[ADMIN_LINE_SIZE]) {
  text_format(line, ADMIN_LINE_SIZE, "%s %s\n", request->command, request->argument);
  if (!request->json && !request->duration[0] && !request->reason[0])
    return;
  json_t *object = json_pack("{s:s, s:s, s:b, s:s, s:s}", "command", request->command, "argument",
                             request->argument, "json", request->json, "for", request->duration,
                             "reason", request->reason);
  char *text = json_dumps(object, 0);
  text_format(line, ADMIN_LINE_SIZE, "%s\n", text ? text : "");
  free(text);
  json_decref(object);
}

static void take_text(char *to, size_t size, const char *from) {
  text_copy(to, size, from ? from : "");
  text_make_printable(to);
}

AdminRequest admin_request_parse(const char *line) {
  AdminRequest request = {0};
  json_t *object = line[0] == '{' ? json_loads(line, 0, NULL) : NULL;
  if (!object) {
    size_t length = strcspn(line, " ");
    text_format(request.command, sizeof request.command, "%.*s", (int)length, line);
    text_make_printable(request.command);
    take_text(request.argument, sizeof request.argument, line + length + (line[length] == ' '));
    return request;
  }

  take_text(request.command, sizeof request.command,
            json_string_value(json_object_get(object, "command")));
  take_text(request.argument, sizeof request.argument,
            json_string_value(json_object_get(object, "argument")));
  take_text(request.duration, sizeof request.duration,
            json_string_value(json_object_get(object, "for")));
  take_text(request.reason, sizeof request.reason,
            json_string_value(json_object_get(object, "reason")));
  request.json = json_is_true(json_object_get(object, "json"));
  json_decref(object);
  return request;
}

const AdminCommand *admin_command_find(const AdminRequest *request, Error *error) {
  const char *names[COMMANDS_MAX] = {0};
  for (int i = 0; admin_commands[i].name; i++)
    names[i] = admin_commands[i].name;
  int found = text_choose(request->command, names, "command", error);
  if (found < 0)
    return NULL;

  const AdminCommand *command = &admin_commands[found];
  const char *argument = request->argument;
  if (argument[0] && !command->argument[0])
    error_write(error, "%s takes nothing more, but was given '%.60s'", command->name, argument);
  else if (!argument[0] && command->argument[0] && command->argument[0] != '[')
    error_write(error, "%s needs %s", command->name, command->argument);
  else if (request->duration[0] && command->run != admin_ban)
    error_write(error, "only ban takes --for");
  else if (request->reason[0] && command->run != admin_ban && command->run != admin_kick)
    error_write(error, "only ban and kick take --reason");
  else
    return command;
  return NULL;
}

void admin_command_run(AdminCall *call) {
  Error error;
  const AdminCommand *command = admin_command_find(&call->request, &error);
  if (!command)
    admin_fail(call, EXIT_BAD_INPUT, "%s", error.text);
  else if (host_status(call->target->host).is_stopped)
    admin_fail(call, EXIT_FAILED, "the server is stopping");
  else
    command->run(call, call->request.argument);
}
