// Each release's stored templates and sample model open whole. No program prints what is in
// them, so they are checked here; tests/e2e/test_compatibility_files.py checks the other formats.
#include <glob.h>
#include <stdlib.h>

#include "client/render/model.h"
#include "common/base/text.h"
#include "common/level/group.h"
#include "common/level/level_write.h"
#include "common/os/files.h"
#include "tests/support/test.h"

static Source read_fixture(const char *path) {
  Source source;
  Error error;
  if (!source_read(&source, path, &error))
    fail_msg("%s", error.text);
  return source;
}

// Copies the next entity's line, without its braces and with a comma after each field, and moves
// `text` past it. Returns false if there is none.
static bool next_entity(const char **text, char *line, size_t size) {
  const char *start = strchr(*text, '{');
  if (!start)
    return false;
  *text = strchr(start, '}');
  text_format(line, size, " %.*s,", (int)(*text - start - 1), start + 1);
  return true;
}

// Fails unless each "key: value," of one entity's line is in the other, in any order.
static void assert_has_fields(const char *line, const char *expected) {
  int list_depth = 0;
  const char *start = expected;
  for (const char *at = expected; *at; at++) {
    list_depth += (*at == '[') - (*at == ']');
    if (*at != ',' || list_depth > 0)
      continue;
    char field[128];
    text_format(field, sizeof field, "%.*s", (int)(at + 1 - start), start);
    assert_holds(line, field);
    start = at + 1;
  }
}

TEST(a_released_template_is_written_back_with_every_field) {
  glob_t paths;
  assert_int_equal(glob("tests/compatibility/*/templates/*.yaml", 0, NULL, &paths), 0);
  for (size_t i = 0; i < paths.gl_pathc; i++) {
    // Read the template, and write it again.
    Source source = read_fixture(paths.gl_pathv[i]);
    Edit group = {0};
    Error error;
    if (!group_from_yaml(&group, source, &error))
      fail_msg("%s", error.text);
    Writer writer = {0};
    group_write(&writer, &group);

    // Compare the two texts, entity by entity.
    const char *released = source.text;
    const char *today = writer.text;
    char released_line[512];
    char today_line[512];
    int count = 0;
    for (; next_entity(&released, released_line, sizeof released_line); count++) {
      assert_true(next_entity(&today, today_line, sizeof today_line));
      assert_has_fields(today_line, released_line);
    }
    assert_at_least(count, 1);
    assert_int_equal(group.count, count);

    free(writer.text);
    edit_release(&group);
    source_release(&source);
  }
  globfree(&paths);
}

// What the sample model's parts must be, by docs/models.md. Each has a red value of its own.
typedef struct ExpectedPart {
  int red;
  double low[3], high[3]; // The bounding box of all its copies.
  bool has_pattern, glows, is_tinted;
} ExpectedPart;

static const ExpectedPart SAMPLE_PARTS[] = {
    {1, {-2, 0, -0.5}, {2, 2, 0.5}, .has_pattern = true}, // A rotated box.
    {2, {-4, -2, -1}, {4, 2, 1}, .glows = true},          // A mirrored ball.
    {3, {-1, -0.5, -1}, {1, 4.5, 1}, .is_tinted = true},  // Three shifted cylinders.
    {.red = 4, {-2, 0, -2}, {2, 3, 2}},                   // A lathe.
    {.red = 5, {-2, -1, -1.5}, {2, 1, 1.5}},              // A slab and its turned copy.
    {.red = 6, {-1, -1, 0}, {1, 1, 5}},                   // A cord that widens.
    {.red = 7, {-3.5, -0.5, -3.5}, {3.5, 0.5, 3.5}},      // A ring.
};

static void assert_has_part(const Mesh *mesh, const ExpectedPart *part) {
  double low[3] = {INFINITY, INFINITY, INFINITY};
  double high[3] = {-INFINITY, -INFINITY, -INFINITY};
  for (int i = 0; i < mesh->vertex_count; i++) {
    const Vertex *vertex = &mesh->vertices[i];
    if (vertex->color[0] != part->red)
      continue;
    assert_int_equal(vertex->surface[0] == MATERIAL_METAL, part->has_pattern);
    assert_int_equal(vertex->surface[1] != 0, part->glows);
    assert_int_equal(vertex->surface[2] != 0, part->is_tinted);
    for (int axis = 0; axis < 3; axis++) {
      low[axis] = fmin(low[axis], vertex->position[axis]);
      high[axis] = fmax(high[axis], vertex->position[axis]);
    }
  }

  // A round shape is made of flat faces, which may fall a little short of its true size.
  for (int axis = 0; axis < 3; axis++) {
    assert_near(low[axis], part->low[axis], 0.15);
    assert_near(high[axis], part->high[axis], 0.15);
  }
}

TEST(a_released_model_has_every_part_in_its_place) {
  glob_t paths;
  assert_int_equal(glob("tests/compatibility/*/models/sample.yaml", 0, NULL, &paths), 0);
  for (size_t i = 0; i < paths.gl_pathc; i++) {
    Source source = read_fixture(paths.gl_pathv[i]);
    Mesh mesh = {0};
    Error error;
    if (!model_parse(&mesh, source, &error))
      fail_msg("%s", error.text);
    for (int part = 0; part < COUNT_OF(SAMPLE_PARTS); part++)
      assert_has_part(&mesh, &SAMPLE_PARTS[part]);
    mesh_release(&mesh);
    source_release(&source);
  }
  globfree(&paths);
}
