// Each limit on a file, under caps that show its refusal to be quick and small.
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "client/render/model.h"
#include "common/base/text.h"
#include "common/content/level_files.h"
#include "common/content/route.h"
#include "common/level/crowding.h"
#include "common/level/level_check.h"
#include "common/level/level_yaml.h"
#include "common/os/files.h"
#include "proto/replay/replay.h"
#include "tests/support/caps.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"
#include "tests/support/test_sim.h"

#define SEATS "seats: [{at: [0, 500, 0]}]\n"
#define ENTITIES SEATS "entities:\n"

// A file that is too much: `item` is repeated, with its count in place of each @.
typedef struct OversizedFile {
  const char *head, *item;
  int count;
  const char *tail, *refusal;
} OversizedFile;

typedef bool Parse(Source source, Error *error);

static Source write_out(const OversizedFile *excess) {
  char *text;
  size_t size;
  FILE *file = open_memstream(&text, &size);
  fputs(excess->head, file);
  for (int i = 0; i < excess->count; i++)
    for (const char *letter = excess->item; *letter; letter++)
      if (*letter == '@')
        fprintf(file, "%d", i);
      else
        putc_unlocked(*letter, file);
  fputs(excess->tail, file);
  fclose(file);
  return (Source){"a.yaml", text, size};
}

// With no refusal, it must be read.
static void check_each(Parse *parse, const OversizedFile *cases, int count) {
  for (const OversizedFile *excess = cases; excess < cases + count; excess++) {
    Source source = write_out(excess);
    Error error = {0};
    caps_begin();
    bool read = parse(source, &error);
    caps_end();
    assert_holds(read ? "it was read" : error.text,
                 excess->refusal ? excess->refusal : "it was read");
    source_release(&source);
  }
}

static bool parse_level(Source source, Error *error) {
  Level *level = level_from_yaml(source, NULL, error);
  bool read = level != NULL;
  level_destroy(level);
  return read;
}

TEST(a_file_that_is_huge_or_endless_is_refused) {
  const char *huge = scratch_write("huge.yaml", "");
  assert_int_equal(truncate(huge, REPLAY_MAX_BYTES + 1), 0);
  Error error;
  caps_begin();
  assert_null(level_load(huge, &error));
  assert_holds(error.text, "too large; the limit is 16 MiB");
  assert_null(level_load("/dev/zero", &error));
  assert_holds(error.text, "too large; the limit is 16 MiB");
  assert_null(replay_load(huge, &error));
  assert_holds(error.text, "too large; the limit is 256 MiB");
  caps_end();
}

TEST(yaml_has_limits_and_an_alias_counts_in_full) {
  static const OversizedFile cases[] = {
      {"seats: ", "[", 100000, "", "nested too deeply; the limit is 16"},
      {"", "k@: 0\n", 100000, "", "too many keys in one mapping; the limit is 256"},
      {"", "- &a@ 0\n", 100000, "", "too many anchors; the limit is 256"},
      {"name: ", "x", 1 << 20, "", "a value is too long; the limit is 4096"},
      {"", "%TAG !t@! x\n", 200000, "--- 0", "too many %TAG lines; the limit is 16"},
      {"- &a [0,0,0,0,0,0,0,0,0]\n- &b [*a,*a,*a,*a,*a,*a,*a,*a,*a]\n- &c "
       "[*b,*b,*b,*b,*b,*b,*b,*b]\n",
       "- *c\n", 100000, "", "too many values; the limit is 2000000"},
      {"- &a ", "x", 4000,
       "\n- &b [*a,*a,*a,*a,*a,*a,*a,*a]\n- &c [*b,*b,*b,*b,*b,*b,*b,*b]\n- &d "
       "[*c,*c,*c,*c,*c,*c,*c,*c]\n- [*d,*d,*d,*d,*d,*d,*d,*d]",
       "with its aliases written out; the limit is 16 MiB"},
      {"facing: ", "0", 64, "", "is not allowed; it takes a number"},
  };
  check_each(parse_level, cases, COUNT_OF(cases));
}

