// Finds a stage's way across the land, a shape at a time: of several tries at each, it keeps the one that
// best follows the ground towards where the stage is going.
#pragma once

#include "core/random.h"
#include "level/stage/trail.h"

// A trail that ends with the first shape to take it past `length_m`. False if this attempt led nowhere.
bool scout_trail(Trail *trail, float length_m, Random *random);
