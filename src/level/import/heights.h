#pragma once

#include "level/import/crossings.h"

// Gives a line drivable heights, its own or the land's, with a bridge at each crossing. Returns the terrain
// seed whose land suits them.
uint32_t heights_fit(Line *line, const Crossings *crossings, Remarks *remarks);
