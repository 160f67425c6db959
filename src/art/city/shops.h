// What a building shows at the level of the street. It steps with the ground.
#pragma once

#include "art/city/building_site.h"

// Walls go this far below the ground at their ends, which may sag between them.
#define FOOTING_M 1.0f

// A ground floor up to `top_m`: shops and an entrance on a street, and back doors on an alley.
void shops_line(Site *site, Skin wall_skin, Wall wall, float top_m);
// Loading doors in place of shops.
void shops_line_with_docks(Site *site, Skin wall_skin, Wall wall, float top_m);
