// The kinds of vehicle in a city's traffic. Each one's origin is on the ground, under its middle.
#pragma once

#include "core/base.h"

typedef enum {
    TRAFFIC_HATCHBACK,
    TRAFFIC_SALOON,
    TRAFFIC_VAN,
    TRAFFIC_PICK_UP,
    TRAFFIC_BUS,
    TRAFFIC_KIND_COUNT
} TrafficKind;

typedef struct {
    float length_m, width_m, height_m;
    float wheelbase_m, wheel_radius_m;
    float mass_kg;
    float pace;    // its share of a street's usual speed
    float sweep_m; // the room that it needs either side of its path through a junction
    bool keeps_to_avenues;
} TrafficSpec;

extern const TrafficSpec traffic_specs[TRAFFIC_KIND_COUNT];
