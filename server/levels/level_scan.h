// Finds a server's levels on the disk, at its start and when it is told to read them again.
#pragma once

#include "common/content/content_files.h"
#include "server/levels/catalogue.h"

// Fills an empty catalogue whose `folder` is set: the default level, by name or path, then every
// shipped level, then the saved ones. A saved level wins over a shipped one of the same name.
//
// It reads the first megabyte of saved levels at once, and only lists the others. A broken one
// causes only a warning, and gets an entry with a `fault`.
bool level_scan(Catalogue *catalogue, const char *default_level, Warnings warnings, Error *error);

// Makes the catalogue match `fresh`, which was scanned later, and releases `fresh`. A level that
// has not changed stays the same object. One whose file no longer loads stays too. Returns how many
// levels were added, changed or removed.
int level_scan_apply(Catalogue *catalogue, Catalogue *fresh);
