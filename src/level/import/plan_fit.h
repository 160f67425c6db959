#pragma once

#include "level/import/crossings.h"

// Makes a line drivable as seen from above, moving it as little as it can and keeping it `length_m` long: it
// is rid of noise, put midway between its edges, and opened out where it turns too tightly or touches itself.
bool plan_fit(Line *line, double length_m, Crossings *crossings, Remarks *remarks, Error *error);
