// Draws up a seed's court.
#pragma once

#include "level/court/plan.h"

enum { ARCHITECT_LEAST_SPAWNS = 32, ARCHITECT_LONGEST_SIGHT_CELLS = 8 };

// Never fails. The plan is connected, has a deck, a coloured bridge, a hatch, a room and every colour, and on
// the ground no row or column runs further than the longest sight without something white in the way.
void architect_draw(CourtPlan *plan, uint32_t seed);
