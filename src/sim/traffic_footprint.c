#include "sim/traffic_footprint.h"

#include "sim/traffic.h"

Footprint footprint_of(const World *world, int index) {
    const Entity *entity = &world->state.entities[index];
    versors q = entity->body.orientation;
    Footprint footprint = {
        .index = index,
        .at = v3_xy(entity->body.position),
        .forward = glms_vec2_normalize(
            v2(q.w * q.w + q.x * q.x - q.y * q.y - q.z * q.z, 2 * (q.x * q.y + q.w * q.z))),
        .velocity = v3_xy(entity->body.velocity),
    };
    if (entity->type == ENTITY_TRAFFIC) {
        footprint.half_length_m = traffic_specs[entity->traffic.kind].length_m / 2;
        footprint.half_width_m = traffic_specs[entity->traffic.kind].width_m / 2;
    } else {
        footprint.half_length_m = world_car_spec(world, index)->length_m / 2;
        footprint.half_width_m = world_car_spec(world, index)->width_m / 2;
    }
    return footprint;
}

static bool is_solid(const Entity *entity) {
    return entity->type == ENTITY_TRAFFIC ||
           (behaviour_of(entity)->seated && behaviour_of(entity)->stand_in(entity) != BODY_ABSENT);
}

void footprints_near(const World *world, vec2s at, float reach_m, int except, Footprints *near) {
    near->count = 0;
    for (int i = 0; i < MAX_ENTITIES; i++) {
        const Entity *entity = &world->state.entities[i];
        vec3s position = entity->body.position;
        if (square(position.x - at.x) + square(position.y - at.y) < square(reach_m) && i != except &&
            is_solid(entity)) {
            near->items[near->count++] = footprint_of(world, i);
        }
    }
}

vec2s footprint_corner(const Footprint *footprint, int corner) {
    vec2s end = v2_along(footprint->at, footprint->forward, (corner & 1 ? -1 : 1) * footprint->half_length_m);
    return v2_along(end, v2_left(footprint->forward), (corner & 2 ? -1 : 1) * footprint->half_width_m);
}

// Amid the corners that each has inside the other.
static vec2s meeting_point(const Footprint *a, const Footprint *b) {
    const float slack_m = 0.1f;
    vec2s sum = {0};
    int count = 0;
    for (int i = 0; i < 2 * FOOTPRINT_CORNERS; i++) {
        vec2s corner = footprint_corner(i % 2 ? a : b, i / 2);
        if (footprint_covers(i % 2 ? b : a, corner, slack_m)) {
            sum = glms_vec2_add(sum, corner);
            count++;
        }
    }
    return count > 0 ? glms_vec2_divs(sum, count) : glms_vec2_lerp(a->at, b->at, 0.5f);
}

Overlap footprints_overlap(const Footprint *a, const Footprint *b) {
    const vec2s axes[] = {a->forward, v2_left(a->forward), b->forward, v2_left(b->forward)};
    Overlap least = {.depth_m = INFINITY};
    for (int i = 0; i < COUNT_OF(axes) && least.depth_m > 0; i++) {
        float apart_m = glms_vec2_dot(glms_vec2_sub(b->at, a->at), axes[i]);
        float depth_m = footprint_reach_m(a, axes[i]) + footprint_reach_m(b, axes[i]) - fabsf(apart_m);
        if (depth_m < least.depth_m) {
            least = (Overlap){.depth_m = depth_m, .normal = glms_vec2_scale(axes[i], copysignf(1, apart_m))};
        }
    }
    if (least.depth_m > 0) {
        least.point = meeting_point(a, b);
    }
    return least;
}
