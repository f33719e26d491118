// A level's colours, materials and environment: from its file, over the wire, to the screen.
#include <stdlib.h>

#include "client/app/app_flow.h"
#include "client/render/shader.h"
#include "client/view/portrait.h"
#include "common/content/content_files.h"
#include "common/kinds/block.h"
#include "common/level/level_equal.h"
#include "common/level/level_write.h"
#include "proto/wire/edit_message.h"
#include "proto/wire/level_message.h"
#include "proto/wire/pack.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"
#include "tests/support/test_app.h"
#include "tests/support/test_sim.h"

#define PAIR SPIDER_AT(-1, 0.4, 0) MOTH_AT(1, 0.4, 0)
#define FANCY                                                                                      \
  "environment: {sky: '#48f', fog_distance: 50, music: garden}\n" LEVEL(                           \
      PAIR, "{kind: box, at: [0, -1, 0], material: rust, color: 10A020}")

static Error error;

TEST(a_colour_is_a_name_or_hex_digits_however_they_are_typed) {
  const Field *color = fields_find_name(&box_kind.params, "color");
  const char *const same[] = {"ff8800", "FF8800", "#ff8800", "#F80"};
  const char *const wrong[] = {"f80", "ff880", "ff88000", "#gg8800", "0xff88", ""};
  BlockParams block;
  for (int i = 0; i < COUNT_OF(same); i++) {
    assert_true(field_parse(color, &block, same[i], &error));
    assert_int_equal(color_rgb(block.color, 0), 0xff8800);
  }
  for (int i = 0; i < COUNT_OF(wrong); i++) {
    assert_false(field_parse(color, &block, wrong[i], &error));
    assert_holds(error.text, "hex digits");
  }
  assert_true(field_parse(color, &block, "000000", &error) && color_rgb(block.color, 7) == 0);
  for (int32_t named = COLOR_RED; named < COLOR_COUNT; named++)
    assert_int_equal(color_nearest_named(HEX_COLOR | (int32_t)color_rgb(named, 0)), named);
}

TEST(new_looks_survive_the_file_the_wire_and_an_old_builder_s_edit) {
  Level *level = level_from_text(FANCY);
  Writer text = {0};
  level_write(&text, level);
  Level *reread = level_from_text(text.text);
  assert_true(level_equal(level, reread));

  Encoder encoder = {0};
  Decoder *decoder = decoder_create();
  level_encode(&encoder, level);
  decoder_open(decoder, encoder.bytes, encoder.size, &error);
  Level *received = level_decode(decoder, &error);
  assert_true(level_equal(level, received));
  assert_int_equal(received->environment.sky, HEX_COLOR | 0x4488ff);

  Edit sent = {0};
  Edit edit;
  edit_set_header(&sent, level);
  sent.has_environment = false;
  edit_encode(&encoder, &sent);
  decoder_open(decoder, encoder.bytes, encoder.size, &error);
  assert_true(edit_decode(decoder, &edit, &error));
  Level *edited = level_edit(level, &edit, NULL, &error);
  assert_true(level_equal(level, edited));
}

TEST(a_reader_that_knows_only_the_released_tags_gets_the_nearest_released_values) {
  Level *level = level_from_text(FANCY);
  Encoder encoder = {0};
  Packer packer = pack_message(&encoder, MESSAGE_LEVEL, 1);
  pack_fields(&packer, &box_kind.params, level->entities[0].params);
  Decoder *decoder = decoder_create();
  decoder_open(decoder, encoder.bytes, encoder.size, &error);
  ArrayReader items = decoder_reader(decoder);

  const Field released[] = {FIELD(2, BlockParams, material, RANGE(0, MATERIAL_GRASS)),
                            FIELD(3, BlockParams, color, RANGE(0, COLOR_BLACK))};
  BlockParams block;
  assert_true(unpack_fields(array_next(&items), &(FieldTable)FIELD_TABLE(BlockParams, released),
                            &block, &error));
  assert_true(block.material == MATERIAL_METAL && block.color == COLOR_GREEN);
}

