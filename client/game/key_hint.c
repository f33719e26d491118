#include "client/game/key_hint.h"

#include <string.h>

#include "common/base/text.h"
#include "common/motion/species.h"

static void name_key(char *name, size_t size, KeyHint hint, const LocalPlayers *players,
                     int own_seat) {
  const Team *team = &players->replica->team;
  int seat = own_seat;
  for (int other = 0; other < team->count; other++) {
    bool has_match =
        team->characters[seat].species == hint.species && replica_plays(players->replica, seat);
    if (!has_match && team->characters[other].species == hint.species)
      seat = other;
  }

  int place = local_players_place_of(players, seat);
  if (place < 0 && players->replica->welcome.seats)
    text_copy(name, size, hint.action == ACTION_FORWARD ? "move" : action_names[hint.action]);
  else
    hub_name_key(players->hub, place < 0 ? 0 : place, hint.action, name, size);
}

void key_hints_fill_in_for(char *to, size_t size, const char *text, const LocalPlayers *players,
                           int seat) {
  to[0] = '\0';
  while (*text) {
    KeyHint hint;
    char key[64];
    size_t length = key_hint_parse(&hint, text, &(Error){0});
    if (length > 0) {
      name_key(key, sizeof key, hint, players, seat);
      text_format(to + strlen(to), size - strlen(to), "[%s]", key);
    } else {
      length = strcspn(text + 1, "{") + 1;
      text_format(to + strlen(to), size - strlen(to), "%.*s", (int)length, text);
    }
    text += length;
  }
}

void key_hints_fill_in(char *to, size_t size, const char *text, const LocalPlayers *players) {
  key_hints_fill_in_for(to, size, text, players,
                        local_players_seat_at(players, hub_lead_place(players->hub)));
}
