// Every input with which a fuzzer once found a fault. Its name starts with its target's.
#include <dirent.h>

#include "common/base/text.h"
#include "common/content/level_files.h"
#include "common/os/files.h"
#include "tests/fuzz/targets.h"
#include "tests/support/test.h"

TEST(no_input_that_found_a_fault_finds_it_again) {
  char folder[PATH_SIZE];
  asset_path(folder, "../tests/fuzz/found");
  DIR *open = opendir(folder);
  assert_non_null(open);
  int count = 0;
  for (struct dirent *entry; (entry = readdir(open));)
    for (const FuzzTarget *target = fuzz_targets; target->name; target++) {
      if (strncmp(entry->d_name, target->name, strlen(target->name)) != 0)
        continue;
      char path[PATH_SIZE];
      Source source;
      Error error;
      text_format(path, sizeof path, "%s/%s", folder, entry->d_name);
      assert_true(source_read(&source, path, &error));
      print_message("%s\n", entry->d_name);
      target->run((const uint8_t *)source.text, source.size);
      source_release(&source);
      count++;
    }
  closedir(open);
  assert_at_least(count, 1);
}
