// What anyone may know of a server, as JSON.
#include <event2/buffer.h>
#include <jansson.h>
#include <stdlib.h>

#include "common/base/version.h"
#include "common/os/clock.h"
#include "server/service/pages.h"

static json_t *list_rooms(const Figures *figures) {
  json_t *rooms = json_array();
  for (const RoomSummary *card = figures->listed; card < figures->listed + figures->listed_count;
       card++)
    json_array_append_new(rooms,
                          json_pack("{s:s, s:s, s:i, s:i}", "code", card->code, "level",
                                    card->level, "taken", card->taken, "seats", card->seats));
  return rooms;
}

void status_write(struct evbuffer *page, const Figures *figures) {
  json_t *status = json_object();
  json_object_set_new(status, "version", json_string(DRAGLINE_VERSION));
  json_object_set_new(status, "protocol", json_integer(PROTOCOL_VERSION));
  json_object_set_new(status, "uptime_seconds",
                      json_integer((clock_now_us() - figures->started_us) / MICROSECONDS));
  json_object_set_new(status, "players", json_integer(figures->census.players));
  json_object_set_new(status, "max_players", json_integer(figures->max_players));
  json_object_set_new(status, "spectators", json_integer(figures->census.spectators));
  json_object_set_new(status, "rooms", json_integer(figures->census.rooms));
  json_object_set_new(status, "has_password", json_boolean(figures->has_password));
  json_object_set_new(status, "draining", json_boolean(figures->draining));
  json_object_set_new(status, "saving_fails", json_boolean(figures->cannot_save));
  json_object_set_new(status, "public_rooms", list_rooms(figures));
  char *text = json_dumps(status, 0);
  if (text)
    evbuffer_add_printf(page, "%s\n", text);
  free(text);
  json_decref(status);
}
