// The version that every program prints.
#pragma once

#define DRAGLINE_VERSION "0.2.0"
