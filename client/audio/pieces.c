#include "client/audio/pieces.h"

// clang-format off
#define MAJOR          {0, 2, 4, 5, 7, 9, 11}
#define LYDIAN         {0, 2, 4, 6, 7, 9, 11}
#define MIXOLYDIAN     {0, 2, 4, 5, 7, 9, 10}
#define DORIAN         {0, 2, 3, 5, 7, 9, 10}
#define MINOR          {0, 2, 3, 5, 7, 8, 10}
#define HARMONIC_MINOR {0, 2, 3, 5, 7, 8, 11}
#define PHRYGIAN       {0, 1, 3, 5, 7, 8, 10}

const Piece pieces[MUSIC_NONE] = {
  // An amble, for learning to.
  [MUSIC_WORKBENCH] = {104, 4, 0.1, -4, MAJOR,
    INSTRUMENT_MARIMBA, INSTRUMENT_CLARINET, INSTRUMENT_GUITAR, BACKING_OFF_BEATS, {
    {"11451251", "1.3.5-3. 565.3--- 4.6.a-6. 5-7.2--- 1.3.5-a. 6-4.2.4. 5.4.2.G. 1---...."},
    {"66414255", "6-a-c-a- 6.5.3--- 4-6-a-6- 5.3.1--- a.a.7.6. 4.4.3.2. 5-2-7-b- 5---...."},
    {"43214551", "6--54--- 5--43--- 4--32-4- 3---1--- 4.6.a.c. b-7-5--- 7.5.2.4. 3-1-...."}}},
  // A waltz on tiptoe.
  [MUSIC_BASEMENT] = {97, 3, 0, 0, HARMONIC_MINOR,
    INSTRUMENT_MUSIC_BOX, INSTRUMENT_CLARINET, INSTRUMENT_GUITAR, BACKING_OFF_BEATS, {
    {"11451651", "5--65- 3-1--- 4--56- 5----- 5--65- a-6-3- 2--32G 1-----"},
    {"61654151", "a-6-a- c--ba- a-6-a- 7---5- 6--54- 5-3-1- 2-457- a-----"},
    {"44116255", "4.4.6. a-6-4- 3.3.5. a-5-3- 6-5-3- 4-2-4- 5.7.b. 7---.."}}},
  // Drips in a long pipe.
  [MUSIC_DRAIN] = {88, 4, 0.06, -7, DORIAN,
    INSTRUMENT_MARIMBA, INSTRUMENT_FLUTE, INSTRUMENT_STRINGS, BACKING_HELD, {
    {"14141741", "5..3..1. 6..4.6a. 5..3.57. 6---.... a..7..5. 7..4.2.4 6..4..2. 1---...."},
    {"37413755", "7-5-3-5- 4--2G--- 4-6-a-b- a--5---. c-b-7-5- b--74--- 5.7.b.7. 5---...."},
    {"11441274", "1.1.35.. ..a.7.5. 4.4.6a.. ..c.b.a. 5.5.31.. 2.4.6.4. 7--42--- 4---6---"}}},
  // A machine that will not stop.
  [MUSIC_GAUNTLET] = {138, 4, 0, -5, PHRYGIAN,
    INSTRUMENT_BRASS, INSTRUMENT_MARIMBA, INSTRUMENT_GUITAR, BACKING_ARPEGGIO, {
    {"11211671", "1.1.3.1. 5-4.3.1. 2.2.4.6. 5---3... 1.1.3.5. 6-5.3.6. 7-4-2-4- 1---...."},
    {"44116621", "4--6--a- b-a-6-4- 5--3--1- 3-4-5--- 6--a--c- b-a-6-a- b--6--4- 5---...."},
    {"17671722", "a.a.5.a. 7.7.4.7. 6.6.3.6. 7---4--- a.5.3.5. 7.4.2.4. 6-4-2-4- 2---2.2."}}},
  // A midnight snack, with brushes.
  [MUSIC_KITCHEN] = {122, 4, 0.16, -2, MIXOLYDIAN,
    INSTRUMENT_CLARINET, INSTRUMENT_MARIMBA, INSTRUMENT_GUITAR, BACKING_OFF_BEATS, {
    {"11411741", "35.5a-5. 765.3--. 46.6a-6. 5-31---. 35.5a-c. b-7.4-2. 4.6.4.2. 1---...."},
    {"44116277", "a.a.c.a6 .4-6a--. 5.5.a.53 .1-35--. 6-a-c-a- b-6-4-6- 7.b.7.4. 2-4-7--."},
    {"16251471", "5--3..13 6--3..16 4--2..46 5---7--- a.5.3.5. a.6.4.6. 7-4-2-G- 1---...."}}},
  // Open air at last.
  [MUSIC_GARDEN] = {112, 3, 0, -7, LYDIAN,
    INSTRUMENT_FLUTE, INSTRUMENT_MUSIC_BOX, INSTRUMENT_GUITAR, BACKING_ARPEGGIO, {
    {"12121651", "5--6a- b---6- 5-3-5- 4--2-- 5--6a- c--ba- 7-5-2- 3-----"},
    {"63216355", "c--a6- 7--53- 6-4-6- 5----- 6-a-c- e--c7- b-7-b- 5-----"},
    {"11226251", "1-3-5- a---5- 2-4-6- b---6- a-6-3- 6-4-2- 2-5-7- a-----"}}},
  // The Don's tarantella.
  [MUSIC_ATTIC] = {116, 3, 0, -7, HARMONIC_MINOR,
    INSTRUMENT_GUITAR, INSTRUMENT_BRASS, INSTRUMENT_STRINGS, BACKING_OFF_BEATS, {
    {"11551451", "5.5565 a-5-3- 2.2232 7-5-2- 5.5565 a-6-4- 5432G2 1---.."},
    {"44114655", "6-a-d- cba-6- 5-a-c- ba5-3- 4-6-a- c-a-6- 7.7ab7 5---.."},
    {"16451655", "1--35- 6----- 4--6a- 7----- a--53- a--63- 2-5-7- b-----"}}},
  // Up, and up.
  [MUSIC_TOWER] = {126, 4, 0, -9, MINOR,
    INSTRUMENT_BRASS, INSTRUMENT_FLUTE, INSTRUMENT_MARIMBA, BACKING_ARPEGGIO, {
    {"16371677", "1--35--- 6--53--- 3--57--- b--74--- a--7a-c- c--ba-6- 7---b--- 7---...."},
    {"45614567", "4-6-a--- 5-7-b--- 6-a-c--- e---c--- d-c-a-6- b-a-7-5- 6-7-a-c- b---...."},
    {"11664457", "5.5.3.5. a---5--- 6.6.3.6. c---a--- 6-4-6-a- d---a--- b-7-5-7- b---d---"}}},
};
// clang-format on
