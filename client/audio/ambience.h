// The sound of a place itself, as a loop: a bed of noise, and small things that happen over it.
#pragma once

#include "client/audio/synth.h"
#include "common/level/environment.h"

Samples ambience_render(Ambience ambience);
