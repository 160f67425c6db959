// Paintings for blank walls.
#pragma once

#include "art/city/building_site.h"

// Fills most of a wall between two heights, if there is room.
void mural_paint(Site *site, Wall wall, float foot_m, float top_m);
