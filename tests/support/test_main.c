// The `main` of every test program. An argument such as "*launch*" chooses tests by name.
#include <assert.h>

#include "tests/support/test.h"

static struct CMUnitTest tests[64];
static size_t count;

void test_register(const char *name, CMUnitTestFunction function) {
  assert(count < COUNT_OF(tests));
  tests[count++] = (struct CMUnitTest){.name = name, .test_func = function};
}

int main(int argc, char **argv) {
  if (argc > 1)
    cmocka_set_test_filter(argv[1]);
  return _cmocka_run_group_tests(argv[0], tests, count, NULL, NULL) != 0;
}
