// Figures as people read them.
#pragma once

typedef struct Number {
  char text[32];
} Number;

// Three digits or a whole number, with thousands set apart: "0.0312", "16.7", "4,210". A NAN is a
// dash, and infinity is "off scale".
Number number_of(double value);
