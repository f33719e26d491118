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

// A snapshot may come before or after the input block with its tick. The hash of whichever comes
// first waits in a ring of this size.
enum { WAITING_TICKS = 1024 };

typedef struct SeenState {
  int64_t tick;
  uint64_t hash;
} SeenState;

typedef struct Verifier {
  VerifyResult result;
  Decoder *decoder;
  Level *level;
  Sim *sim; // NULL until a full state arrives.
  int full_states;

  World world; // What the snapshots say.
  Progress progress;
  Team team;
  Baseline last;
  SeenState seen[WAITING_TICKS];
} Verifier;

static bool differs(Verifier *verifier, int64_t tick, const char *what) {
  verifier->result.outcome = OUTCOME_DIFFERENT;
  verifier->result.different_tick = tick;
  return error_set(&verifier->result.why, "differs at tick %" PRId64 ": %s", tick, what);
}

static bool compare_state(Verifier *verifier, int64_t tick, const Progress *progress,
                          const Team *team) {
  uint64_t hash = fields_hash(&progress_table, progress, HASH_START);
  for (int seat = 0; seat < team->count; seat++) {
    hash = fields_hash(&character_table, &team->characters[seat], hash);
    if (seat > 0)
      hash = fields_hash(&rope_table, &team->ropes[seat - 1].state, hash);
  }
  SeenState *seen = &verifier->seen[tick % WAITING_TICKS];
  if (seen->tick == tick && seen->hash != hash)
    return differs(verifier, tick, "the snapshot shows something else than the inputs lead to");
  *seen = (SeenState){tick, hash};
  return true;
}

static bool take_snapshot(Verifier *verifier, Error *error) {
  SnapshotHeader header;
  if (!snapshot_decode_header(verifier->decoder, &header, error) ||
      !snapshot_decode(verifier->decoder, header.base_tick ? &verifier->last : NULL,
                       &verifier->progress, &verifier->team, &verifier->world, error))
    return false;
  baseline_set(&verifier->last, header.tick, &verifier->progress, &verifier->team);
  return compare_state(verifier, header.tick, &verifier->progress, &verifier->team);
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
  text_copy(verifier->result.level, NAME_SIZE, level->key);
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
  verifier->result.edits++;
  return made;
}

static bool is_at_start(const Sim *sim) {
  Lineup lineup = lineup_in(sim);
  Sim *fresh = sim_create(sim->level, sim->tick, &lineup);
  bool same = sim_hash(fresh) == sim_hash(sim) && sim->awake_count == fresh->awake_count;
  sim_destroy(fresh);
  return same;
}

static bool take_full_state(Verifier *verifier, Error *error) {
  if (!verifier->level)
    return error_set(error, "a full state comes before the level");
  close_sim(verifier);
  verifier->sim = full_state_read(verifier->decoder, verifier->level, error);
  if (verifier->sim && verifier->full_states++ == 0)
    verifier->result.from_start = is_at_start(verifier->sim);
  verifier->result.gaps = verifier->full_states - 1;
  return verifier->sim != NULL;
}

static bool take_input_block(Verifier *verifier, Error *error) {
  Sim *sim = verifier->sim;
  InputBlock block;
  if (!input_block_decode(verifier->decoder, &block, error))
    return false;
  int count = block.inputs.tick_count;
  if (!sim || sim->tick + count != block.inputs.last_tick ||
      (count > 0 && block.inputs.seat_count != sim->team.count))
    return error_set(error, "an input block is out of place");

  // Simulate each tick, and compare it with the block's hashes and with the snapshots.
  for (int i = 0; i < count; i++) {
    Input inputs[SEATS_MAX];
    for (int seat = 0; seat < sim->team.count; seat++)
      inputs[seat] = block.inputs.at[seat][i];
    sim_step(sim, inputs);
    if ((uint8_t)sim_quick_hash(sim) != block.checks[i] ||
        (i == count - 1 && (int64_t)sim_hash(sim) != block.hash))
      return differs(verifier, sim->tick, "the inputs lead to another state than was recorded");
    if (!compare_state(verifier, sim->tick, &sim->progress, &sim->team))
      return false;
    verifier->result.ticks++;
  }
  if (block.has_change)
    sim_apply(sim, (SimChange){block.change_type, block.change_value});
  verifier->result.progress = sim->progress;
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
    return take_full_state(verifier, error);
  case MESSAGE_INPUT_BLOCK:
    return take_input_block(verifier, error);
  case MESSAGE_SNAPSHOT:
    return take_snapshot(verifier, error);
  default:
    return true;
  }
}

VerifyResult replay_verify(const Replay *replay) {
  Verifier *verifier = memory_alloc(1, sizeof *verifier);
  VerifyResult *running = &verifier->result;
  verifier->decoder = decoder_create();
  ReplayMessage message;
  bool ok = true;
  for (size_t offset = 0; ok && replay_next(replay, &offset, &message);)
    ok = take(verifier, message, &running->why);
  ok = ok && (running->ticks > 0 || error_set(&running->why, "it holds no inputs"));
  if (!ok && running->outcome == OUTCOME_SAME)
    running->outcome = OUTCOME_UNSOUND;

  // Clean up.
  VerifyResult result = *running;
  close_sim(verifier);
  world_end(&verifier->world);
  level_destroy(verifier->level);
  decoder_destroy(verifier->decoder);
  free(verifier);
  return result;
}
