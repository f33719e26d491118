// Writes a file on the app's worker thread, so that no frame waits for the disk.
#pragma once

#include "client/app/app_state.h"

// Called in a later frame. `failure` is NULL if the file was written.
typedef void SaveDone(App *app, const char *path, const Error *failure);

// It takes ownership of `file`.
void background_save(App *app, const char *path, Encoder file, SaveDone *done);
