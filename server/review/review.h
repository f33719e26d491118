// Looks for what spoils a level. `check` prints what it finds, and the editor shows it in place.
// Every function may be called from any thread.
#pragma once

#include "common/content/route.h"
#include "common/level/findings.h"

void review_level(const Level *level, KnownNames known, Findings *findings); // With its dialogue.
void review_dialogue(const Dialogue *dialogue, KnownNames known, Findings *findings);
void review_route(const Route *route, const Level *level, Findings *findings);
void review_template(const Level *parts, KnownNames known, Findings *findings);

// A short search for a shortcut, by the smallest team. Start 0 is the level's own, and the others
// are its checkpoints. False if there is no such start.
bool review_shortcut(const Level *level, int start, Findings *findings);
