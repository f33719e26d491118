// A piece, arranged for a small band in three layers, with each note that it needs ready to play.
// A whole piece as samples would take a hundred times the memory.
#pragma once

#include "client/audio/pieces.h"
#include "client/audio/synth.h"

// The first always plays. The others fade in as the team moves, and as danger nears.
typedef enum Layer { LAYER_CALM, LAYER_MOVING, LAYER_DANGER, LAYER_COUNT } Layer;

typedef struct ScoreNote {
  int start; // In samples.
  int clip;
  Layer layer;
  float left, right;
} ScoreNote;

typedef struct ScoreClip {
  Instrument instrument;
  int pitch, half_beats;
  Samples samples;
} ScoreClip;

// A zeroed Score is silence.
typedef struct Score {
  ScoreNote *notes; // In order of time.
  ScoreClip *clips;
  int note_count, note_capacity, clip_count, clip_capacity;
  int length; // In samples. It then starts again.
} Score;

Score score_arrange(Music music); // It takes a few tenths of a second.
void score_release(Score *score);
