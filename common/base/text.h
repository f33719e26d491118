// UTF-8 text in fixed buffers, and the matching of names as people type them.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/base/printf_like.h"

#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyz0123456789_-"

enum { NAME_SIZE = 32 }; // Of an id, a signal or a level's key, with its terminator.

// These three cut what does not fit, never inside a character.
void text_copy(char *to, size_t size, const char *from);
void text_append(char *to, size_t size, const char *from);
void text_format(char *to, size_t size, const char *format, ...) PRINTF_LIKE(3);

// Reads one character and returns its length in bytes, or 0 where the bytes are not UTF-8.
int text_decode(const char *text, uint32_t *character);

// Printable text is valid UTF-8 with nothing that steers a terminal or reorders a line.
bool text_is_printable(const char *text);
bool text_is_blank(const char *text); // It has only spaces, and characters that show nothing.
void text_keep_visible(char *text);   // Removes spaces, and characters that show nothing.
void text_make_printable(char *text); // Puts '?' in place of each byte that is not.
void text_to_one_line(char *text);    // The same, but line ends and tabs become spaces.

// Whether it is like "udp://10.0.0.1:7460", which Kubernetes puts in NAME_PORT for each Service.
bool text_is_service_link(const char *text);

void text_trim(char *text); // Removes the spaces at both ends.
void text_lower(char *text);
// Copies text in lower case, with '_' for each byte that a name cannot have.
void text_to_name(char *to, size_t size, const char *from);

// These compare text as names: they ignore letter case, and '-' is the same as '_'.
char text_fold(char c); // The form in which a letter is compared.
bool text_same_name(const char *a, const char *b);
int text_compare_names(const char *a, const char *b); // Like strcmp.
bool text_holds(const char *text, const char *part);
bool text_ends_with(const char *text, const char *ending);

// A finite decimal number, with nothing but spaces around it.
bool text_to_real(const char *text, double *value);

// 3 if the text starts with the UTF-8 byte order mark that some editors add, and otherwise 0.
size_t byte_order_mark_length(const char *text);
