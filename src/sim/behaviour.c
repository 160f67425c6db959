#include "sim/behaviour.h"

#include "sim/car_behaviour.h"
#include "sim/items.h"
#include "sim/obstacle.h"
#include "sim/traffic.h"

bool always_rests(const Entity *entity) {
    (void)entity;
    return true;
}

static const Behaviour empty_behaviour = {.rests = always_rests};

const Behaviour *const behaviours[ENTITY_TYPE_COUNT] = {
    [ENTITY_NONE] = &empty_behaviour,        [ENTITY_CAR] = &car_behaviour,
    [ENTITY_OBSTACLE] = &obstacle_behaviour, [ENTITY_TRAFFIC] = &traffic_behaviour,
    [ENTITY_BOX] = &box_behaviour,           [ENTITY_SLICK] = &slick_behaviour,
    [ENTITY_PULSE] = &pulse_behaviour,       [ENTITY_SHORT_CUT] = &short_cut_behaviour,
    [ENTITY_CHASER] = &chaser_behaviour,
};

vec3s turned_about_z(vec3s vector, float angle_rad) {
    float cosine = portable_cos(angle_rad);
    float sine = portable_sin(angle_rad);
    return v3(vector.x * cosine - vector.y * sine, vector.x * sine + vector.y * cosine, vector.z);
}
