// The footpath from a building's door to the road, or to the fountain in its quad.
#pragma once

#include "art/builder.h"
#include "art/theme_art.h"
#include "level/level.h"

// In the level's own space, just above the terrain. Empty if the way is long, steep or blocked.
Mesh path_build(const Level *level, const Landmark *landmark, const GroundArt *art, Arena *arena);
