// Cuts the road into the terrain.
#pragma once

#include "level/road.h"
#include "level/terrain.h"

// Afterwards the ground lies just under the road and its verges, covers the foot of the skirt, and blends
// into the landscape through cuttings and embankments.
void earthworks_apply(Terrain *terrain, const Road *road);
