#include "client/audio/score.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/rng.h"

// The order of the sections. In lower case, the second lead has the tune, and '-' has none.
static const char FORM[] = "AaBAC-bAcB";

// A struck instrument rings for its `seconds`. A held one lasts as long as its note.
static const struct {
  Tone tone;
  int octave;
} instruments[] = {
    [INSTRUMENT_MUSIC_BOX] = {{WAVE_BELL, .seconds = 1.8, .gain = 0.26}, 0},
    [INSTRUMENT_MARIMBA] = {{WAVE_BELL, .seconds = 0.8, .gain = 0.36}, 0},
    [INSTRUMENT_GUITAR] = {{WAVE_PLUCK, .seconds = 1, .gain = 0.34}, 0},
    [INSTRUMENT_CLARINET] = {{WAVE_REED, .gain = 0.14, .swell = 0.1, .is_held = true}, 0},
    [INSTRUMENT_FLUTE] = {{WAVE_SINE, .gain = 0.13, .swell = 0.15, .is_held = true}, 1},
    [INSTRUMENT_BRASS] = {{WAVE_SAW, .gain = 0.21, .swell = 0.08, .is_held = true}, 0},
    [INSTRUMENT_STRINGS] = {{WAVE_SAW, .gain = 0.17, .swell = 0.3, .is_held = true}, 0},
    [INSTRUMENT_BASS] = {{WAVE_PLUCK, .seconds = 1.3, .gain = 0.3}, 0},
    [INSTRUMENT_KICK] = {{WAVE_SINE, 130, 42, .seconds = 0.28, .gain = 0.5}, 0},
    [INSTRUMENT_SNARE] = {{WAVE_NOISE, 2200, 1300, .seconds = 0.18, .gain = 0.26}, 0},
    [INSTRUMENT_SHAKER] = {{WAVE_NOISE, 6500, 7500, .seconds = 0.07, .gain = 0.13, .swell = 0.25},
                           0},
};

typedef struct Arranger {
  Score *score;
  const Piece *piece;
  int bar_start; // In half beats.
  int chord;     // The degree that it stands on, from 0.
  Rng rng;
} Arranger;

// One player's part.
typedef struct BandPart {
  Instrument instrument;
  Layer layer;
  double gain;
  double pan; // From -1 on the left to 1.
} BandPart;

static double beat_seconds(const Piece *piece) {
  return 60 / piece->beats_per_minute;
}

static int find_clip(const Arranger *arranger, ScoreClip wanted) {
  Score *score = arranger->score;
  Tone tone = instruments[wanted.instrument].tone;
  wanted.half_beats *= tone.is_held;
  for (int i = 0; i < score->clip_count; i++)
    if (score->clips[i].instrument == wanted.instrument && score->clips[i].pitch == wanted.pitch &&
        score->clips[i].half_beats == wanted.half_beats)
      return i;

  if (tone.from_hz == 0)
    tone.from_hz = tone.to_hz =
        440 * exp2(wanted.pitch / 12.0 + instruments[wanted.instrument].octave);
  if (tone.is_held)
    tone.seconds = wanted.half_beats * beat_seconds(arranger->piece) / 2 + 0.06;
  wanted.samples = samples_make(tone.seconds);
  synth_add(&wanted.samples, tone);
  score->clips =
      memory_reserve(score->clips, &score->clip_capacity, score->clip_count + 1, sizeof wanted);
  score->clips[score->clip_count] = wanted;
  return score->clip_count++;
}

// `degree` counts steps of the scale from the key's note, up or down. No two notes are struck
// equally hard.
static void play(Arranger *arranger, BandPart part, int degree, int half_beat, int half_beats) {
  const Piece *piece = arranger->piece;
  int raised = degree + 4 * SCALE_NOTES;
  int pitch = piece->key + piece->scale[raised % SCALE_NOTES] + 12 * (raised / SCALE_NOTES - 4);
  double beat = (arranger->bar_start + half_beat) / 2.0 + half_beat % 2 * piece->swing;
  double gain = part.gain * (half_beat % 2 ? 0.8 : 1) * rng_between(&arranger->rng, 0.85, 1);
  ScoreNote note = {.start = (int)(beat * beat_seconds(piece) * SAMPLE_RATE),
                    .clip = find_clip(arranger, (ScoreClip){.instrument = part.instrument,
                                                            .pitch = pitch,
                                                            .half_beats = half_beats}),
                    .layer = part.layer,
                    .left = (float)(gain * real_min(1 - part.pan, 1)),
                    .right = (float)(gain * real_min(1 + part.pan, 1))};

  Score *score = arranger->score;
  score->notes =
      memory_reserve(score->notes, &score->note_capacity, score->note_count + 1, sizeof note);
  score->notes[score->note_count++] = note;
}

// The chord's root, third or fifth, in the octave below the key's note, so that chords move little.
static int chord_note(const Arranger *arranger, int index) {
  return (arranger->chord + 2 * index) % SCALE_NOTES - SCALE_NOTES;
}

