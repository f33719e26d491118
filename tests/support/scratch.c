#include "tests/support/scratch.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"
#include "common/content/level_files.h"
#include "common/os/files.h"

static char folder[256];

static void remove_tree(const char *path) {
  DIR *open = opendir(path);
  for (struct dirent *entry; open && (entry = readdir(open));) {
    char inner[PATH_SIZE];
    text_format(inner, sizeof inner, "%s/%s", path, entry->d_name);
    if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
      remove_tree(inner);
  }
  if (open)
    closedir(open);
  remove(path);
}

static void clean_up(void) {
  remove_tree(folder);
}

__attribute__((constructor)) static void make_folder(void) {
  const char *parent = getenv("TMPDIR");
  text_format(folder, sizeof folder, "%s/dragline-test-XXXXXX",
              parent && parent[0] ? parent : "/tmp");
  if (!mkdtemp(folder))
    abort();
  atexit(clean_up);
  setenv("XDG_CONFIG_HOME", folder, 1);
  setenv("XDG_DATA_HOME", folder, 1);
  setenv("DRAGLINE_BIND", "127.0.0.1", 1);
  setenv("DRAGLINE_LAN", "", 1);
}

const char *scratch_path(const char *name) {
  static char paths[8][PATH_SIZE];
  static unsigned next;
  char *path = paths[next++ % 8];
  text_format(path, PATH_SIZE, "%s/%s", folder, name);
  return path;
}

const char *scratch_write(const char *name, const char *text) {
  Error error;
  const char *path = scratch_path(name);
  if (!file_save(path, text, strlen(text), &error))
    abort();
  return path;
}

const char *file_text(const char *path) {
  static Source source;
  Error error;
  source_release(&source);
  return source_read(&source, path, &error) ? source.text : "";
}
