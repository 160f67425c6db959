#include "bot/route.h"

#include "sim/car_controls.h"

// Skill is only how much of the car a bot dares to use. Every car has the same power and grip.
static const struct {
    float cornering, braking, top_speed;
} daring[SKILL_COUNT] = {
    [SKILL_EASY] = {0.5f, 0.4f, 0.66f},
    [SKILL_NORMAL] = {0.68f, 0.58f, 0.86f},
    [SKILL_HARD] = {0.87f, 0.76f, 1.1f},
};

// A hovercraft's path answers late, so it keeps some grip in hand to catch up with.
static const float class_shares[CAR_CLASS_COUNT] = {
    [CAR_CLASS_WHEELED] = 1, [CAR_CLASS_HOVER] = 0.9f, [CAR_CLASS_POD] = 1};

static const float hairpin_radius_m = 12, leeway_per_m = 0.1f, walled_leeway_m = 1.5f;

// Bends are measured over this many samples each way, which smooths the line's small ripples.
enum { BEND_REACH = 2 };

// A city's walls stand at the road's very edge, so there the line is drawn in from them.
static float line_offset_m(const Level *level, int index) {
    const float walled_share = 0.7f;
    return level->line_offsets_m[index] * (level->city ? walled_share : 1);
}

static vec3s line_point(const Level *level, int index) {
    index = road_index(&level->road, index);
    const RoadSample *sample = &level->road.samples[index];
    return v3_along(sample->centre, sample->axes.left, line_offset_m(level, index));
}

// How the line bends at a point, in the road's own axes: y is the turn, z a dip (+) or a crest (-).
static vec3s line_bend(const Level *level, int index) {
    vec3s in = glms_vec3_sub(line_point(level, index), line_point(level, index - BEND_REACH));
    vec3s out = glms_vec3_sub(line_point(level, index + BEND_REACH), line_point(level, index));
    if (glms_vec3_norm2(in) == 0 || glms_vec3_norm2(out) == 0) {
        return v3(0, 0, 0); // an end of an open road
    }
    vec3s change = glms_vec3_sub(glms_vec3_normalize(out), glms_vec3_normalize(in));
    return axes_to_local(level->road.samples[index].axes,
                         glms_vec3_scale(change, 2 / (glms_vec3_norm(in) + glms_vec3_norm(out))));
}

typedef struct {
    const CarSpec *spec;
    Skill skill;
    Weather weather;
} Driver;

// The tyres' acceleration at a speed: all that they could give, and what the bend takes of it.
typedef struct {
    float available_mps2, turning_mps2;
} Budget;

static Budget budget_at(const Driver *driver, const RoadSample *sample, vec3s bend, float speed_mps) {
    const CarSpec *spec = driver->spec;
    float lift_mps2 = GRAVITY_MPS2 * (1 - sample->axes.up.z) - bend.z * square(speed_mps);
    return (Budget){
        .available_mps2 = (car_grip_mps2(spec, speed_mps) - spec->front_grip * lift_mps2) *
                          car_surface_grip(spec, sample->surface, driver->weather) *
                          class_shares[spec->car_class],
        .turning_mps2 = fabsf(bend.y * square(speed_mps) + GRAVITY_MPS2 * sample->axes.left.z),
    };
}

static float cornering_speed_mps(const Driver *driver, const RoadSample *sample, vec3s bend, float top_mps) {
    float low_mps = 5;
    float high_mps = top_mps;
    while (high_mps - low_mps > 0.05f) {
        float speed_mps = (low_mps + high_mps) / 2;
        Budget budget = budget_at(driver, sample, bend, speed_mps);
        if (budget.turning_mps2 <= budget.available_mps2 * daring[driver->skill].cornering) {
            low_mps = speed_mps;
        } else {
            high_mps = speed_mps;
        }
    }
    return low_mps;
}

