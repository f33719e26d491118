#include "common/level/environment.h"

const char *const music_names[] = {"workbench", "basement", "drain", "gauntlet", "kitchen",
                                   "garden",    "attic",    "tower", "none",     NULL};
static const char *const ambience_names[] = {"room",  "water", "fire", "clock",
                                             "birds", "wind",  "none", NULL};

// No release has read these colours by name alone, so each needs only one tag.
#define LIGHT_COLOR .choices = color_names, .flags = FIELD_COLOR

static const Field fields[] = {
    FIELD(1, Environment, sky, LIGHT_COLOR,
          .help = "Overhead. It fades to the fog's colour at the horizon. `natural` is no sky."),
    FIELD(2, Environment, clouds, RANGE(0, 1), .help = "How much of the sky they cover."),
    FIELD(3, Environment, ambient, LIGHT_COLOR,
          .help = "The light that comes from above, into every shadow."),
    FIELD(4, Environment, bounce, LIGHT_COLOR, .help = "The light that comes from below."),
    FIELD(5, Environment, ambient_strength, .initial = {1}, RANGE(0, 4), .help = "Of those two."),
    FIELD(6, Environment, sun, LIGHT_COLOR, .help = "The one light that casts shadows."),
    FIELD(7, Environment, sun_strength, .initial = {1}, RANGE(0, 4),
          .help = "2 is broad daylight."),
    FIELD(8, Environment, sun_from, .initial = {-0.42, 0.82, -0.39}, RANGE(-100, 100),
          .help = "The direction toward the sun."),
    FIELD(9, Environment, fog, LIGHT_COLOR,
          .help = "What distant things, and deep drops, fade to."),
    FIELD(10, Environment, fog_distance, .initial = {105}, RANGE(10, 2000), .unit = "units",
          .help = "At this range, things have faded by two thirds."),
    FIELD(11, Environment, tint, LIGHT_COLOR,
          .help = "Colour grading: the whole picture is multiplied by it."),
    FIELD(12, Environment, saturation, .initial = {1}, RANGE(0, 2),
          .help = "Colour grading: 0 is black and white."),
    FIELD(13, Environment, contrast, .initial = {1}, RANGE(0.5, 2),
          .help = "Colour grading: about the middle grey."),
    FIELD(14, Environment, motes, LIGHT_COLOR, .help = "The specks that hang in the air."),
    FIELD(15, Environment, music, .initial = {MUSIC_BASEMENT}, .choices = music_names,
          .help = "Which piece plays."),
    FIELD(16, Environment, ambience, .choices = ambience_names,
          .help = "The sound of the place itself."),
    FIELD(17, Environment, reverb, .initial = {0.7}, RANGE(0, 6), .unit = "seconds",
          .help = "How long an echo takes to die away."),
};

const FieldTable environment_table = FIELD_TABLE(Environment, fields);
