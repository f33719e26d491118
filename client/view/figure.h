// A character's body and its animation. None of it is known to the server.
#pragma once

#include "client/kinds/effect.h"
#include "client/render/draw_list.h"
#include "client/render/model.h"
#include "client/view/jiggle.h"
#include "common/motion/character.h"
#include "common/motion/species.h"

enum { FEET_MAX = 8 };

typedef struct Foot {
  Vec3 at;
  double lift; // From 1 at the start of a step down to 0 when planted.
} Foot;

typedef struct Figure {
  Transform transform; // The body, tilted, at the character's centre.
  Transform stance;    // The same, but flat on the ground.
  double yaw;          // Degrees. It turns to face its velocity by the shortest way.
  Vec3 lean;
  double squash; // Above zero it is flattened, and below zero stretched.
  double strain; // From 0 to 1, as the rope pulls.
  double flap;   // From 0 to 1, as it flies.
  double climb;  // From 0 to 1, as it climbs back.
  double lower;  // From 0 to 1, as it pays the rope out.
  double curl;   // From 0 to 1, as it rolls itself up.
  double flail;  // From 0 to 1, as it hangs or falls.
  double fear;   // From 0 to 1.
  double cheer;  // From 0 to 1, once the level is won.
  double dead_seconds;
  double head_yaw; // Degrees that it has turned aside, to look.
  uint32_t coat;   // In place of its species' own colour; or 0.
  double seconds;
  Vec3 gaze; // Where it looks.
  Vec3 last_velocity;
  bool was_grounded;
  Foot feet[FEET_MAX];
  Transform body; // For a costume that turns by its own rules. Its origin is not used.
  Jiggle jiggle;
} Figure;

// What a figure should act out in this frame, beyond what its character is doing.
typedef struct Acting {
  Vec3 gaze;
  double fear;
  bool has_won;
} Acting;

// How a species looks and sounds. Each has a file of its own, NAME_costume.c.
typedef struct Costume {
  const char *name, *about; // For people.
  int pitch;                // Of its sounds, in semitones.
  double girth;             // The radius of its belt.
  int foot_count;
  Vec3 (*foot_home)(int foot); // In the stance's frame.
  void (*draw)(const Figure *figure, const Character *character, Mesh *mesh);
  const char *ability, *brace; // What those buttons do, for the help. NULL for the usual.
  // Before each figure_update. May be NULL.
  void (*animate)(Figure *figure, const Character *character, const Surroundings *surroundings,
                  double seconds);
  Jelly (*jelly)(const Figure *figure); // A soft part, for the vertex shader. May be NULL.
  // The effect of a move of its own, between two frames; or NULL for none. May be NULL.
  const Effect *(*effect)(const Character *now, const Character *before);
  bool (*leaves_trail)(const Character *character, Moment moment,
                       const Tuning *tuning); // May be NULL.
  // Draws what it has put into the world, such as webs. May be NULL.
  void (*draw_shots)(const Character *character, Moment moment, const Tuning *tuning, Mesh *mesh);
} Costume;

#define COSTUME_DECLARE(name, Name) extern const Costume name##_costume;
SPECIES_LIST(COSTUME_DECLARE)

const Costume *costume_of(const Character *character);
uint32_t seat_rgb(int seat); // The colour of a seat's player, wherever they are shown or named.

void figure_reset(Figure *figure, const Character *character, double yaw);

// Returns the speed at which it has just landed, or 0.
double figure_update(Figure *figure, const Character *character, Acting acting,
                     const Tuning *tuning, double seconds);

// Turns `body` about this vector, by its length in radians.
void figure_turn_body(Figure *figure, Vec3 radians);

// The silk round its middle, in its player's colour.
void figure_draw_belt(const Figure *figure, const Character *character, uint32_t rgb, Mesh *mesh);

// All of it into one mesh, with a plain ball for a jelly.
void figure_draw_whole(const Figure *figure, const Character *character, Mesh *mesh);

// Sweat while it strains, and its ghost when it has died.
void figure_draw_feelings(const Figure *figure, DrawList *draw_list);

// For costumes: a part of the body, squashed with it, and the parts that all species have.
Vec3 figure_point(const Figure *figure, Vec3 local);
void figure_model(const Figure *figure, Mesh *mesh, const char *name);
void figure_eye(const Figure *figure, const Character *character, Mesh *mesh, Paint lid, Vec3 local,
                double radius, double droop);
// A smile, a grimace or a gasp, as it feels. `width` is half of the smile's.
void figure_mouth(const Figure *figure, Mesh *mesh, Vec3 local, double width);
void figure_leg(const Figure *figure, Mesh *mesh, Paint paint, Vec3 hip, int foot,
                double knee_height, double radius);
