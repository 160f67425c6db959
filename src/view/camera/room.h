// How much room a city leaves for a camera behind its subject.
#pragma once

#include "level/city/city.h"

// How far from `from` a camera may stand along the unit vector `way`, up to `wanted_m`, and be clear of the
// built plots, the sights and the border. It shrinks as a corner nears the line, so that it never jumps.
float camera_room_m(const City *city, vec2s from, vec2s way, float wanted_m);
