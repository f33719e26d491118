#include "client/bot/reckoning.h"

#include "common/motion/species.h"

enum { MAX_TICKS = 24, MAX_PARTS = 8 };

static const double WEB_MARGIN = 0.2; // For the guess being off.

static void steer(const Session *session, Character *character, const Input *input, int64_t tick) {
  const Tuning *tuning = &session->replica.level->tuning;
  Control control = {
      .character = character,
      .surroundings = &session->replica.world.surroundings,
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

bool reckon_near_web(const Session *session, int seat, Vec3 reckoned) {
  const Surroundings *surroundings = &session->replica.world.surroundings;
  const Team *team = &session->replica.team;
  double reach = CHARACTER_RADIUS + WEB_MARGIN;
  Vec3 known = team->characters[seat].position;
  const Vec3 way[] = {known, vec_mix(known, reckoned, 0.5), reckoned};
  Part parts[MAX_PARTS];
  int count = surroundings->parts(
      surroundings->context, bounds_grow(bounds_include(bounds_around(known, 0), reckoned), reach),
      session->tick, parts, MAX_PARTS);
  for (const Vec3 *at = way; at < way + COUNT_OF(way); at++) {
    for (const Part *part = parts; part < parts + count; part++)
      if (part->shape.flags & SHAPE_STICKY && shape_nearest(&part->shape, *at).distance < reach)
        return true;
    for (const Character *each = team->characters; each < team->characters + team->count; each++)
      for (const ShotWeb *web = each->spider.webs; web < each->spider.webs + SHOT_WEBS_MAX; web++)
        if (web->tick > 0 && vec_within(web->at, *at, surroundings->tuning->web_reach + reach))
          return true;
  }
  return false;
}

void reckon_team(const Session *session, int own_seat, Character team[SEATS_MAX]) {
  int64_t first = session->replica.tick + 1;
  int64_t last = session->tick < first + MAX_TICKS ? session->tick : first + MAX_TICKS;
  for (int seat = 0; seat < session->replica.team.count; seat++) {
    Character *character = &team[seat];
    *character = session->replica.team.characters[seat];
    bool steers = seat == own_seat && moves_freely(character);
    for (int64_t tick = first; tick <= last; tick++) {
      const LoggedInput *logged = steers ? input_log_find(&session->inputs, tick) : NULL;
      if (logged)
        steer(session, character, &logged->seats[seat], tick);
      character->position = vec_step(character->position, character->velocity, TICK_SECONDS);
    }
  }
}
