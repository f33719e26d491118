#include "common/base/text.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NUMBER_MAX_LENGTH = 63 };

static bool is_continuation(char byte) {
  return ((unsigned char)byte & 0xc0) == 0x80;
}

static void drop_cut_character(char *text, size_t length) {
  size_t start = length;
  while (start > 0 && is_continuation(text[start - 1]))
    start--;
  uint32_t character;
  if (start > 0 && text_decode(text + start - 1, &character) == 0)
    text[start - 1] = '\0';
}

void text_format(char *to, size_t size, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  int wanted = vsnprintf(to, size, format, arguments);
  va_end(arguments);
  if (wanted > 0 && (size_t)wanted >= size)
    drop_cut_character(to, size - 1);
}

void text_copy(char *to, size_t size, const char *from) {
  text_format(to, size, "%s", from);
}

void text_append(char *to, size_t size, const char *from) {
  size_t length = strlen(to);
  text_copy(to + length, size - length, from);
}

int text_decode(const char *text, uint32_t *character) {
  static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
  unsigned char lead = (unsigned char)text[0];
  *character = lead;
  if (lead < 0x80)
    return 1;
  if (lead < 0xc0 || lead > 0xf4)
    return 0;
  int length = 2 + (lead >= 0xe0) + (lead >= 0xf0);
  *character = lead & (0x7fU >> length);
  for (int i = 1; i < length; i++) {
    if (!is_continuation(text[i]))
      return 0;
    *character = *character << 6 | ((unsigned char)text[i] & 0x3fU);
  }
  bool surrogate = *character >= 0xd800 && *character <= 0xdfff;
  return *character < smallest[length] || *character > 0x10ffff || surrogate ? 0 : length;
}

// The length of the printable character at `text`, or 0.
static int printable_length(const char *text) {
  uint32_t c;
  int length = text_decode(text, &c);
  bool control = c < 0x20 || (c >= 0x7f && c < 0xa0);
  bool layout = (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
  return control || layout ? 0 : length;
}

bool text_is_printable(const char *text) {
  while (*text) {
    int length = printable_length(text);
    if (length == 0)
      return false;
    text += length;
  }
  return true;
}

void text_make_printable(char *text) {
  while (*text) {
    int length = printable_length(text);
    if (length == 0)
      *text++ = '?';
    text += length;
  }
}

static char lower(char c) {
  return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

char text_fold(char c) {
  return (char)(c == '-' ? '_' : lower(c));
}

void text_trim(char *text) {
  const char *start = text + strspn(text, " ");
  size_t length = strlen(start);
  while (length > 0 && start[length - 1] == ' ')
    length--;
  memmove(text, start, length);
  text[length] = '\0';
}

void text_lower(char *text) {
  for (; *text; text++)
    *text = lower(*text);
}

bool text_ends_with(const char *text, const char *ending) {
  size_t length = strlen(text);
  return length >= strlen(ending) && text_same_name(text + length - strlen(ending), ending);
}

int text_compare_names(const char *a, const char *b) {
  while (*a && (*a == *b || text_fold(*a) == text_fold(*b))) {
    a++;
    b++;
  }
  return (unsigned char)text_fold(*a) - (unsigned char)text_fold(*b);
}

bool text_same_name(const char *a, const char *b) {
  return text_compare_names(a, b) == 0;
}

bool text_to_real(const char *text, double *value) {
  if (strnlen(text, NUMBER_MAX_LENGTH + 1) > NUMBER_MAX_LENGTH ||
      text[strspn(text, " +-.0123456789eE")] != '\0')
    return false;
  char *end;
  *value = strtod(text, &end);
  return end != text && end[strspn(end, " ")] == '\0' && isfinite(*value);
}

void text_to_name(char *to, size_t size, const char *from) {
  text_copy(to, size, from);
  text_lower(to);
  for (char *letter = to; *letter; letter++)
    if (!strchr(NAME_LETTERS, *letter))
      *letter = '_';
}

void text_to_one_line(char *text) {
  for (char *at = text; (at = strpbrk(at, "\r\n\t"));)
    *at = ' ';
  text_make_printable(text);
}

bool text_is_service_link(const char *text) {
  return strncmp(text, "udp://", strlen("udp://")) == 0 ||
         strncmp(text, "tcp://", strlen("tcp://")) == 0;
}

// Unicode's White_Space and Default_Ignorable_Code_Point, the combining accents, and blank Braille.
static bool shows_nothing(uint32_t character) {
  static const uint32_t ranges[][2] = {
      {0x00, 0x20},       {0x7f, 0xa0},      {0xad, 0xad},     {0x300, 0x36f},   {0x61c, 0x61c},
      {0x115f, 0x1160},   {0x1680, 0x1680},  {0x17b4, 0x17b5}, {0x180b, 0x180f}, {0x2000, 0x200f},
      {0x2028, 0x202f},   {0x205f, 0x206f},  {0x2800, 0x2800}, {0x3000, 0x3000}, {0x3164, 0x3164},
      {0xfe00, 0xfe0f},   {0xfeff, 0xfeff},  {0xffa0, 0xffa0}, {0xfff0, 0xfff8}, {0x1bca0, 0x1bca3},
      {0x1d173, 0x1d17a}, {0xe0000, 0xe0fff}};
  for (size_t i = 0; i < sizeof ranges / sizeof ranges[0]; i++)
    if (character >= ranges[i][0] && character <= ranges[i][1])
      return true;
  return false;
}

bool text_is_blank(const char *text) {
  while (*text) {
    uint32_t character;
    int length = text_decode(text, &character);
    if (length == 0 || !shows_nothing(character))
      return false;
    text += length;
  }
  return true;
}

void text_keep_visible(char *text) {
  char *kept = text;
  while (*text) {
    uint32_t character;
    int length = text_decode(text, &character);
    if (length > 0 && !shows_nothing(character)) {
      memmove(kept, text, (size_t)length);
      kept += length;
    }
    text += length > 0 ? length : 1;
  }
  *kept = '\0';
}

bool text_holds(const char *text, const char *part) {
  for (;; text++) {
    size_t matched = 0;
    while (part[matched] && text_fold(text[matched]) == text_fold(part[matched]))
      matched++;
    if (!part[matched] || !text[matched])
      return !part[matched];
  }
}

size_t byte_order_mark_length(const char *text) {
  static const char MARK[] = "\xef\xbb\xbf";
  return strncmp(text, MARK, strlen(MARK)) == 0 ? strlen(MARK) : 0;
}
