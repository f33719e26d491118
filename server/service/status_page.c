// What anyone may know of a server, as JSON.
#include <event2/buffer.h>
#include <jansson.h>
#include <stdlib.h>

#include "common/base/version.h"
#include "common/os/clock.h"
#include "server/service/pages.h"

static json_t *list_rooms(const Metrics *metrics) {
  json_t *rooms = json_array();
  for (const RoomSummary *room = metrics->listed; room < metrics->listed + metrics->listed_count;
       room++)
    json_array_append_new(rooms,
                          json_pack("{s:s, s:s, s:i, s:i}", "code", room->code, "level",
                                    room->level, "taken", room->taken, "seats", room->seats));
  return rooms;
}

void status_page_write(struct evbuffer *page, const Metrics *metrics) {
  json_t *status = json_object();
  json_object_set_new(status, "name", json_string(metrics->status.name));
  json_object_set_new(status, "version", json_string(DRAGLINE_VERSION));
  json_object_set_new(status, "protocol", json_integer(PROTOCOL_VERSION));
  json_object_set_new(status, "uptime_seconds",
                      json_integer((clock_now_us() - metrics->started_us) / MICROSECONDS));
  json_object_set_new(status, "players", json_integer(metrics->census.players));
  json_object_set_new(status, "max_players", json_integer(metrics->status.max_players));
  json_object_set_new(status, "spectators", json_integer(metrics->census.spectators));
  json_object_set_new(status, "rooms", json_integer(metrics->status.rooms));
  json_object_set_new(status, "has_password", json_boolean(metrics->status.has_password));
  json_object_set_new(status, "private", json_boolean(metrics->status.is_private));
  json_object_set_new(status, "draining", json_boolean(metrics->status.is_draining));
  json_object_set_new(status, "saving_fails", json_boolean(metrics->status.cannot_save));
  json_object_set_new(status, "public_rooms", list_rooms(metrics));
  char *text = json_dumps(status, 0);
  if (text)
    evbuffer_add_printf(page, "%s\n", text);
  free(text);
  json_decref(status);
}
