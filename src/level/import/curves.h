#pragma once

#include "level/import/line.h"
#include "level/track.h"

// Sets a track's points: as few Bézier curves as follow the line and its width closely.
void curves_describe(const Line *line, Track *track);
