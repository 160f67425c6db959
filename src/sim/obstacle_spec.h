// The kinds of obstacle: their sizes, and how they take a blow.
#pragma once

#include "sim/entity.h"

typedef struct {
    float mass_kg;
    float height_m, foot_radius_m, top_radius_m;
    float centre_height_m; // of its origin above its foot
    float bounce, friction;
    float hop_mps;      // the fastest that tumbling throws it off the ground
    float rolling_mps2; // what slows it on the ground
    float drag_per_m;   // and the share of its speed that the air takes
    float loft;         // a car throws it up by this share of the speed that it gives it
    float tumble_per_m; // and spins it by this many rad/s for each m/s
} ObstacleSpec;

extern const ObstacleSpec obstacle_specs[OBSTACLE_KIND_COUNT];

// The obstacle as a round starts: asleep and upright, on the road or the ground nearest to its height.
Entity obstacle_standing(const Level *level, const Obstacle *obstacle);
