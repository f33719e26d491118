#include "server/finder/finder.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/hash.h"
#include "common/base/rng.h"
#include "common/base/trig.h"
#include "common/kinds/zone.h"
#include "common/motion/species.h"

enum { NODES_MAX = 12000, CELL_SLOTS = 1 << 16, HEADINGS = 32, LARGEST_TOURNAMENT = 48 };

// States count as the same if they fall in one cell of two grids.
static const double CELL = 1.1;      // For the team's middle.
static const double SPREAD_CELL = 3; // For the offset between its first and last characters.

static const double TRY_COST = 0.7; // Each try makes a state seem this much farther from the goal.
static const double GATHERING = 3;  // Everyone heads for one point, this far ahead of their middle.

typedef enum Style { STYLE_RUN, STYLE_JUMP, STYLE_JUMP_OFF_EDGE, STYLE_WAIT, STYLE_COUNT } Style;

typedef struct Move {
  int ticks;
  int edge_delay; // Ticks after leaving the ground, for STYLE_JUMP_OFF_EDGE.
  int dash_tick;
  bool gathers;
  int headings[SEATS_MAX];
  Style styles[SEATS_MAX];
} Move;

// A state, and how it was reached.
typedef struct SearchNode {
  int parent;
  Move move;
  double cost;
  int hanging_ticks;
  int64_t tick;
  Team team;
  Progress progress;
  int awake_count;
  unsigned char *memory; // The entities' states, and then the list of those awake.
} SearchNode;

typedef struct Search {
  const FinderJob *job;
  const Entity *goal; // The next one, which it steers for.
  Sim *sim;
  int hanging_ticks;
  Rng rng;
  SearchNode *nodes;
  int count, capacity;
  uint64_t *cells;
} Search;

static Vec3 middle_of(const Team *team) {
  return vec_mix(team->characters[0].position, team->characters[team->count - 1].position, 0.5);
}

// Rounded as a tape writes it.
static Vec3 heading_vector(int heading) {
  double degrees = 360.0 * heading / HEADINGS;
  return (Vec3){real_round(1000 * trig_sin(degrees)) / 1000, 0,
                real_round(1000 * trig_cos(degrees)) / 1000};
}

static int heading_of(Vec3 way) {
  return (int)real_round(atan2(way.x, way.z) / (2 * TRIG_PI) * HEADINGS + HEADINGS) % HEADINGS;
}

static uint64_t add_cell(uint64_t hash, Vec3 at, double cell) {
  return hash_vec(hash, (Vec3){floor(at.x / cell), floor(at.y / cell), floor(at.z / cell)});
}

// Adds the team's cell to the hash set of visited cells. Returns whether it was new.
static bool claim_cell(Search *search) {
  const Team *team = &search->sim->team;
  uint64_t key = add_cell(HASH_START, middle_of(team), CELL);
  key = add_cell(
      key,
      vec_add(vec_sub(team->characters[0].position, team->characters[team->count - 1].position),
              (Vec3){1.5, 1.5, 1.5}),
      SPREAD_CELL);
  for (int seat = 0; seat < team->count; seat++)
    key = hash_int(key, team->characters[seat].grounded +
                            2 * (vec_length(team->characters[seat].velocity) > 7));

  size_t slot = (key >> 32) % CELL_SLOTS;
  while (search->cells[slot] && search->cells[slot] != key)
    slot = (slot + 1) % CELL_SLOTS;
  bool is_new = !search->cells[slot];
  search->cells[slot] = key;
  return is_new;
}

static void keep(Search *search, int parent, const Move *move) {
  if (search->count == NODES_MAX || !claim_cell(search))
    return;
  const Sim *sim = search->sim;
  size_t state_size = sim->level->state_size;
  size_t awake_size = (size_t)sim->awake_count * sizeof *sim->awake;
  search->nodes =
      memory_reserve(search->nodes, &search->capacity, search->count + 1, sizeof(SearchNode));
  SearchNode *node = &search->nodes[search->count++];
  *node = (SearchNode){parent,
                       *move,
                       vec_distance(middle_of(&sim->team), search->goal->root.at),
                       search->hanging_ticks,
                       sim->tick,
                       sim->team,
                       sim->progress,
                       sim->awake_count,
                       memory_alloc(state_size + awake_size, 1)};
  memcpy(node->memory, sim->world.states, state_size);
  memcpy(node->memory + state_size, sim->awake, awake_size);
}

