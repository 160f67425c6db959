// Hides corrections from the picture: an entity that is put somewhere else is drawn where it was, and eases
// over. The simulation never sees this.
#pragma once

#include "session/prediction.h"

typedef struct {
    // What to draw, at the prediction's tick and the one before.
    WorldState previous, shown;
    vec3s offsets[MAX_ENTITIES];
    versors turns[MAX_ENTITIES];
} Smoothing;

void smoothing_start(Smoothing *smoothing, const World *world);
// After a snapshot has changed the world: takes up the difference.
void smoothing_absorb(Smoothing *smoothing, const World *world);
// After each tick of the prediction.
void smoothing_step(Smoothing *smoothing, const Prediction *prediction);
