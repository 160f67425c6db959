// The co-driver: pace notes as signs, each shown a few seconds before the car gets there.
#pragma once

#include "level/pace_notes.h"
#include "ui/painter.h"

enum { MAX_SIGNS = 3 };

typedef struct {
    PaceNotes notes;
    int first, count;        // the notes on show
    float ages_s[MAX_SIGNS]; // of those
    float slide;             // how many places they have yet to move up
} Signs;

void signs_start(Signs *signs, const Road *road);
// `distance_m` is along the road, and negative behind a circuit's line. Returns the note that has just been
// called, or null.
const PaceNote *signs_follow(Signs *signs, float distance_m, float speed_mps, float dt_s);
// The next one hangs from `top`, and those after it queue up on its right.
void signs_draw(const Signs *signs, Painter *painter, vec2s top);
