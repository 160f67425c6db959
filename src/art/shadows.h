// The long shadows of hills, groves and landmarks, worked out once for the terrain's grid. They show beyond
// the reach of the shadow maps, and on a preset that has none.
#pragma once

#include "art/survey.h"

// After this, survey_shadow and survey_vertex know of them. The sun must not be straight overhead.
void shadows_cast(Survey *survey, vec3s to_sun);
