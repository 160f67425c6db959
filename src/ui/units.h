// Speeds and distances, in the units that the player has chosen.
#pragma once

#include "ui/label.h"

// "212 km/h" or "132 mph"
Phrase phrase_speed(Taste taste, float speed_mps);
// "3.25 km" or "2.02 mi"
Phrase phrase_distance(Taste taste, float distance_m, int decimals);
// "120 m" or "394 ft"
Phrase phrase_height(Taste taste, float height_m);
// Along the road ahead: "150 m" or "160 yd", to the nearest ten.
Phrase phrase_way(Taste taste, float distance_m);
