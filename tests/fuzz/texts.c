// The targets that take what people type. Whatever is accepted must also come back the same from
// its writer.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/game/settings.h"
#include "client/loadtest/comparison.h"
#include "client/loadtest/report.h"
#include "client/render/model.h"
#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/content/level_files.h"
#include "common/content/route.h"
#include "common/level/group.h"
#include "common/level/level_check.h"
#include "common/level/level_write.h"
#include "common/level/level_yaml.h"
#include "common/motion/species.h"
#include "common/os/files.h"
#include "server/review/review.h"
#include "server/service/config.h"
#include "server/sim/sim.h"
#include "server/tools/tape.h"
#include "tests/fuzz/targets.h"
#include "tests/support/blueprints.h"
#include "tests/support/scratch.h"

// Release it.
static Source source_of(const uint8_t *bytes, size_t size) {
  return (Source){"input", memcpy(memory_alloc(size + 1, 1), bytes, size), size};
}

static Source source_in(const Writer *writer) {
  return (Source){"written", writer->text, (size_t)writer->size};
}

static const char *file_of(const uint8_t *bytes, size_t size) {
  const char *path = scratch_path("input.yaml");
  FILE *file = fopen(path, "wb");
  fuzz_check(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0, path);
  return path;
}

static void play(const Level *level) {
  Sim *sim = sim_create(level, 0, NULL);
  for (int tick = 0; tick < 40; tick++) {
    Input inputs[SEATS_MAX];
    for (int seat = 0; seat < SEATS_MAX; seat++)
      inputs[seat] = input_make((Vec3){seat - 1, 0, 1 - seat % 2}, (Vec3){0, 0, 1},
                                (unsigned)(tick / 5 * (seat + 1) % 16));
    sim_step(sim, inputs);
    for (int seat = 0; seat < sim->team.count; seat++)
      fuzz_check(isfinite(vec_length(sim->team.characters[seat].position)), "a finite place");
  }
  sim_destroy(sim);
}

void fuzz_level(const uint8_t *bytes, size_t size) {
  Error error;
  Source source = source_of(bytes, size);
  Level *level = level_from_yaml(source, NULL, &error);
  source_release(&source);
  if (!level) {
    fuzz_check_error(&error);
    return;
  }
  static Findings findings;
  findings.count = 0;
  review_level(level, (KnownNames){species_names, species_names}, &findings);
  play(level);
  Writer writer = {0};
  level_write(&writer, level);
  Level *again = level_from_yaml(source_in(&writer), NULL, &error);
  fuzz_check(again, error.text);
  fuzz_check(level_is_close(level, again), writer.text);
  level_destroy(again);
  level_destroy(level);
  free(writer.text);
}

void fuzz_template(const uint8_t *bytes, size_t size) {
  static Level *level;
  Error error;
  if (!level)
    level = level_load(fuzz_level_path(), &error);
  Source source = source_of(bytes, size);
  Edit group = {0};
  if (group_from_yaml(&group, source, &error)) {
    Writer writer = {0};
    Edit again = {0};
    group_write(&writer, &group);
    fuzz_check(group_from_yaml(&again, source_in(&writer), &error) && again.count == group.count,
               writer.text);
    free(writer.text);
    edit_release(&again);
    group_make_names_unique(&group, level, size % 2);
    group_move(&group, (Vec3){30, 2, -20}, 75);
    for (int i = 0; i < group.count; i++)
      group.at[i].uid = 1000 + i;
    level_destroy(level_edit(level, &group, NULL, &error));
  } else {
    fuzz_check_error(&error);
  }
  edit_release(&group);
  source_release(&source);
}

void fuzz_dialogue(const uint8_t *bytes, size_t size) {
  Error error;
  Source source = source_of(bytes, size);
  Dialogue dialogue = {0};
  Dialogue again = {0};
  Writer writer = {0};
  if (dialogue_parse(&dialogue, source, &error)) {
    dialogue_write(&writer, &dialogue);
    fuzz_check(dialogue_parse(&again, source_in(&writer), &error), error.text);
    fuzz_check(again.count == dialogue.count, writer.text);
    for (int i = 0; i < again.count; i++)
      fuzz_check(fields_equal(&dialogue_line_table, &dialogue.lines[i], &again.lines[i]),
                 writer.text);
  } else {
    fuzz_check_error(&error);
  }
  free(writer.text);
  dialogue_release(&again);
  dialogue_release(&dialogue);
  source_release(&source);
}

