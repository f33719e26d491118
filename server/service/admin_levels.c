#include "server/service/admin_levels.h"

#include <stdlib.h>
#include <string.h>

#include "server/service/pages.h"

// NULL after failing the call.
static LevelEntry *find_level(AdminCall *call, const char *name) {
  Error error;
  LevelEntry *level = catalogue_find(host_catalogue(call->target->host), name,
                                     (Viewer){.player_id = "", .is_moderator = true}, &error);
  if (!level)
    admin_fail(call, EXIT_FAILED, "%s", error.text);
  return level;
}

static const char *state_of(const LevelEntry *level) {
  if (level->fault.text[0])
    return "broken";
  if (level->status.awaits_approval)
    return "waiting";
  return level->status.is_hidden ? "hidden" : "listed";
}

void admin_list_levels(AdminCall *call, const char *argument) {
  (void)argument;
  const Catalogue *catalogue = host_catalogue(call->target->host);
  json_t *levels = json_array();
  admin_print(call, "%-31s  state    rotation  best_s    author\n", "level");
  for (int i = 0; i < catalogue->count; i++) {
    const LevelEntry *level = catalogue->entries[i];
    const LevelStatus *status = &level->status;
    if (!level_entry_exists(level))
      continue;
    int64_t best = level_entry_best(level).ticks;
    char place[NAME_SIZE];
    char seconds[NAME_SIZE];
    text_format(place, sizeof place, "%d", status->rotation);
    text_format(seconds, sizeof seconds, "%.2f", (double)best * TICK_SECONDS);
    admin_print(call, "%-31s  %-7s  %-8s  %-8s  %s\n", level->key, state_of(level),
                status->rotation ? place : "-", best ? seconds : "-",
                status->author[0] ? status->author : "-");
    json_array_append_new(
        levels,
        json_pack("{s:s, s:o, s:s, s:o, s:o, s:o, s:o, s:o, s:b}", "level", level->key, "name",
                  json_text_or_null(level->facts.name), "state", state_of(level), "error",
                  json_text_or_null(level->fault.text), "author", json_text_or_null(status->author),
                  "author_id", json_text_or_null(status->author_id), "rotation",
                  status->rotation ? json_integer(status->rotation) : json_null(), "best_ticks",
                  best ? json_integer(best) : json_null(), "in_memory", level->loaded != NULL));
  }
  admin_succeed(call, json_pack("{s:o}", "levels", levels));
}

static void end_reload(void *context, bool succeeded, const char *summary) {
  AdminCall *call = context;
  admin_print(call, "%s\n", summary);
  if (succeeded)
    admin_succeed(call, json_pack("{s:s}", "message", summary));
  else
    admin_fail(call, EXIT_FAILED, "%s", summary);
}

void admin_reload(AdminCall *call, const char *argument) {
  (void)argument;
  host_reload_levels(call->target->host, end_reload, call);
}

void admin_review_level(AdminCall *call, const char *name) {
  LevelEntry *level = find_level(call, name);
  if (!level)
    return;
  LevelReview review = text_same_name(call->request.command, "hide") ? LEVEL_HIDE : LEVEL_SHOW;
  if (text_same_name(call->request.command, "approve"))
    review = LEVEL_APPROVE;
  host_review_level(call->target->host, level, review);
  admin_report(call, "%s is %s", level->key, state_of(level));
}

static void end_removal(void *context, const Error *error) {
  AdminCall *call = context;
  if (error)
    admin_fail(call, EXIT_FAILED, "%s", error->text);
  else
    admin_report(call, "removed %s; a copy is in levels/replaced", call->request.argument);
}

void admin_remove_level(AdminCall *call, const char *name) {
  LevelEntry *level = find_level(call, name);
  if (level)
    host_delete_level(call->target->host, level, end_removal, call);
}

void admin_rotate(AdminCall *call, const char *names) {
  LevelEntry *levels[LEVEL_LIST_MAX];
  int count = 0;
  for (names += strspn(names, " ,"); names[0]; names += strspn(names, " ,")) {
    char name[2 * NAME_SIZE];
    size_t length = strcspn(names, " ,");
    text_format(name, sizeof name, "%.*s", (int)length, names);
    names += length;
    LevelEntry *level = find_level(call, name);
    if (!level)
      return;
    for (int i = 0; i < count; i++)
      if (levels[i] == level) {
        admin_fail(call, EXIT_BAD_INPUT, "%s is named twice", level->key);
        return;
      }
    levels[count++] = level;
  }
  host_set_rotation(call->target->host, levels, count);
  admin_report(call, "levels in the rotation: %d", count);
}

static const char *text_of(const json_t *object, const char *key) {
  return json_string_value(json_object_get(object, key));
}

static double number_of(const json_t *object, const char *key) {
  return json_number_value(json_object_get(object, key));
}

void admin_list_records(AdminCall *call, const char *name) {
  const LevelEntry *level = find_level(call, name);
  if (!level)
    return;
  json_t *page = records_json(host_boards(call->target->host), level);
  const json_t *records = json_object_get(page, "records");
  admin_print(call, "%-16s  team  place  seconds   %-20s  %-16s  players\n", "version", "date",
              "id");
  for (size_t i = 0; i < json_array_size(records); i++) {
    const json_t *record = json_array_get(records, i);
    admin_print(
        call, "%-16s  %-4.0f  %-5.0f  %-8.2f  %s  %s  %s\n",
        json_is_true(json_object_get(record, "current")) ? "current" : text_of(record, "version"),
        number_of(record, "team_size"), number_of(record, "place"), number_of(record, "seconds"),
        text_of(record, "date"), text_of(record, "id"), text_of(record, "players"));
  }
  admin_succeed(call, page);
}

void admin_strike(AdminCall *call, const char *id) {
  char *end;
  int64_t number = strtoll(id, &end, 16);
  if (!*end && host_remove_time(call->target->host, number))
    admin_report(call, "struck the time %s", id);
  else
    admin_fail(call, EXIT_FAILED, "no time has the id '%.60s'; see 'records'", id);
}
