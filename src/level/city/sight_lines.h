// What can be seen from where in a city, for cameras.
#pragma once

#include "level/city/city.h"

// How much of the way from one point to another stays `margin_m` clear of every built plot, sight and the
// border, seen from above: 1 if all of it does.
float city_clear_share(const City *city, vec2s from, vec2s to, float margin_m);
