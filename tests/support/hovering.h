// A hovercraft alone in an open city.
#pragma once

#include "level/city/city_level.h"
#include "support/session/rig.h"

static inline World *hovering_world(uint32_t seed, int model) {
    Track track;
    city_generate(&track, seed, THEME_CAMPUS);
    return rig_world(level_build(&track), 1, model);
}

static inline void hovering_launch(World *world, vec2s at, vec2s nose, vec2s velocity) {
    const Terrain *terrain = &world->level->terrain;
    vec3s up = terrain_normal(terrain, at);
    *rig_body(world) = (Body){
        .orientation = orientation_facing(v3(nose.x, nose.y, -glms_vec2_dot(nose, v3_xy(up)) / up.z), up),
        .position = v3(at.x, at.y, terrain_height(terrain, at) + world_car_spec(world, 0)->centre_height_m),
        .velocity = v3(velocity.x, velocity.y, -glms_vec2_dot(velocity, v3_xy(up)) / up.z),
    };
    *rig_car(world) = (Car){.gear = 1};
}

static inline bool hovering_grounded(World *world) {
    const Wheel *wheels = rig_car(world)->wheels;
    return wheels[0].grounded || wheels[1].grounded || wheels[2].grounded || wheels[3].grounded;
}

// From the built plots, the sights and the border; negative on the wrong side of one.
static inline float hovering_clearance_m(const City *city, vec2s at) {
    float clearance_m = polygon_depth_m(&city->border, at);
    for (const Block *block = city->blocks; block < city->blocks + city->block_count; block++) {
        const float widest_block_m = 300;
        if (block->use == BLOCK_BUILT && glms_vec2_distance(block->plot.corners[0], at) < widest_block_m) {
            clearance_m = fminf(clearance_m, -polygon_depth_m(&block->plot, at));
        }
    }
    for (const Sight *sight = city->sights; sight < city->sights + SIGHT_KIND_COUNT; sight++) {
        clearance_m = fminf(clearance_m, glms_vec2_distance(v3_xy(sight->position), at) - sight->radius_m);
    }
    return clearance_m;
}
