// One game, and the clients who play or watch it. A room has no link, clock or disk of its own.
//
// How a host drives a room:
//
// 1. room_create opens it on a level. It is in its lobby until enough players are ready.
// 2. room_add_member gives a newcomer seats, and returns the member's index. room_connect then ties
//    that member to a peer, and queues all that the client needs to start.
// 3. room_receive puts each message from a member into the room's inbox.
// 4. Each 1/60 s, room_ticks_due says how often to call room_tick. That reads the inbox, steps the
//    simulation once, and reports what happened as notices.
// 5. room_disconnect keeps a member's seats for SEAT_KEPT_SECONDS, during which room_connect can
//    give them back. room_remove_member gives them up at once.
// 6. Once room_is_empty, call room_destroy.
//
// Any call that is not const may add messages to the services' outbox. Send them before the next
// link event, since that event may give their peer's number to another client.
//
// A room's time is its own tick, which stands still while all of its players are disconnected.
#pragma once

#include "server/room/room_types.h"
#include "server/store/entry.h"

Room *room_create(RoomServices *services, LoadedLevel *level, const RoomSettings *settings);
void room_destroy(Room *room);

// Members. The caller has checked that there are enough free seats; a spectator takes 0.
int room_add_member(Room *room, const Hello *hello, int seat_count, int64_t token);
void room_connect(Room *room, int member, int peer, const Hello *hello,
                  const Credentials *credentials);
void room_set_credentials(Room *room, int member, const Credentials *credentials);
void room_disconnect(Room *room, int member);
void room_remove_member(Room *room, int member);

// Play.
void room_receive(Room *room, int member, const uint8_t *bytes, size_t size);
void room_read_inbox(Room *room, Departures *departures); // Now, without waiting for the tick.
// Returns how many ticks to run now: 0, 1 or 2, and 1 on average. Nobody sees a tick until the next
// snapshot, so a tick that has none waits to be run with the one that has. Its inputs may then
// arrive a tick later, and the room's memory is fetched half as often.
int room_ticks_due(Room *room);
void room_tick(Room *room, RoomNotices *notices);
// Tells the clients that the services' `skipped_us` has grown. It drops the inputs that they sent
// ahead.
void room_skip_time(Room *room);
void room_set_ping(Room *room, int member, int32_t ping_ms); // For the lobby to show.
void room_announce(Room *room, const Notice *notice); // To each member, but not to the replay.

// Plays a new version of its level's file, in place of the level that it has and any edits to that.
void room_reload_level(Room *room, LoadedLevel *level);
const char *room_file_name(const Room *room); // The name that its level came from, or was saved as.

// Closing. After room_drain, room_is_drained becomes true when the present run is over.
void room_drain(Room *room);
bool room_is_drained(const Room *room);
void room_close(Room *room); // Removes every member, and tells none of them.

// Saving. room_restore seats the saved members in a new room, as disconnected players. It returns
// false if the run could not continue from its checkpoint, and has started afresh.
StoreEntry *room_save(const Room *room);
bool room_restore(Room *room, const StoreEntry *entry);
// Keeps the run's recording as the level's best. `name` gets its path, unless there is none.
void room_keep_best_replay(Room *room, char name[FILE_NAME_SIZE]);
// The recording of this run, if one team has played all of it. Otherwise NULL.
Recording *room_rankable_recording(const Room *room);

// Queries.
const RoomSettings *room_settings(const Room *room);
LoadedLevel *room_level(const Room *room);
const Sim *room_sim(const Room *room);
RoomPhase room_phase(const Room *room);
bool room_is_warming_up(const Room *room); // It is in its lobby, so this run does not count.
bool room_is_load_test(const Room *room);
bool room_keeps_out(const Room *room, const Credentials *credentials); // They were kicked.
RoomSummary room_summary(const Room *room);
MemberInfo room_member(const Room *room, int member);
void room_team_names(const Room *room, char names[TEAM_NAMES_SIZE]); // Such as "Ada, Bo".
int room_find_member(const Room *room, int64_t token);               // Or NO_MEMBER.
int room_seats_taken(const Room *room); // Counting those that are kept for absent players.
int room_free_seats(const Room *room);
int room_spectators(const Room *room);
bool room_is_empty(const Room *room);      // It has no member, not even a disconnected one.
int room_deserted_ticks(const Room *room); // Since its last seat was given up.
