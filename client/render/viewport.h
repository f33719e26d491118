// The part of the window that a picture fills, in pixels. It is always the full height.
#pragma once

typedef struct Viewport {
  int left, width, height;
  int scene_width, scene_height; // The scene is drawn at this size, and then stretched to fit.
} Viewport;
