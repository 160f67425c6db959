#include "render/horizon.h"

enum { QUARTER = HORIZON_BEARINGS / 4 };

static const float rings_m[HORIZON_RINGS] = {8,   12,  17,  23,  30,  38,  48,  60,  75,  92,
                                             112, 136, 165, 200, 245, 300, 370, 460, 580, 750};
// Covers rounding, and a wall's coming nearer within a wedge than it is at either side.
static const float slack = 1.002f;

// Bearings are even steps along the sides of a diamond, which needs no trigonometry. From 0 to
// HORIZON_BEARINGS.
static float bearing_of(vec2s way) {
    float across = way.x / (fabsf(way.x) + fabsf(way.y));
    return QUARTER * (way.y >= 0 ? 1 - across : 3 + across);
}

static vec2s way_of(int bearing) {
    float quarters = (float)(bearing % HORIZON_BEARINGS) / QUARTER;
    float across = quarters <= 2 ? 1 - quarters : quarters - 3;
    return glms_vec2_normalize(v2(across, copysignf(1 - fabsf(across), 2 - quarters)));
}

// How many of the rings lie within a distance.
static int rings_within(float distance_m) {
    int count = 0;
    for (int i = 0; i < HORIZON_RINGS; i++) {
        count += rings_m[i] <= distance_m;
    }
    return count;
}

// A wall crosses the whole of a wedge, at these distances on its two sides.
static void raise_wedge(Horizon *horizon, int bearing, float first_m, float second_m, float rise_m) {
    float far_m = glm_max(first_m, second_m) * slack, near_m = glm_min(first_m, second_m) / slack;
    float slope = rise_m / (rise_m > 0 ? far_m : near_m);
    float *slopes = horizon->slopes[bearing % HORIZON_BEARINGS];
    for (int ring = rings_within(far_m); ring < HORIZON_RINGS && slopes[ring] < slope; ring++) {
        slopes[ring] = slope;
    }
}

static void clear(Horizon *horizon, vec3s eye) {
    horizon->eye = eye;
    for (int bearing = 0; bearing < HORIZON_BEARINGS; bearing++) {
        for (int ring = 0; ring < HORIZON_RINGS; ring++) {
            horizon->slopes[bearing][ring] = -INFINITY;
        }
    }
}

// From the eye.
static vec2s corner_of(const Horizon *horizon, Occluder occluder, int corner) {
    return glms_vec2_sub(occluder.corners[wrap_int(corner, occluder.count)], v3_xy(horizon->eye));
}

// Of the side that ends at a corner.
static bool faces_eye(const Horizon *horizon, Occluder occluder, int corner) {
    const float edge_on_m2 = 0.01f;
    return glms_vec2_cross(corner_of(horizon, occluder, corner), corner_of(horizon, occluder, corner - 1)) >
           edge_on_m2;
}

// Follows the near sides from right to left, starting at a corner. As the solid is convex, the line between
// the places where two rays meet it is inside it, even round a corner.
static void sweep(Horizon *horizon, Occluder occluder, int corner) {
    float before_m = 0, bearing = bearing_of(corner_of(horizon, occluder, corner));
    for (int ray = (int)ceilf(bearing); faces_eye(horizon, occluder, corner); corner--) {
        vec2s from = corner_of(horizon, occluder, corner), to = corner_of(horizon, occluder, corner - 1);
        vec2s side = glms_vec2_sub(to, from);
        // A side spans less than half a turn; it can seem to go a little backwards only by rounding.
        bearing += wrap_around(bearing_of(to) - bearing - QUARTER, HORIZON_BEARINGS) + QUARTER;
        for (; ray <= bearing; ray++) {
            float distance_m = glms_vec2_cross(from, side) / glms_vec2_cross(way_of(ray), side);
            if (before_m > 0 && distance_m > 0) {
                raise_wedge(horizon, ray - 1, before_m, distance_m, occluder.top_m - horizon->eye.z);
            }
            before_m = distance_m;
        }
    }
}

void horizon_add(Horizon *horizon, vec3s eye, Occluder occluder) {
    if (horizon->occluder_count++ == 0) {
        clear(horizon, eye);
    }
    assert(glms_vec3_eqv(eye, horizon->eye));
    for (int corner = 0; corner < occluder.count; corner++) {
        if (faces_eye(horizon, occluder, corner) && !faces_eye(horizon, occluder, corner + 1)) {
            sweep(horizon, occluder, corner);
        }
    }
}

bool horizon_hides(const Horizon *horizon, WorldBox box) {
    if (horizon->occluder_count == 0) {
        return false;
    }
    vec3s centre = glms_vec3_sub(box.centre, horizon->eye), half = box.half_size;
    float near_m =
        glms_vec2_norm(v2(glm_max(fabsf(centre.x) - half.x, 0), glm_max(fabsf(centre.y) - half.y, 0)));
    int ring = rings_within(near_m) - 1;
    if (ring < 0) {
        return false;
    }
    float far_m = glms_vec2_norm(v2(fabsf(centre.x) + half.x, fabsf(centre.y) + half.y));
    float rise_m = centre.z + half.z;
    float slope = rise_m / (rise_m > 0 ? near_m : far_m);
    float middle = bearing_of(v3_xy(centre)), right = 0, left = 0;
    for (int i = 0; i < 4; i++) {
        vec2s corner = v2(centre.x + (i & 1 ? half.x : -half.x), centre.y + (i & 2 ? half.y : -half.y));
        float aside = wrap_around(bearing_of(corner) - middle, HORIZON_BEARINGS);
        right = glm_min(right, aside);
        left = glm_max(left, aside);
    }
    middle += HORIZON_BEARINGS;
    for (int bearing = (int)(middle + right); bearing <= (int)(middle + left); bearing++) {
        if (horizon->slopes[bearing % HORIZON_BEARINGS][ring] <= slope) {
            return false;
        }
    }
    return true;
}
