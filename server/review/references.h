// The warnings about names: of signals, models, levels, conversations, keys and readings.
#pragma once

#include "common/content/route.h"
#include "common/level/findings.h"

void references_check_next(const Level *level, KnownNames known, Findings *findings);
void references_check_models(const Level *level, KnownNames known, Findings *findings);
void references_check_solid_models(const Level *level, KnownNames known, Findings *findings);
void references_check_signals(const Level *level, Findings *findings);
void references_check_conversations(const Level *level, Findings *findings);
void references_check_dialogue(const Dialogue *dialogue, KnownNames known, Findings *findings);
void references_check_route(const Route *route, const Level *level, Findings *findings);
