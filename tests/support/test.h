// cmocka, with assertions on real numbers that say what they found.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#include "common/base/count.h"
#include "common/base/vec.h"

// Each test adds itself to the list that test_main.c runs, so none can be left out.
void test_register(const char *name, CMUnitTestFunction function);

#define TEST(name)                                                                                 \
  static void name(void **unused);                                                                 \
  __attribute__((constructor)) static void register_##name(void) {                                 \
    test_register(#name, name);                                                                    \
  }                                                                                                \
  static void name(void **unused __attribute__((unused)))

static inline void check_between(double value, double low, double high, const char *what,
                                 const char *file, int line) {
  if (value >= low && value <= high)
    return;
  print_error("%s is %.9g, not from %.9g to %.9g\n", what, value, low, high);
  _fail(file, line);
}

static inline void check_holds(const char *text, const char *part, const char *file, int line) {
  if (text && strstr(text, part))
    return;
  print_error("\"%s\" does not hold \"%s\"\n", text ? text : "", part);
  _fail(file, line);
}

#define assert_between(value, low, high)                                                           \
  check_between((double)(value), low, high, #value, __FILE__, __LINE__)
#define assert_at_most(value, high) assert_between(value, -INFINITY, high)
#define assert_at_least(value, low) assert_between(value, low, INFINITY)
#define assert_near(value, wanted, error)                                                          \
  assert_between(value, (wanted) - (error), (wanted) + (error))
#define assert_holds(text, part) check_holds(text, part, __FILE__, __LINE__)
