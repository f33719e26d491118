// Gathers what a kind needs to draw one of its entities, or to make its sounds, in this frame.
#pragma once

#include "client/kinds/client_kind.h"
#include "client/session/render_state.h"

DrawContext draw_context_of(const RenderState *render_state, const World *world,
                            const Entity *entity);
