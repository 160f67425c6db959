#include "level/bridges.h"

#include "level/road_room.h"

// A viaduct is built where the road is this far above the land, and goes on until it is back to the second.
static const float viaduct_from_m = 17, viaduct_until_m = 7;
static const float highest_step_m = 1.2f;
static const float span_m = 22, shortest_pier_m = 1;
// Between a pier and the verge of a road below.
static const float pier_clearance_m = 0.8f;
enum { WALL_LEAD = 4 };

static float above_ground_m(const Terrain *terrain, vec3s point) {
    return point.z - terrain_height(terrain, v3_xy(point));
}

void bridges_span_valleys(Road *road, const Terrain *terrain) {
    for (int i = 0; i < road->count; i++) {
        if (road->samples[i].bridge || above_ground_m(terrain, road->samples[i].centre) < viaduct_from_m) {
            continue;
        }
        road_room_bridge(&road->samples[i]);
        for (int way = -1; way <= 1; way += 2) {
            RoadSample *next = &road->samples[road_index(road, i + way)];
            for (int step = 2; !next->bridge && above_ground_m(terrain, next->centre) > viaduct_until_m;
                 step++) {
                road_room_bridge(next);
                next = &road->samples[road_index(road, i + way * step)];
            }
        }
    }
}

static void retain(Road *road, const Terrain *terrain, Side side) {
    Arena scratch = {0};
    bool *hanging = ARENA_ARRAY(&scratch, bool, road->count);
    for (int i = 0; i < road->count; i++) {
        const RoadSample *sample = &road->samples[i];
        vec3s section[SECTION_POINTS];
        road_section(sample, section);
        vec3s foot = section[side == SIDE_LEFT ? SECTION_LEFT_SKIRT : SECTION_RIGHT_SKIRT];
        bool hangs = !sample->walled[side] && above_ground_m(terrain, foot) > highest_step_m;
        for (int near = i - WALL_LEAD; hangs && near <= i + WALL_LEAD; near++) {
            // The inside of a hairpin is left open if it can be, since cars cut across it.
            const RoadSample *other = &road->samples[road_index(road, near)];
            hanging[road_index(road, near)] |=
                near == i || other->reach_m[side] > other->half_width_m + ROAD_VERGE_M;
        }
    }
    for (int i = 0; i < road->count; i++) {
        if (hanging[i]) {
            road_room_wall(&road->samples[i], side);
        }
    }
    arena_free(&scratch);
}

// A pair of columns, unless either would be in the way below.
static bool try_piers(Level *level, int index) {
    const RoadSample *sample = &level->road.samples[index];
    Pier pair[SIDE_COUNT];
    for (Side side = 0; side < SIDE_COUNT; side++) {
        vec3s top =
            v3_along(sample->centre, sample->axes.left, side_sign(side) * 0.6f * road_verge_m(sample, side));
        top.z -= ROAD_DECK_M;
        float height_m = above_ground_m(&level->terrain, top);
        Pier *pier = &pair[side];
        *pier = (Pier){v3(top.x, top.y, top.z - height_m), height_m, fminf(0.75f + 0.02f * height_m, 1.8f),
                       index};
        if (height_m < shortest_pier_m ||
            !road_room_is_free(&level->road, pier->foot, pier->radius_m + pier_clearance_m,
                               height_m - 0.5f)) {
            return false;
        }
    }
    level->piers[level->pier_count++] = pair[SIDE_RIGHT];
    level->piers[level->pier_count++] = pair[SIDE_LEFT];
    return true;
}

void bridges_support(Level *level) {
    Road *road = &level->road;
    for (Side side = 0; !level->terrain.gentle && side < SIDE_COUNT; side++) {
        retain(road, &level->terrain, side);
    }
    level->piers = ARENA_ARRAY(&level->arena, Pier, SIDE_COUNT * ((int)(2 * road->length_m / span_m) + 2));
    float unsupported_m = 0;
    for (int i = 0; i < road->count; i++) {
        unsupported_m = road->samples[i].bridge ? unsupported_m + road->spacing_m : span_m / 2;
        if (unsupported_m >= span_m && try_piers(level, i)) {
            unsupported_m = 0;
        }
    }
}
