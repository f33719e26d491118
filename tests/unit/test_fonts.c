// Lines of text as pictures: their direction, their shaping and their colours.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for RTLD_NEXT.
#include <dlfcn.h>
#include <fontconfig/fontconfig.h>
#include <stdlib.h>

#include "client/platform/fonts.h"
#include "tests/support/test.h"

enum { SIZE_PIXELS = 48, WHITE = 0xffffff };

// Fontconfig never frees part of the configuration that it reads.
// NOLINTNEXTLINE(bugprone-reserved-identifier): the sanitizer chose the name.
const char *__lsan_default_suppressions(void) {
  return "leak:libfontconfig";
}

static Fonts *open_fonts(void) {
  Error error;
  Fonts *fonts = fonts_open(&error);
  assert_non_null(fonts);
  return fonts;
}

// Where the highest ink is, from 0 at the left to 1 at the right.
static double place_of_peak(Fonts *fonts, const char *text) {
  TextImage image = fonts_draw(fonts, text, SIZE_PIXELS, WHITE);
  int pixel = 0;
  while (image.pixels[4 * pixel + 3] < 128)
    pixel++;
  free(image.pixels);
  return (double)(pixel % image.width) / image.width;
}

TEST(hebrew_and_arabic_start_at_the_right) {
  Fonts *fonts = open_fonts();
  assert_at_most(place_of_peak(fonts, "loooo"), 0.3); // Each word's first letter is its tallest.
  assert_at_least(place_of_peak(fonts, "לםםםם"), 0.7);
  assert_at_least(place_of_peak(fonts, "اسسسس"), 0.7);
  fonts_close(fonts);
}

TEST(arabic_letters_join) {
  Fonts *fonts = open_fonts();
  assert_at_most(fonts_measure(fonts, "ببببب"), 0.7 * 5 * fonts_measure(fonts, "ب"));
  fonts_close(fonts);
}

TEST(an_emoji_is_whole_and_keeps_its_colours) {
  Fonts *fonts = open_fonts();
  TextImage image = fonts_draw(fonts, "🍊", SIZE_PIXELS, WHITE);
  int orange_pixels = 0;
  for (int i = 0; i < image.width * image.height; i++) {
    const unsigned char *rgba = &image.pixels[(size_t)4 * i];
    orange_pixels += rgba[3] > 200 && rgba[0] > 200 && rgba[2] < 100;
  }
  assert_between(orange_pixels, SIZE_PIXELS * SIZE_PIXELS / 4.0, 2 * SIZE_PIXELS * SIZE_PIXELS);
  free(image.pixels);
  fonts_close(fonts);
}

static int searches;

// Stands in front of Fontconfig's own, to count the calls.
FcPattern *FcFontMatch(FcConfig *config, FcPattern *p, FcResult *result) {
  FcPattern *(*real)(FcConfig *, FcPattern *, FcResult *);
  *(void **)&real = dlsym(RTLD_NEXT, "FcFontMatch");
  searches++;
  return real(config, p, result);
}

TEST(characters_that_no_font_has_cost_no_searches) {
  Fonts *fonts = open_fonts();
  assert_at_least(searches, 1);
  searches = 0;
  assert_at_least(fonts_measure(fonts, "\U00050001\U00050002\U00050003"), 0.1);
  assert_int_equal(searches, 0);
  fonts_close(fonts);
}
