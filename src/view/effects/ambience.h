// The particles that belong to the place: fire, mist, rain, fireflies and leaves. They are a function of the
// level and the time alone, so they keep no state and are in full flow from the first frame.
#pragma once

#include "level/level.h"
#include "view/effects/particles.h"
#include "view/place/climate.h"

void ambience_draw(const Onlooker *onlooker, const Level *level, const Climate *climate);
