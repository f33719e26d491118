#include "server/room/run.h"

#include <assert.h>

#include "server/room/journal.h"
#include "server/room/replication.h"
#include "server/sim/migrate.h"

// Those who are absent or idle are not waited for.
static bool can_play(const Room *room) {
  bool anyone_ready = false;
  FOR_EACH_MEMBER (member, &room->roster) {
    if (member->seats && !member->ready && member_is_active(member))
      return false;
    anyone_ready |= member->seats && member->ready;
  }
  return anyone_ready && roster_seats_taken(&room->roster) >= level_min_players(room->level->level);
}

static void set_level(Room *room, LoadedLevel *level) {
  loaded_level_retain(level);
  loaded_level_release(room->level);
  room->level = level;
  assert(room->sim->level == level->level);
}

bool run_restore(Room *room, const SavedRun *saved, Lineup lineup) {
  Sim *sim = saved_run_restore(saved, room->level->level, room->level->fingerprint, room->sim->tick,
                               lineup);
  if (!sim)
    return false;

  // The tick may jump ahead, which must not make the members look silent.
  FOR_EACH_MEMBER (member, &room->roster) {
    member->heard_tick += sim->tick - room->sim->tick;
    member->acted_tick += sim->tick - room->sim->tick;
  }
  sim_destroy(room->sim);
  room->sim = sim;
  room->was_resumed = true;
  return true;
}

const SavedRun *run_saved(const Room *room) {
  const LevelEntry *entry = catalogue_entry_of(room->services->catalogue, room->level);
  return entry ? level_entry_saved_run(entry) : NULL;
}

// A request to resume that is made in the lobby holds until the real run starts.
static void resume_if_asked(Room *room) {
  room->was_resumed = false;
  if (room->will_resume && run_saved(room))
    run_restore(room, run_saved(room), lineup_in(room->sim));
  room->will_resume = room->was_resumed && room->waiting;
}

void run_start_from(Room *room, LoadedLevel *level, const Vec3 *places) {
  // End the old run.
  journal_close(room);
  bool is_new_level = level != room->level;
  room->will_resume &= !is_new_level && !places;

  // Make the new sim.
  int64_t tick = room->sim->tick;
  Lineup lineup = roster_arrange(&room->roster, level->level);
  lineup.assists = room->sim->progress.assists;
  sim_destroy(room->sim);
  room->sim = sim_create(level->level, tick, &lineup);
  set_level(room, level);
  room->run++;
  room->run_started = true;
  room->team_changed = false;
  room->waiting = !can_play(room);
  resume_if_asked(room);
  if (places)
    sim_start_from(room->sim, places);

  // Tell everyone.
  replicate_new_epoch(room, is_new_level);
  FOR_EACH_MEMBER (member, &room->roster) {
    member->vote = REQUEST_NONE;
    member->ready |= !room->waiting;
    journal_open_for(room, member);
  }
  replicate_seats(room);
}

void run_forget_edits(Room *room) {
  edit_queue_close(room->edits, room->level, room->services->worker);
  room->edits = NULL;
  room->file_name[0] = '\0';
}

void run_start(Room *room, LoadedLevel *level) {
  if (level != room->level)
    run_forget_edits(room);
  run_start_from(room, level, NULL);
}

void run_start_if_ready(Room *room) {
  if (room->waiting && can_play(room))
    run_start(room, room->level);
}

void run_step(Room *room) {
  Input inputs[SEATS_MAX];
  for (int seat = 0; seat < room->sim->team.count; seat++)
    inputs[seat] = input_buffer_take(&room->roster.inputs[seat], room->sim->tick + 1);
  FOR_EACH_MEMBER (member, &room->roster)
    for (int seat = 0; member->is_muted && seat < SEATS_MAX; seat++)
      if (member_has_seat(member, seat))
        inputs[seat] = (Input){0};

  journal_before_step(room);
  sim_step(room->sim, inputs);
  journal_after_step(room, inputs);
  replicate_tick(room);
}

void run_change(Room *room, SimChange change) {
  journal_flush(room, &change);
  sim_apply(room->sim, change);
}

void run_apply_edit(Room *room, LoadedLevel *edited, const Edit *edit) {
  journal_flush(room, NULL);
  sim_migrate(room->sim, edited->level);
  set_level(room, edited);
  room->level_edited = true;
  replicate_edit(room, edit);
  replicate_new_epoch(room, false);
}

void run_follow_seats(Room *room) {
  Roster *roster = &room->roster;
  const Level *level = room->sim->level;
  const Team *team = &room->sim->team;
  room->seats_changed = room->team_changed = true;

  // Untie the characters whose players have left.
  bool has_moved = false;
  for (int gap; (gap = roster_close_gap(roster, level, team->count)) >= 0; has_moved = true)
    run_change(room, (SimChange){CHANGE_LEAVE, gap});

  // Tie on one for each newcomer.
  while (team->count < roster_chain_length(roster, level))
    run_change(room, (SimChange){CHANGE_JOIN, roster_species(roster, level, team->count)});

  if (has_moved)
    replicate_new_epoch(room, false);
}
