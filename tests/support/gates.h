// Carries cars through gates, to test rules without driving.
#pragma once

#include "support/session/rig.h"

// People alone, just after the green light.
static inline World *gates_world(const Mode *mode, const Level *level, int seats, int laps) {
    Setup setup = rig_setup(seats, 0, SKILL_HARD, laps);
    setup.mode = mode;
    World *world = world_create(level, &setup);
    rig_hold(world, (Command){0}, (float)COUNTDOWN_TICKS / TICK_HZ);
    return world;
}

static inline HudValues hud(const World *world, int seat) {
    return world->setup.mode->hud(world, seat);
}

// Carries a car over a point of the road; a negative speed takes it backwards.
static inline void cross(World *world, int seat, float distance_m, float offset_m, float speed_mps) {
    rig_launch_on_road(world, seat, distance_m - speed_mps / 15, offset_m, speed_mps);
    rig_hold(world, (Command){0}, 0.12f);
}

static inline void cross_gates(World *world, int seat, int first, int last, float offset_share) {
    for (int number = first; number <= last; number++) {
        const Gate *gate = &world->level->gates[number % world->level->gate_count];
        cross(world, seat, gate->distance_m, offset_share * (gate->half_width_m - 1), 30);
    }
}
