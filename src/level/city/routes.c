#include "level/city/routes.h"

void routes_measure(City *city, Arena *arena) {
    int count = city->junction_count;
    float *distances_m = ARENA_ARRAY(arena, float, count *count);
    for (int i = 0; i < count * count; i++) {
        distances_m[i] = i / count == i % count ? 0 : INFINITY;
    }
    for (const Street *street = city->streets; street < city->streets + city->street_count; street++) {
        distances_m[street->ends[0] * count + street->ends[1]] = street->length_m;
        distances_m[street->ends[1] * count + street->ends[0]] = street->length_m;
    }
    for (int via = 0; via < count; via++) {
        for (int from = 0; from < count; from++) {
            float *row = &distances_m[from * count], to_via_m = row[via];
            for (int to = 0; to < count && to_via_m < INFINITY; to++) {
                float detour_m = to_via_m + distances_m[via * count + to];
                row[to] = detour_m < row[to] ? detour_m : row[to];
            }
        }
    }
    city->distances_m = distances_m;
}

float routes_between_m(const City *city, int junction, int other) {
    return city->distances_m[junction * city->junction_count + other];
}

int routes_street_between(const City *city, int junction, int other) {
    const Junction *from = &city->junctions[junction];
    for (int i = 0; i < from->street_count; i++) {
        if (street_other_end(&city->streets[from->streets[i]], junction) == other) {
            return from->streets[i];
        }
    }
    return -1;
}

StreetPlace routes_locate(const City *city, vec2s at) {
    StreetPlace nearest = {0};
    float nearest_m2 = INFINITY;
    for (int i = 0; i < city->street_count; i++) {
        const Street *street = &city->streets[i];
        vec2s out = glms_vec2_sub(at, city->junctions[street->ends[0]].at);
        float along_m = glms_vec2_dot(out, street->direction);
        StreetPlace place = {i, clamp(along_m, 0, street->length_m), glms_vec2_cross(street->direction, out)};
        float distance_m2 = square(along_m - place.along_m) + square(place.offset_m);
        if (distance_m2 < nearest_m2) {
            nearest = place;
            nearest_m2 = distance_m2;
        }
    }
    return nearest;
}

static float to_end_m(const City *city, StreetPlace place, int end) {
    return end == 0 ? place.along_m : city->streets[place.street].length_m - place.along_m;
}

static int next_junction(const City *city, int from, int goal) {
    const Junction *junction = &city->junctions[from];
    int best = goal;
    float best_m = INFINITY;
    for (int i = 0; i < junction->street_count; i++) {
        const Street *street = &city->streets[junction->streets[i]];
        int next = street_other_end(street, from);
        float total_m = street->length_m + routes_between_m(city, next, goal);
        if (total_m < best_m) {
            best = next;
            best_m = total_m;
        }
    }
    return best;
}

Way routes_find(const City *city, StreetPlace from, StreetPlace to, vec2s heading, float turning_m) {
    Way way = {.length_m = fabsf(to.along_m - from.along_m)};
    if (from.street == to.street) {
        return way;
    }
    const Street *first = &city->streets[from.street], *last = &city->streets[to.street];
    float onward = glms_vec2_dot(heading, first->direction), best_m = INFINITY;
    int goal = 0;
    for (int i = 0; i < 4; i++) {
        int leave = i / 2, enter = i % 2;
        float length_m = to_end_m(city, from, leave) + to_end_m(city, to, enter) +
                         routes_between_m(city, first->ends[leave], last->ends[enter]);
        float cost_m = length_m + turning_m * fmaxf(leave == 0 ? onward : -onward, 0);
        if (cost_m < best_m) {
            best_m = cost_m;
            way.length_m = length_m;
            way.junctions[0] = first->ends[leave];
            goal = last->ends[enter];
        }
    }
    for (way.count = 1; way.junctions[way.count - 1] != goal; way.count++) {
        assert(way.count < WAY_MAX_JUNCTIONS);
        way.junctions[way.count] = next_junction(city, way.junctions[way.count - 1], goal);
    }
    return way;
}
