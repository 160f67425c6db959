// The shapes of the traffic's vehicles. Lengths along one are shares of its own: 0 at the tail, 1 at the
// nose.
#pragma once

#include "core/maths.h"

typedef enum { BODY_HATCHBACK, BODY_SALOON, BODY_VAN, BODY_PICK_UP, BODY_BUS, BODY_STYLE_COUNT } BodyStyle;

enum { DESIGN_DECK_POINTS = 6, DESIGN_MAX_PANES = 7 };

typedef struct {
    vec2s deck[DESIGN_DECK_POINTS]; // the top of the lower body: where, and how high in metres
    float sill_m;
    float cabin[2], roof[2];       // where each begins and ends
    float tumble_m;                // how much narrower the roof is, on each side
    vec2s panes[DESIGN_MAX_PANES]; // from and to, as shares of the cabin's side
    float pane_top;                // as a share of its height
    float headlamp_m, tail_lamp_m; // how high they are
    vec2s tail_lamp_size_m;
    uint32_t bumper, rim; // 0xRRGGBB
} TrafficDesign;

extern const TrafficDesign traffic_designs[BODY_STYLE_COUNT];