static void play_tune(Arranger *arranger, const char *bar, Instrument instrument) {
  static const char DEGREES[] = "ABCDEFG1234567abcdefg";
  for (int half = 0; half < 2 * arranger->piece->beats_per_bar; half++) {
    const char *degree = strchr(DEGREES, bar[half]);
    if (degree)
      play(arranger, (BandPart){instrument, LAYER_CALM, 1, 0.1},
           (int)(degree - DEGREES) - SCALE_NOTES, half, 1 + (int)strspn(bar + half + 1, "-"));
  }
}

static void play_backing(Arranger *arranger) {
  const Piece *piece = arranger->piece;
  int halves = 2 * piece->beats_per_bar;
  BandPart bass = {INSTRUMENT_BASS, LAYER_CALM, 1, 0};
  play(arranger, bass, chord_note(arranger, 0) - SCALE_NOTES, 0, 1);
  if (piece->beats_per_bar == 4)
    play(arranger, bass, chord_note(arranger, 2) - SCALE_NOTES, 4, 1);

  for (int half = 0; half < halves; half++) {
    if (piece->backing == BACKING_ARPEGGIO)
      play(arranger, (BandPart){piece->chords, LAYER_CALM, 0.42, -0.5},
           chord_note(arranger, half % 4 == 3 ? 1 : half % 4), half, 1);
    bool is_off_beat = half % 2 == 0 && (piece->beats_per_bar == 3 ? half > 0 : half % 4 == 2);
    bool has_chord = piece->backing == BACKING_HELD
                         ? half == 0
                         : piece->backing == BACKING_OFF_BEATS && is_off_beat;
    for (int note = 0; note < 3 && has_chord; note++)
      play(arranger, (BandPart){piece->chords, LAYER_CALM, 0.33, 0.4 * note - 0.6},
           chord_note(arranger, note), half, half == 0 ? halves : 1);
  }
}

static void play_upper_layers(Arranger *arranger, bool ends_phrase) {
  int halves = 2 * arranger->piece->beats_per_bar;
  for (int half = 0; half < halves; half++) {
    play(arranger, (BandPart){INSTRUMENT_SHAKER, LAYER_MOVING, 1.4, 0.5}, 0, half, 1);
    if (half % 3 == 1)
      play(arranger, (BandPart){INSTRUMENT_MUSIC_BOX, LAYER_MOVING, 0.25, -0.4},
           chord_note(arranger, half / 3) + 2 * SCALE_NOTES, half, 1);

    // Drums, and low strings that worry at the root.
    if (half == 0 || half == halves - 3)
      play(arranger, (BandPart){INSTRUMENT_KICK, LAYER_DANGER, 1.6, 0}, 0, half, 1);
    if (half % 4 == 2 || (ends_phrase && half >= halves - 2))
      play(arranger, (BandPart){INSTRUMENT_SNARE, LAYER_DANGER, 1.6, -0.2}, 0, half, 1);
    play(arranger, (BandPart){INSTRUMENT_BRASS, LAYER_DANGER, 1.1, 0.3},
         chord_note(arranger, 0) - SCALE_NOTES - (half % 4 == 3), half, 1);
  }
}

static int compare_starts(const void *a, const void *b) {
  return ((const ScoreNote *)a)->start - ((const ScoreNote *)b)->start;
}

Score score_arrange(Music music) {
  Score score = {0};
  if (music == MUSIC_NONE)
    return score;

  const Piece *piece = &pieces[music];
  size_t bar_letters = 2 * (size_t)piece->beats_per_bar + 1;
  Arranger arranger = {.score = &score, .piece = piece, .rng = {music}};
  for (const char *letter = FORM; *letter; letter++) {
    bool is_second = *letter >= 'a';
    const PieceSection *section =
        &piece->sections[*letter == '-' ? 0 : *letter - (is_second ? 'a' : 'A')];
    assert(strlen(section->tune) + 1 == SECTION_BARS * bar_letters);
    for (size_t bar = 0; bar < SECTION_BARS; bar++) {
      arranger.chord = section->chords[bar] - '1';
      if (*letter != '-')
        play_tune(&arranger, section->tune + bar * bar_letters,
                  is_second ? piece->second_lead : piece->lead);
      play_backing(&arranger);
      play_upper_layers(&arranger, bar % 4 == 3);
      arranger.bar_start += 2 * piece->beats_per_bar;
    }
  }
  score.length = (int)(arranger.bar_start * beat_seconds(piece) / 2 * SAMPLE_RATE);
  qsort(score.notes, (size_t)score.note_count, sizeof *score.notes, compare_starts);
  return score;
}

void score_release(Score *score) {
  for (int i = 0; i < score->clip_count; i++)
    free(score->clips[i].samples.at);
  free(score->clips);
  free(score->notes);
  *score = (Score){0};
}