void fuzz_config(const uint8_t *bytes, size_t size) {
  static Config config;
  Error error;
  if (!config_check_file(&config, file_of(bytes, size), &error))
    fuzz_check_error(&error);
}

void fuzz_settings(const uint8_t *bytes, size_t size) {
  Settings settings;
  Error error;
  if (!fuzz_is_thorough) {
    if (!settings_parse(&settings, (Source){"input", (const char *)bytes, size}, &error))
      fuzz_check_error(&error);
    return;
  }

  Settings again;
  const char *path = file_of(bytes, size);
  if (!settings_load(&settings, path, &error))
    fuzz_check_error(&error);
  fuzz_check(settings_save(&settings, path, &error) && settings_load(&again, path, &error),
             error.text);
  fuzz_check(fields_equal(&settings_table, &settings, &again) &&
                 memcmp(&settings.bindings, &again.bindings, sizeof again.bindings) == 0,
             file_text(path));
}

void fuzz_invite(const uint8_t *bytes, size_t size) {
  Source source = source_of(bytes, size);
  Address address;
  Address again = {0};
  Error error;
  char text[ADDRESS_SIZE];
  if (address_find(&address, source.text, &error)) {
    address_format(&address, text, sizeof text);
    fuzz_check(text_is_printable(text) && address_parse(&again, text, &error), text);
    fuzz_check(strcmp(address.host, again.host) == 0 && address.port == again.port &&
                   strcmp(address.key, again.key) == 0 && strcmp(address.room, again.room) == 0,
               text);
  } else {
    fuzz_check_error(&error);
  }
  source_release(&source);
}

// Routes, tapes and models. The model is in a folder that is not there, so no glTF file is opened.
void fuzz_others(const uint8_t *bytes, size_t size) {
  Error error;
  Source source = source_of(bytes, size);
  Route route = {0};
  if (!route_parse(&route, source, &error))
    fuzz_check_error(&error);
  route_release(&route);
  Tape tape = {0};
  if (tape_parse(&tape, source, 2, &error))
    tape_inputs(&tape, 1000);
  tape_release(&tape);
  Mesh mesh = {.coarse = true};
  source.name = "/nonexistent/input";
  if (!model_parse(&mesh, source, &error))
    fuzz_check_error(&error);
  mesh_release(&mesh);
  source_release(&source);
}

void fuzz_report(const uint8_t *bytes, size_t size) {
  static FILE *nowhere;
  if (!nowhere)
    nowhere = fopen("/dev/null", "w");
  Error error;
  Source source = source_of(bytes, size);
  SavedReport *report = saved_report_parse(source, &error);
  int worse_count = 0;
  if (report && reports_compare(report, report, 10, nowhere, &worse_count, &error) &&
      saved_report_read_histograms(report, &error)) {
    fuzz_check(worse_count == 0, "no report is worse than itself");
    report_print(&report->trial, NULL, nowhere);
    fuzz_check(report_write_merged_json(&report->trial, &report->trial.run, 1, nowhere),
               "it is written");
  } else {
    fuzz_check_error(&error);
  }
  saved_report_destroy(report);
  source_release(&source);
}

// It is in a folder that is not there, so only the one shipped level can be opened by name.
void fuzz_scenario(const uint8_t *bytes, size_t size) {
  static Scenario scenario;
  static int levels[MOST_BOTS];
  fuzz_level_path();
  Error error;
  Source source = source_of(bytes, size);
  source.name = "/nonexistent/input";
  if (memchr(bytes, '/', size) || memchr(bytes, '\\', size)) { // It could name any file.
    source_release(&source);
    return;
  }
  if (scenario_parse(&scenario, source, size % 2, &error)) {
    int most = scenario_most_bots(&scenario);
    int bots = scenario_bots_at(&scenario, scenario_seconds(&scenario) / 3);
    fuzz_check(bots >= 0 && bots <= most && most <= MOST_BOTS, "a number of bots");
    if (scenario.level_count > 0)
      scenario_deal_levels(&scenario, levels, most);
  } else {
    fuzz_check_error(&error);
  }
  scenario_release(&scenario);
  source_release(&source);
}
