#include "client/game/settings.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/base/choose.h"
#include "common/base/text.h"
#include "common/os/files.h"
#include "common/os/folders.h"
#include "common/schema/document.h"
#include "common/schema/writer.h"

const char *const quality_names[] = {"low", "high", NULL};
static const char *const resolutions[] = {"automatic", "960x540",   "1280x720",  "1600x900",
                                          "1920x1080", "2560x1440", "3840x2160", NULL};
static const char *const hold_or_toggle[] = {"hold", "toggle", NULL};

#define PERCENT(initial_) .initial = {initial_}, RANGE(0, 100), .step = 10, .unit = "percent"

static const Field fields[] = {
    FIELD(1, Settings, name, .help = "What other players see."),
    FIELD(2, Settings, sensitivity, .initial = {1}, RANGE(0.1, 4), .step = 0.1,
          .help = "How fast the mouse or the stick turns the camera."),
    FIELD(3, Settings, invert_x, .help = "Swaps looking left and right."),
    FIELD(4, Settings, invert_y, .help = "Swaps looking up and down."),
    FIELD(5, Settings, brace, .choices = hold_or_toggle,
          .help = "Hold the key, or press it to start and again to stop."),
    FIELD(6, Settings, reel, .choices = hold_or_toggle,
          .help = "Hold the key, or press it to start and again to stop."),
    FIELD(7, Settings, field_of_view, .initial = {60}, RANGE(40, 100), .step = 5, .unit = "degrees",
          .help = "From the bottom of the screen to the top."),
    FIELD(8, Settings, text_size, .initial = {100}, RANGE(80, 140), .step = 10, .unit = "percent",
          .help = "Of menus, dialogue and the display."),
    FIELD(9, Settings, shake, .initial = {true},
          .help = "Whether blows and launches shake the camera."),
    FIELD(10, Settings, fullscreen, .help = "F11 does this too."),
    FIELD(11, Settings, quality, .initial = {QUALITY_HIGH}, .choices = quality_names,
          .help = "Low drops anti-aliasing, relief, reflections, soft shadows and bloom."),
    FIELD(12, Settings, volume, PERCENT(80), .help = "Of everything."),
    FIELD(13, Settings, effects, PERCENT(100), .help = "The volume of the game's sounds."),
    FIELD(14, Settings, music, PERCENT(50), .help = "The volume of the music."),
    FIELD(15, Settings, resolution, .choices = resolutions,
          .help = "The window's size. On a full screen, the most pixels that the scene gets."),
    FIELD(16, Settings, vsync, .initial = {true},
          .help = "Waits for the screen, so that pictures do not tear."),
    FIELD(17, Settings, frame_cap, RANGE(0, 360), .step = 30, .unit = "frames a second",
          .help = "With 0 there is no cap."),
    FIELD(18, Settings, camera_distance, .initial = {100}, RANGE(60, 180), .step = 10,
          .unit = "percent", .help = "The wheel changes it for one game."),
    FIELD(19, Settings, dead_zone, .initial = {20}, RANGE(0, 60), .step = 5, .unit = "percent",
          .help = "How far a stick can drift and do nothing."),
    FIELD(20, Settings, dialogue_speed, .initial = {100}, RANGE(40, 200), .step = 20,
          .unit = "percent", .help = "How soon one line gives way to the next."),
    FIELD(21, Settings, bot_partner,
          .help = "A bot plays the characters here that nobody drives. Swap to take one over."),
    FIELD(22, Settings, ghost, .initial = {true}, .help = "Shows your best run beside you."),
};
const FieldTable settings_table = FIELD_TABLE(Settings, fields);

Settings settings_default(void) {
  Settings settings = {.bindings = default_bindings};
  fields_reset(&settings_table, &settings);
  return settings;
}

bool settings_resolution(const Settings *settings, int *width, int *height) {
  if (settings->resolution == 0)
    return false;
  char *end;
  *width = (int)strtol(resolutions[settings->resolution], &end, 10);
  *height = (int)strtol(end + 1, NULL, 10);
  return true;
}

bool settings_has_name(const Settings *settings) {
  return !text_is_blank(settings->name);
}

// Reading goes on past a fault, and only the first is told.
typedef struct SettingsReader {
  Settings *settings;
  const Document *document;
  Error *error;
  bool damaged;
} SettingsReader;

static void note_fault(SettingsReader *reader, const Node *node, Error *fault) {
  document_blame(reader->document, node, fault);
  if (!reader->damaged)
    *reader->error = *fault;
  reader->damaged = true;
}

static bool read_keys(const Node *node, Key keys[KEYS_PER_ACTION], Error *error) {
  Key found[KEYS_PER_ACTION] = {0};
  if (node->type == NODE_MAP || node->count > KEYS_PER_ACTION)
    return error_set(error, "it takes a list of up to %d keys", KEYS_PER_ACTION);
  int count = 0;
  for (const Node *item = node->type == NODE_SCALAR ? node : node->first; item;
       item = item == node ? NULL : item->next)
    if (!(found[count++] = key_from_id(item->text)))
      return error_set(error, "there is no key '%.40s'", item->text);
  memcpy(keys, found, sizeof found);
  return true;
}

