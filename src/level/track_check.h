// Whether a description makes a road that can be built and raced on.
#pragma once

#include "core/error.h"
#include "level/track.h"

// The numbers must be finite. The error says what is wrong, and where.
bool track_check(const Track *track, Error *error);
