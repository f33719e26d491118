// A browser needs no loader for OpenGL, so this stands in for glad's header.
#pragma once

#include <GLES3/gl3.h>
