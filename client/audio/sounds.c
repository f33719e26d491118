// The recipe of each sound.
#include "client/audio/synth.h"

enum { TONES_MAX = 5 };

// clang-format off
#define TONE(wave_, from, to, ...) \
  {.wave = WAVE_##wave_, .from_hz = (from), .to_hz = (to), .seconds = __VA_ARGS__}
// clang-format on
#define NOTE(hz, delay_, length) TONE(PLUCK, hz, hz, length, .gain = 0.26, .delay = (delay_))

static const Tone recipes[SOUND_COUNT][TONES_MAX] = {
    [SOUND_STEP] = {TONE(NOISE, 2400, 1700, 0.03, .gain = 0.08)},
    [SOUND_STEP_WOOD] = {TONE(BELL, 430, 390, 0.05, .gain = 0.08),
                         TONE(NOISE, 1500, 1100, 0.02, .gain = 0.04)},
    [SOUND_STEP_METAL] = {TONE(BELL, 1250, 1240, 0.12, .gain = 0.05),
                          TONE(NOISE, 4200, 3600, 0.02, .gain = 0.05)},
    [SOUND_STEP_GLASS] = {TONE(SINE, 2350, 2330, 0.06, .gain = 0.06)},
    [SOUND_STEP_SOFT] = {TONE(NOISE, 700, 420, 0.07, .gain = 0.08, .swell = 0.3)},
    [SOUND_STEP_WET] = {TONE(SINE, 380, 900, 0.06, .gain = 0.06),
                        TONE(NOISE, 2800, 1500, 0.07, .gain = 0.05)},
    [SOUND_JUMP] = {TONE(PLUCK, 280, 720, 0.2, .gain = 0.3)},
    [SOUND_LAND] = {TONE(SINE, 150, 60, 0.14, .gain = 0.45),
                    TONE(NOISE, 900, 300, 0.1, .gain = 0.15)},
    [SOUND_FLAP] = {TONE(NOISE, 380, 700, 0.12, .gain = 0.13, .swell = 0.4)},
    [SOUND_BRACE] = {TONE(NOISE, 500, 250, 0.12, .gain = 0.25),
                     TONE(SINE, 110, 80, 0.1, .gain = 0.3)},
    [SOUND_REEL] = {TONE(NOISE, 3200, 3000, 0.1, .gain = 0.16, .flutter_hz = 30)},
    [SOUND_SHOT] = {TONE(NOISE, 5200, 1100, 0.2, .gain = 0.3),
                    TONE(SINE, 1300, 380, 0.13, .gain = 0.16)},
    [SOUND_STUCK] = {TONE(PLUCK, 420, 150, 0.4, .gain = 0.35, .flutter_hz = 16)},
    [SOUND_CREAK] = {TONE(SAW, 170, 220, 0.38, .gain = 0.5, .swell = 0.45, .flutter_hz = 38)},
    [SOUND_WIND_UP] = {TONE(SAW, 420, 1000, 0.32, .gain = 0.45, .swell = 0.85, .flutter_hz = 55)},
    [SOUND_LAUNCH] = {TONE(PLUCK, 190, 95, 0.8, .gain = 0.55, .flutter_hz = 22),
                      TONE(NOISE, 700, 3200, 0.75, .gain = 0.26, .swell = 0.25)},
    [SOUND_BLADE] = {TONE(NOISE, 1900, 450, 0.5, .gain = 0.5, .swell = 0.5),
                     TONE(SINE, 2600, 2350, 0.5, .gain = 0.03, .swell = 0.5)},
    [SOUND_BUBBLE] = {TONE(SINE, 70, 210, 0.16, .gain = 0.3, .swell = 0.6)},
    [SOUND_HIT] = {TONE(NOISE, 3500, 800, 0.16, .gain = 0.35),
                   TONE(SINE, 1870, 1850, 0.6, .gain = 0.13),
                   TONE(SINE, 2770, 2740, 0.4, .gain = 0.1),
                   TONE(SINE, 170, 60, 0.2, .gain = 0.35)},
    // A pop, a slide whistle, and the ding of a halo.
    [SOUND_DEATH] = {TONE(NOISE, 1400, 200, 0.2, .gain = 0.3),
                     TONE(REED, 900, 240, 0.5, .gain = 0.2, .is_held = true),
                     TONE(BELL, 1760, 1760, 0.7, .gain = 0.16, .delay = 0.55)},
    [SOUND_CHECKPOINT] = {NOTE(659, 0, 0.7), NOTE(880, 0.11, 0.9), NOTE(1319, 0.22, 1.2)},
    [SOUND_FINISH] = {NOTE(523, 0, 0.6), NOTE(659, 0.13, 0.6), NOTE(784, 0.26, 0.7),
                      NOTE(1047, 0.42, 2), NOTE(1319, 0.42, 2)},
    [SOUND_TIMBER] = {TONE(SAW, 130, 70, 1.6, .gain = 0.45, .swell = 0.6, .flutter_hz = 17),
                      TONE(SINE, 110, 40, 0.5, .gain = 0.6, .delay = 1.8),
                      TONE(NOISE, 700, 200, 0.4, .gain = 0.25, .delay = 1.8)},
    [SOUND_GLASS] = {TONE(NOISE, 7000, 3500, 0.9, .gain = 0.4, .flutter_hz = 27),
                     TONE(SINE, 3520, 3500, 0.7, .gain = 0.12, .delay = 0.04),
                     TONE(SINE, 4700, 4680, 0.6, .gain = 0.1, .delay = 0.17),
                     TONE(SINE, 5930, 5900, 0.6, .gain = 0.08, .delay = 0.33)},
    [SOUND_RIDE] = {TONE(NOISE, 500, 2400, 3, .gain = 0.22, .swell = 0.6),
                    TONE(SAW, 200, 640, 3, .gain = 0.08, .swell = 0.6)},
    [SOUND_VOICE] = {TONE(SAW, 300, 340, 0.075, .gain = 0.16, .swell = 0.25)},
    [SOUND_BELL] = {NOTE(880, 0, 0.45)},
    [SOUND_MENU] = {TONE(PLUCK, 660, 660, 0.09, .gain = 0.14)},
    [SOUND_SQUELCH] = {TONE(SINE, 160, 420, 0.09, .gain = 0.12, .swell = 0.5),
                       TONE(NOISE, 1300, 500, 0.08, .gain = 0.05)},
    [SOUND_DASH] = {TONE(NOISE, 600, 2800, 0.22, .gain = 0.3, .swell = 0.3),
                    TONE(SINE, 240, 900, 0.18, .gain = 0.16, .flutter_hz = 40)},
    [SOUND_SLAM] = {TONE(SINE, 130, 38, 0.35, .gain = 0.55),
                    TONE(NOISE, 1600, 200, 0.3, .gain = 0.28, .flutter_hz = 24)},
    [SOUND_ROLL] = {TONE(NOISE, 210, 190, 0.2, .gain = 0.16, .swell = 0.5, .flutter_hz = 20)},
    [SOUND_BOUNCE] = {TONE(PLUCK, 120, 520, 0.45, .gain = 0.45, .flutter_hz = 26)},
    [SOUND_CLIMB] = {TONE(PLUCK, 330, 520, 0.12, .gain = 0.2),
                     TONE(NOISE, 1500, 2600, 0.14, .gain = 0.1, .swell = 0.4)},
    [SOUND_LOWER] = {TONE(NOISE, 1500, 800, 0.34, .gain = 0.14, .swell = 0.3, .flutter_hz = 12)},
    [SOUND_TIGHT] = {TONE(PLUCK, 370, 392, 0.35, .gain = 0.2, .flutter_hz = 45)},
    [SOUND_SLIP] = {TONE(NOISE, 4200, 900, 0.25, .gain = 0.35, .flutter_hz = 60),
                    TONE(PLUCK, 700, 140, 0.5, .gain = 0.45, .delay = 0.08, .flutter_hz = 14)},
    [SOUND_GUST] = {TONE(NOISE, 300, 1500, 0.45, .gain = 0.45, .swell = 0.2),
                    TONE(SINE, 120, 60, 0.15, .gain = 0.3)},
    [SOUND_MOTOR] = {TONE(SAW, 62, 64, 0.55, .gain = 0.1, .swell = 0.5, .flutter_hz = 12)},
    [SOUND_CLACK] = {TONE(SINE, 1900, 1750, 0.05, .gain = 0.2),
                     TONE(NOISE, 4500, 3000, 0.02, .gain = 0.15)},
    [SOUND_SKITTER] = {TONE(NOISE, 4300, 3900, 0.14, .gain = 0.09, .swell = 0.5, .flutter_hz = 42)},
    [SOUND_HISS] = {TONE(NOISE, 5200, 6400, 0.4, .gain = 0.26, .swell = 0.15),
                    TONE(SAW, 500, 820, 0.14, .gain = 0.14)},
    [SOUND_TRIP] = {TONE(PLUCK, 900, 160, 0.4, .gain = 0.4),
                    TONE(SINE, 140, 50, 0.2, .gain = 0.45, .delay = 0.35)},
    [SOUND_RATCHET] = {TONE(NOISE, 2600, 1800, 0.03, .gain = 0.3),
                       TONE(SINE, 520, 480, 0.05, .gain = 0.18)},
    [SOUND_FIRE] = {TONE(NOISE, 320, 420, 0.5, .gain = 0.2, .swell = 0.5, .flutter_hz = 9)},
    [SOUND_SIZZLE] = {TONE(NOISE, 6500, 7500, 0.22, .gain = 0.28, .swell = 0.4, .flutter_hz = 47),
                      TONE(SINE, 990, 990, 0.09, .gain = 0.2)},
    [SOUND_SNAP] = {TONE(NOISE, 5000, 1500, 0.07, .gain = 0.45),
                    TONE(PLUCK, 1100, 90, 0.5, .gain = 0.4)},
    [SOUND_CLICK] = {TONE(NOISE, 1800, 900, 0.04, .gain = 0.3),
                     TONE(PLUCK, 440, 440, 0.2, .gain = 0.25, .delay = 0.03)},
    [SOUND_WIND] = {TONE(NOISE, 650, 750, 0.8, .gain = 0.15, .swell = 0.5)},
    [SOUND_CRACK] = {TONE(NOISE, 1500, 500, 0.3, .gain = 0.35, .flutter_hz = 26),
                     TONE(SINE, 120, 70, 0.15, .gain = 0.25)},
    [SOUND_COLLECT] = {NOTE(988, 0, 0.3), NOTE(1319, 0.07, 0.4), NOTE(1976, 0.14, 0.8)},
    [SOUND_GATE] = {TONE(SAW, 70, 110, 0.6, .gain = 0.4, .swell = 0.3, .flutter_hz = 21),
                    TONE(SINE, 620, 600, 0.5, .gain = 0.14, .delay = 0.55)},
};

Samples sound_render(Sound sound, int pitch) {
  const Tone *tones = recipes[sound];
  double seconds = 0;
  for (int i = 0; i < TONES_MAX; i++)
    seconds = real_max(seconds, tones[i].delay + tones[i].seconds);
  Samples samples = samples_make(seconds);
  for (int i = 0; i < TONES_MAX && tones[i].seconds > 0; i++) {
    Tone tone = tones[i];
    tone.from_hz *= exp2(pitch / 12.0);
    tone.to_hz *= exp2(pitch / 12.0);
    synth_add(&samples, tone);
  }
  return samples;
}
