// Decides where the road needs rails.
#pragma once

#include "level/level.h"

// Needs the level's road, terrain and navigation mesh.
void barriers_build(Level *level);
