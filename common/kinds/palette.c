#include "common/kinds/palette.h"

#include <stddef.h>

const char *const material_names[] = {MATERIAL_NAMES, NULL};
const char *const color_names[] = {"natural", "red",   "orange", "yellow", "green", "teal", "blue",
                                   "purple",  "brown", "white",  "grey",   "black", NULL};
