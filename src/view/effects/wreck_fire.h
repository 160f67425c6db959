// The smoke and the flames of a damaged car, and its blast.
#pragma once

#include "view/effects/emitters.h"

// For each tick.
void emitter_burn(Emitter *emitter, const Body *body, const CarSpec *spec, int32_t damage);
void emitter_blast(Emitter *emitter, const Body *body, const CarSpec *spec);
