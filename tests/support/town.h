// A seed's city with cabs and traffic in it.
#pragma once

#include "level/city/city_level.h"
#include "modes/modes.h"
#include "session/match.h"
#include "sim/traffic.h"
#include "sim/traffic_footprint.h"
#include "support/check.h"

#define FOR_TRAFFIC(index) for (int(index) = MAX_SEATS; (index) < MAX_SEATS + TRAFFIC_COUNT; (index)++)

static inline Level *town_level(uint32_t seed) {
    static Track track;
    city_generate(&track, seed, THEME_NIGHT);
    return level_build(&track);
}

static inline Setup town_setup(int cabs, Skill skill, int seconds) {
    Setup setup = {.mode = &taxi_mode, .laps = 1, .skill = skill, .limit_ticks = seconds * TICK_HZ};
    match_add_bots(&setup, cabs, 1);
    return setup;
}

// Puts a cab on the ground, under way.
static inline void town_put_cab(World *world, int seat, vec2s at, vec2s forward, float speed_mps) {
    vec3s ahead = v3(forward.x, forward.y, 0);
    world->state.entities[seat].body =
        (Body){.orientation = orientation_facing(ahead, v3(0, 0, 1)),
               .position = v3_along(city_ground(world->level->city, at), v3(0, 0, 1),
                                    world_car_spec(world, seat)->centre_height_m),
               .velocity = glms_vec3_scale(ahead, speed_mps)};
}
