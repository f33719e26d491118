// A running server's hold on its data folder, and the admin's socket in it.
#pragma once

#include "common/base/error.h"

// Makes the folder, and holds it until the process ends. False only if another server has it.
bool data_folder_claim(const char *folder);

// Each returns a socket, or -1. Only the server's own user, and root, can connect.
int data_folder_listen(const char *folder, Error *error); // After claiming it.
int data_folder_connect(const char *folder, int timeout_seconds, Error *error);
void data_folder_unlisten(const char *folder);
