// Plants the forest and scatters the boulders.
#pragma once

#include "level/level.h"

// No trunk or rock stands nearer than this to the verge.
#define PROP_RUN_OFF_M 5.0f

// Needs the level's road, terrain, landmarks and navigation mesh.
void props_build(Level *level);
