#include "server/service/orders.h"

#include <event2/buffer.h>
#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

#include "common/base/text.h"
#include "common/base/version.h"
#include "common/options/options.h"
#include "common/os/clock.h"
#include "common/os/folders.h"

enum { ORDERS_MAX = 16 };

static void end_with(Call *call, int status, const char *format, ...) PRINTF_LIKE(3);

static void end_with(Call *call, int status, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  evbuffer_add_vprintf(call->text, format, arguments);
  va_end(arguments);
  evbuffer_add_printf(call->text, "\n");
  call->end(call, status);
}

// That it runs at all shows that ticks do.
static void show_health(Call *call, const char *argument) {
  (void)argument;
  end_with(call, EXIT_DONE, "healthy");
}

static void show_status(Call *call, const char *argument) {
  (void)argument;
  Figures *figures = call->post->figures;
  const Census *census = &figures->census;
  figures_count(figures, call->post->host);
  evbuffer_add_printf(call->text, "version: %s\nstate: %s\nuptime: %" PRId64 " s\n",
                      DRAGLINE_VERSION, figures->draining ? "draining" : "serving",
                      (clock_now_us() - figures->started_us) / MICROSECONDS);
  evbuffer_add_printf(call->text, "players: %d of %d\nkept seats: %d\nspectators: %d\nrooms: %d\n",
                      census->players, figures->max_players, census->seats_kept, census->spectators,
                      census->rooms);
  end_with(call, EXIT_DONE, "saving: %s\ninvite: %s", figures->cannot_save ? "fails" : "works",
           call->post->invite);
}

static const char *state_of(const Room *room) {
  if (!room_is_attended(room))
    return "paused";
  if (room->waiting)
    return "waiting";
  return room->sim->progress.finish_tick ? "finished" : "playing";
}

static void list_rooms(Call *call, const char *argument) {
  (void)argument;
  const Rooms *rooms = &call->post->host->rooms;
  evbuffer_add_printf(call->text, "%-12s  seats  access   state     level\n", "code");
  for (int i = 0; i < rooms->count; i++) {
    const Room *room = rooms->at[i];
    evbuffer_add_printf(call->text, "%-12s  %d/%d    %-7s  %-8s  %s\n", room->code,
                        room_seats_taken(room), room->sim->level->seat_count,
                        room->is_private ? "private" : "public", state_of(room),
                        room->sim->level->key);
  }
  call->end(call, EXIT_DONE);
}

// The name goes last, where nothing in it can pass for another column.
static void list_players(Call *call, const char *argument) {
  (void)argument;
  const Host *host = call->post->host;
  evbuffer_add_printf(call->text, "number  %-15s  %-12s  seats  rtt_ms  name\n", "address", "room");
  for (int peer = 0; peer < host->visitor_limit; peer++) {
    const Visitor *visitor = &host->visitors[peer];
    if (!visitor->place.member)
      continue;
    char address[IP_TEXT_SIZE];
    ip_format(visitor->address, address);
    evbuffer_add_printf(call->text, "%-6" PRId64 "  %-15s  %-12s  %-5d  %-6d  %s\n",
                        visitor->number, address, visitor->place.room->code,
                        member_seat_count(visitor->place.member),
                        link_round_trip_ms(host->link, peer), visitor->place.member->name);
  }
  call->end(call, EXIT_DONE);
}

static void say(Call *call, const char *text) {
  Host *host = call->post->host;
  if (strlen(text) >= CHAT_SIZE) {
    end_with(call, EXIT_BAD_INPUT, "that is too long to say; the limit is %d bytes", CHAT_SIZE - 1);
    return;
  }
  log_write(&host->log, LOG_INFO, "the admin says: %s", text);
  host_say(host, text);
  end_with(call, EXIT_DONE, "said");
}

static void kick(Call *call, const char *who) {
  Host *host = call->post->host;
  Error error;
  int peer = host_find_player(host, who, &error);
  if (peer < 0) {
    end_with(call, EXIT_FAILED, "%s", error.text);
    return;
  }
  evbuffer_add_printf(call->text, "kicked %s\n", host->visitors[peer].place.member->name);
  host_kick(host, peer);
  call->end(call, EXIT_DONE);
}

static bool find_address(const Host *host, const char *who, uint32_t *address, Error *error) {
  if (ip_parse(who, address) && *address)
    return true;
  int peer = host_find_player(host, who, error);
  if (peer >= 0)
    *address = host->visitors[peer].address;
  return peer >= 0;
}

