#include <stdio.h>
#include <stdlib.h>

#include "client/render/model.h"
#include "common/content/level_files.h"
#include "common/kinds/model.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

// One red triangle: (0, 0, 0), (1, 0, 0), (0, 1, 0).
static const char GLTF[] =
    "{\"asset\": {\"version\": \"2.0\"}, \"scene\": 0, \"scenes\": [{\"nodes\": [0]}], \"nodes\": "
    "[{\"mesh\": 0, \"translation\": [0, 0, 2]}],"
    "\"meshes\": [{\"primitives\": [{\"attributes\": {\"POSITION\": 0}, \"material\": 0}]}],"
    "\"materials\": [{\"pbrMetallicRoughness\": {\"baseColorFactor\": [1, 0, 0, 1]}}],"
    "\"accessors\": [{\"bufferView\": 0, \"componentType\": 5126, \"count\": 3, \"type\": "
    "\"VEC3\", \"min\": [0, 0, 0], \"max\": [1, 1, 0]}],"
    "\"bufferViews\": [{\"buffer\": 0, \"byteLength\": 36}],"
    "\"buffers\": [{\"byteLength\": 36, \"uri\": "
    "\"data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA\"}]}";

static bool parse(Mesh *mesh, const char *text, Error *error) {
  return model_parse(mesh, (Source){scratch_path("m.yaml"), text, strlen(text)}, error);
}

static Vec3 vec_of(const float *v) {
  return (Vec3){v[0], v[1], v[2]};
}

static Mesh draw_when_loaded(Models *models, const char *name) {
  Mesh mesh = {.library = models};
  mesh_model(&mesh, name, transform_at(VEC_ZERO), 0);
  models_update(models, true);
  mesh_clear(&mesh);
  mesh_model(&mesh, name, transform_at(VEC_ZERO), 0);
  return mesh;
}

TEST(every_model_that_a_shipped_level_names_exists) {
  Error error;
  Models *models = models_create(false);
  FileNames levels;
  level_list_shipped(&levels);
  for (int i = 0; i < levels.count; i++) {
    Level *level = level_load(levels.at[i], &error);
    for (const Entity *entity = level->entities; entity < level->entities + level->entity_count;
         entity++) {
      int found = entity->kind != KIND_model;
      for (int k = 0; k < models_count(models) && !found; k++)
        found = strcmp(models_name(models, k), ((const ModelParams *)entity->params)->name) == 0;
      assert_true(found);
    }
    level_destroy(level);
  }
  models_destroy(models);
}

TEST(mirrored_and_repeated_parts_still_face_outward) {
  Mesh mesh = {0};
  Error error;
  assert_true(parse(&mesh,
                    "parts: [{shape: box, at: [2, 0, 0], rotate: [10, 20, 30], mirror: true, "
                    "copies: 3, turn: [0, 0, 40]}]",
                    &error));
  assert_int_equal(mesh.vertex_count, 6 * 6 * 16);
  for (const uint32_t *index = mesh.indices; index < mesh.indices + mesh.index_count; index += 3) {
    Vec3 a = vec_of(mesh.vertices[index[0]].position);
    Vec3 facing = vec_cross(vec_sub(vec_of(mesh.vertices[index[1]].position), a),
                            vec_sub(vec_of(mesh.vertices[index[2]].position), a));
    assert_at_least(vec_dot(vec_unit(facing), vec_of(mesh.vertices[index[0]].normal)), 0.5);
  }
  mesh_release(&mesh);
}

TEST(a_gltf_file_is_a_part_or_replaces_a_built_in_model) {
  Mesh mesh = {0};
  Error error;
  scratch_write("part.gltf", GLTF);
  assert_true(parse(&mesh, "parts: [{shape: gltf, file: part.gltf, size: [3, 1, 1]}]", &error));
  assert_true(mesh.index_count == 3 &&
              vec_equal(vec_of(mesh.vertices[1].position), (Vec3){3, 0, 2}));

  mesh_release(&mesh);

  const char *path = scratch_write("dragline/models/Spider.GLTF", GLTF);
  Models *models = models_create(false);
  mesh = draw_when_loaded(models, "spider");
  assert_true(mesh.index_count == 3 && mesh.vertices[0].color[0] == 255 &&
              mesh.vertices[0].color[1] == 0);
  assert_false(models_take_warning(models, &error));
  models_destroy(models);
  mesh_release(&mesh);
  remove(path);
}

TEST(a_broken_model_is_noticed_only_when_it_is_used_and_the_shipped_one_stands_in) {
  static const char *const cases[][2] = {
      {"tests/models/no-bin.gltf", "rock.bin"},
      {"tests/models/skin-without-matrices.gltf", "spider.gltf: "},
      {"tests/run.py", "spider.gltf: not usable as glTF"},
  };
  Error warning;
  Models *models = models_create(false);
  Mesh shipped = draw_when_loaded(models, "spider");
  models_destroy(models);
  for (int i = 0; i < COUNT_OF(cases); i++) {
    const char *path = scratch_write("dragline/models/spider.gltf", file_text(cases[i][0]));
    models = models_create(false);
    models_update(models, true);
    assert_false(models_take_warning(models, &warning));

    Mesh mesh = draw_when_loaded(models, "spider");
    assert_int_equal(mesh.index_count, shipped.index_count);
    assert_true(models_take_warning(models, &warning));
    assert_holds(warning.text, cases[i][1]);
    mesh_release(&mesh);
    models_destroy(models);
    remove(path);
  }
  mesh_release(&shipped);
}

TEST(every_shipped_model_loads) {
  Error warning;
  Models *models = models_create(false);
  for (int i = 0; i < models_count(models); i++) {
    Mesh mesh = draw_when_loaded(models, models_name(models, i));
    mesh_release(&mesh);
  }
  assert_at_least(models_count(models), 10);
  if (models_take_warning(models, &warning))
    fail_msg("%s", warning.text);
  models_destroy(models);
}

TEST(a_broken_model_says_where_and_why) {
  static const char *const cases[][2] = {
      {"parts:\n- {shape: bal}", "m.yaml:2: shape:"},
      {"parts:\n- {shape: ball, color: red}", "six hex digits"},
      {"parts:\n- {shape: lathe}", "outline: a lathe takes at least 2"},
      {"parts:\n- {shape: gltf, file: none.glb}", "No such file"},
      {"parts:\n- {shape: ball, size: [90, 90, 90], copies: 64, mirror: true}",
       "the limit is 200000"},
      {"format: 1", "parts: it takes a list"},
  };
  for (int i = 0; i < COUNT_OF(cases); i++) {
    Mesh mesh = {0};
    Error error;
    assert_false(parse(&mesh, cases[i][0], &error));
    assert_holds(error.text, cases[i][1]);
    mesh_release(&mesh);
  }
}
