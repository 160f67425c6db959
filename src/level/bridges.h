// What holds a road up where the ground does not: viaducts, retaining walls and piers.
#pragma once

#include "level/level.h"

// Before the earthworks: puts the road on a deck where an embankment would be too high.
void bridges_span_valleys(Road *road, const Terrain *terrain);
// Once the ground is final: walls the road where its skirt would hang in the air, and stands the decks on
// piers.
void bridges_support(Level *level);
