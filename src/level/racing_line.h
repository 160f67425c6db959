// The line through a road's bends with the least summed squared curvature.
#pragma once

#include "level/road.h"

// Half a car, and a little to spare.
#define RACING_LINE_MARGIN_M 1.3f
// Beside a kerb, which the wheels may ride.
#define RACING_LINE_KERB_MARGIN_M 0.65f

// How far to that side of the centre the line may go.
float racing_line_limit_m(const RoadSample *sample, Side side);
// How far left of each sample's centre it runs.
const float *racing_line_solve(const Road *road, Arena *arena);
