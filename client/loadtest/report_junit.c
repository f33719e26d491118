// The report for a CI system.
#include "client/loadtest/markup.h"
#include "client/loadtest/report.h"

// `failure` is NULL for a case that passed.
static void write_case(const char *name, const Error *failure, FILE *out) {
  fprintf(out, "    <testcase classname=\"dragline-bots\" name=\"%s\"", name);
  if (!failure) {
    fputs("/>\n", out);
    return;
  }
  Error printable = *failure;
  text_make_printable(printable.text);
  fputs(">\n      <failure message=\"", out);
  markup_write_text(printable.text, out);
  fputs("\"/>\n    </testcase>\n", out);
}

bool report_write_junit(const Trial *trial, const CapacitySearch *search, FILE *out) {
  (void)search;
  const Checks *checks = &trial->checks;
  int failures = !trial->passed;
  for (int i = 0; i < checks->count; i++)
    failures += !checks->at[i].passed;

  fprintf(out,
          "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
          "  <testsuite name=\"load test\" tests=\"%d\" failures=\"%d\" errors=\"0\" "
          "time=\"%.3f\" timestamp=\"%s\">\n",
          checks->count + 1, failures, trial->whole.seconds, trial->run.date);
  write_case("the run", trial->passed ? NULL : &trial->why_failed, out);
  for (const Check *check = checks->at; check < checks->at + checks->count; check++) {
    Error why;
    check_explain(check, &why);
    write_case(check->flag, check->passed ? NULL : &why, out);
  }
  fputs("  </testsuite>\n</testsuites>\n", out);
  return !ferror(out);
}