static void read_scheme(SettingsReader *reader, const Node *map, Scheme scheme) {
  Error fault;
  for (const Node *node = map->first; node; node = node->next) {
    int action = text_choose(node->key ? node->key : "", action_names, "action", &fault);
    if (action < 0 || !read_keys(node, reader->settings->bindings.keys[scheme][action], &fault))
      note_fault(reader, node, &fault);
  }
}

static void read_recent(SettingsReader *reader, const Node *list) {
  Error fault;
  Address address;
  int count = 0;
  for (const Node *node = list->first; node && count < RECENT_MAX; node = node->next)
    if (address_parse(&address, node->text, &fault))
      text_copy(reader->settings->recent[count++], ADDRESS_SIZE, node->text);
    else
      note_fault(reader, node, &fault);
}

static void read_entry(SettingsReader *reader, const Node *node) {
  enum { FORMAT, RECENT, SCHEMES, FIELDS = SCHEMES + SCHEME_COUNT };

  const char *names[FIELDS + COUNT_OF(fields) + 1] = {"format", "recent"};
  memcpy(names + SCHEMES, scheme_names, SCHEME_COUNT * sizeof *names);
  for (int i = 0; i < COUNT_OF(fields); i++)
    names[FIELDS + i] = fields[i].name;
  Error fault;
  int entry = text_choose(node->key, names, "setting", &fault);
  if (entry == RECENT)
    read_recent(reader, node);
  else if (entry >= SCHEMES && entry < FIELDS)
    read_scheme(reader, node, (Scheme)(entry - SCHEMES));
  else if (entry < 0 || (entry >= FIELDS && node->type != NODE_EMPTY &&
                         !node_read(&fields[entry - FIELDS], node, reader->settings, &fault)))
    note_fault(reader, node, &fault);
}

bool settings_parse(Settings *settings, Source source, Error *error) {
  *settings = settings_default();
  Document document;
  SettingsReader reader = {settings, &document, error, false};
  reader.damaged = !document_parse(&document, source, error) ||
                   !document_check_format(&document, SETTINGS_FORMAT, error) ||
                   (document.root->type != NODE_EMPTY &&
                    !document_expect(&document, document.root, NODE_MAP, error));
  for (const Node *node = document.root->type == NODE_MAP ? document.root->first : NULL; node;
       node = node->next)
    read_entry(&reader, node);
  document_release(&document);
  return !reader.damaged;
}

bool settings_load(Settings *settings, const char *path, Error *error) {
  *settings = settings_default();
  Source source;
  if (!file_exists(path))
    return true;
  if (!source_read(&source, path, error))
    return false;

  // The next save would lose what was not understood, so a damaged file is copied.
  bool is_sound = settings_parse(settings, source, error);
  if (!is_sound) {
    char copy[PATH_SIZE];
    Error ignored;
    text_format(copy, sizeof copy, "%s.damaged", path);
    file_save(copy, source.text, source.size, &ignored);
  }
  source_release(&source);
  return is_sound;
}

static void write_scheme(Writer *writer, const Settings *settings, Scheme scheme) {
  writer_add(writer, "%s:\n", scheme_names[scheme]);
  for (int action = 0; action < ACTION_COUNT; action++) {
    const Key *keys = settings->bindings.keys[scheme][action];
    if (memcmp(keys, default_bindings.keys[scheme][action], KEYS_PER_ACTION * sizeof *keys) == 0)
      continue;
    writer_add(writer, "  %s: [", action_names[action]);
    for (int slot = 0; slot < KEYS_PER_ACTION && keys[slot]; slot++) {
      char id[64];
      key_id(keys[slot], id, sizeof id);
      writer_add(writer, "%s", slot ? ", " : "");
      writer_add_quoted(writer, id);
    }
    writer_add(writer, "]\n");
  }
}

bool settings_save(const Settings *settings, const char *path, Error *error) {
  Writer writer = {0};
  writer_add(&writer, "format: %d\n", SETTINGS_FORMAT);
  for (int i = 0; i < COUNT_OF(fields); i++) {
    writer_add_field(&writer, &fields[i], settings);
    writer_add(&writer, "\n");
  }
  for (int scheme = 0; scheme < SCHEME_COUNT; scheme++)
    write_scheme(&writer, settings, (Scheme)scheme);
  writer_add(&writer, "recent:\n");
  for (int i = 0; i < RECENT_MAX && settings->recent[i][0]; i++) {
    writer_add(&writer, "  - ");
    writer_add_quoted(&writer, settings->recent[i]);
    writer_add(&writer, "\n");
  }
  bool saved = file_save(path, writer.text, (size_t)writer.size, error);
  free(writer.text);
  return saved;
}

void settings_remember_server(Settings *settings, const Address *server) {
  Address latest = *server;
  latest.room[0] = '\0';

  // Find the entry to replace: that of the same server, or else the oldest.
  int at = 0;
  for (; at < RECENT_MAX; at++) {
    Address known;
    Error error;
    if (!address_parse(&known, settings->recent[at], &error) || known.port != latest.port ||
        strcasecmp(known.host, latest.host) != 0)
      continue;
    if (!latest.key[0])
      text_copy(latest.key, sizeof latest.key, known.key);
    break;
  }

  memmove(settings->recent + 1, settings->recent,
          (size_t)(at < RECENT_MAX ? at : RECENT_MAX - 1) * ADDRESS_SIZE);
  address_format(&latest, settings->recent[0], ADDRESS_SIZE);
}
