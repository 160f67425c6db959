// What stands between a city's streets.
#pragma once

#include "level/city/city.h"

// Gives every block its kerb and its plot.
void blocks_survey(City *city);
// Divides the blocks that are not open into lots, each with a building.
void blocks_build_up(City *city);
