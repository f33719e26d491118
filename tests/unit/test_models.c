#include <stdio.h>
#include <stdlib.h>

#include "client/platform/image.h"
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
  int placed = 0;
  for (int i = 0; i < levels.count; i++) {
    Level *level = level_load(levels.at[i], &error);
    for (const Entity *entity = level->entities; entity < level->entities + level->entity_count;
         entity++) {
      placed += entity->kind == KIND_model;
      int found = entity->kind != KIND_model;
      for (int k = 0; k < models_count(models) && !found; k++)
        found = strcmp(models_name(models, k), ((const ModelParams *)entity->params)->name) == 0;
      assert_true(found);
    }
    level_destroy(level);
  }
  assert_at_least(placed, 100);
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
    Vec3 a = vertex_position(&mesh.vertices[index[0]]);
    Vec3 facing = vec_cross(vec_sub(vertex_position(&mesh.vertices[index[1]]), a),
                            vec_sub(vertex_position(&mesh.vertices[index[2]]), a));
    assert_at_least(vec_dot(vec_unit(facing), vertex_normal(&mesh.vertices[index[0]])), 0.5);
  }
  mesh_release(&mesh);
}

TEST(a_gltf_file_is_a_part_or_replaces_a_built_in_model) {
  Mesh mesh = {0};
  Error error;
  scratch_write("part.gltf", GLTF);
  assert_true(parse(&mesh, "parts: [{shape: gltf, file: part.gltf, size: [3, 1, 1]}]", &error));
  assert_true(mesh.index_count == 3 &&
              vec_equal(vertex_position(&mesh.vertices[1]), (Vec3){3, 0, 2}));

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
      {"parts:\n- {shape: ball, color: redd}", "six hex digits"},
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

static Mesh read_gltf(const char *path) {
  Mesh mesh = {0};
  Error error;
  if (!model_read_gltf(&mesh, path, paint_with(0xffffff, PATTERN_PLAIN), &error))
    fail_msg("%s", error.text);
  return mesh;
}

// The z of the side from which a triangle is seen, which must agree with its normals.
static double front_of(const Mesh *mesh, int triangle) {
  const uint32_t *index = mesh->indices + 3 * (size_t)triangle;
  Vec3 a = vertex_position(&mesh->vertices[index[0]]);
  Vec3 front = vec_unit(vec_cross(vec_sub(vertex_position(&mesh->vertices[index[1]]), a),
                                  vec_sub(vertex_position(&mesh->vertices[index[2]]), a)));
  assert_at_least(vec_dot(front, vertex_normal(&mesh->vertices[index[0]])), 0.99);
  return front.z;
}

TEST(a_mirrored_mesh_faces_out_and_a_rig_has_its_size) {
  Mesh mesh = read_gltf("tests/models/mirrored.gltf");
  assert_true(front_of(&mesh, 0) > 0.99 && front_of(&mesh, 1) > 0.99);
  assert_near(mesh.vertices[4].position[0], -1, 1e-6);
  mesh_release(&mesh);

  mesh = read_gltf("tests/models/rig.gltf");
  assert_near(mesh.vertices[1].position[0], 1, 1e-5);
  assert_at_least(front_of(&mesh, 0), 0.99);
  mesh_release(&mesh);
}

TEST(a_texture_is_read_from_inside_the_file_or_beside_it_and_both_sides_show) {
  const char *const paths[] = {"tests/models/textured.gltf", "tests/models/textured.glb"};
  for (int i = 0; i < COUNT_OF(paths); i++) {
    Mesh mesh = read_gltf(paths[i]);
    assert_true(mesh.index_count == 6 && front_of(&mesh, 0) > 0.99 && front_of(&mesh, 1) < -0.99);
    assert_true(mesh.pictures.count == 1 && mesh.vertices[0].surface[3] == 1);

    // The picture is red above blue. Its material is opaque, so the red's alpha of 0 is ignored.
    for (int corner = 1; corner < 3; corner++) {
      size_t row = (size_t)(mesh.vertices[corner].uv[1] * PICTURE_PIXELS);
      const unsigned char *texel = mesh.pictures.texels + row * PICTURE_PIXELS * 4;
      assert_true(texel[corner == 2 ? 0 : 2] > 200 && texel[3] == 255);
    }
    mesh_release(&mesh);
  }
}

TEST(a_gltf_file_that_cannot_be_used_names_the_cause) {
  const char *const cases[][2] = {
      {"tests/models/quantized.gltf", "it needs KHR_mesh_quantization"},
      {"tests/models/skin-without-matrices.gltf", "a skin has no inverseBindMatrices"},
      {"tests/models/textured.gltf", "two colours.png: No such file"},
  };
  for (int i = 0; i < COUNT_OF(cases); i++) {
    Mesh mesh = {0};
    Error error;
    assert_false(model_read_gltf(&mesh, scratch_write("alone.gltf", file_text(cases[i][0])),
                                 (Paint){0}, &error));
    assert_holds(error.text, cases[i][1]);
    mesh_release(&mesh);
  }
}

TEST(textures_have_limits) {
  // The start of a PNG that claims to be 8,193 pixels wide.
  static const char HUGE_PNG[] =
      "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x20\x01\0\0\0\x01\x08\x06\0\0\0....\0\0\0\0IDAT";
  Error error;
  assert_false(image_decode_square(HUGE_PNG, sizeof HUGE_PNG, 1, (unsigned char[4]){0}, &error));
  assert_holds(error.text, "the limit is 8192");

  Mesh mesh = {0};
  const char *nine =
      "parts: [&a {shape: gltf, file: textured.glb}, *a, *a, *a, *a, *a, *a, *a, *a]";
  assert_false(model_parse(&mesh, (Source){"tests/models/m.yaml", nine, strlen(nine)}, &error));
  assert_holds(error.text, "too many textures; the limit is 8");
  mesh_release(&mesh);
}
