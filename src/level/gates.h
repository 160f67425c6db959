// The lines that time a race, and the grid behind the first.
#pragma once

#include "level/level.h"

// Both need the level's road.
void gates_place(Level *level);
void gates_lay_grid(Level *level);
