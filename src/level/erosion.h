// Weathers the terrain's grid: rain cuts gullies and fills hollows, steep ground breaks into cliffs, and the
// result is smoothed.
#pragma once

#include "level/terrain.h"

// The grid's rim is left as it was, so that it still meets the land beyond.
void erosion_apply(Terrain *terrain);
