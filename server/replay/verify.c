#include "server/replay/verify.h"

#include <inttypes.h>
#include <stdlib.h>

#include "common/base/hash.h"
#include "common/base/memory.h"
#include "common/base/text.h"
#include "proto/wire/edit_message.h"
#include "proto/wire/journal.h"
#include "proto/wire/level_message.h"
#include "server/replay/full_state.h"
#include "server/sim/lineup.h"
#include "server/sim/migrate.h"

// A snapshot may come before or after the page with its tick, so whichever is first waits here.
enum { WAITING_TICKS = 1024 };

typedef struct SeenState {
  int64_t tick;
  uint64_t hash;
} SeenState;

typedef struct Verifier {
  VerifyResult verdict;
  Decoder *decoder;
  Level *level;
  Sim *sim; // NULL until an opening.
  int openings;

  World world; // What the snapshots say.
  Progress progress;
  Team team;
  Baseline last;
  SeenState sights[WAITING_TICKS];
} Verifier;

static bool differs(Verifier *verifier, int64_t tick, const char *what) {
  verifier->verdict.outcome = OUTCOME_DIFFERENT;
  verifier->verdict.different_tick = tick;
  return error_set(&verifier->verdict.why, "differs at tick %" PRId64 ": %s", tick, what);
}

static bool compare_sight(Verifier *verifier, int64_t tick, const Progress *progress,
                          const Team *team) {
  uint64_t hash = fields_hash(&progress_table, progress, HASH_START);
  for (int seat = 0; seat < team->count; seat++) {
    hash = fields_hash(&character_table, &team->characters[seat], hash);
    if (seat > 0)
      hash = fields_hash(&rope_table, &team->ropes[seat - 1].state, hash);
  }
  SeenState *sight = &verifier->sights[tick % WAITING_TICKS];
  if (sight->tick == tick && sight->hash != hash)
    return differs(verifier, tick, "the snapshot shows something else than the inputs lead to");
  *sight = (SeenState){tick, hash};
  return true;
}

static bool take_snapshot(Verifier *verifier, Error *error) {
  SnapshotHeader header;
  if (!snapshot_decode_header(verifier->decoder, &header, error) ||
      !snapshot_decode(verifier->decoder, header.base_tick ? &verifier->last : NULL,
                       &verifier->progress, &verifier->team, &verifier->world, error))
    return false;
  baseline_set(&verifier->last, header.tick, &verifier->progress, &verifier->team);
  return compare_sight(verifier, header.tick, &verifier->progress, &verifier->team);
}

static bool use_level(Verifier *verifier, Level *level) {
  if (!level)
    return false;
  if (verifier->sim)
    sim_migrate(verifier->sim, level);
  world_end(&verifier->world);
  level_destroy(verifier->level);
  verifier->level = level;
  world_begin(&verifier->world, level);
  text_copy(verifier->verdict.level, NAME_SIZE, level->key);
  return true;
}

static void close_sim(Verifier *verifier) {
  sim_destroy(verifier->sim);
  verifier->sim = NULL;
}

static bool take_edit(Verifier *verifier, Error *error) {
  Edit edit;
  bool made = edit_decode(verifier->decoder, &edit, error) &&
              use_level(verifier, level_edit(verifier->level, &edit, NULL, error));
  edit_release(&edit);
  verifier->verdict.edits++;
  return made;
}

static bool is_at_start(const Sim *sim) {
  Lineup lineup = lineup_in(sim);
  Sim *fresh = sim_create(sim->level, sim->tick, &lineup);
  bool same = sim_hash(fresh) == sim_hash(sim) && sim->awake_count == fresh->awake_count;
  sim_destroy(fresh);
  return same;
}

static bool take_opening(Verifier *verifier, Error *error) {
  if (!verifier->level)
    return error_set(error, "an opening comes before the level");
  close_sim(verifier);
  verifier->sim = full_state_read(verifier->decoder, verifier->level, error);
  if (verifier->sim && verifier->openings++ == 0)
    verifier->verdict.from_start = is_at_start(verifier->sim);
  verifier->verdict.gaps = verifier->openings - 1;
  return verifier->sim != NULL;
}

static bool take_page(Verifier *verifier, Error *error) {
  Sim *sim = verifier->sim;
  InputBlock block;
  if (!input_block_decode(verifier->decoder, &block, error))
    return false;
  int count = block.inputs.tick_count;
  if (!sim || sim->tick + count != block.inputs.last_tick ||
      (count > 0 && block.inputs.seat_count != sim->team.count))
    return error_set(error, "a page of the journal is out of place");
  for (int i = 0; i < count; i++) {
    Input inputs[SEATS_MAX];
    for (int seat = 0; seat < sim->team.count; seat++)
      inputs[seat] = block.inputs.at[seat][i];
    sim_step(sim, inputs);
    if ((uint8_t)sim_quick_hash(sim) != block.checks[i] ||
        (i == count - 1 && (int64_t)sim_hash(sim) != block.hash))
      return differs(verifier, sim->tick, "the inputs lead to another state than was recorded");
    if (!compare_sight(verifier, sim->tick, &sim->progress, &sim->team))
      return false;
    verifier->verdict.ticks++;
  }
  if (block.has_change)
    sim_apply(sim, (SimChange){block.change_type, block.change_value});
  verifier->verdict.progress = sim->progress;
  return true;
}

// The replay's index has seen to it that the level comes before any edit or snapshot.
static bool take(Verifier *verifier, ReplayMessage message, Error *error) {
  switch (decoder_open(verifier->decoder, message.bytes, message.size, error)) {
  case MESSAGE_LEVEL:
    close_sim(verifier);
    return use_level(verifier, level_decode(verifier->decoder, error));
  case MESSAGE_EDIT:
    return take_edit(verifier, error);
  case MESSAGE_FULL_STATE:
    return take_opening(verifier, error);
  case MESSAGE_INPUT_BLOCK:
    return take_page(verifier, error);
  case MESSAGE_SNAPSHOT:
    return take_snapshot(verifier, error);
  default:
    return true;
  }
}

VerifyResult replay_verify(const Replay *replay) {
  Verifier *verifier = memory_alloc(1, sizeof *verifier);
  VerifyResult *verdict = &verifier->verdict;
  verifier->decoder = decoder_create();
  ReplayMessage message;
  bool ok = true;
  for (size_t offset = 0; ok && replay_next(replay, &offset, &message);)
    ok = take(verifier, message, &verdict->why);
  ok = ok && (verdict->ticks > 0 || error_set(&verdict->why, "it holds no inputs"));
  if (!ok && verdict->outcome == OUTCOME_SAME)
    verdict->outcome = OUTCOME_UNSOUND;
  VerifyResult result = *verdict;
  close_sim(verifier);
  world_end(&verifier->world);
  level_destroy(verifier->level);
  decoder_destroy(verifier->decoder);
  free(verifier);
  return result;
}