// The colour on the screen, at a share of the way up its middle.
static Vec3 seen(TestApp *test_app, const char *yaml, double height) {
  assert_true(app_play_here(test_app->app, scratch_write("looks.yaml", yaml), false, &error));
  test_app_run(test_app, 1);
  test_app_screenshot(test_app, "looks");
  unsigned char *pixels = renderer_read_pixels(160, 90);
  const unsigned char *pixel = pixels + 3 * ((size_t)(height * 90) * 160 + 70);
  Vec3 color = {pixel[0], pixel[1], pixel[2]};
  free(pixels);
  return color;
}

TEST(the_sky_the_light_the_grading_and_glass_reach_the_screen_at_each_quality) {
#define WHITE_FLOOR                                                                                \
  "{kind: box, at: [0, -0.5, 0], size: [20, 1, 14], material: paint, color: ffffff},"
#define PANE(material)                                                                             \
  "{kind: box, at: [0, 9, 7], size: [20, 30, 0.2], color: ff0000, material: " material "}"
  for (Quality quality = QUALITY_LOW; quality <= QUALITY_HIGH; quality++) {
    TestApp *test_app = test_app_begin(160, 90, quality, false);
    Vec3 sky =
        seen(test_app, "environment: {sky: 0000ff, fog: 0000ff}\n" LEVEL(PAIR, WHITE_FLOOR), 0.9);
    assert_true(sky.z > 180 && sky.x < 40);
    Vec3 lit =
        seen(test_app, "environment: {sun: 00ff00, ambient_strength: 0}\n" LEVEL(PAIR, WHITE_FLOOR),
             0.1);
    assert_true(lit.y > 100 && lit.x < 30);
    Vec3 grey =
        seen(test_app, "environment: {sun: 00ff00, saturation: 0}\n" LEVEL(PAIR, WHITE_FLOOR), 0.1);
    assert_near(grey.y, grey.x, 4);
    assert_at_least(
        seen(test_app, "environment: {fog: 0000ff}\n" LEVEL(PAIR, WHITE_FLOOR PANE("glass")), 0.9)
            .z,
        140);
    assert_at_most(
        seen(test_app, "environment: {fog: 0000ff}\n" LEVEL(PAIR, WHITE_FLOOR PANE("paint")), 0.9)
            .z,
        70);
    assert_int_equal(glGetError(), GL_NO_ERROR);
    test_app_end(test_app);
  }
}

TEST(every_shader_is_also_valid_for_webgl2) {
  static FileNames shaders;
  char folder[PATH_SIZE];
  asset_path(folder, "shaders");
  content_list(folder, (const char *const[]){".glsl", NULL}, &shaders, (Warnings){0});
  assert_at_least(shaders.count, 9);
  TestApp *test_app = test_app_begin(64, 64, QUALITY_LOW, false);
  for (int i = 0; i < 2 * shaders.count; i++) {
    char defines[128];
    text_format(defines, sizeof defines,
                "#define LAVA 1.0\n#define WATER 2.0\n#define FIRE 3.0\n%s",
                i % 2 ? "#define HIGH\n#define PICTURES" : "");
    if (!shader_load_as("#version 300 es\n", shaders.at[i / 2], defines, &error))
      fail_msg("%s", error.text);
  }
  test_app_end(test_app);
}

TEST(each_portrait_fills_much_of_its_frame_and_not_all) {
  enum { PIXELS = 48 };

  const char *const names[] = {"spider", "moth", "slime", "pillbug", "don", "stoker"};
  Models *models = models_create(false);
  for (int i = 0; i < COUNT_OF(names); i++) {
    TextImage image = portrait_draw(models, names[i], PIXELS);
    double covered = 0;
    for (int pixel = 0; pixel < PIXELS * PIXELS; pixel++)
      covered += image.pixels[4 * pixel + 3] / (255.0 * PIXELS * PIXELS);
    assert_between(covered, 0.3, 0.95);
    free(image.pixels);
  }
  models_destroy(models);
}
