// What the keys do: the list of them all, and a prompt for the one that matters now.
#include "client/bot/rescue.h"
#include "client/screens/hud.h"
#include "common/motion/climb.h"
#include "common/motion/species.h"

static const double SWINGING_SPEED = 4;   // Someone who is faster may be swinging on purpose.
static const double PROMPT_SECONDS = 0.4; // It outlasts its cause, so that it does not flicker.
static const double HANGING_DEPTH = 1.5;

// Its cause is one tap of a key, so it stays long enough to be read.
static const char MISSED_SHOT[] = "Webs stick only to pale, netted patches. Look straight at one.";
static const double MISSED_SHOT_SECONDS = 2.5;

typedef struct KeyList {
  const InputHub *hub;
  KeyRow rows[24];
  int count;
} KeyList;

static KeyRow *add_heading(KeyList *list, const char *label) {
  KeyRow *row = &list->rows[list->count++];
  text_copy(row->label, sizeof row->label, label);
  return row;
}

static void add_key(KeyList *list, int place, Action action, const char *label) {
  KeyRow *row = add_heading(list, label);
  hub_name_key(list->hub, place, action, row->key, sizeof row->key);
}

static void list_character_keys(KeyList *list, const Game *game, int place) {
  const Character *character =
      &game->view->render_state.team.characters[local_players_seat_at(&game->players, place)];
  const Species *species = species_of(character);
  const Costume *costume = costume_of(character);
  add_heading(list, species_names[character->species]);
  add_key(list, place, ACTION_FORWARD, "move");
  add_key(list, place, ACTION_JUMP, species->flies ? "fly; leave a web" : "jump");
  if (species->ability)
    add_key(list, place, ACTION_ABILITY, costume->ability);
  add_key(list, place, ACTION_BRACE, costume->brace ? costume->brace : "brace");
  add_key(list, place, ACTION_REEL, species->reels ? "reel in; climb back" : "climb back");
}

static void list_team_keys(KeyList *list, const Game *game) {
  int place = hub_place(list->hub, DEVICE_KEYBOARD);
  add_heading(list, "team");
  if (list->hub->place_count > 1) {
    add_key(list, place, ACTION_SWAP, "swap");
    add_key(list, place, ACTION_ORDER, "give an order");
  } else {
    add_key(list, place, ACTION_PING, "point");
    add_key(list, place, ACTION_COUNTDOWN, "count down");
  }
  if (list->hub->place_count < game->view->render_state.team.count)
    add_key(list, place, ACTION_CHAT, "chat");
  add_key(list, place, ACTION_UNTANGLE, "untangle");
  add_key(list, place, ACTION_CHECKPOINT, "checkpoint");
}

static void draw_folded_help(const Ui *ui) {
  char key[64];
  char text[96];
  hub_name_key(ui->hub, hub_lead_place(ui->hub), ACTION_HELP, key, sizeof key);
  text_format(text, sizeof text, "[%s] controls", key);
  hud_draw_label(ui->canvas, canvas_width(ui->canvas) - HUD_MARGIN - 7, HUD_MARGIN + 68,
                 (TextStyle){.size = 14, .rgba = INK, .align = ALIGN_RIGHT}, text);
}

void hud_draw_help(const Ui *ui, bool open) {
  if (!open) {
    draw_folded_help(ui);
    return;
  }
  KeyList list = {.hub = ui->hub};
  for (int place = 0; place < ui->hub->place_count && place < 2; place++)
    list_character_keys(&list, ui->game, place);
  list_team_keys(&list, ui->game);
  add_key(&list, hub_lead_place(ui->hub), ACTION_HELP, "hide this");
  hud_draw_key_list(ui->canvas, list.rows, list.count);
}

static bool hangs_below(const Character *character, const Character *holder) {
  return !character->grounded && !character_is_held(character) && character->tugged &&
         character->position.y < holder->position.y - HANGING_DEPTH;
}

