#include "server/room/resume.h"

bool resume_from(Room *room, const Bookmark *bookmark, Lineup lineup) {
  Sim *sim = bookmark->fingerprint == room->offer->fingerprint
                 ? bookmark_open(bookmark, room->offer->level, room->sim->tick, lineup)
                 : NULL;
  if (!sim)
    return false;
  for (int i = 0; i < MEMBERS_MAX; i++)
    room->members[i].heard_tick += sim->tick - room->sim->tick;
  sim_destroy(room->sim);
  room->sim = sim;
  room->was_resumed = true;
  return true;
}

bool resume_ask(Room *room, Error *error) {
  if (!room->is_hosts_own)
    return error_set(error, "only a game that is hosted on your own machine can be resumed");
  if (!room->offer->bookmark)
    return error_set(error, "%s has no saved checkpoint", room->offer->level->key);
  room->will_resume = true;
  room_start(room, room->offer);
  return room->was_resumed ||
         error_set(error, "the saved checkpoint of %s is damaged", room->offer->level->key);
}

void resume_if_asked(Room *room, bool new_level) {
  room->was_resumed = false;
  bool resumed = room->will_resume && !new_level && room->offer->bookmark &&
                 resume_from(room, room->offer->bookmark, lineup_in(room->sim));
  room->will_resume = resumed && room->waiting;
}
