#include "bot/clutter.h"

#include "sim/items.h"
#include "sim/obstacle_spec.h"

static const float look_ahead_m = 16, look_ahead_s = 1.8f, behind_m = 3;
// From the middle of the car to the side of an obstacle that it passes, and to the road's edge.
static const float berth_m = 1.6f, edge_margin_m = 1;
static const float lane_step_m = 0.25f;
// Hitting this much is as bad as swerving a metre.
static const float swerve_kg = 4;
// Anything lighter is driven through at full speed.
static const float heavy_kg = 30;
static const float pushing_mps = 7, braking_mps2 = 5, swerving_mps = 2.5f;
static const float overhead_m = 2.5f;
// Worth as much of a swerve as something this heavy, but never the brakes.
static const ObstacleSpec slick = {.foot_radius_m = SLICK_RADIUS_M, .mass_kg = 120};
enum { MOST_SEEN = 48 };

typedef struct {
    float ahead_m, shift_m, reach_m, mass_kg;
    float rightmost_m, leftmost_m; // the shifts that keep a car on the road there
    bool solid;
} Sighting;

static int look_ahead(const World *world, int seat, const Route *route, Sighting seen[MOST_SEEN]) {
    const Level *level = world->level;
    const Entity *self = &world->state.entities[seat];
    float sight_m = look_ahead_m + look_ahead_s * glms_vec3_norm(self->body.velocity);
    bool oily = items_are_on(&world->setup) && self->car.items.shield_ticks < TICK_HZ;
    int end = oily ? MAX_ENTITIES : MAX_SEATS + level->track.obstacle_count;
    int count = 0;
    for (int i = MAX_SEATS; i < end && count < MOST_SEEN; i++) {
        const Entity *entity = &world->state.entities[i];
        if ((entity->type != ENTITY_OBSTACLE && entity->type != ENTITY_SLICK) ||
            glms_vec3_distance2(entity->body.position, self->body.position) > square(sight_m)) {
            continue;
        }
        NavPoint place = nav_locate(level, entity->body.position);
        float ahead_m = road_gap_m(&level->road, self->car.distance_m, place.distance_m);
        if (place.zone == ZONE_OFF_TRACK || place.height_m > overhead_m || ahead_m < -behind_m ||
            ahead_m > sight_m) {
            continue;
        }
        const ObstacleSpec *spec =
            entity->type == ENTITY_SLICK ? &slick : &obstacle_specs[entity->obstacle.kind];
        float line_m = route_at(route, place.distance_m).offset_m;
        float edge_m = level->road.samples[place.cell].half_width_m - edge_margin_m;
        seen[count++] = (Sighting){ahead_m,       place.offset_m - line_m, spec->foot_radius_m + berth_m,
                                   spec->mass_kg, -edge_m - line_m,        edge_m - line_m,
                                   spec != &slick};
    }
    return count;
}

// From 1 for a hit square on to 0 for a miss.
static float overlap(const Sighting *sighting, float shift_m) {
    shift_m = clamp(shift_m, sighting->rightmost_m, sighting->leftmost_m);
    return ramp(sighting->reach_m, 0, fabsf(shift_m - sighting->shift_m));
}

// In metres of swerving. What is nearest matters most.
static float harm_m(const Sighting *seen, int count, float shift_m) {
    float sum = 0;
    for (const Sighting *sighting = seen; sighting < seen + count; sighting++) {
        float nearness = look_ahead_m / fmaxf(sighting->ahead_m, look_ahead_m);
        sum += sqrtf(overlap(sighting, shift_m)) * nearness * sighting->mass_kg / swerve_kg;
    }
    return sum;
}

static float safe_speed_mps(const Sighting *sighting, float present_m, float chosen_m) {
    if (!sighting->solid || sighting->mass_kg < heavy_kg) {
        return INFINITY;
    }
    float room_m = fmaxf(sighting->ahead_m - behind_m, 0);
    float stopping_mps = sqrtf(square(pushing_mps) + 2 * braking_mps2 * room_m);
    if (overlap(sighting, chosen_m) > 0.3f) {
        return stopping_mps;
    }
    bool in_line = overlap(sighting, present_m) > 0.3f;
    return in_line ? fmaxf(stopping_mps, room_m * swerving_mps / (fabsf(chosen_m - present_m) + 0.1f))
                   : INFINITY;
}

Dodge clutter_dodge(const World *world, int seat, const Route *route, float wanted_shift_m) {
    Sighting seen[MOST_SEEN];
    int count = look_ahead(world, seat, route, seen);
    Dodge dodge = {wanted_shift_m, INFINITY};
    if (harm_m(seen, count, wanted_shift_m) == 0) {
        return dodge;
    }
    const Car *car = &world->state.entities[seat].car;
    float present_m = car->offset_m - route_at(route, car->distance_m).offset_m;
    int steps = (int)(2 * world->level->road.samples[car->nav_cell].half_width_m / lane_step_m);
    float least_m = INFINITY;
    for (int step = -steps; step <= steps; step++) {
        float shift_m = wanted_shift_m + step * lane_step_m;
        // Counting the way from where the car is keeps it to the side that it has chosen.
        float cost_m = harm_m(seen, count, shift_m) + 0.3f * fabsf(shift_m - wanted_shift_m) +
                       0.7f * fabsf(shift_m - present_m);
        if (cost_m < least_m) {
            least_m = cost_m;
            dodge.shift_m = shift_m;
        }
    }
    for (int i = 0; i < count; i++) {
        dodge.speed_mps = fminf(dodge.speed_mps, safe_speed_mps(&seen[i], present_m, dodge.shift_m));
    }
    return dodge;
}
