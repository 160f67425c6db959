// Writes a plan and its profile as a few dozen Bézier knots, and gives them width and banking.
#pragma once

#include "level/circuit/profile.h"
#include "level/track.h"

void knots_describe(Track *track, const Plan *plan, const Profile *profile, float line_m, Random *random);
