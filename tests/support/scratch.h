// A folder of the test program's own, which is also its config and data folder, and is removed at
// exit.
#pragma once

// The path of a file in it. The result lasts for the next few calls.
const char *scratch_path(const char *name);
const char *scratch_write(const char *name, const char *text);
// A whole file as text, or "" if it is missing. The result lasts until the next call.
const char *file_text(const char *path);
