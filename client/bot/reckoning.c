#include "client/bot/reckoning.h"

#include "common/motion/species.h"

enum { MOST_TICKS = 24 };

static void steer(const Session *session, Character *character, const Input *input, int64_t tick) {
  const Tuning *tuning = &session->level->tuning;
  Control control = {
      .character = character,
      .surroundings = &session->world.surroundings,
      .tuning = tuning,
      .tick = tick,
      .move = input_move(input),
      .held = input->buttons,
      .pressed = input->buttons & ~(unsigned)character->buttons,
      .velocity = vec_sub(character->velocity, character->carry),
      .gravity = {0, -tuning->gravity, 0},
  };
  character->buttons = input->buttons;
  species_of(character)->steer(&control);
  character->velocity = vec_add(control.velocity, character->carry);
  if (!character->grounded)
    character->velocity = vec_step(character->velocity, control.gravity, TICK_SECONDS);
}

// Whether its controls, and little else, decide where it goes.
static bool moves_freely(const Character *character) {
  return !character_is_anchor(character) && !character->tugged && character->stagger_ticks == 0 &&
         !species_of(character)->rolls && !character_clings(character);
}

void reckon_team(const Session *session, int own_seat, Character team[SEATS_MAX]) {
  int64_t first = session->truth_tick + 1;
  int64_t last = session->tick < first + MOST_TICKS ? session->tick : first + MOST_TICKS;
  for (int seat = 0; seat < session->truth.count; seat++) {
    Character *character = &team[seat];
    *character = session->truth.characters[seat];
    bool steers = seat == own_seat && moves_freely(character);
    for (int64_t tick = first; tick <= last; tick++) {
      const LoggedInput *logged = steers ? prediction_find_input(&session->prediction, tick) : NULL;
      if (logged)
        steer(session, character, &logged->seats[seat], tick);
      character->position = vec_step(character->position, character->velocity, TICK_SECONDS);
    }
  }
}
