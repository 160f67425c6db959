// The marks that tyres leave, in a ring from which the oldest fade as new ones are laid.
#pragma once

#include "render/scene.h"
#include "view/effects/tread.h"
#include "view/place/climate.h"

enum { SKID_RING_SIZE = 8192 };

// The mark that one tyre is laying.
typedef struct {
    bool open;
    Skid piece; // it grows with the tyre until it is long enough for the ring
} SkidTrail;

// Zero is a clean road.
typedef struct {
    Skid ring[SKID_RING_SIZE];
    int next, count;
    SkidTrail trails[MAX_SEATS][WHEEL_COUNT];
} SkidMarks;

// Once a tick for each tyre.
void skid_marks_roll(SkidMarks *marks, int seat, int wheel, const Tread *tread, const Climate *climate);
// Ends a car's marks where they are, before it jumps to another place.
void skid_marks_lift(SkidMarks *marks, int seat);
// The scene's camera must be set.
void skid_marks_draw(const SkidMarks *marks, Scene *scene, float detail);
