// The plan of a campus: landmarks that close the views down the straights, quads, and streets of buildings.
#pragma once

#include "core/random.h"
#include "level/level.h"

void campus_lay_out(Level *level, Random *random);
