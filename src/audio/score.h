// Composes an endless run of synthwave songs from a seed. Each has its own key, tempo, chords, patterns and
// tunes, and goes through an introduction, verses, choruses, a break and an ending.
#pragma once

#include "core/base.h"

enum { BAR_STEPS = 16, SONG_BARS = 72, BAR_MAX_NOTES = 80 };

typedef enum {
    PART_PAD,
    PART_BASS,
    PART_ARPEGGIO,
    PART_LEAD,
    PART_KICK, // the first of the drums
    PART_SNARE,
    PART_HAT,
    PART_OPEN_HAT,
    PART_TOM,
    PART_SWELL,
    PART_COUNT
} Part;

typedef struct {
    Part part;
    int step, steps; // in sixteenths: when it starts, and how long it is held
    int pitch;       // a MIDI note; for a drum, semitones from its own pitch
    float strength;
} Note;

typedef struct {
    float beats_per_minute;
    int key;          // the MIDI note of the tonic of a natural minor scale
    float brightness; // 0 to 1: the filters open as a song builds
    Note notes[BAR_MAX_NOTES];
    int note_count;
} Bar;

// Bars may be asked for in any order.
void score_bar(uint32_t seed, int index, Bar *bar);
