#include "sim/traffic_lanes.h"

#include "level/city/city.h"

_Static_assert(LANE_MAX_TURNS >= JUNCTION_MAX_STREETS - 1, "a lane may lead to every other street");

static const float speeds_mps[STREET_KIND_COUNT] = {[STREET_AVENUE] = 13, [STREET_SIDE] = 10};
static const float set_back_m = 2.5f; // from the street that crosses
static const float most_cut_m = 2.6f, least_tangent_m = 5;
static const float cornering_mps2 = 3;
static const float straight_rad = 0.6f, sharpest_rad = 2.35f;

typedef struct {
    const City *city;
    Lane *lanes;
    int firsts[CITY_MAX_STREETS]; // a street's lanes from its first end, then those from its second
} Layout;

static int lane_from(const Layout *layout, int street, int junction, int number) {
    const Street *of = &layout->city->streets[street];
    return layout->firsts[street] + (of->ends[1] == junction) * street_plans[of->kind].lane_count + number;
}

// Where only alleys join a street, traffic has nothing to keep clear of.
static float clearance_m(const City *city, const Street *street, int end) {
    const Junction *junction = &city->junctions[street->ends[end]];
    int others = 0;
    float bend_m = 0;
    for (int i = 0; i < junction->street_count; i++) {
        const Street *other = &city->streets[junction->streets[i]];
        if (other != street && other->kind != STREET_ALLEY) {
            others++;
            bend_m = street_plans[street->kind].half_width_m *
                     fabsf(glms_vec2_cross(street->direction, other->direction));
        }
    }
    return set_back_m + (others > 1 ? street->mouths_m[end] : bend_m);
}

static void lay_street(Layout *layout, int index) {
    const Street *street = &layout->city->streets[index];
    const StreetPlan *plan = &street_plans[street->kind];
    float clear_m[2] = {clearance_m(layout->city, street, 0), clearance_m(layout->city, street, 1)};
    float fit = fminf((street->length_m - 1) / (clear_m[0] + clear_m[1]), 1);
    for (int i = 0; i < 2 * plan->lane_count; i++) {
        int end = i / plan->lane_count, number = i % plan->lane_count;
        vec2s direction = glms_vec2_scale(street->direction, end == 0 ? 1 : -1);
        vec2s middle = v2_along(layout->city->junctions[street->ends[end]].at, direction, fit * clear_m[end]);
        layout->lanes[layout->firsts[index] + i] = (Lane){
            .start = v2_along(middle, v2_left(direction), -plan->lanes_m[number]),
            .direction = direction,
            .length_m = street->length_m - fit * (clear_m[0] + clear_m[1]),
            .speed_mps = speeds_mps[street->kind],
            .on_avenue = street->kind == STREET_AVENUE,
            .left = lane_from(layout, index, street->ends[number > 0 ? end : 1 - end], 0),
            .left_m = plan->lanes_m[number] + (number > 0 ? -plan->lanes_m[0] : plan->lanes_m[0]),
        };
    }
}

static float angle_between_rad(vec2s from, vec2s to) {
    return portable_atan2(glms_vec2_cross(from, to), glms_vec2_dot(from, to));
}

// How far a turn runs straight before and after its curve, which to the right would otherwise cut the kerb.
static vec2s straight_parts_m(const Lane *lane, const Lane *next, float angle_rad) {
    if (angle_rad > -straight_rad) {
        return v2(0, 0);
    }
    vec2s chord = glms_vec2_sub(next->start, v2_along(lane->start, lane->direction, lane->length_m));
    float sine = glms_vec2_cross(lane->direction, next->direction);
    float before_m = glms_vec2_cross(chord, next->direction) / sine,
          after_m = glms_vec2_cross(lane->direction, chord) / sine;
    vec2s half = v2_heading(-angle_rad / 2);
    float tangent_m =
        fmaxf(fminf(fminf(before_m, after_m), most_cut_m / (1 - half.x) * half.y / half.x), least_tangent_m);
    return v2(fmaxf(before_m - tangent_m, 0), fmaxf(after_m - tangent_m, 0));
}

// Handles of this length make nearly an arc of a circle, which is run along at nearly an even speed.
static void add_turn(Lane *lane, const Lane *lanes, int to) {
    const Lane *next = &lanes[to];
    float angle_rad = angle_between_rad(lane->direction, next->direction);
    vec2s straight_m = straight_parts_m(lane, next, angle_rad);
    vec2s from = v2_along(lane->start, lane->direction, lane->length_m + straight_m.x);
    vec2s until = v2_along(next->start, next->direction, -straight_m.y);
    float chord_m = glms_vec2_distance(from, until);
    float handle_m = chord_m / (3 * square(portable_cos(angle_rad / 4)));
    LaneTurn *turn = &lane->turns[lane->turn_count++];
    *turn = (LaneTurn){
        .to = to,
        .points = {from, v2_along(from, lane->direction, handle_m),
                   v2_along(until, next->direction, -handle_m), until},
        .lead_m = straight_m.x,
        .angle_rad = angle_rad,
        .weight = fabsf(angle_rad) < straight_rad ? 5 : 2,
    };
    turn->curve_m = (chord_m + 2 * handle_m + glms_vec2_distance(turn->points[1], turn->points[2])) / 2;
    turn->length_m = straight_m.x + turn->curve_m + straight_m.y;
    turn->speed_mps =
        fminf(sqrtf(cornering_mps2 * turn->curve_m / fmaxf(fabsf(angle_rad), 0.01f)), next->speed_mps);
}