static float braking_mps2(const Driver *driver, const RoadSample *sample, vec3s bend, float speed_mps) {
    Budget budget = budget_at(driver, sample, bend, speed_mps);
    const CarSpec *spec = driver->spec;
    float available_mps2 = fmaxf(budget.available_mps2, 0.1f);
    float turning_share = fminf(budget.turning_mps2 / (available_mps2 * daring[driver->skill].cornering), 1);
    float tyres_mps2 = available_mps2 * daring[driver->skill].braking * (1 - square(turning_share));
    return fmaxf(tyres_mps2 + air_force_n(spec->drag_area_m2, speed_mps) / spec->mass_kg +
                     GRAVITY_MPS2 * sample->axes.forward.z,
                 0.2f);
}

// A car that dives up the inside of a hairpin has not the lock to get round it. In a city, one that
// goes round the outside meets the wall.
static void close_hairpins(const Level *level, RoutePoint *points) {
    const Road *road = &level->road;
    for (int step = 2 * road->count - 1; step >= 0; step--) {
        int i = step % road->count;
        for (Side side = 0; side < SIDE_COUNT; side++) {
            float tightness = side_sign(side) * road->samples[i].curvature * hairpin_radius_m;
            float leeway_m = points[road_index(road, i + 1)].leeway_m[side] + leeway_per_m * road->spacing_m;
            if (level->city && tightness < -0.5f) {
                leeway_m = fminf(leeway_m, walled_leeway_m);
            }
            points[i].leeway_m[side] = tightness > 1 ? 0 : leeway_m;
        }
    }
}

Route route_build(const Level *level, const CarSpec *spec, Skill skill, Weather weather, Arena *arena) {
    const Road *road = &level->road;
    const Driver driver = {spec, skill, weather};
    RoutePoint *points = ARENA_ARRAY(arena, RoutePoint, road->count);
    float top_mps = car_spec_top_speed_mps(spec) * daring[skill].top_speed;
    for (int i = 0; i < road->count; i++) {
        vec3s bend = line_bend(level, i);
        points[i] = (RoutePoint){line_offset_m(level, i),
                                 bend.y,
                                 cornering_speed_mps(&driver, &road->samples[i], bend, top_mps),
                                 {INFINITY, INFINITY}};
        if (!road->closed && i * road->spacing_m > road->length_m - ROUTE_END_MARGIN_M) {
            points[i].speed_mps = 0;
        }
    }
    // Backwards from each bend to where braking must begin; twice round, to carry that over the line.
    for (int step = 2 * road->count - 1; step >= 0; step--) {
        int i = step % road->count;
        float next_mps = points[road_index(road, i + 1)].speed_mps;
        float run_m = glms_vec3_distance(line_point(level, i), line_point(level, i + 1));
        float slowing_mps2 = braking_mps2(&driver, &road->samples[i], line_bend(level, i), next_mps);
        points[i].speed_mps = fminf(points[i].speed_mps, sqrtf(square(next_mps) + 2 * slowing_mps2 * run_m));
    }
    close_hairpins(level, points);
    float grip_mps2 = car_grip_mps2(spec, top_mps / 2) * car_surface_grip(spec, SURFACE_TARMAC, weather);
    return (Route){road, points, top_mps,
                   grip_mps2 * class_shares[spec->car_class] * daring[skill].cornering};
}

RoutePoint route_at(const Route *route, float distance_m) {
    float along = distance_m / route->road->spacing_m;
    int index = (int)floorf(along);
    const RoutePoint *a = &route->points[road_index(route->road, index)];
    const RoutePoint *b = &route->points[road_index(route->road, index + 1)];
    float t = along - index;
    return (RoutePoint){lerp(a->offset_m, b->offset_m, t),
                        lerp(a->curvature, b->curvature, t),
                        lerp(a->speed_mps, b->speed_mps, t),
                        {b->leeway_m[0], b->leeway_m[1]}};
}
