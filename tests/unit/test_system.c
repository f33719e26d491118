#include <stdlib.h>
#include <unistd.h>

#include "common/base/text.h"
#include "common/os/folders.h"
#include "common/os/subprocess.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

static void hang(const void *context, FILE *output) {
  (void)context;
  (void)output;
  sleep(30);
}

TEST(a_subprocess_that_hangs_is_ended) {
  Error error;
  Subprocess *child = subprocess_start(hang, NULL, 1, &error);
  assert_int_equal(subprocess_poll(child, true), SUBPROCESS_DIED);
  subprocess_destroy(child);
}

TEST(a_folder_of_too_many_files_is_refused) {
  char folder[PATH_SIZE];
  char original[PATH_SIZE];
  char path[PATH_SIZE];
  Error error;
  text_copy(folder, sizeof folder, scratch_path("crowded"));
  assert_true(folder_make(folder, &error));
  for (int i = 0; i <= FOLDER_MAX_FILES; i++) { // Links are much quicker to make than files.
    text_format(path, sizeof path, "%s/%d", folder, i);
    if (i % 10000 == 0) {
      text_copy(original, sizeof original, path);
      fclose(fopen(path, "w"));
    } else {
      assert_int_equal(link(original, path), 0);
    }
  }
  FolderListing listing;
  assert_false(folder_read(folder, &listing, &error));
  assert_int_equal(listing.count, 0);
  unlink(path);
  assert_true(folder_read(folder, &listing, &error));
  free(listing.at);
}

TEST(removing_a_folder_removes_its_links_and_not_what_they_lead_to) {
  char folder[PATH_SIZE];
  Error error;
  text_copy(folder, sizeof folder, scratch_path("doomed"));
  scratch_write("doomed/inner/file", "x");
  scratch_write("spared/file", "x");
  assert_int_equal(symlink("../spared", scratch_path("doomed/link")), 0);
  assert_int_equal(symlink("nowhere", scratch_path("doomed/inner/dangling")), 0);

  assert_true(folder_remove(folder, &error));
  assert_false(folder_exists(folder));
  assert_string_equal(file_text(scratch_path("spared/file")), "x");
}
