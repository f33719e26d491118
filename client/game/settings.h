// What a player has chosen, and its file in their config folder. docs/playing.md describes it.
#pragma once

#include "client/input/bindings.h"
#include "client/render/renderer.h"
#include "common/schema/document.h"
#include "proto/link/address.h"
#include "proto/wire/records.h"

enum { SETTINGS_FORMAT = 1, RECENT_MAX = 5 };

typedef struct Settings {
  char name[PLAYER_NAME_SIZE];
  double sensitivity;
  bool invert_x, invert_y;
  int32_t brace, reel; // 0 to hold the key, 1 to toggle with it.
  int32_t field_of_view, text_size;
  bool shake, fullscreen;
  int32_t quality;
  int32_t volume, effects, music;
  int32_t resolution; // 0 for automatic. settings_resolution gives the size.
  bool vsync;
  int32_t frame_cap;
  int32_t camera_distance, dead_zone, dialogue_speed; // Percentages.
  bool bot_partner, ghost;
  Bindings bindings;
  char recent[RECENT_MAX][ADDRESS_SIZE]; // Servers, the latest first.
} Settings;

extern const FieldTable settings_table; // Without the bindings and the recent servers.
extern const char *const quality_names[];

Settings settings_default(void);
bool settings_resolution(const Settings *settings, int *width, int *height); // False if automatic.
bool settings_has_name(const Settings *settings); // One that the player chose.
// If the text is damaged, every sound entry is kept, and the result is false with the first fault.
bool settings_parse(Settings *settings, Source source, Error *error);
// The same from a file. A missing one gives the defaults; a damaged one is copied to PATH.damaged.
bool settings_load(Settings *settings, const char *path, Error *error);
bool settings_save(const Settings *settings, const char *path, Error *error);
// Puts it first among the recent servers. A key that was known for it is kept.
void settings_remember_server(Settings *settings, const Address *server);
