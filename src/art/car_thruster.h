// A hovercraft's steerable nozzle.
#pragma once

#include "art/car_design.h"

// Its pivot is the origin, and its mouth faces backwards, `length_m` away. The core glows.
Mesh car_thruster_build(const ThrusterStyle *style, Detail detail, Arena *arena);
