// The designer's vocabulary. Each changes a random part of an anticlockwise sketch, never the main straight.
#pragma once

#include "core/random.h"
#include "level/circuit/plan.h"

// False if the chosen part did not suit it. The result is a proposal: it may not make a valid plan.
typedef bool Feature(Sketch *sketch, const Plan *plan, Random *random);

// These make the lap longer.
Feature feature_dent; // pushes one corner into the infield
Feature feature_bay;  // a loop of two corners, in or out
Feature feature_spur; // out to a hairpin and back
Feature feature_hook; // draws a tight corner out, and round to one side
// These give it rhythm.
Feature feature_sweeper; // opens a corner out
Feature feature_double_apex;
Feature feature_bow; // bends a straight into a long fast curve
Feature feature_esses;
Feature feature_chicane;