TEST(a_level_has_limits) {
  static const OversizedFile cases[] = {
      {"seats: [", "{at: [0, 0, 0]},", 5, "]", "a level has 1 to 4"},
      {ENTITIES "- &a {kind: web, at: [0, 0, 0]}\n", "- *a\n", LEVEL_MAX_ENTITIES, "",
       "too many entities; the limit is 50000"},
      {ENTITIES "- &a {kind: topple, at: [0, 0, 0]}\n", "- *a\n", 40000, "",
       "too many solids; the limit is 65535"},
      {ENTITIES, "- {kind: sphere, at: [0, 0, 0]}\n", 40000, "",
       "too many spheres; the limit is 5000"},
      {ENTITIES, "", 0, "- {kind: box, at: [10001, 0, 0]}", "from -10000 to 10000"},
      {ENTITIES "- {kind: box, at: [0, 0, 0], id: ", "x", 32, "}", "a name of up to 31"},
      {ENTITIES "- {kind: ride, at: [0, 0, 0], path: [", "[0, 0, @],", 17, "]}",
       "too many points; the limit is 16"},
      {ENTITIES, "- {kind: gate, at: [@e0, 0, 0], on: go}\n", LEVEL_MAX_LISTENERS + 1, "",
       "listen to signals; the limit is 1000"},
  };
  check_each(parse_level, cases, COUNT_OF(cases));
}

TEST(movers_and_senders_have_limits) {
  static const OversizedFile cases[] = {
      {ENTITIES, "- {kind: mover, at: [@e0, 0, 0], spin: 10}\n", 1001, "",
       "a level may have 1000 of its kind"},
      {ENTITIES "- {kind: gate, at: [0, 0, 9], while: go}\n",
       "- {kind: plate, at: [@e1, 0, 0], signal: go}\n", LEVEL_MAX_SENDERS + 1, "",
       "the limit is 64"},
  };
  check_each(parse_level, cases, COUNT_OF(cases));
}

TEST(props_cannot_multiply_without_end) {
  static const OversizedFile cases[] = {
      {ENTITIES "- {prop: a, at: [0, 0, 0]}\nprops:\n a:\n", " - {prop: a, at: [0, 0, 0]}\n", 100,
       "", "props may nest 4 deep"},
      {ENTITIES "- {prop: a, at: [0, 0, 0]}\nprops:\n c: []\n b: [&c {prop: c, at: [0, 0, 0]}, *c, "
                "*c, *c, *c]\n a:\n",
       " - {prop: b, at: [0, 0, 0]}\n", 10000, "", "be placed 50000 times"},
  };
  check_each(parse_level, cases, COUNT_OF(cases));
}

TEST(a_level_defines_only_so_many_props) {
  static const OversizedFile cases[] = {
      {ENTITIES "- {prop: p255, at: [0, 0, 0]}\nprops:\n", " p@: [{kind: box, at: [0, 0, 0]}]\n",
       256, "", NULL},
      {SEATS "props:\n", " p@: [{kind: box, at: [0, 0, 0]}]\n", 257, "", "the limit is 256"},
  };
  check_each(parse_level, cases, COUNT_OF(cases));
}

static void note_warning(void *last, const char *text) {
  error_write(last, "%s", text);
}

TEST(a_listing_holds_only_so_many_names) {
  for (int i = 0; i < 257; i++) {
    char name[64];
    text_format(name, sizeof name, "listed/n%03d.yaml", i);
    scratch_write(name, "");
  }
  FileNames names = {0};
  Error warning = {0};
  caps_begin();
  content_list(scratch_path("listed"), YAML_ENDINGS, &names, (Warnings){note_warning, &warning});
  caps_end();
  assert_int_equal(names.count, 256);
  assert_holds(warning.text, "n256.yaml: there are already 256");
}

TEST(only_so_much_fits_in_one_place) {
  static const OversizedFile cases[] = {
      {ENTITIES, "- {kind: box, at: [0, 0, 0]}\n", LEVEL_MAX_CROWD + 1, "",
       "too many solids crowd this spot; the limit is 100"},
      {ENTITIES, "- {kind: lava, at: [0, 0, 0]}\n", 20000, "",
       "too many traps and zones overlap here; the limit is 256"},
      {ENTITIES, "- {kind: blade, at: [0, 0, 0]}\n", LEVEL_MAX_OVERLAP + 1, "",
       "too many traps and zones overlap"},
      {ENTITIES,
       "- {kind: box, at: [@e1, 0, 0], size: [1, 1, 2000]}\n- {kind: box, at: [0, 0, @e1], size: "
       "[2000, 1, 1]}\n",
       20, "", NULL},
      {ENTITIES,
       "- {kind: box, at: [@, 0, 0], size: [0.1, 0.1, 2000]}\n- {kind: box, at: [0, 0, @], size: "
       "[2000, 0.1, 0.1]}\n",
       500, "", "too many solids overlap here; the limit is 256"},
      {ENTITIES "- {kind: lava, at: [0, 0, 0], size: [2000, 9, 9]}\n",
       "- {kind: lava, at: [@, 0, 0]}\n", 1000, "", NULL},
  };
  check_each(parse_level, cases, COUNT_OF(cases));
}