// Where there are roaches, a shot that sticks to no wall may still have hit one.
static bool is_shooting_amiss(const Game *game, int seat) {
  const Character *self = &game_team(game)->characters[seat];
  const Species *species = species_of(self);
  if (!species->trace_shot || !(self->buttons & BUTTON_ABILITY) ||
      game->replica->level->body_count > 0)
    return false;
  Vec3 aim = local_players_aim_from(&game->players, seat, self->position);
  return !species->trace_shot(&game->replica->world.surroundings, self->position, aim).sticks;
}

static const char *choose_prompt(const Game *game, int seat) {
  const Team *team = game_team(game);
  const Surroundings *surroundings = &game->replica->world.surroundings;
  const Character *self = &team->characters[seat];
  bool can_lower = surroundings->tuning->lower_speed > 0;
  if (character_climbs(self))
    return "Keep holding {reel}";
  if (climb_is_possible(team, seat, surroundings))
    return vec_length(self->velocity) < SWINGING_SPEED ? "Hold {reel} to climb back" : NULL;
  if (self->webbed)
    return local_players_is_alone(&game->players) ? "{jump} leaves the web. {swap} swaps."
                                                  : "{jump} leaves the web";
  if (!self->braced && rescue_should_catch(team, seat, surroundings))
    return "Hold {brace} to catch them!";

  for (int other = seat > 0 ? seat - 1 : 1; other <= seat + 1 && other < team->count; other += 2) {
    const Character *neighbour = &team->characters[other];
    if (self->braced && hangs_below(neighbour, self) && can_lower)
      return species_of(self)->reels ? "{reel} hauls them up. {jump} lowers them."
                                     : "Keep holding while they climb. {jump} lowers them.";
    if (hangs_below(self, neighbour) && neighbour->grounded && !neighbour->braced && can_lower)
      return "You can climb back once your partner braces";

    // Walking on from here would stretch the rope, and launch them back down.
    if (self->grounded && neighbour->webbed && neighbour->position.y < self->position.y &&
        local_players_is_alone(&game->players) && replica_plays(game->replica, other))
      return "Free your partner first: {swap} swaps, and {jump} leaves the web";
  }
  return is_shooting_amiss(game, seat) ? MISSED_SHOT : NULL;
}

void hud_update_prompts(HudPrompts *prompts, const Game *game, double seconds) {
  for (int seat = 0; seat < SEATS_MAX; seat++) {
    bool is_driven = game_is_visible(game) && seat < game_team(game)->count &&
                     !game->config.autopilot.play && local_players_drive(&game->players, seat);
    const char *text = is_driven ? choose_prompt(game, seat) : NULL;
    if (text)
      prompts->seconds_left[seat] = text == MISSED_SHOT ? MISSED_SHOT_SECONDS : PROMPT_SECONDS;
    else
      prompts->seconds_left[seat] = is_driven ? prompts->seconds_left[seat] - seconds : 0;
    if (text || prompts->seconds_left[seat] <= 0)
      prompts->texts[seat] = text;
  }
}

void hud_draw_prompts(const Ui *ui, const HudPrompts *prompts) {
  double y = canvas_height(ui->canvas) * 0.14;
  for (int seat = 0; seat < SEATS_MAX; seat++) {
    if (!prompts->texts[seat])
      continue;
    char text[200];
    key_hints_fill_in_for(text, sizeof text, prompts->texts[seat], &ui->game->players, seat);
    double x = canvas_width(ui->canvas) / 2;
    double width = canvas_measure(ui->canvas, 20, text) + 36;
    canvas_rect(ui->canvas, (Rect){x - width / 2, y - 18, width, 36}, 18, PANEL);
    canvas_text(ui->canvas, x, y,
                (TextStyle){.size = 20,
                            .rgba = rgba_of(rgb_mix(seat_rgb(seat), 0xffffff, 0.4), 1),
                            .align = ALIGN_CENTRE},
                text);
    y += 42;
  }
}
