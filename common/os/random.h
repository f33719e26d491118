// Unguessable random numbers from the operating system, for tokens, codes and salts.
#pragma once

#include <stdint.h>

uint64_t os_random(void);
