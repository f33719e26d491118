// A small picture of a mesh, drawn by the processor with a depth buffer and one light. It needs no
// OpenGL, and the result goes on the canvas like a letter.
#pragma once

#include "client/platform/fonts.h"
#include "client/render/mesh.h"

// The view has no perspective. It looks along the camera's z, and `radius` reaches from its origin
// to the picture's edges.
TextImage thumbnail_draw(const Mesh *mesh, Transform camera, double radius, int pixels);

// A view from the front and a little above, that holds the whole mesh.
TextImage thumbnail_of_whole(const Mesh *mesh, int pixels);