static void ban(Call *call, const char *who) {
  Host *host = call->post->host;
  Error error;
  uint32_t address;
  int thrown_out = find_address(host, who, &address, &error) ? host_ban(host, address, &error) : -1;
  if (thrown_out < 0) {
    end_with(call, EXIT_FAILED, "%s", error.text);
    return;
  }
  char text[IP_TEXT_SIZE];
  ip_format(address, text);
  end_with(call, EXIT_DONE, "banned %s; connections closed: %d", text, thrown_out);
}

static void unban(Call *call, const char *ip) {
  uint32_t address;
  if (!ip_parse(ip, &address)) {
    end_with(call, EXIT_BAD_INPUT, "'%.60s' is not an IPv4 address; see 'bans'", ip);
  } else if (!host_unban(call->post->host, address)) {
    end_with(call, EXIT_FAILED, "%s is not banned", ip);
  } else {
    log_write(&call->post->host->log, LOG_INFO, "lifted the ban of %s", ip);
    end_with(call, EXIT_DONE, "unbanned %s", ip);
  }
}

static void list_bans(Call *call, const char *argument) {
  (void)argument;
  const Map *known = &call->post->host->origins.known;
  for (int slot = 0; slot < known->capacity; slot++) {
    const Origin *origin = known->slots[slot].value;
    if (!origin || !origin->banned)
      continue;
    char text[IP_TEXT_SIZE];
    ip_format((uint32_t)known->slots[slot].key, text);
    evbuffer_add_printf(call->text, "%s\n", text);
  }
  call->end(call, EXIT_DONE);
}

static void drain(Call *call, const char *argument) {
  (void)argument;
  Host *host = call->post->host;
  host_drain(host);
  end_with(call, EXIT_DONE, "draining; rooms still open: %d", host->rooms.count);
}

static void end_backup(void *context, const Error *error) {
  Call *call = context;
  if (!error) {
    call->end(call, EXIT_DONE);
    return;
  }
  evbuffer_drain(call->text, evbuffer_get_length(call->text));
  end_with(call, EXIT_FAILED, "%s", error->text);
}

static void back_up(Call *call, const char *chosen) {
  char folder[PATH_SIZE];
  char now[32];
  clock_describe_now(now, sizeof now);
  for (char *colon = now; (colon = strchr(colon, ':'));)
    *colon = '-';
  text_format(folder, sizeof folder, "%s/backups/%s", call->post->data, now);
  if (chosen[0])
    text_copy(folder, sizeof folder, chosen);
  evbuffer_add_printf(call->text, "%s\n", folder);
  store_back_up(call->post->host->store, folder, end_backup, call);
}

const Order orders[] = {
    {"status", "", "Counts, whether saving works, and the invite.", show_status},
    {"rooms", "", "Every room, private ones too.", list_rooms},
    {"players", "", "Every player and spectator.", list_players},
    {"say", "TEXT", "Show this to everyone.", say},
    {"kick", "PLAYER", "Remove a player, by number or name.", kick},
    {"ban", "PLAYER|IP", "Throw an address out, and keep it out.", ban},
    {"unban", "IP", "Let it in again.", unban},
    {"bans", "", "Every banned address.", list_bans},
    {"drain", "", "Admit nobody new, and stop when the runs are over.", drain},
    {"backup", "[DIR]", "Copy the key, database and levels, and print where.", back_up},
    {"health", "", "Succeed if ticks are running.", show_health},
    {0},
};
_Static_assert(COUNT_OF(orders) <= ORDERS_MAX, "order_find has room for every name");

const char *order_split(char *line) {
  text_make_printable(line);
  char *argument = line + strcspn(line, " ");
  if (argument[0])
    *argument++ = '\0';
  return argument;
}

const Order *order_find(const char *name, const char *argument, Error *error) {
  const char *names[ORDERS_MAX] = {0};
  for (int i = 0; orders[i].name; i++)
    names[i] = orders[i].name;
  int found = text_choose(name, names, "command", error);
  if (found < 0)
    return NULL;
  const Order *order = &orders[found];
  if (argument[0] && !order->argument[0])
    error_write(error, "%s takes nothing more, but was given '%.60s'", order->name, argument);
  else if (!argument[0] && order->argument[0] && order->argument[0] != '[')
    error_write(error, "%s needs %s", order->name, order->argument);
  else
    return order;
  return NULL;
}

void order_carry_out(Call *call, const char *name, const char *argument) {
  Error error;
  const Order *order = order_find(name, argument, &error);
  if (!order)
    end_with(call, EXIT_BAD_INPUT, "%s", error.text);
  else if (call->post->host->stopped)
    end_with(call, EXIT_FAILED, "the server is stopping");
  else
    order->run(call, argument);
}
