// A level's boards, as JSON.
#include <inttypes.h>

#include "common/os/clock.h"
#include "server/service/pages.h"

json_t *records_json(const Boards *boards, const LevelEntry *level) {
  BoardView times = boards_of_level(boards, level->key);
  json_t *records = json_array();
  for (int i = 0, place = 0; i < times.count; i++) {
    const RankedTime *time = times.at[i];
    bool is_same_board = i > 0 && times.at[i - 1]->fingerprint == time->fingerprint &&
                         times.at[i - 1]->team_size == time->team_size;
    place = is_same_board ? place + 1 : 1;

    char id[NAME_SIZE];
    char version[NAME_SIZE];
    char date[DATE_SIZE];
    text_format(id, sizeof id, "%016" PRIx64, time->id);
    text_format(version, sizeof version, "%016" PRIx64, time->fingerprint);
    clock_describe(time->unix_seconds, date);
    json_array_append_new(
        records, json_pack("{s:s, s:b, s:i, s:i, s:I, s:f, s:s, s:s, s:s}", "version", version,
                           "current", time->fingerprint == level->facts.fingerprint, "team_size",
                           time->team_size, "place", place, "ticks", (json_int_t)time->ticks,
                           "seconds", (double)time->ticks * TICK_SECONDS, "players", time->players,
                           "date", date, "id", id));
  }
  return json_pack("{s:s, s:o}", "level", level->key, "records", records);
}
