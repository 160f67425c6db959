// Gives a trail its final heights: as near to the ground as a smooth road of bearable slope can keep.
#pragma once

#include "level/stage/trail.h"

// False if that takes too much digging, or leaves the stage flat. Brows are not included in the heights.
bool levelling_apply(Trail *trail);
// The slope at the start of a span, or at the trail's end.
float levelling_grade(const Trail *trail, int index);
