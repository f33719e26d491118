// The subcommands of dragline-bots, which work on its JSON reports. Each takes the words after its
// own name, and returns an exit status.
#pragma once

int compare_main(int argc, char **argv);
int merge_main(int argc, char **argv);