// An avenue is left by the lane on that side, and joined by the nearest.
static void join_lane(Layout *layout, int street, int junction, int number) {
    const City *city = layout->city;
    const Junction *at = &city->junctions[junction];
    Lane *lane =
        &layout->lanes[lane_from(layout, street, street_other_end(&city->streets[street], junction), number)];
    for (int fussy = 1; fussy >= 0 && lane->turn_count == 0; fussy--) {
        for (int i = 0; i < at->street_count; i++) {
            if (at->streets[i] == street || city->streets[at->streets[i]].kind == STREET_ALLEY) {
                continue;
            }
            int inner = lane_from(layout, at->streets[i], junction, 0);
            float angle_rad = angle_between_rad(lane->direction, layout->lanes[inner].direction);
            bool onto_avenue = layout->lanes[inner].on_avenue;
            bool wrong_lane = lane->on_avenue && !onto_avenue && (angle_rad < 0) != (number > 0);
            bool outer = onto_avenue && (lane->on_avenue ? number > 0 : angle_rad < 0);
            if (!fussy || (!wrong_lane && fabsf(angle_rad) < sharpest_rad)) {
                add_turn(lane, layout->lanes, inner + outer);
            }
        }
    }
    assert(lane->turn_count > 0);
}

const Lanes *lanes_build(const City *city, Arena *arena) {
    Lanes *lanes = ARENA_NEW(arena, Lanes);
    Layout layout = {.city = city};
    for (int i = 0; i < city->street_count; i++) {
        layout.firsts[i] = lanes->count;
        lanes->count += 2 * street_plans[city->streets[i].kind].lane_count;
    }
    layout.lanes = lanes->items = ARENA_ARRAY(arena, Lane, lanes->count);
    for (int i = 0; i < city->street_count; i++) {
        lay_street(&layout, i);
    }
    for (int i = 0; i < city->street_count; i++) {
        for (int lane = 0; lane < 2 * street_plans[city->streets[i].kind].lane_count; lane++) {
            join_lane(&layout, i, city->streets[i].ends[lane % 2], lane / 2);
        }
    }
    return lanes;
}

static int weight_for(const Journey *journey, const Lanes *lanes, const LaneTurn *turn) {
    return journey->avenues_only && !lanes->items[turn->to].on_avenue ? 0 : turn->weight;
}

void journey_choose(Journey *journey, const Lanes *lanes) {
    const Lane *lane = &lanes->items[journey->lane];
    journey->dice = (int32_t)(((uint32_t)journey->dice * 1664525U + 1013904223U) % (1U << JOURNEY_DICE_BITS));
    int total = 0;
    for (int i = 0; i < lane->turn_count; i++) {
        total += weight_for(journey, lanes, &lane->turns[i]);
    }
    int pick = (journey->dice * total) >> JOURNEY_DICE_BITS;
    for (journey->turn = 0; journey->turn < lane->turn_count - 1; journey->turn++) {
        pick -= weight_for(journey, lanes, &lane->turns[journey->turn]);
        if (pick < 0) {
            break;
        }
    }
}

static float left_of_leg_m(const Journey *journey, const Lanes *lanes) {
    return lanes->items[journey->lane].length_m + journey_turn(journey, lanes)->length_m - journey->along_m;
}

float journey_skip(Journey *journey, const Lanes *lanes) {
    float skipped_m = left_of_leg_m(journey, lanes);
    journey->lane = journey_turn(journey, lanes)->to;
    journey->along_m = 0;
    journey_choose(journey, lanes);
    return skipped_m;
}

void journey_advance(Journey *journey, const Lanes *lanes, float distance_m) {
    while (distance_m >= left_of_leg_m(journey, lanes)) {
        distance_m -= journey_skip(journey, lanes);
    }
    journey->along_m += distance_m;
}

LanePoint journey_point(const Journey *journey, const Lanes *lanes) {
    const Lane *lane = &lanes->items[journey->lane];
    const LaneTurn *turn = journey_turn(journey, lanes);
    if (journey->along_m <= lane->length_m + turn->lead_m) {
        return (LanePoint){v2_along(lane->start, lane->direction, journey->along_m), lane->direction};
    }
    float t = (journey->along_m - lane->length_m - turn->lead_m) / turn->curve_m;
    if (t > 1) {
        vec2s direction = lanes->items[turn->to].direction;
        return (LanePoint){v2_along(turn->points[3], direction, (t - 1) * turn->curve_m), direction};
    }
    vec2s points[3];
    for (int i = 0; i < 3; i++) {
        points[i] = v2_along(turn->points[i], glms_vec2_sub(turn->points[i + 1], turn->points[i]), t);
    }
    vec2s from = v2_along(points[0], glms_vec2_sub(points[1], points[0]), t);
    vec2s run = glms_vec2_sub(v2_along(points[1], glms_vec2_sub(points[2], points[1]), t), from);
    return (LanePoint){v2_along(from, run, t), glms_vec2_normalize(run)};
}
