#include "sim/trigger.h"

// A car counts while any part of it is over the verge, and in any jump that it can make.
static const float gate_margin_m = 2.5f;
static const float gate_height_m = 12;
static const float gate_depth_m = 3;
// Along the road. A car that is further than this from a gate is on a bridge over it, or behind a wall.
static const float same_stretch_m = 30;

static bool is_on_another_stretch(const Gate *gate, const Level *level, const Car *car) {
    return level && level->road.samples[car->nav_cell].crowded &&
           fabsf(road_gap_m(&level->road, gate->distance_m, car->distance_m)) > same_stretch_m;
}

static bool gate_crossed(const Gate *gate, vec3s from, vec3s to, float *moment) {
    vec3s before = axes_to_local(gate->axes, glms_vec3_sub(from, gate->centre));
    vec3s after = axes_to_local(gate->axes, glms_vec3_sub(to, gate->centre));
    if (before.x >= 0 || after.x < 0) {
        return false;
    }
    *moment = before.x / (before.x - after.x);
    return fabsf(after.y) <= gate->half_width_m + gate_margin_m && after.z > -gate_depth_m &&
           after.z < gate_height_m;
}

bool trigger_fired(const Trigger *trigger, const World *world, int seat, vec3s from, float *moment) {
    vec3s to = world->state.entities[seat].body.position;
    *moment = 1;
    switch (trigger->kind) {
    case TRIGGER_GATE:
        return gate_crossed(trigger->gate, from, to, moment) &&
               !is_on_another_stretch(trigger->gate, world->level, &world->state.entities[seat].car);
    case TRIGGER_PLACE:
        return glms_vec3_distance(to, trigger->place.centre) <= trigger->place.radius_m;
    case TRIGGER_TIME:
        return world->state.tick >= trigger->tick;
    case TRIGGER_PREDICATE:
        return trigger->predicate(world, seat);
    case TRIGGER_NEVER:
        break;
    }
    return false;
}
