#include "server/room/level_change.h"

#include "server/room/presence.h"
#include "server/room/replication.h"
#include "server/room/run.h"

static void answer(Room *room, int64_t asker, Notice notice) {
  const Member *member = asker ? roster_find(&room->roster, asker) : NULL;
  if (member)
    replicate_answer(room, member, notice);
  else
    replicate_answer_to_all(room, notice);
}

bool level_change_is_possible(const Room *room, const Level *level, Notice *refusal) {
  if (presence_fits(room, level->seat_count))
    return presence_can_read(room, level, refusal);
  *refusal = notice_answer(ANSWER_NO_SEATS, "%s has only %d seats", level->key, level->seat_count);
  return false;
}

void level_change_update(Room *room) {
  WantedLevel *wanted = &room->wanted;
  if (!wanted->key[0])
    return;
  Catalogue *catalogue = room->services->catalogue;
  LevelEntry *entry = catalogue_entry(catalogue, wanted->key);
  LoadedLevel *level = entry ? catalogue_use(catalogue, entry) : NULL;
  if (!level && entry && entry->is_loading)
    return;

  Notice refusal = notice_answer(ANSWER_NO_SUCH_LEVEL, "the server cannot read %s", wanted->key);
  if (level && level_change_is_possible(room, level->level, &refusal)) {
    room->will_resume = false;
    presence_make_room(room, level->level->seat_count);
    run_start(room, level);
  } else {
    answer(room, wanted->asker, refusal);
  }
  wanted->key[0] = '\0';
}

void level_change_begin(Room *room, const LevelEntry *entry, const Member *asker) {
  room->wanted.asker = asker ? asker->token : 0;
  text_copy(room->wanted.key, sizeof room->wanted.key, entry->key);
  level_change_update(room);
  if (room->wanted.key[0])
    replicate_answer_to_all(room, notice_answer(ANSWER_LOADING, "Loading %s…", entry->key));
}

void level_change_in_place(Room *room, LoadedLevel *level) {
  const Team *team = &room->sim->team;
  Vec3 places[SEATS_MAX];
  for (int seat = 0; seat < SEATS_MAX; seat++)
    places[seat] = team->characters[seat < team->count ? seat : team->count - 1].position;
  presence_make_room(room, level->level->seat_count);
  run_start_from(room, level, places);
}
