#include "sim/traffic_spec.h"

const TrafficSpec traffic_specs[TRAFFIC_KIND_COUNT] = {
    [TRAFFIC_HATCHBACK] = {3.9f, 1.74f, 1.48f, 2.46f, 0.31f, 1050, 1, 1.6f, false},
    [TRAFFIC_SALOON] = {4.6f, 1.8f, 1.44f, 2.76f, 0.33f, 1400, 1.05f, 1.7f, false},
    [TRAFFIC_VAN] = {5, 1.96f, 2.2f, 3.1f, 0.35f, 2000, 0.92f, 1.75f, false},
    [TRAFFIC_PICK_UP] = {5.1f, 1.92f, 1.8f, 3.16f, 0.39f, 1900, 0.96f, 1.75f, false},
    [TRAFFIC_BUS] = {9.6f, 2.44f, 3, 5.4f, 0.48f, 9000, 0.82f, 3.1f, true},
};
