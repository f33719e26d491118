#include "common/kinds/palette.h"

#include <stddef.h>

const char *const material_names[] = {"wood",  "concrete", "brick", "cardboard", "metal", "paint",
                                      "cloth", "pegboard", "glow",  "grass",     NULL};
const char *const color_names[] = {"natural", "red",   "orange", "yellow", "green", "teal", "blue",
                                   "purple",  "brown", "white",  "grey",   "black", NULL};
