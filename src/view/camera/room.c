#include "view/camera/room.h"

#define CLEARANCE_M 0.45f
// For each metre by which something misses the line, the camera may stand this much beyond it.
#define BEYOND_PER_M 9.0f

typedef struct {
    vec2s from, way;
} Boom;

// Along the boom, and to its left.
static vec2s place_of(Boom boom, vec2s at) {
    vec2s offset = glms_vec2_sub(at, boom.from);
    return v2(glms_vec2_dot(offset, boom.way), glms_vec2_cross(boom.way, offset));
}

static float room_by_circle_m(vec2s centre, float radius_m) {
    float miss_m = fabsf(centre.y) - radius_m;
    if (centre.x < 0) {
        // Ahead of the subject it is in nobody's way, and soon stops counting.
        return BEYOND_PER_M * (glms_vec2_norm(centre) - radius_m - centre.x);
    }
    return centre.x + (miss_m > 0 ? BEYOND_PER_M * miss_m : -sqrtf(square(radius_m) - square(centre.y)));
}

// The wall faces to the right of the way from `a` to `b`.
static float room_by_wall_m(vec2s a, vec2s b) {
    vec2s inwards = v2_left(glms_vec2_normalize(glms_vec2_sub(b, a)));
    a = v2_along(a, inwards, -CLEARANCE_M);
    b = v2_along(b, inwards, -CLEARANCE_M);
    if (a.y < 0 || b.y >= 0) {
        return INFINITY;
    }
    float along_m = lerp(a.x, b.x, a.y / (a.y - b.y));
    return along_m >= 0 ? along_m : INFINITY;
}

static float room_by_outline_m(Boom boom, const Polygon *outline, bool inside) {
    float room_m = INFINITY;
    for (int i = 0; i < outline->count; i++) {
        vec2s a = place_of(boom, outline->corners[i]);
        vec2s b = place_of(boom, outline->corners[(i + 1) % outline->count]);
        room_m = fminf(room_m, inside ? room_by_wall_m(b, a)
                                      : fminf(room_by_wall_m(a, b), room_by_circle_m(a, CLEARANCE_M)));
    }
    return room_m;
}

float camera_room_m(const City *city, vec2s from, vec2s way, float wanted_m) {
    Boom boom = {from, way};
    float room_m = fminf(wanted_m, room_by_outline_m(boom, &city->border, true));
    for (const Block *block = city->blocks; block < city->blocks + city->block_count; block++) {
        if (block->use == BLOCK_BUILT) {
            room_m = fminf(room_m, room_by_outline_m(boom, &block->plot, false));
        }
    }
    for (const Sight *sight = city->sights; sight < city->sights + SIGHT_KIND_COUNT; sight++) {
        room_m = fminf(
            room_m, room_by_circle_m(place_of(boom, v3_xy(sight->position)), sight->radius_m + CLEARANCE_M));
    }
    return fmaxf(room_m, 0);
}
