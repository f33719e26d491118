// Finds what a glTF file needs that the importer lacks. The importer itself would not say: it reads
// such a file as nonsense, or crashes.
#pragma once

#include "common/schema/document.h"

bool gltf_check_features(Source source, Error *error);
