// A city's open blocks: its sights, and parks and plazas with paths, ramps and trees.
#pragma once

#include "level/city/city.h"

// After blocks_survey.
void commons_lay_out(City *city);

// The corners of a ramp's foot, anticlockwise, and then the two ends of its ridge.
enum { RAMP_CORNERS = 6, RAMP_TRIANGLES = 6 };
void ramp_corners(const City *city, const Ramp *ramp, vec3s corners[RAMP_CORNERS]);
extern const int32_t ramp_triangles[3 * RAMP_TRIANGLES];
