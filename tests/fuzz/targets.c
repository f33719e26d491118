#include "tests/fuzz/targets.h"

#include <stdio.h>
#include <stdlib.h>

#include "common/base/text.h"
#include "common/level/group.h"
#include "common/os/folders.h"
#include "common/schema/writer.h"
#include "tests/support/scratch.h"

#define FUZZ_ROW(name) {#name, fuzz_##name},
const FuzzTarget fuzz_targets[] = {FUZZ_TARGETS(FUZZ_ROW){0}};

bool fuzz_is_thorough = true;

static void add_one_of(Writer *yaml, int kind, int place) {
  const char *extra = "";
  if (kind_field_named(kind, "path"))
    extra = ", path: [[0, 4, 9]]";
  else if (kind == KIND_sphere)
    extra = ", solid: false"; // Its hull is slow to make.
  else if (kind == KIND_model)
    extra = ", name: can";
  writer_add(yaml, "- {kind: %s, at: [%d, 1, %d]%s}\n", kind_name(kind), place % 5 * 9 - 18,
             9 + place / 5 * 8, extra);
}

void fuzz_write_level(char path[PATH_SIZE], const char *assets, int first_kind, int last_kind) {
  Writer yaml = {0};
  writer_add(&yaml, "min_players: 2\nnext: zoo\nseats:\n");
  for (int seat = 0; seat < SEATS_MAX; seat++)
    writer_add(&yaml, "- {character: any, at: [%d, 0.5, 0]}\n", seat);
  writer_add(&yaml, "entities:\n- {kind: box, at: [0, -0.5, 0], size: [99, 1, 99]}\n");
  if (last_kind == KIND_LIMIT - 1) // Something to wrap, and a signal.
    writer_add(&yaml, "- {kind: cylinder, at: [0.5, 1, 1], radius: 0.1}\n"
                      "- {kind: trigger, at: [0, 1, 1], signal: go}\n"
                      "- {kind: topple, at: [-6, 0, 0], on: go}\n");
  for (int kind = first_kind, count = 0; kind <= last_kind; kind++)
    if (kind_find(kind))
      add_one_of(&yaml, kind, count++);

  text_format(path, PATH_SIZE, "%s/levels/zoo.yaml", assets);
  text_copy(path, PATH_SIZE, scratch_write(path, yaml.text));
  setenv("DRAGLINE_ASSETS", scratch_path(assets), 1);
  free(yaml.text);
}

static const char *cached_level(char path[PATH_SIZE], const char *assets, int last_kind) {
  if (path[0])
    setenv("DRAGLINE_ASSETS", scratch_path(assets), 1);
  else
    fuzz_write_level(path, assets, 1, last_kind);
  return path;
}

const char *fuzz_level_path(void) {
  static char path[PATH_SIZE];
  return cached_level(path, "full", KIND_LIMIT - 1);
}

const char *fuzz_bare_level_path(void) {
  static char path[PATH_SIZE];
  return cached_level(path, "bare", 0);
}

bool fuzz_next_step(const uint8_t **bytes, size_t *size, FuzzStep *step) {
  if (*size < STEP_HEADER_BYTES)
    return false;
  size_t claimed = (*bytes)[1] | (size_t)(*bytes)[2] << 8;
  size_t left = *size - STEP_HEADER_BYTES;
  *step = (FuzzStep){(*bytes)[0], *bytes + STEP_HEADER_BYTES, claimed < left ? claimed : left};
  *bytes = step->bytes + step->size;
  *size = left - step->size;
  return true;
}

void fuzz_check(bool holds, const char *what) {
  if (holds)
    return;
  fprintf(stderr, "does not hold: %s\n", what);
  abort();
}

void fuzz_check_error(const Error *error) {
  fuzz_check(error->text[0] && text_is_printable(error->text), error->text);
}
