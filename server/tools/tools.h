// The server's subcommands. Each takes the words after its name and returns the exit status.
#pragma once

#define SERVER_PROGRAM "dragline-server"

int tool_check(int argc, char **argv);
int tool_simulate(int argc, char **argv);
int tool_shortcuts(int argc, char **argv);
int tool_generate(int argc, char **argv);
int tool_verify(int argc, char **argv);
int tool_reference(int argc, char **argv);
