#include "client/loadtest/histogram.h"
#include "common/base/rng.h"
#include "common/base/text.h"
#include "common/base/transform.h"
#include "common/base/trig.h"
#include "proto/link/address.h"
#include "tests/support/test.h"

TEST(trigonometry_matches_libm_and_right_angles_are_exact) {
  Rng rng = {1};
  for (int i = 0; i < 10000; i++) {
    double degrees = rng_between(&rng, -1000, 1000);
    assert_near(trig_sin(degrees), sin(degrees * RADIANS_PER_DEGREE), 1e-14);
    assert_near(trig_cos(degrees), cos(degrees * RADIANS_PER_DEGREE), 1e-14);
  }
  assert_true(trig_sin(180) == 0 && trig_cos(90) == 0 && trig_sin(-90) == -1);
}

TEST(a_frame_turns_about_x_then_y_then_z_right_handed) {
  assert_true(vec_equal(transform_rotated(VEC_ZERO, (Vec3){0, 90, 0}).x, (Vec3){0, 0, -1}));
  assert_true(vec_equal(transform_rotated(VEC_ZERO, (Vec3){90, 90, 0}).y, (Vec3){1, 0, 0}));
  assert_true(vec_equal(transform_rotated(VEC_ZERO, (Vec3){90, 90, 90}).y, (Vec3){0, 1, 0}));
}

TEST(text_is_cut_between_characters) {
  char small[5];
  text_copy(small, sizeof small, "aéé");
  assert_string_equal(small, "aé");
  text_copy(small, sizeof small, "ab日本");
  assert_string_equal(small, "ab");
}

TEST(text_that_steers_a_terminal_is_not_printable) {
  assert_true(text_is_printable("Zoë 日本 🕷"));
  const char *bad[] = {"a\nb",         "\x1b[2J", "\xc2\x9b", "\xc0\x80",
                       "\xed\xa0\x80", "\xff",    "\xe6\x97"};
  for (int i = 0; i < COUNT_OF(bad); i++) {
    char copy[16];
    text_copy(copy, sizeof copy, bad[i]);
    assert_false(text_is_printable(copy));
    text_make_printable(copy);
    assert_true(text_is_printable(copy));
  }
}

TEST(only_plain_finite_numbers_are_numbers) {
  double value;
  assert_true(text_to_real(" -1.5e2 ", &value) && value == -150);
  const char *bad[] = {"", "nan", "inf", "1e999", "0x10", "1,5", "1 2", "-"};
  for (int i = 0; i < COUNT_OF(bad); i++)
    assert_false(text_to_real(bad[i], &value));
}

TEST(addresses_are_read_as_people_paste_them) {
  Address address;
  Error error;
  assert_true(address_parse(&address, "Example.test", &error));
  assert_string_equal(address.host, "example.test");
  assert_int_equal(address.port, DEFAULT_PORT);
  assert_true(address_parse(&address, " DRAGLINE://127.0.0.1:99/BCDFG/ \r\n", &error));
  assert_int_equal(address.port, 99);
  assert_string_equal(address.room, "bcdfg");
  const char *bad[] = {"", ":5", "a:0", "a:65536", "a:x", "[::1]:5", "http://a", "a b", "a/b c"};
  for (int i = 0; i < COUNT_OF(bad); i++)
    assert_false(address_parse(&address, bad[i], &error));
}

TEST(percentiles_are_within_a_percent_and_zeros_are_exact) {
  static Histogram histogram;
  for (int i = 0; i < 1000; i++)
    histogram_add(&histogram, 0);
  for (int i = 1; i <= 1000; i++)
    histogram_add(&histogram, i);
  assert_true(histogram_percentile(&histogram, 50) == 0);
  assert_between(histogram_percentile(&histogram, 95), 900, 909);
  assert_true(histogram_percentile(&histogram, 100) == 1000);
}