static void go_back_to(Search *search, const SearchNode *node) {
  Sim *sim = search->sim;
  search->hanging_ticks = node->hanging_ticks;
  sim->tick = node->tick;
  sim->team = node->team;
  sim->progress = node->progress;
  sim->awake_count = node->awake_count;
  sim->signals_changed = true;
  memcpy(sim->world.states, node->memory, sim->level->state_size);
  memcpy(sim->awake, node->memory + sim->level->state_size,
         (size_t)sim->awake_count * sizeof *sim->awake);
}

// Tournament selection: the cheapest of a random number of random nodes.
static int choose_node(Search *search) {
  int best = search->count - 1;
  for (int i = 0, rounds = 1 + rng_below(&search->rng, LARGEST_TOURNAMENT); i < rounds; i++) {
    int other = rng_below(&search->rng, search->count);
    if (i == 0 || search->nodes[other].cost < search->nodes[best].cost)
      best = other;
  }
  return best;
}

// Mostly the team does one thing together.
static Move choose_move(Search *search) {
  Rng *rng = &search->rng;
  const Team *team = &search->sim->team;
  Move move = {.gathers = rng_chance(rng, 0.5)};
  move.ticks = 8 + rng_below(rng, rng_chance(rng, 0.25) ? 120 : 30);
  move.edge_delay = rng_below(rng, 7);
  move.dash_tick = rng_below(rng, 2 * move.ticks);
  int toward_goal = heading_of(vec_sub(search->goal->root.at, middle_of(team)));
  for (int seat = 0; seat < team->count; seat++) {
    bool follows = seat > 0 && rng_chance(rng, 0.8);
    int spread = rng_chance(rng, 0.5) ? 2 : HEADINGS / 2;
    move.headings[seat] =
        follows ? move.headings[0]
                : (toward_goal + HEADINGS - spread + rng_below(rng, 2 * spread + 1)) % HEADINGS;
    move.styles[seat] =
        follows ? move.styles[0]
                : (Style)rng_below(rng, STYLE_COUNT - (seat == 0 && rng_chance(rng, 0.8)));
  }
  return move;
}

typedef struct Press {
  int heading; // -1 for none.
  unsigned buttons;
} Press;

static Press press_of(const Move *move, const Team *team, int seat, int tick, int airborne_ticks) {
  const Character *self = &team->characters[seat];
  Style style = move->styles[seat];
  Press press = {style == STYLE_WAIT ? -1 : move->headings[seat], 0};
  if (move->gathers && style != STYLE_WAIT)
    press.heading = heading_of(vec_sub(
        vec_step(middle_of(team), heading_vector(press.heading), GATHERING), self->position));

  bool must_let_go = tick == 0 && self->grounded; // So that the press is fresh.
  if ((style == STYLE_JUMP && !must_let_go) ||
      (style == STYLE_JUMP_OFF_EDGE && airborne_ticks > move->edge_delay))
    press.buttons |= BUTTON_JUMP;
  if (tick == move->dash_tick && species_of(self)->clings)
    press.buttons |= BUTTON_ABILITY;
  return press;
}

static void write_row(Writer *tape, int64_t tick, int seat, Press press) {
  static const char *const holds[] = {"", "jump", "ability", "jump, ability"};
  Vec3 move = press.heading < 0 ? VEC_ZERO : heading_vector(press.heading);
  writer_add(tape, "  - {tick: %lld, seat: %d, move: [%g, %g], hold: [%s]}\n", (long long)tick,
             seat, move.x + 0, move.z + 0, holds[press.buttons]);
}

// Checkpoints come in the order of the file, and a finish after them all. The start is -1.
static int place_in_order(const Level *level, const Entity *goal) {
  if (!goal)
    return -1;
  return kind_of(goal)->is_start ? goal->index : level->entity_count + goal->index;
}

static const Entity *goal_reached(const Search *search) {
  const Sim *sim = search->sim;
  for (const Event *event = sim->events; event < sim->events + sim->event_count; event++)
    if ((event->type == EVENT_CHECKPOINT || event->type == EVENT_FINISH) &&
        place_in_order(sim->level, &sim->level->entities[event->entity]) >=
            place_in_order(sim->level, search->goal))
      return &sim->level->entities[event->entity];
  return NULL;
}

