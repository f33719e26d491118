// The subcommands that run a dedicated server or talk to one. Each takes the words after its name
// and returns the exit status.
#pragma once

int command_serve(const char *usage, int argc, char **argv);
int command_admin(int argc, char **argv);
int command_health(int argc, char **argv);
int command_settings(int argc, char **argv);
