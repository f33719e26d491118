// The number of elements in an array, as an int.
#pragma once

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