// False if play stops being plain. It ends early at a goal. `tape` may be NULL.
static bool play(Search *search, const Move *move, Writer *tape) {
  Sim *sim = search->sim;
  int airborne_ticks[SEATS_MAX] = {0};
  Press last[SEATS_MAX] = {0};
  for (int tick = 0; tick < move->ticks; tick++) {
    Input inputs[SEATS_MAX] = {0};
    for (int seat = 0; seat < sim->team.count; seat++) {
      airborne_ticks[seat] = sim->team.characters[seat].grounded ? 0 : airborne_ticks[seat] + 1;
      Press press = press_of(move, &sim->team, seat, tick, airborne_ticks[seat]);
      inputs[seat] = input_make(press.heading < 0 ? VEC_ZERO : heading_vector(press.heading),
                                VEC_ZERO, press.buttons);
      if (tape &&
          (tick == 0 || press.heading != last[seat].heading || press.buttons != last[seat].buttons))
        write_row(tape, sim->tick, seat, press);
      last[seat] = press;
    }
    sim_step(sim, inputs);
    if (!plain_play_holds(search->job->plain, sim, &search->hanging_ticks))
      return false;
    if (goal_reached(search))
      break;
  }
  return true;
}

static Writer write_tape(Search *search, int last_node, const Move *last_move) {
  static const char *const species[] = {SPECIES_LIST(SPECIES_NAME) NULL};
  const FinderJob *job = search->job;
  Writer tape = {0};
  writer_add(&tape, "format: 1\n");
  if (job->from)
    writer_add(&tape, "from: %s\n", job->from->root.id);
  for (int seat = 0; seat < job->team.count; seat++)
    writer_add(&tape, "%s%s", seat ? ", " : "team: [", species[job->team.species[seat]]);
  writer_add(&tape, "]\nrows:\n");

  int *path = memory_alloc((size_t)search->count, sizeof *path);
  int length = 0;
  for (int node = last_node; node > 0; node = search->nodes[node].parent)
    path[length++] = node;
  go_back_to(search, &search->nodes[0]);
  while (length > 0)
    play(search, &search->nodes[path[--length]].move, &tape);
  play(search, last_move, &tape);
  free(path);
  return tape;
}

static const Entity *next_goal(const Level *level, const Entity *from) {
  const Entity *next = NULL;
  for (const Entity *entity = level->entities; entity < level->entities + level->entity_count;
       entity++) {
    int place = place_in_order(level, entity);
    if (kind_of(entity)->is_goal && place > place_in_order(level, from) &&
        (!next || place < place_in_order(level, next)))
      next = entity;
  }
  return next;
}

static Shortcut explore(Search *search) {
  keep(search, 0, &(Move){0});
  for (int64_t spent = 0; spent < search->job->ticks;) {
    int chosen = choose_node(search);
    search->nodes[chosen].cost += TRY_COST;
    go_back_to(search, &search->nodes[chosen]);
    Move move = choose_move(search);
    bool is_plain = play(search, &move, NULL);
    spent += search->sim->tick - search->nodes[chosen].tick;

    const Entity *reached = is_plain ? goal_reached(search) : NULL;
    if (reached && !(reached == search->goal && ((const GoalParams *)reached->params)->stroll)) {
      int ticks = (int)search->sim->tick;
      return (Shortcut){reached, ticks, write_tape(search, chosen, &move)};
    }
    if (is_plain && !reached)
      keep(search, chosen, &move);
  }
  return (Shortcut){0};
}

Shortcut finder_search(const FinderJob *job) {
  Search search = {.job = job, .goal = next_goal(job->level, job->from), .rng = {job->seed}};
  if (!search.goal)
    return (Shortcut){0};
  search.sim = sim_create(job->level, 0, &job->team);
  if (job->from)
    sim_start_at(search.sim, job->from);
  search.cells = memory_alloc(CELL_SLOTS, sizeof *search.cells);

  Shortcut shortcut = explore(&search);
  for (int i = 0; i < search.count; i++)
    free(search.nodes[i].memory);
  free(search.nodes);
  free(search.cells);
  sim_destroy(search.sim);
  return shortcut;
}

// From `first_seat` on, each free seat takes `species`.
static void fill_seats(const Level *level, Lineup *team, int first_seat, int32_t species) {
  for (int seat = first_seat; seat < team->count; seat++)
    team->species[seat] =
        seat_takes_any(&level->seats[seat]) ? species : level_species(level, seat);
}

bool finder_next_team(const Level *level, Lineup *team) {
  for (int seat = team->count; seat-- > 0;)
    if (seat_takes_any(&level->seats[seat]) && team->species[seat] + 1 < SPECIES_COUNT) {
      fill_seats(level, team, seat, team->species[seat] + 1);
      return true;
    }
  if (team->count == level->seat_count)
    return false;
  team->count = team->count ? team->count + 1 : level_min_players(level);
  fill_seats(level, team, 0, 0);
  return true;
}
