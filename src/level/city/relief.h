// The lie of a city's land.
#pragma once

#include "level/city/city.h"

// Needs only the seed and the sea's direction.
void relief_raise_knolls(City *city);
