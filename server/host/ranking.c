#include "server/host/ranking.h"

#include <inttypes.h>
#include <stdlib.h>

#include "common/base/hash.h"
#include "common/os/clock.h"
#include "common/os/random.h"
#include "server/host/connections.h"

// A finished run that waits to be verified.
typedef struct Candidate {
  Host *host;
  char room[NAME_SIZE];
  RankedTime time;
} Candidate;

static void tell_room(Host *host, const char *code, Notice notice) {
  Room *room = room_list_find(&host->rooms, code);
  if (room)
    room_announce(room, &notice);
  connections_send_outbox(host);
}

static void rank_if_verified(void *context, const VerifyResult *result, int64_t bytes) {
  Candidate *candidate = context;
  Host *host = candidate->host;
  RankedTime *time = &candidate->time;
  LogSubject subject = {.name = time->players, .room = candidate->room};
  host->runs_being_verified--;

  if (bytes == 0) {
    log_client_event(&host->log, subject, "a run of %s is not ranked: %s", time->level,
                     result->why.text);
    tell_room(host, candidate->room,
              notice_answer(ANSWER_ANNOUNCEMENT,
                            "The server could not verify this run, so it is not ranked."));
  } else {
    time->ticks = result->progress.finish_tick - result->progress.start_tick;
    time->replay_bytes = bytes;
    int place = boards_add(&host->boards, time);
    if (place) {
      log_client_event(&host->log, subject, "ranked %d on %s, in %" PRId64 " ticks", place,
                       time->level, time->ticks);
      tell_room(host, candidate->room,
                notice_answer(ANSWER_RANKED, "Number %d on this server's board!", place));
    }
  }
  free(candidate);
}

// Identifies a team, whichever seats its players have. A guest is known only by name.
static int64_t hash_players(const Room *room) {
  uint64_t sum = 0;
  for (int i = 0; i < MEMBERS_MAX; i++) {
    MemberInfo member = room_member(room, i);
    const char *id = member.credentials->player_id;
    if (member.seat_count > 0)
      sum += hash_int(map_key_of(id[0] ? id : member.name), id[0] != '\0');
  }
  return (int64_t)(sum >> 1);
}

void ranking_take_finish(Host *host, Room *room) {
  const Sim *sim = room_sim(room);
  const LevelEntry *level = persistence_counted_level(&host->persistence, room);
  if (!host->about.keeps_boards || !level || sim->progress.assisted || room_is_load_test(room))
    return;

  // Only a time that would get a place is worth verifying.
  Candidate candidate = {.host = host,
                         .time = {.fingerprint = level->facts.fingerprint,
                                  .team_size = sim->team.count,
                                  .id = (int64_t)(os_random() >> 1),
                                  .ticks = sim->progress.finish_tick - sim->progress.start_tick,
                                  .team = hash_players(room),
                                  .unix_seconds = clock_unix_seconds()}};
  text_copy(candidate.room, sizeof candidate.room, room_settings(room)->code);
  text_copy(candidate.time.level, sizeof candidate.time.level, level->key);
  room_team_names(room, candidate.time.players);
  if (candidate.time.ticks <= 0 || !boards_place_of(&host->boards, &candidate.time))
    return;

  // Hand its recording to the archive's worker.
  Recording *recording = room_rankable_recording(room);
  if (!recording) {
    tell_room(host, candidate.room,
              notice_answer(ANSWER_ANNOUNCEMENT,
                            "This run is not ranked: the team changed on the way, "
                            "or the server did not record all of it."));
    return;
  }
  if (host->runs_being_verified == RUNS_BEING_VERIFIED_MAX) {
    tell_room(host, candidate.room,
              notice_answer(ANSWER_ANNOUNCEMENT,
                            "This run is not ranked: %d others already wait to be verified.",
                            RUNS_BEING_VERIFIED_MAX));
    return;
  }
  char path[PATH_SIZE];
  boards_replay_path(&host->boards, candidate.time.id, path);
  Candidate *kept = memory_alloc(1, sizeof *kept);
  *kept = candidate;
  host->runs_being_verified++;
  recording_keep_as_proof(recording, path, rank_if_verified, kept);
}
