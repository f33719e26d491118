// Brings the `props` of a level's file up to date. It is the first step of level_merge.
#pragma once

#include "common/level/line_editor.h"
#include "common/level/props.h"
#include "common/schema/document.h"

// `old` is the props as the file has them, and `root` its document. Returns how many it rewrote.
int props_merge(LineEditor *editor, const Node *root, const Props *old, const Props *props);
