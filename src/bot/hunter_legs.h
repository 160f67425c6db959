// How a hunter gets about: along a path, shifting where that needs it, or dodging round an enemy.
#pragma once

#include "bot/hunter_situation.h"

typedef struct {
    vec2s wish;          // a share of full speed, on the map
    Frequency frequency; // to shift to; white for none
} Stride;

// Zero is standing still.
typedef struct {
    bool going;
    int goal; // a place
    Band shunned;
    NavPath path;
    int next;        // the step that it is making for
    float nearest_m; // that it has come to that step
    int idle_ticks;  // since then
    int setbacks;
    vec2s sidestep;
    int sidestep_ticks;
    float side; // that it is dodging to: 1 is left
    int side_ticks;
} Legs;

// Sets out for a place, without shifting to any of `shunned`. `going` ends when it arrives or gives up.
void legs_go(Legs *legs, int goal, Band shunned);
Stride legs_follow(Legs *legs, const Situation *now);
// From side to side, closing to about `range_m`, and never off an edge.
Stride legs_dodge(Legs *legs, const Situation *now, vec3s enemy, float range_m);

// Whether it would have room and the same floor after shifting now.
bool legs_can_stand(const Situation *now, Frequency frequency);
// Whether shifting now would drop it through the floor to somewhere that it can come back from.
bool legs_can_sink(const Situation *now, Frequency frequency);
