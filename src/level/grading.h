// Opens the land out round the road, for themes that want plains and lawns rather than cuttings.
#pragma once

#include "level/terrain.h"

// Draws the ground near the road `share` of the way to a smooth sheet through it. The grid's rim stays.
void grading_apply(Terrain *terrain, const Road *road, float share);
