#include "server/levels/saved_run.h"

#include <string.h>

#include "common/base/text.h"
#include "proto/wire/snapshot.h"
#include "server/levels/released_checkpoints.h"
#include "server/sim/lineup.h"
#include "server/sim/reaction.h"

static size_t size_for(int awake_count, size_t states_size) {
  return sizeof(SavedRun) + (size_t)awake_count * sizeof(int32_t) + states_size;
}

SavedRun *saved_run_create(int awake_count, size_t states_size) {
  SavedRun *saved_run = memory_alloc(1, size_for(awake_count, states_size));
  saved_run->awake_count = awake_count;
  saved_run->states_size = states_size;
  return saved_run;
}

SavedRun *saved_run_capture(const Sim *sim, int64_t fingerprint) {
  int64_t tick = sim->tick + 1; // A change between two ticks belongs to the next.
  Encoder states = {0};
  states_encode(&states, tick, &sim->world, 0);
  SavedRun *saved_run = saved_run_create(sim->awake_count, states.size);
  text_copy(saved_run->level, NAME_SIZE, sim->level->key);
  saved_run->fingerprint = fingerprint;
  if (sim->progress.checkpoint != NOBODY)
    text_copy(saved_run->checkpoint_id, NAME_SIZE,
              sim->level->entities[sim->progress.checkpoint].root.id);
  saved_run->tick = tick;
  saved_run->progress = sim->progress;
  memcpy(saved_run->awake, sim->awake, (size_t)sim->awake_count * sizeof(int32_t));
  memcpy(saved_run_states(saved_run), states.bytes, states.size);
  encoder_release(&states);
  return saved_run;
}

SavedRun *saved_run_copy(const SavedRun *saved_run) {
  if (!saved_run)
    return NULL;
  size_t size = size_for(saved_run->awake_count, saved_run->states_size);
  return memcpy(memory_alloc(1, size), saved_run, size);
}

static bool read_states(const SavedRun *saved_run, Sim *sim) {
  Error error;
  Decoder *decoder = decoder_create();
  int type = decoder_open(decoder, saved_run_states(saved_run), saved_run->states_size, &error);
  bool read = type == MESSAGE_STATES && states_decode(decoder, &sim->world, &error);
  decoder_destroy(decoder);
  return read;
}

static bool wake_entities(const SavedRun *saved_run, Sim *sim) {
  const Level *level = sim->level;
  for (int i = 0; i < saved_run->awake_count; i++) {
    int32_t index = saved_run->awake[i];
    if (index < 0 || index >= level->entity_count ||
        !server_kind_of(&level->entities[index])->think)
      return false;
    sim_wake(sim, &level->entities[index]);
  }
  return true;
}

static const Entity *find_checkpoint(const SavedRun *saved_run, const Level *level) {
  const char *id =
      saved_run->checkpoint_id[0]
          ? saved_run->checkpoint_id
          : released_checkpoint_id(saved_run->fingerprint, saved_run->progress.checkpoint);
  const Entity *found = level_find(level, id);
  return found && kind_of(found)->is_start && !saved_run->progress.finish_tick ? found : NULL;
}

bool saved_run_fits(const SavedRun *saved_run, const Level *level, int64_t fingerprint) {
  return saved_run->fingerprint == fingerprint || find_checkpoint(saved_run, level);
}

// Entities' states hold tick numbers, which must stay in the past. So the new sim's tick is never
// earlier than the saved one.
Sim *saved_run_restore(const SavedRun *saved_run, const Level *level, int64_t fingerprint,
                       int64_t tick, Lineup lineup) {
  int32_t assists = lineup.assists;
  lineup.assists = 0; // The states already show those that the run had.
  Sim *sim = sim_create(level, tick > saved_run->tick ? tick : saved_run->tick, &lineup);

  // The same level gets its states back. A changed one needs only the checkpoint.
  bool is_same_level = saved_run->fingerprint == fingerprint;
  const Entity *checkpoint = find_checkpoint(saved_run, level);
  if (is_same_level ? saved_run->progress.checkpoint >= level->entity_count ||
                          !read_states(saved_run, sim) || !wake_entities(saved_run, sim)
                    : !checkpoint) {
    sim_destroy(sim);
    return NULL;
  }

  // Carry the progress over, and have the first step respawn the team.
  sim->progress = saved_run->progress;
  if (!is_same_level) {
    sim->progress.checkpoint = checkpoint->index;
    sim->progress.assisted = true;
    sim->progress.crumbs = 0;
  }
  sim->progress.start_tick += sim->tick - saved_run->tick;
  sim->progress.restore_tick = 0;
  sim_ask_restore(sim);
  sim_apply(sim, (SimChange){CHANGE_ASSISTS, assists});
  return sim;
}
