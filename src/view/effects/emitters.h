// What cars throw into the air.
#pragma once

#include "view/effects/particles.h"
#include "view/effects/tread.h"
#include "view/place/climate.h"

// One tick's launches for one car.
typedef struct {
    ParticleRing *ring;
    const Climate *climate;
    Random random;
    float time_s; // at the end of the tick
} Emitter;

// Smoke, dust, grit, spray and leaves.
void emitter_roll(Emitter *emitter, const Tread *tread, bool front);
// What a repulsor blows out from under a hovercraft, along the unit vector `outwards`.
void emitter_blow(Emitter *emitter, const Tread *tread, vec3s outwards, float throttle);
// Sparks, where a body that moves at `velocity` strikes or scrapes something.
void emitter_strike(Emitter *emitter, vec3s position, vec3s velocity, float closing_mps, float floor_m);
// A puff of dust, or of spray in the rain, where something loose is struck or lands.
void emitter_thump(Emitter *emitter, vec3s position, vec3s velocity, float closing_mps);