static bool parse_dialogue(Source source, Error *error) {
  Dialogue dialogue = {0};
  bool read = dialogue_parse(&dialogue, source, error);
  dialogue_release(&dialogue);
  return read;
}

TEST(dialogue_has_limits) {
  static const OversizedFile cases[] = {
      {"speakers:\n", " s@: {name: S}\n", 65, "", "too many speakers; the limit is 64"},
      {"speakers: {s: {name: S}}\nconversations:\n a:\n", " - s: Hi\n", 2001, "",
       "too many lines of dialogue; the limit is 2000"},
      {"speakers: {s: {name: S}}\nconversations:\n a:\n - s: ", "x", 320, "", "up to 319 bytes"},
  };
  check_each(parse_dialogue, cases, COUNT_OF(cases));
}

static bool parse_route(Source source, Error *error) {
  Route route;
  bool read = route_parse(&route, source, error);
  route_release(&route);
  return read;
}

TEST(a_route_has_limits) {
  static const OversizedFile cases[] = {
      {"sections:\n", "- {seats: [[{seconds: 1}]]}\n", 257, "",
       "sections takes a list of 1 to 256"},
      {"sections:\n- seats: [[", "{seconds: 1},", 257, "]]", "a seat takes a list of 1 to 256"},
      {"sections:\n- seats: [[{hold: [", "jump,", 65, "]}]]",
       "the list is too long; the limit is 64"},
  };
  check_each(parse_route, cases, COUNT_OF(cases));
}

TEST(a_route_that_is_like_another_must_name_it) {
  static const OversizedFile cases[] = {
      {"like: workbench", "", 0, "", NULL},
      {"like: [workbench]", "", 0, "", "like: expected a single value"},
      {"like: ''", "", 0, "", "sections takes a list"},
  };
  check_each(parse_route, cases, COUNT_OF(cases));
}

static bool parse_model(Source source, Error *error) {
  Mesh mesh = {0};
  bool read = model_parse(&mesh, source, error);
  mesh_release(&mesh);
  return read;
}

static bool parse_gltf(Source source, Error *error) {
  Mesh mesh = {0};
  bool read = model_read_gltf(&mesh, scratch_write("a.gltf", source.text), (Paint){0}, error);
  mesh_release(&mesh);
  return read;
}

TEST(a_model_has_limits) {
  static const OversizedFile models[] = {
      {"parts:\n", "- {shape: box}\n", 257, "", "a list of up to 256"},
      {"parts:\n", "- {shape: ball, size: [1000, 1000, 1000], copies: 64, mirror: true}\n", 256, "",
       "too many triangles; the limit is 200000"},
  };
  check_each(parse_model, models, COUNT_OF(models));
  // One mesh, in a thousand places.
  static const char zeros[120000];
  FILE *buffer = fopen(scratch_path("a.bin"), "wb");
  for (int i = 0; i < 30; i++)
    fwrite(zeros, 1, sizeof zeros, buffer);
  fclose(buffer);
  Source nodes = write_out(&(OversizedFile){"999]}], \"nodes\": [",
                                            "{\"mesh\": 0, \"translation\": [@, 0, 0]},", 999,
                                            "{\"mesh\": 0}]}", NULL});
  const OversizedFile copies = {
      "{\"asset\": {\"version\": \"2.0\"}, \"buffers\": [{\"uri\": \"a.bin\", "
      "\"byteLength\": 3600000}],"
      "\"bufferViews\": [{\"buffer\": 0, \"byteLength\": 3600000}],"
      "\"accessors\": [{\"bufferView\": 0, \"componentType\": 5126, \"count\": "
      "300000, \"type\": \"VEC3\"}],"
      "\"meshes\": [{\"primitives\": [{\"attributes\": {\"POSITION\": 0}}]}], "
      "\"scene\": 0, \"scenes\": [{\"nodes\": [",
      "@,", 999, nodes.text, "too many triangles; the limit is 200000"};
  check_each(parse_gltf, &copies, 1);
  source_release(&nodes);
}
