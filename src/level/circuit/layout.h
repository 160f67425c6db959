// Draws circuits as a designer would: an outline, then infields and spurs, then sweepers, esses and chicanes.
#pragma once

#include "core/random.h"
#include "level/circuit/plan.h"

// The main straight is at least this long.
#define LAYOUT_MAIN_STRAIGHT_M 300.0f

// A plan of about `length_m`, centred on the origin. False if this attempt lacked character.
bool layout_draw(Plan *plan, float length_m, Random *random);
