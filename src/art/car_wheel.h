// A tyre on its rim.
#pragma once

#include "art/car_design.h"

// A left wheel about its hub: it turns on the y axis and shows its spokes to +y.
Mesh car_wheel_build(const WheelStyle *style, float radius_m, Detail detail, Arena *arena);
