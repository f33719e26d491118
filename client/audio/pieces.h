// The music of each place, as tunes and chords. score.c arranges them.
#pragma once

#include "common/level/environment.h"

enum { PIECE_SECTIONS = 3, SECTION_BARS = 8, SCALE_NOTES = 7 };

typedef enum Instrument {
  INSTRUMENT_MUSIC_BOX,
  INSTRUMENT_MARIMBA,
  INSTRUMENT_GUITAR,
  INSTRUMENT_CLARINET,
  INSTRUMENT_FLUTE,
  INSTRUMENT_BRASS,
  INSTRUMENT_STRINGS,
  INSTRUMENT_BASS,
  INSTRUMENT_KICK,
  INSTRUMENT_SNARE,
  INSTRUMENT_SHAKER,
} Instrument;

typedef enum Backing { BACKING_OFF_BEATS, BACKING_ARPEGGIO, BACKING_HELD } Backing;

// `chords` has a digit for each bar: the degree of the scale that its chord stands on.
// `tune` has a character for each half beat, and a space between bars. 1 to 7 are degrees, a to g
// the same an octave up, and A to G an octave down. '-' holds a note, and '.' is a rest.
typedef struct PieceSection {
  const char *chords, *tune;
} PieceSection;

typedef struct Piece {
  double beats_per_minute;
  int beats_per_bar;
  double swing; // How late the second half of each beat comes, as a share of the beat.
  int key;      // Its first degree, in semitones above the A of 440 Hz.
  int scale[SCALE_NOTES];
  Instrument lead, second_lead, chords;
  Backing backing;
  PieceSection sections[PIECE_SECTIONS];
} Piece;

extern const Piece pieces[MUSIC_NONE];
