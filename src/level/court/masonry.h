// Builds what a plan shows, from pieces that never overlap.
#pragma once

#include "level/court/court.h"
#include "level/court/plan.h"

#define MASONRY_CELL_M 7.0f
#define MASONRY_STOREY_M 4.5f

// Adds the pieces and the spawn points.
void masonry_build(Court *court, const CourtPlan *plan);
