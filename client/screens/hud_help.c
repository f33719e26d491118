// What the keys do: the list of them all, and a prompt for the one that matters now.
#include "client/bot/rescue.h"
#include "client/screens/hud.h"
#include "common/motion/climb.h"
#include "common/motion/species.h"

static const double MARGIN = 20;
static const double SWINGING_SPEED = 4;   // Someone who is faster may be swinging on purpose.
static const double PROMPT_SECONDS = 0.4; // It outlasts its cause, so that it does not flicker.
static const double HANGING_DEPTH = 1.5;

typedef struct HelpRow {
  int place;
  Action action; // ACTION_COUNT for a heading.
  const char *label;
} HelpRow;

static int list_help(const Game *game, HelpRow *rows) {
  int count = 0;
  int lead = hub_place(game->players.hub, DEVICE_KEYBOARD);
  bool several = game->players.hub->place_count > 1;
  for (int place = 0; place < game->players.hub->place_count && place < 2; place++) {
    const Character *character =
        &game->view->render_state.team.characters[local_players_seat_at(&game->players, place)];
    const Species *species = species_of(character);
    const Costume *costume = costume_of(character);
    rows[count++] = (HelpRow){place, ACTION_COUNT, species_names[character->species]};
    rows[count++] = (HelpRow){place, ACTION_FORWARD, "move"};
    rows[count++] = (HelpRow){place, ACTION_JUMP, species->flies ? "fly; leave a web" : "jump"};
    if (species->ability)
      rows[count++] = (HelpRow){place, ACTION_ABILITY, costume->ability};
    rows[count++] = (HelpRow){place, ACTION_BRACE, costume->brace ? costume->brace : "brace"};
    rows[count++] =
        (HelpRow){place, ACTION_REEL, species->reels ? "reel in; climb back" : "climb back"};
  }
  rows[count++] = (HelpRow){lead, ACTION_COUNT, "team"};
  rows[count++] =
      several ? (HelpRow){lead, ACTION_SWAP, "swap"} : (HelpRow){lead, ACTION_PING, "point"};
  rows[count++] = several ? (HelpRow){lead, ACTION_ORDER, "give an order"}
                          : (HelpRow){lead, ACTION_COUNTDOWN, "count down"};
  if (game->players.hub->place_count < game->view->render_state.team.count)
    rows[count++] = (HelpRow){lead, ACTION_CHAT, "chat"};
  rows[count++] = (HelpRow){lead, ACTION_CHECKPOINT, "checkpoint"};
  return count;
}

void hud_draw_help(const Ui *ui, bool open) {
  const double pitch = 19;
  HelpRow rows[24];
  int count = open ? list_help(ui->game, rows) : 0;
  rows[count++] = (HelpRow){hub_lead_place(ui->hub), ACTION_HELP, open ? "hide this" : "controls"};
  Rect panel = {canvas_width(ui->canvas) - MARGIN - 232, 72, 232, 14 + count * pitch};
  if (open)
    canvas_rect(ui->canvas, panel, 12, 0x1e1620a8);
  for (int i = 0; i < count; i++) {
    double y = panel.y + 16 + i * pitch;
    char key[64];
    if (rows[i].action == ACTION_COUNT) {
      canvas_text(ui->canvas, panel.x + 10, y, (TextStyle){.size = 14, .rgba = FAINT_INK},
                  rows[i].label);
      continue;
    }
    hub_name_key(ui->hub, rows[i].place, rows[i].action, key, sizeof key);
    canvas_text(ui->canvas, panel.x + 96, y,
                (TextStyle){.size = 14, .rgba = ACCENT, .align = ALIGN_RIGHT, .width = 88}, key);
    canvas_text(ui->canvas, panel.x + 104, y, (TextStyle){.size = 14, .rgba = INK}, rows[i].label);
  }
}

static bool hangs_below(const Character *character, const Character *holder) {
  return !character->grounded && !character_is_held(character) && character->tugged &&
         character->position.y < holder->position.y - HANGING_DEPTH;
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
  }
  return NULL;
}

void hud_update_prompts(HudPrompts *prompts, const Game *game, double seconds) {
  for (int seat = 0; seat < SEATS_MAX; seat++) {
    bool is_driven = game_is_visible(game) && seat < game_team(game)->count &&
                     !game->config.autopilot.play && local_players_drive(&game->players, seat);
    const char *text = is_driven ? choose_prompt(game, seat) : NULL;
    prompts->seconds_left[seat] = text        ? PROMPT_SECONDS
                                  : is_driven ? prompts->seconds_left[seat] - seconds
                                              : 0;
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
