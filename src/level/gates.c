#include "level/gates.h"

#include "level/road_room.h"

static const float gate_spacing_m = 350, gate_leeway_m = 24;
// Of the spacing. Even with three gates, each is then less than half a lap from the last.
static const float furthest_leeway_share = 0.22f;
static const float arch_height_m = 14, arch_depth_m = 4;
static const float pole_m = 7, slot_m = 4.5f;
// From the centre line to a column of the grid, and from there to the edge.
static const float column_m = 2.8f, least_column_m = 1.4f, column_margin_m = 1.6f;
enum { GATE_STRAIGHT_SAMPLES = 8 };

static Gate gate_at(const Road *road, int index) {
    const RoadSample *sample = &road->samples[index];
    Gate gate = {.distance_m = index * road->spacing_m,
                 .centre = sample->centre,
                 .axes = sample->axes,
                 .half_width_m = sample->half_width_m + ROAD_VERGE_M};
    for (Side side = 0; side < SIDE_COUNT; side++) {
        vec3s foot =
            v3_along(gate.centre, gate.axes.left, side_sign(side) * (gate.half_width_m + GATE_PIER_OUT_M));
        bool cramped = sample->walled[side] || road_verge_m(sample, side) < gate.half_width_m ||
                       !road_room_is_free(road, foot, GATE_PIER_RADIUS_M, arch_height_m);
        gate.post_m[side] = cramped ? road_verge_m(sample, side) + ROAD_WALL_M / 2 : 0;
    }
    for (int i = 0; sample->crowded && i < 9; i++) {
        int row = i / 3;
        vec3s local = v3((row - 1) * arch_depth_m, (i % 3 - 1) * gate.half_width_m, 5.5f);
        vec3s overhead = glms_vec3_add(gate.centre, axes_to_world(gate.axes, local));
        gate.covered |= !road_room_is_free(road, overhead, 0, arch_height_m - local.z);
    }
    return gate;
}

// The lower, the better a place it is for a gate.
static float awkwardness(const Road *road, int index) {
    Gate gate = gate_at(road, road_index(road, index));
    float sum = (gate_has_arch(&gate) ? 0 : 10) + (gate.covered ? 10 : 0);
    for (int i = -GATE_STRAIGHT_SAMPLES; i <= GATE_STRAIGHT_SAMPLES; i++) {
        sum += fabsf(road->samples[road_index(road, index + i)].curvature);
    }
    return sum;
}

// On the straightest road near by, or further off if there is no room for an arch there.
static Gate gate_near(const Road *road, int index, float furthest_m) {
    Gate best = gate_at(road, index);
    float least = awkwardness(road, index);
    for (int step = 1; step * road->spacing_m <= furthest_m; step++) {
        if (step * road->spacing_m > gate_leeway_m && gate_has_arch(&best)) {
            break;
        }
        for (int candidate = index - step; candidate <= index + step; candidate += 2 * step) {
            float its = awkwardness(road, candidate);
            if (its < least - 1e-3f) {
                least = its;
                best = gate_at(road, road_index(road, candidate));
            }
        }
    }
    return best;
}

void gates_place(Level *level) {
    const Road *road = &level->road;
    int first = (int)(road_start_m(road) / road->spacing_m + 0.5f);
    int last = (int)(road_finish_m(road) / road->spacing_m + 0.5f);
    float course_m = road_finish_m(road) - road_start_m(road);
    int sectors = clamp_int((int)(course_m / gate_spacing_m + 0.5f), road->closed ? 3 : 1,
                            LEVEL_MAX_GATES - !road->closed);
    level->gates[level->gate_count++] = gate_at(road, first);
    for (int i = 1; i < sectors; i++) {
        level->gates[level->gate_count++] =
            gate_near(road, first + i * (last - first) / sectors, furthest_leeway_share * course_m / sectors);
    }
    if (!road->closed) {
        level->gates[level->gate_count++] = gate_at(road, last);
    }
}

// Pole is on the inside of the first bend.
void gates_lay_grid(Level *level) {
    const Road *road = &level->road;
    int bend = (int)(road_start_m(road) / road->spacing_m);
    while (bend < road->count - 1 && fabsf(road->samples[bend].curvature) < 0.005f) {
        bend++;
    }
    float pole_side = copysignf(1, road->samples[bend].curvature);
    for (int i = 0; i < LEVEL_GRID_SLOTS; i++) {
        RoadSample sample = road_at(road, road_start_m(road) - pole_m - i * slot_m);
        // Slots bunch up on the inside of a bend.
        float room_m =
            fminf(sample.half_width_m - column_margin_m, 0.25f / (fabsf(sample.curvature) + 1e-6f));
        float offset_m = clamp(room_m, least_column_m, column_m) * (i % 2 ? -pole_side : pole_side);
        level->grid[i] = (Pose){orientation_facing(sample.axes.forward, sample.axes.up),
                                v3_along(sample.centre, sample.axes.left, offset_m)};
    }
}
