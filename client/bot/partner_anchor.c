#include "client/bot/partner_anchor.h"

#include "common/motion/climb.h"
#include "common/motion/species.h"
#include "common/motion/team.h"

enum { FORESEEN_TICKS = 5 * TICKS_PER_SECOND / 2 };

static const double LONGEST_SAFE_FALL = 9; // Farther down, the route has been left behind.
static const double HOVER_DIP = 1;         // A flyer that sinks less than this keeps itself up.

static bool is_supported(const Character *character) {
  return character->grounded || character_is_held(character);
}

// A foot on the very brink does not count, since the least difference would miss it.
static bool has_landed(const Character *character, const Surroundings *surroundings) {
  if (!climb_has_foothold(character))
    return is_supported(character);
  Sweep down = {character->position, {0, -1, 0}, 2 * CHARACTER_RADIUS, 0};
  Hit hit;
  return surroundings_sweep(surroundings, down, &hit);
}

// Prediction knows nothing of damage, so it would let a character land on a pit's floor.
static bool falls_through_a_pit(const Level *level, double from_height, Vec3 landing) {
  Bounds fall = {landing, {landing.x, real_max(from_height, landing.y), landing.z}};
  for (const Entity *each = level->entities; each < level->entities + level->entity_count; each++) {
    if (!kind_of(each)->is_deadly)
      continue;
    Bounds reach = kind_of(each)->reach(each);
    if (bounds_overlap(&reach, &fall))
      return true;
  }
  return false;
}

// Only a fresh press of jump leaves a web. Afterwards it follows, so that the rope stays slack.
static Input leave_web(const Character *self, const Character *neighbour) {
  if (self->webbed)
    return (Input){.buttons = self->buttons & BUTTON_JUMP ? 0 : BUTTON_JUMP};
  return input_make(vec_limit(vec_flat(vec_sub(neighbour->position, self->position)), 1), VEC_ZERO,
                    0);
}

static bool would_land(const Session *session, int seat, Input input, int neighbour_seat) {
  const Team *now = session_team(session);
  const Surroundings *surroundings = &session->replica.world.surroundings;
  const Character *before = &now->characters[neighbour_seat];
  Team team;
  team_copy(&team, now);
  const Character *neighbour = &team.characters[neighbour_seat];

  Input inputs[SEATS_MAX];
  for (int each = 0; each < team.count; each++)
    inputs[each] = each == seat ? input : character_last_input(&team.characters[each]);
  for (int ahead = 0; ahead < FORESEEN_TICKS; ahead++) {
    if (ahead > 0 && now->characters[seat].webbed)
      inputs[seat] = leave_web(&team.characters[seat], neighbour);
    team_step(&team, inputs, surroundings, session->tick + ahead);
    if (neighbour->position.y < before->position.y - LONGEST_SAFE_FALL)
      return false;
    if (has_landed(neighbour, surroundings))
      return !falls_through_a_pit(session->replica.level, before->position.y, neighbour->position);
  }
  return species_of(neighbour)->flies && neighbour->position.y > before->position.y - HOVER_DIP;
}

bool partner_would_drop_someone(const Session *session, int seat, Input input) {
  const Team *team = session_team(session);
  for (int other = seat - 1; other <= seat + 1; other += 2)
    if (other >= 0 && other < team->count && !is_supported(&team->characters[other]) &&
        !would_land(session, seat, input, other))
      return true;
  return false;
}
