#include "bot/clutter.h"

#include "bot/traffic.h"
#include "sim/items.h"
#include "sim/obstacle_spec.h"

static const float look_ahead_m = 16, look_ahead_s = 1.8f, stand_off_m = 3;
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
static const float slick_kg = 120;
// Long before a bot leaves its line for a parked car, it stops overtaking and slows down.
static const float caution_m = 200, pull_out_m = 50;
static const float car_berth_m = 2.2f, car_stand_off_m = 6, nudging_mps = 3, passing_mps = 11;
enum { MOST_SEEN = 48 };

typedef struct {
    float ahead_m, shift_m, reach_m, mass_kg;
    float rightmost_m, leftmost_m;  // the shifts that keep a car on the road there
    float stand_off_m, through_mps; // where it must have slowed to what, if it cannot get round
    float past_mps;                 // and if it can
} Sighting;

// Returns whether it is on the road ahead. The caller gives the sighting all but its place.
static bool locate(const World *world, const Entity *self, const Route *route, vec3s position,
                   Sighting *sighting) {
    const Level *level = world->level;
    NavPoint place = nav_locate(level, position);
    float line_m = route_at(route, place.distance_m).offset_m;
    float edge_m = level->road.samples[place.cell].half_width_m - edge_margin_m;
    sighting->ahead_m = road_gap_m(&level->road, self->car.distance_m, place.distance_m);
    sighting->shift_m = place.offset_m - line_m;
    sighting->rightmost_m = -edge_m - line_m;
    sighting->leftmost_m = edge_m - line_m;
    return place.zone != ZONE_OFF_TRACK && place.height_m <= overhead_m &&
           sighting->ahead_m >= -sighting->stand_off_m;
}

static Sighting size_up(const World *world, int index, float away_m) {
    const Entity *entity = &world->state.entities[index];
    if (entity->type == ENTITY_SLICK) {
        return (Sighting){.reach_m = SLICK_RADIUS_M + berth_m,
                          .mass_kg = slick_kg,
                          .stand_off_m = stand_off_m,
                          .through_mps = INFINITY,
                          .past_mps = INFINITY};
    }
    if (entity->type == ENTITY_OBSTACLE) {
        const ObstacleSpec *spec = &obstacle_specs[entity->obstacle.kind];
        return (Sighting){.reach_m = spec->foot_radius_m + berth_m,
                          .mass_kg = spec->mass_kg,
                          .stand_off_m = stand_off_m,
                          .through_mps = spec->mass_kg < heavy_kg ? INFINITY : pushing_mps,
                          .past_mps = INFINITY};
    }
    const CarSpec *spec = world_car_spec(world, index);
    float askew = fabsf(glms_vec3_dot(axes_of(entity->body.orientation).forward,
                                      world->level->road.samples[entity->car.nav_cell].axes.left));
    return (Sighting){.reach_m =
                          (spec->width_m + askew * (spec->length_m - spec->width_m / 2)) / 2 + car_berth_m,
                      .mass_kg = away_m < pull_out_m ? spec->mass_kg : 0,
                      .stand_off_m = car_stand_off_m,
                      .through_mps = nudging_mps,
                      .past_mps = passing_mps};
}

static int look_ahead(const World *world, int seat, const Route *route, Sighting seen[MOST_SEEN]) {
    const Entity *self = &world->state.entities[seat];
    float speed_mps = glms_vec3_norm(self->body.velocity);
    float car_sight_m = fmaxf(caution_m, 2 * look_ahead_m + square(speed_mps) / (2 * braking_mps2));
    bool oily = items_are_on(&world->setup) && self->car.items.shield_ticks < TICK_HZ;
    int end = oily ? MAX_ENTITIES : MAX_SEATS + world->level->track.obstacle_count;
    int count = 0;
    for (int i = 0; i < end && count < MOST_SEEN; i++) {
        const Entity *entity = &world->state.entities[i];
        bool clutters = entity->type == ENTITY_OBSTACLE || entity->type == ENTITY_SLICK ||
                        (entity->type == ENTITY_CAR && traffic_is_parked(world, seat, i));
        float sight_m = i < MAX_SEATS ? car_sight_m : look_ahead_m + look_ahead_s * speed_mps;
        if (clutters && glms_vec3_distance2(entity->body.position, self->body.position) <= square(sight_m)) {
            seen[count] = size_up(world, i, glms_vec3_distance(entity->body.position, self->body.position));
            count += locate(world, self, route, entity->body.position, &seen[count]) &&
                     seen[count].ahead_m <= sight_m;
        }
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
    float room_m = fmaxf(sighting->ahead_m - sighting->stand_off_m, 0);
    float stopping_mps = sqrtf(square(sighting->through_mps) + 2 * braking_mps2 * room_m);
    if (overlap(sighting, chosen_m) > 0.3f) {
        return stopping_mps;
    }
    bool in_line = overlap(sighting, present_m) > 0.3f;
    return in_line ? fmaxf(stopping_mps, room_m * swerving_mps / (fabsf(chosen_m - present_m) + 0.1f))
                   : INFINITY;
}

// The last stretch is taken at that speed, with all of the tyres' grip left for steering.
static float passing_speed_mps(const Sighting *sighting) {
    return sqrtf(square(sighting->past_mps) + 2 * braking_mps2 * fmaxf(sighting->ahead_m - look_ahead_m, 0));
}

Dodge clutter_dodge(const World *world, int seat, const Route *route, float wanted_shift_m) {
    Sighting seen[MOST_SEEN];
    int count = look_ahead(world, seat, route, seen);
    Dodge dodge = {wanted_shift_m, INFINITY, false};
    for (int i = 0; i < count; i++) {
        // All slow down for one on the racing line, or those in a train would run into each other.
        if (fminf(fabsf(seen[i].shift_m), fabsf(seen[i].shift_m - wanted_shift_m)) < seen[i].reach_m) {
            dodge.speed_mps = fminf(dodge.speed_mps, passing_speed_mps(&seen[i]));
            dodge.in_file |= seen[i].past_mps < INFINITY;
        }
    }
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
